import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ConnectOptions, connect, type Database } from "@dogear/db";
import { migrate, startPrivatePostgres, stopPrivatePostgres } from "@dogear/db/setup";
import pg from "pg";
import { testPostgresUrl } from "./env.ts";

const TEMPLATE = "dogear_template";
const MEMORY = "/dev/shm";
const ROOM_FOR_A_CLUSTER_BYTES = 4 * 2 ** 30;

export interface TestDatabaseOptions extends ConnectOptions {
  /** False gives a database with no tables at all. */
  migrated?: boolean;
  /** For a process that outlives one database and is to find the next in its place. By default, a new name. */
  name?: string;
}

export interface TestPostgres {
  /** Of the cluster's own database, which is not migrated. */
  url: string;
  /** Its DOGEAR_HOME. After a test has killed the server, `startPrivatePostgres({ home })` brings it back. */
  home: string;
  /** A database of its own, which `close()` drops. */
  createDatabase(options?: TestDatabaseOptions): Promise<Database>;
  /** Stops the server and deletes its home. */
  stop(): Promise<void>;
}

/** A throwaway private Postgres, which goes when this process does. */
export async function startTestPostgres(): Promise<TestPostgres> {
  const { home, remove } = createTestHome("dogear-test-", fastestFolder());
  try {
    const url = await startPrivatePostgres({ home });
    await administer(url, `CREATE DATABASE ${TEMPLATE}`);
    await migrate(withDatabase(url, TEMPLATE));
    return { url, home, createDatabase: (options) => createDatabase(url, options), stop: remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** Every test clones a database and drops it, and on a disk each of those syncs hundreds of files. */
function fastestFolder(): string {
  if (!existsSync(MEMORY)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize > ROOM_FOR_A_CLUSTER_BYTES ? MEMORY : tmpdir();
}

/** A migrated database of its own in the Vitest run's cluster. `close()` drops it. */
export function createTestDatabase(options?: TestDatabaseOptions): Promise<Database> {
  return createDatabase(testPostgresUrl(), options);
}

// The private Postgres is made to outlive its caller. This waits for a pipe to close, which it does even
// when the test run is killed, and then clears up.
export const REAPER = `
  read -r _
  pid=$(head -n 1 "$0/postgres/data/postmaster.pid") && ps -ww -p "$pid" -o command= | grep -qF "$0" && kill -QUIT "$pid"
  rm -rf "$0" || { sleep 2; rm -rf "$0"; }`;

/** An empty DOGEAR_HOME. `remove()`, or the end of this process, stops any server in it and deletes it. */
export function createTestHome(
  prefix = "dogear-test-",
  parent = tmpdir(),
): { home: string; remove(): Promise<void> } {
  const home = mkdtempSync(join(parent, prefix));
  const reaper = spawn("/bin/sh", ["-c", REAPER, home], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const reaped = once(reaper, "exit");
  reaper.unref();
  const remove = async () => {
    await stopPrivatePostgres({ home });
    reaper.ref();
    reaper.stdin.end();
    await reaped;
  };
  return { home, remove };
}

async function createDatabase(url: string, options: TestDatabaseOptions = {}): Promise<Database> {
  const { name = `test_${randomUUID().replaceAll("-", "")}` } = options;
  await administer(
    url,
    `CREATE DATABASE ${name} TEMPLATE ${options.migrated === false ? "template0" : TEMPLATE}`,
  );
  const database = connect(withDatabase(url, name), options);
  const close = async () => {
    await database.close();
    await administer(url, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  };
  return { ...database, close };
}

function withDatabase(url: string, name: string): string {
  return new URL(`/${name}`, url).href;
}

/** Kept open, since connecting twice for every database was a third of its cost. */
const administrators = new Map<string, pg.Pool>();

async function administer(url: string, sql: string): Promise<void> {
  const pool =
    administrators.get(url) ??
    new pg.Pool({ connectionString: url, allowExitOnIdle: true }).on("error", () => {});
  administrators.set(url, pool);
  await pool.query(sql);
}
