import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DogearError } from "@dogear/errors";
import type { Binaries } from "./binaries.ts";
import { diskFull, isOutOfRoom, type Layout, LOOPBACK } from "./layout.ts";
import { choosePort } from "./port.ts";
import { findPostmaster, type Postmaster, pidFileOf } from "./postmaster.ts";
import { type ServerUser, spawnOptions } from "./server-user.ts";

/** Recovery after a crash replays up to a gigabyte of log. */
const READY_TIMEOUT_MS = 300_000;
const RETRY_WINDOW_MS = 15_000;
const LOG_LIMIT_BYTES = 10_000_000;

/** Someone took the port first, the last server's backends have yet to exit, or another server just won. */
const passingTrouble = /could not bind|is still in use|lock file .* already exists/;

/** Given on the command line, where no edit to postgresql.conf can weaken them. */
const settings = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: "",
  fsync: "on",
  synchronous_commit: "on",
  full_page_writes: "on",
  // On macOS a plain fsync stops at the drive's cache.
  ...(process.platform === "darwin" && { wal_sync_method: "fsync_writethrough" }),
};

/** Waits out a server that is starting or stopping. Undefined if there then is none. */
export async function settledPostmaster(layout: Layout, isLaunching = () => false) {
  const deadline = Date.now() + READY_TIMEOUT_MS;
  while (Date.now() < deadline) {
    const postmaster = findPostmaster(layout);
    if (postmaster ? postmaster.ready : !isLaunching()) return postmaster;
    await sleep(20);
  }
  throw notStarted(layout, "it is still not ready after five minutes");
}

/** The caller holds the lock, and has seen that no server is running. */
export async function launch(layout: Layout, binaries: Binaries, user: ServerUser): Promise<Postmaster> {
  const logSize = statSync(layout.log, { throwIfNoEntry: false })?.size ?? 0;
  if (logSize > LOG_LIMIT_BYTES) renameSync(layout.log, `${layout.log}.old`);

  const deadline = Date.now() + RETRY_WINDOW_MS;
  for (;;) {
    const outcome = await launchOnce(layout, binaries, user);
    if ("pid" in outcome) return outcome;
    if (!passingTrouble.test(outcome.output) || Date.now() > deadline) {
      // Its log may have had no room for the reason.
      if (isOutOfRoom(layout)) throw diskFull(`it holds ${layout.home}`);
      const reason = /(?:FATAL|PANIC): +(.*)/.exec(outcome.output)?.[1];
      throw notStarted(layout, reason ?? (outcome.output.trim() || "it exited without a word"));
    }
    await sleep(200);
  }
}

async function launchOnce(layout: Layout, { folder }: Binaries, user: ServerUser) {
  const port = await choosePort(layout);
  // Postgres refuses a pid file that is empty, or whose pid now belongs to another process. Removing it is
  // safe, since shared memory still keeps a new server away from an old one's backends.
  if (!findPostmaster(layout)) rmSync(pidFileOf(layout), { force: true });

  const log = openSync(layout.log, "a", 0o600);
  const logStart = fstatSync(log).size;
  const flags = Object.entries({ port, ...settings }).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const server = spawn(join(folder, "postgres"), ["-D", layout.data, ...flags], {
    ...spawnOptions(user),
    // In a process group of its own, so that Ctrl+C on this command leaves it running for the others.
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  await once(server, "spawn");
  server.unref();
  const postmaster = await settledPostmaster(layout, () => server.exitCode === null && !server.signalCode);
  return postmaster ?? { output: readFileSync(layout.log).subarray(logStart).toString() };
}

function notStarted(layout: Layout, reason: string): DogearError {
  return new DogearError({
    kind: "failed",
    code: "postgres-not-started",
    message: `The private Postgres did not start: ${reason}.`,
    hint: `Its log is ${layout.log}. Mend the cause and run the command again.`,
  });
}
