import { chmodSync, existsSync, readFileSync, realpathSync, statfsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import { dogearHome } from "./env.ts";
import { makeFolder } from "./make-folder.js";

export const ROLE = "dogear";
export const DATABASE = "dogear";
export const LOOPBACK = "127.0.0.1";

export interface HomeOptions {
  /** Default: DOGEAR_HOME. */
  home?: string;
}

export type Layout = ReturnType<typeof layoutOf>;

/** Where the private Postgres keeps each thing. Links are resolved, so that one cluster has one name. */
export function layoutOf(givenHome = dogearHome()) {
  const home = existsSync(givenHome) ? realpathSync(givenHome) : resolve(givenHome);
  const cluster = join(home, "postgres");
  return {
    home,
    /** Belongs to the server's user. It appears complete or not at all. */
    cluster,
    data: join(cluster, "data"),
    password: join(cluster, "password"),
    port: join(home, "postgres.port"),
    log: join(home, "postgres.log"),
    /** There from a start until `dogear stop`. It is empty, and a stop removes it, so a full disk hinders neither. */
    wanted: join(home, "postgres.wanted"),
    lock: join(home, "postgres.lock"),
    /** Where conda-forge's build goes, if that is what gets installed. */
    programs: join(home, "postgres-programs"),
  };
}

/** Whether a server that is not running has died, rather than been stopped. */
export const isWanted = ({ wanted, cluster }: Layout) => existsSync(wanted) && existsSync(cluster);

export const isRoot = () => process.getuid?.() === 0;

/** Root's folders let the server's user pass through, though not list them, whatever the umask. */
export function createHome(home: string): void {
  const made = makeFolder(home, 0o700);
  if (isRoot()) for (const folder of made) chmodSync(folder, 0o711);
}

/** For work that the database could not take. */
export const keptFolder = () => join(dogearHome(), "kept");

/** A folder in a home, which only this user can enter. */
export function createPrivateFolder(folder: string): void {
  createHome(dirname(folder));
  makeFolder(folder, 0o700);
}

export function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** The major version that wrote the data, if there is any. */
export function dataVersion({ data }: Layout): number | undefined {
  const text = readIfPresent(join(data, "PG_VERSION"));
  return text === undefined ? undefined : Number.parseInt(text, 10);
}

export function urlOf(layout: Layout, port: number): string {
  const password = readFileSync(layout.password, "utf8").trim();
  return `postgresql://${ROLE}:${encodeURIComponent(password)}@${LOOPBACK}:${port}/${DATABASE}`;
}

const fileTroubles = new Set(["EACCES", "EDQUOT", "EEXIST", "ENOENT", "ENOSPC", "ENOTDIR", "EPERM", "EROFS"]);

export function explainHomeError(error: unknown, { home }: Layout): unknown {
  if (!fileTroubles.has(codeOf(error) ?? "")) return error;
  return new DogearError({
    kind: "failed",
    code: "home-unusable",
    message: `Cannot keep the database in ${home} (${messageOf(error)}).`,
    hint: "Run Dogear as the user who owns that folder, or set DOGEAR_HOME to a folder of your own with room to spare.",
    cause: error,
  });
}

export const DISK_FULL = "database-disk-full";
/** One file of Postgres's log. With less room than this, it may be unable to start. */
const LOG_FILE_BYTES = 16 * 2 ** 20;

export function isOutOfRoom({ data }: Layout): boolean {
  const { bavail, bsize } = statfsSync(data);
  return bavail * bsize < LOG_FILE_BYTES;
}

export function diskFull(place: string, cause?: unknown): DogearError {
  return new DogearError({
    kind: "failed",
    code: DISK_FULL,
    message: `The database's disk is full (${place}), so nothing can be saved and no new model call begins.`,
    hint: "Free some room on that disk. Finished work is kept, and is saved as soon as there is room.",
    cause,
  });
}
