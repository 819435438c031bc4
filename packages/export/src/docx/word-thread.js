// Plain JavaScript, for the same reasons as the thread that parses sources: see parser-thread.js in formats.
const TSX = "tsx/esm/api";

import("./write-word.ts").catch(async (error) => {
  if (error.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw error;
  (await import(/* turbopackIgnore: true */ TSX)).register();
  await import(/* turbopackIgnore: true */ `${import.meta.url.replace(/[^/]*$/, "write-word.ts")}?tsx`);
});
