import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { z } from "zod";
import { root, run, SetupError, tool } from "../bootstrap/run.js";

/** Each file of types, and the packages that it may mention. */
const ENTRIES = { index: ["zod"], ai: ["zod", "ai"] };
/** Not under node_modules, where they would count as another package's and be left as imports. */
const emitted = join(root, ".turbo/declarations");
const manifestSchema = z.object({ name: z.string(), exports: z.record(z.string(), z.string()) });

/** Where tsc put the declarations of each `@dogear/…` import. */
async function workspacePaths(): Promise<Record<string, string[]>> {
  const paths: Record<string, string[]> = {};
  for (const folder of await readdir(emitted)) {
    const manifest = await readFile(join(root, "packages", folder, "package.json"), "utf8");
    const { name, exports } = manifestSchema.parse(JSON.parse(manifest));
    for (const [subpath, source] of Object.entries(exports))
      paths[join(name, subpath)] = [join(emitted, folder, source.replace(/\.ts$/, ".d.ts"))];
  }
  return paths;
}

/** One file for each of the package's exports, with its types and those of the other workspaces that they mention. */
export async function writeTypes(folder: string): Promise<void> {
  await rm(emitted, { recursive: true, force: true });
  await run(tool("tsc"), ["-p", "scripts/package/tsconfig.types.json", "--outDir", emitted]);
  for (const [name, packages] of Object.entries(ENTRIES))
    await bundle(join(emitted, `workflows/src/${name}.d.ts`), join(folder, `${name}.d.ts`), packages);
}

async function bundle(entry: string, file: string, packages: string[]): Promise<void> {
  const compilerOptions = {
    target: "ES2023",
    module: "preserve",
    types: [],
    strict: true,
    skipLibCheck: true,
    paths: await workspacePaths(),
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: file },
    },
  });
  if (!Extractor.invoke(config).succeeded) throw new SetupError("The workflow API's types did not bundle.");

  const imports = [...(await readFile(file, "utf8")).matchAll(/^import .* ['"](.+)['"];$/gm)];
  const foreign = imports
    .map(([, from = ""]) => from)
    .filter((from) => !packages.includes(from.split("/")[0] ?? ""));
  if (foreign.length > 0) {
    throw new SetupError(
      `The workflow API's types mention ${[...new Set(foreign)].join(", ")}, which the package does not install. See ${file}.`,
    );
  }
}
