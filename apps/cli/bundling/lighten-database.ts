import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { z } from "zod";

/** Takes two costs out of every command that opens the database. `emit` gets a file for dist. */
export function lightenDatabase(emit: (name: string, contents: Uint8Array) => void): Plugin {
  return {
    name: "lighten-database",
    setup(bundler) {
      // Prisma's query compiler comes as 2 MB of base64. Its `Buffer.from` takes the bytes just as well.
      bundler.onLoad({ filter: /query_compiler_.*\.wasm-base64\.mjs$/ }, async ({ path }) => {
        const { wasm } = z.object({ wasm: z.string() }).parse(await import(pathToFileURL(path).href));
        emit("query-compiler.wasm", Buffer.from(wasm, "base64"));
        return {
          contents: `import { readFileSync } from "node:fs";
            beforeQueryCompiler();
            export const wasm = readFileSync(new URL("query-compiler.wasm", import.meta.url));`,
        };
      });
      // Node 20 has no `navigator`, so pg makes a Response to ask whether this is Cloudflare: 40 ms to load fetch.
      bundler.onLoad({ filter: /node_modules\/pg\/lib\/stream\.js$/ }, async ({ path }) => ({
        contents: `const navigator = { userAgent: "Node.js" };\n${await readFile(path, "utf8")}`,
      }));
    },
  };
}
