import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { Plugin } from "esbuild";

const IMPORT = /^import \{([^}]+)\} from "(@dogear\/[^"]+)";/gm;
const RE_EXPORT = /^export \{([^}]+)\} from "(\.[^"]+)";/gm;

const specifiersIn = (list: string) => list.split(",").flatMap((item) => item.trim() || []);

/** The file behind each name that a workspace's entry re-exports unchanged. */
async function originsOf(entry: string): Promise<Map<string, string>> {
  const lists = [...(await readFile(entry, "utf8")).matchAll(RE_EXPORT)];
  return new Map(
    lists.flatMap(([, list = "", from = ""]) =>
      specifiersIn(list).map((name) => [name, resolve(dirname(entry), from)] as const),
    ),
  );
}

/**
 * Points an import from a workspace at the file that defines the name. esbuild would run all that the
 * workspace's index.ts mentions, so that `status` would pay for every schema, pattern and library of the
 * exporters and the quality checks. An import that is not understood is left as it is.
 */
export function skipBarrels(): Plugin {
  const { resolve: entryOf } = createRequire(import.meta.url);
  const known = new Map<string, Map<string, string>>();

  async function direct(list: string, workspace: string): Promise<string> {
    const origins = known.get(workspace) ?? (await originsOf(entryOf(workspace)));
    known.set(workspace, origins);
    return specifiersIn(list)
      .filter((specifier) => !specifier.startsWith("type "))
      .map((specifier) => {
        const origin = origins.get(specifier.replace(/ as .*/, "")) ?? workspace;
        return `import { ${specifier} } from ${JSON.stringify(origin)};`;
      })
      .join(" ");
  }

  return {
    name: "skip-barrels",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        let contents = await readFile(path, "utf8");
        for (const [statement, list = "", workspace = ""] of [...contents.matchAll(IMPORT)]) {
          const imports = await direct(list, workspace);
          contents = contents.replace(statement, () => imports);
        }
        return { contents, loader: "ts" };
      });
    },
  };
}
