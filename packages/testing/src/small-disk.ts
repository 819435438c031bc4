import { spawn } from "node:child_process";
import { once } from "node:events";
import { open, rm, statfs } from "node:fs/promises";
import { join } from "node:path";
import { type Database, isDatabaseAway } from "@dogear/db";
import { createTestHome, REAPER } from "./database.ts";

const MEGABYTE = 2 ** 20;
const TMPFS = 0x01021994;
const LARGEST_MEGABYTES = 512;
const FILLER = "filler";

/** A real file system in memory, which only the commands that it launches can see. It takes no privilege. */
export interface SmallDisk {
  /** Where those commands see it. Any server in its `home` folder goes when the disk does. */
  folder: string;
  /** The same, as this process can reach it. */
  fromOutside: string;
  /** The words to put before a command. */
  launcher(cwd: string): string[];
  remove(): Promise<void>;
}

/** Undefined where an ordinary user may not have namespaces, as on macOS or in a default Docker container. */
export async function mountSmallDisk(megabytes: number): Promise<SmallDisk | undefined> {
  const { home: folder, remove } = createTestHome("dogear-disk-");
  const script = `mount -t tmpfs -o size=${megabytes}m dogear "$1" && echo mounted || exit; ${REAPER}`;
  const words = ["--map-root-user", "--mount", "/bin/sh", "-c", script, join(folder, "home"), folder];
  const holder = spawn("unshare", words, { detached: true, stdio: ["pipe", "pipe", "ignore"] });
  const ended = once(holder, "close").catch(() => {});
  if (!(await Promise.race([once(holder.stdout, "data"), ended.then(() => false)])))
    return void (await remove());

  // Mounting made the caller look like root, which Postgres refuses to run as.
  const user = process.getuid?.() || "nobody";
  return {
    folder,
    fromOutside: `/proc/${holder.pid}/root${folder}`,
    launcher: (cwd) => [
      ...["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"],
      ...["unshare", `--map-user=${user}`, "env", `--chdir=${cwd}`],
    ],
    async remove() {
      holder.stdin.end();
      await ended;
      await remove();
    },
  };
}

/** Takes every free block of a small disk, and refuses any other. Resolves to the function that gives them back. */
export async function fillDisk(folder: string): Promise<() => Promise<void>> {
  const { type, blocks, bsize } = await statfs(folder);
  if (type !== TMPFS || blocks * bsize > LARGEST_MEGABYTES * MEGABYTE)
    throw new Error(`${folder} is not on a small disk, so it was not filled.`);
  const filler = await open(join(folder, FILLER), "a");
  const zeros = Buffer.alloc(8 * MEGABYTE);
  const takes = () => filler.write(zeros).then(Boolean, () => false);
  while (await takes());
  await filler.close();
  return () => rm(join(folder, FILLER));
}

/** Has Postgres move on to new files of its log until it needs one that a full disk refuses, at which it panics. */
export async function exhaustLog({ pool }: Database): Promise<void> {
  try {
    for (;;) await pool.query("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()");
  } catch (error) {
    if (!isDatabaseAway(error)) throw error;
  }
}
