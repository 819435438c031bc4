import { cp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";

// Makes dist from Next's standalone output: the dashboard with the few parts of Next that serve it. It runs
// from any folder, and is the same in a checkout and in the package.

const app = dirname(fileURLToPath(import.meta.url));
const root = join(app, "../..");
const standalone = join(app, ".next/standalone");
const draft = join(app, ".next/assembled");
const built = join(draft, "apps/web/.next");

/** Tracing also finds sources, the compiler, and the native image libraries, which `images.unoptimized` never loads. */
const KEPT = /^(node_modules(\/|$)|apps$|apps\/web$|apps\/web\/\.next(\/|$)|$)/;
const UNUSED =
  /\.(map|nft\.json)$|^node_modules\/(typescript|@typescript|sharp|@img|@next\/safe-image-optimization-[^/]+)$/;

/** No header or cookie can hold a lone surrogate, so no request can present this. */
const NO_KEY = String.raw`unused\ud800`;

async function readJson<T>(file: string, schema: z.ZodType<T>): Promise<T> {
  return schema.parse(JSON.parse(await readFile(join(built, file), "utf8")));
}

async function replaceIn(files: string[], texts: string[], replacement: string): Promise<void> {
  for (const file of files.map((name) => join(built, name))) {
    const before = await readFile(file, "utf8");
    await writeFile(
      file,
      texts.reduce((after, text) => after.replaceAll(text, replacement), before),
    );
  }
}

await rm(draft, { recursive: true, force: true });
await cp(standalone, draft, {
  recursive: true,
  // npm leaves links out of a package.
  dereference: true,
  filter(source) {
    const path = relative(standalone, source);
    return KEPT.test(path) && !UNUSED.test(path);
  },
});
await cp(join(app, ".next/static"), join(built, "static"), { recursive: true });

// Next makes keys for draft mode and server actions at each build. Dogear uses neither, and a key that is
// the same in every installation must open nothing.
const previewKeys = await readJson("server/preview-props.json", z.record(z.string(), z.string()));
await replaceIn(["server/preview-props.json", "prerender-manifest.json"], Object.values(previewKeys), NO_KEY);
const actions = "server/server-reference-manifest";
const { encryptionKey } = await readJson(`${actions}.json`, z.object({ encryptionKey: z.string() }));
await replaceIn([`${actions}.json`, `${actions}.js`], [encryptionKey], "");
await replaceIn(["required-server-files.json"], [JSON.stringify(root).slice(1, -1)], "/dogear");

await rm(join(app, "dist"), { recursive: true, force: true });
await rename(draft, join(app, "dist"));
