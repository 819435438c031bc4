import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

const app = fileURLToPath(new URL(".", import.meta.url));
const hoisted = join(app, "../../node_modules/");
const dist = join(app, "dist");
const entry = join(dist, "main.js");
const KEEP_OLD_CHUNKS_MS = 24 * 60 * 60 * 1000;

/** Bundles the workspaces, which are TypeScript, and leaves everything else for Node to load. */
const externalPackages: Plugin = {
  name: "external-packages",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === "lookup" || path.startsWith("@dogear/")) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: "lookup" });
      if (found.errors.length > 0) return { errors: found.errors };
      // A version that npm nested inside one workspace cannot be found by name from dist.
      const isNested = found.path.includes("/node_modules/") && !found.path.startsWith(hoisted);
      return { path: isNested ? relative(dist, found.path) : path, external: true };
    });
  },
};

const { outputFiles } = await build({
  absWorkingDir: app,
  entryPoints: { main: "src/main.ts", "parser-thread": "../../packages/course/src/sources/parser-thread.js" },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  conditions: [],
  sourcemap: true,
  plugins: [externalPackages],
  logLevel: "warning",
  write: false,
}).catch(() => process.exit(1));

// Commands that are already running load chunks on demand, so no file is ever seen half written, the entry
// changes last, and the chunks of earlier builds stay for a while.
await mkdir(dist, { recursive: true });
const previous = existsSync(entry) ? await readdir(dist) : [];
for (const { path, contents } of outputFiles.toSorted((a, b) => +(a.path === entry) - +(b.path === entry))) {
  await writeFile(`${path}.${process.pid}`, contents);
  await rename(`${path}.${process.pid}`, path);
}
for (const file of previous.map((name) => join(dist, name))) {
  if (Date.now() - (await stat(file)).mtimeMs > KEEP_OLD_CHUNKS_MS) await rm(file);
}
