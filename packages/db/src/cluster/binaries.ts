import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { searchPath } from "./env.ts";
import { dataVersion, type HomeOptions, type Layout, layoutOf } from "./layout.ts";
import { runAs, type ServerUser, serverUserOf } from "./server-user.ts";

export const OLDEST_MAJOR = 14;

export interface Binaries {
  /** Holds `postgres` and `initdb`. */
  folder: string;
  major: number;
}

/** Package managers keep each version in a folder of its own, off the PATH. */
const versionedFolders: [parent: string, name: RegExp][] = [
  ["/usr/lib/postgresql", /^\d+$/],
  ["/usr", /^pgsql-\d+$/],
  ["/opt/homebrew/opt", /^postgresql/],
  ["/usr/local/opt", /^postgresql/],
  ["/home/linuxbrew/.linuxbrew/opt", /^postgresql/],
  ["/Applications/Postgres.app/Contents/Versions", /^\d+$/],
];

function installedFolders(): string[] {
  return versionedFolders
    .filter(([parent]) => existsSync(parent))
    .flatMap(([parent, pattern]) =>
      readdirSync(parent)
        .filter((name) => pattern.test(name))
        .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
        .map((name) => join(parent, name, "bin")),
    );
}

function foldersToSearch(layout: Layout): string[] {
  return [join(layout.programs, "bin"), ...searchPath(), ...installedFolders()];
}

/** Asked as the server's user, who may be unable to run what root can. */
async function majorOf(folder: string, user: ServerUser): Promise<number | undefined> {
  try {
    const major = /\(PostgreSQL\) (\d+)/.exec(
      await runAs(user, join(folder, "postgres"), ["--version"]),
    )?.[1];
    return major === undefined ? undefined : Number(major);
  } catch {
    return undefined;
  }
}

/** Programs that can run this home's cluster: of its data's major version, or any recent one if it has none. */
export async function findPostgres({ home }: HomeOptions = {}): Promise<Binaries | undefined> {
  const layout = layoutOf(home);
  const user = serverUserOf(layout);
  const wanted = dataVersion(layout);
  const folders = foldersToSearch(layout)
    .map((folder) => join(folder, "postgres"))
    .filter((program) => existsSync(program))
    .map((program) => dirname(realpathSync(program)))
    .filter((folder) => existsSync(join(folder, "initdb")));
  for (const folder of new Set(folders)) {
    const major = await majorOf(folder, user);
    if (major === undefined) continue;
    if (wanted === undefined ? major >= OLDEST_MAJOR : major === wanted) return { folder, major };
  }
  return undefined;
}

/** A client program for a server of this major version: the same one if possible, since what a newer one writes may not load there. */
export async function findClient(name: string, major: number): Promise<string | undefined> {
  let newer: string | undefined;
  const programs = foldersToSearch(layoutOf(undefined)).map((folder) => join(folder, name));
  for (const program of programs.filter((each) => existsSync(each))) {
    const { stdout } = await promisify(execFile)(program, ["--version"]).catch(() => ({ stdout: "" }));
    const found = Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
    if (found === major) return program;
    if (found > major) newer ??= program;
  }
  return newer;
}
