import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const app = fileURLToPath(new URL(".", import.meta.url));
const dist = join(app, "dist");

// Split, so that a command loads only what it uses, and shares its copy of the library with the workflows it runs.
const bundle = await build({
  absWorkingDir: app,
  entryPoints: {
    main: "src/main.ts",
    index: "@dogear/workflows",
    ai: "@dogear/workflows/ai",
    "parser-thread": "../../packages/formats/src/sources/parser-thread.js",
    "word-thread": "../../packages/export/src/docx/word-thread.js",
  },
  outdir: dist,
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  conditions: [],
  // The first is the package's own dependency. The others are optional, and never asked for.
  external: ["jiti", "pg-native", "typescript"],
  // Libraries written as CommonJS load Node's own modules with it.
  banner: {
    js: `import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);`,
  },
  // Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  logLevel: "warning",
  write: false,
}).catch(() => process.exit(1));

// PDFium looks for its WebAssembly beside the code that loads it.
const pdfium = await readFile(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm")));
const outputFiles = [...bundle.outputFiles, { path: join(dist, "pdfium.wasm"), contents: pdfium }];

// Another command may be starting, so no file is ever seen half written, and the entry appears last.
const isEntry = ({ path }: { path: string }) => Number(basename(path) === "main.js");
await mkdir(dist, { recursive: true });
for (const { path, contents } of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) {
  await writeFile(`${path}.${process.pid}`, contents);
  await rename(`${path}.${process.pid}`, path);
}
const built = new Set(outputFiles.map(({ path }) => basename(path)));
for (const name of await readdir(dist)) if (!built.has(name)) await rm(join(dist, name));
