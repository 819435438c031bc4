import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../../package.json" with { type: "json" };
import { root, run } from "../../bootstrap/run.js";

/** What to give `npm install`. The tarball is of the working tree, and the git URL of its last commit. */
export const SOURCES = {
  async tarball(folder: string): Promise<string> {
    await run("npm", ["run", "package", "--", "--silent", "--pack-destination", folder]);
    return join(folder, `${manifest.name}-${manifest.version}.tgz`);
  },
  git: async (): Promise<string> => `git+${pathToFileURL(root).href.replace(/\/$/, "")}`,
};

export async function install(project: string, source: string, scripts: boolean): Promise<void> {
  await rm(project, { recursive: true, force: true });
  await mkdir(project, { recursive: true });
  await writeFile(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const types = `@types/node@${manifest.devDependencies["@types/node"]}`;
  const flags = ["--no-audit", "--no-fund", `--ignore-scripts=${!scripts}`];
  await run("npm", ["install", "--prefix", project, ...flags, source, types]);
}
