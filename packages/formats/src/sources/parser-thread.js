// Plain JavaScript, because a thread starts without the TypeScript loader of the process that made it.
// The builds bundle what it imports. Only tests and scripts run it as source, and they have tsx.
const TSX = "tsx/esm/api";

import("./serve-readers.ts").catch(async (error) => {
  if (error.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw error;
  (await import(/* turbopackIgnore: true */ TSX)).register();
  // Node remembers that the plain address failed.
  await import(/* turbopackIgnore: true */ `${import.meta.url.replace(/[^/]*$/, "serve-readers.ts")}?tsx`);
});
