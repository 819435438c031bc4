import { execFile, execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { badInput } from "@dogear/errors";
import { serverEnvironment } from "./env.ts";
import { isRoot, type Layout } from "./layout.ts";

/** The ids to run Postgres with. Undefined means the caller's own, which is the case for all but root. */
export type ServerUser = { uid: number; gid: number } | undefined;

export function serverUserOf({ cluster }: Layout): ServerUser {
  if (!isRoot()) return undefined;
  const owner = statSync(cluster, { throwIfNoEntry: false });
  if (owner?.uid === 0) {
    throw badInput(
      "data-owned-by-root",
      `${cluster} belongs to root, and Postgres refuses to run as root.`,
      `Give it to another user: chown -R nobody "${cluster}"`,
    );
  }
  if (owner) return { uid: owner.uid, gid: owner.gid };
  const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string) => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** The working directory is one that every user can enter, and that the server keeps nobody from deleting. */
export function spawnOptions(user: ServerUser) {
  return { ...user, cwd: "/", env: serverEnvironment() };
}

export async function runAs(user: ServerUser, program: string, args: string[], input?: string) {
  const running = promisify(execFile)(program, args, spawnOptions(user));
  // A program that exits without reading its input is reported by its exit code.
  running.child.stdin?.on("error", () => {}).end(input);
  return (await running).stdout;
}

export function ensureUserCanEnter({ home }: Layout, user: ServerUser): void {
  if (!user) return;
  const canEnter = (folder: string) =>
    spawnSync("/bin/sh", ["-c", 'cd "$0"', folder], spawnOptions(user)).status === 0;
  if (canEnter(home)) return;

  let closed = home;
  while (closed !== dirname(closed) && !canEnter(dirname(closed))) closed = dirname(closed);
  // A home with nothing in it but our own files, as `mktemp -d` makes, is ours to open. No other folder is.
  const { uid, mode } = statSync(home);
  const isOurs = (name: string) => /^(postgres($|[.-])|kept$)/.test(name);
  if (closed === home && uid === 0 && readdirSync(home).every(isOurs)) {
    chmodSync(home, mode | 0o011);
    return;
  }
  throw badInput(
    "home-closed",
    `Postgres refuses to run as root, and the user it runs as instead (id ${user.uid}) cannot enter ${closed}.`,
    "Set DOGEAR_HOME to a folder that other users can reach, such as /var/lib/dogear, or run Dogear as an ordinary user.",
  );
}
