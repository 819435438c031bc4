import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { lightenDatabase } from "./bundling/lighten-database.ts";
import { skipBarrels } from "./bundling/skip-barrels.ts";
import { toAscii } from "./bundling/to-ascii.ts";

const app = fileURLToPath(new URL(".", import.meta.url));
const dist = join(app, "dist");
const files = new Map<string, Uint8Array | string>();

async function bundle(options: BuildOptions, finish = (text: string) => text): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: app,
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20.19",
    conditions: [],
    // The first is the package's own dependency. The second is optional, and never asked for.
    external: ["jiti", "pg-native"],
    // Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "none",
    logLevel: "warning",
    ...options,
    write: false,
  }).catch(() => process.exit(1));
  for (const { path, text } of outputFiles) files.set(basename(path), finish(text));
}

/** What `import … from "dogear"` can name. */
async function libraryNames(): Promise<string[]> {
  const entryPoints = [fileURLToPath(import.meta.resolve("@dogear/workflows"))];
  const { metafile } = await build({ entryPoints, format: "esm", metafile: true, write: false });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

await Promise.all([
  // One function, because only a script can have a code cache on Node 20. A module in it runs when it is
  // first imported, so a command still pays only for what it uses.
  bundle(
    {
      stdin: {
        contents: `exports.main = () => require("./src/main.ts");
          exports.library = () => require("@dogear/workflows");`,
        resolveDir: app,
      },
      outfile: "bundle.cjs",
      banner: {
        js: `(function (require, __filename, beforeQueryCompiler) { "use strict";
        const exports = {}, __dirname = require("node:path").dirname(__filename);
        const bundleUrl = require("node:url").pathToFileURL(__filename).href;`,
      },
      footer: { js: "return exports; })" },
      define: { "import.meta.url": "bundleUrl" },
      // A script that comes from a cache cannot call import().
      supported: { "dynamic-import": false, "template-literal": false },
      plugins: [skipBarrels(), lightenDatabase((name, contents) => files.set(name, contents))],
    },
    toAscii,
  ),
  bundle({ entryPoints: ["src/launch/load-bundle.ts"], outfile: "load-bundle.cjs" }),
  bundle({
    entryPoints: ["../../packages/course/src/sources/parser-thread.js"],
    outfile: "parser-thread.js",
    format: "esm",
    banner: { js: `const require = (await import("node:module")).createRequire(import.meta.url);` },
  }),
]);
files.set(
  "index.js",
  `import { createRequire } from "node:module";
export const { ${(await libraryNames()).join(", ")} } = createRequire(import.meta.url)("./load-bundle.cjs").loadLibrary();
`,
);
files.set(
  "main.js",
  `import { createRequire } from "node:module";
createRequire(import.meta.url)("./load-bundle.cjs").runCommand(process.argv.slice(2));
`,
);

// Another command may be starting, so no file is ever seen half written, and the entry appears last.
await mkdir(dist, { recursive: true });
for (const [name, contents] of files) {
  await writeFile(join(dist, `${name}.${process.pid}`), contents);
  await rename(join(dist, `${name}.${process.pid}`), join(dist, name));
}
for (const name of await readdir(dist)) if (!files.has(name)) await rm(join(dist, name));
