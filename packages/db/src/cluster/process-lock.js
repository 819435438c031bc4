// Plain JavaScript with no dependencies, because the bootstrap uses it before anything is installed.
import { randomUUID } from "node:crypto";
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "./make-folder.js";

const HEARTBEAT_MS = 1_000;
/** After a restart, a dead holder's pid may belong to some other process. Its silence gives it away. */
const SILENCE_MS = 30_000;

/**
 * Runs `work` while no other caller on this machine holds `folder`. A holder that dies frees it.
 *
 * Each contender writes a claim and then looks for others, so of two that overlap at least one sees the
 * other and backs off. No name is used twice, so clearing a dead claim can never remove a live one.
 *
 * @template T
 * @param {string} folder
 * @param {() => Promise<T>} work
 * @param {() => void} [onWait] Called once, if the lock is taken.
 * @returns {Promise<T>}
 */
export async function withProcessLock(folder, work, onWait) {
  makeFolder(folder);
  let claim = tryClaim(folder);
  if (!claim) onWait?.();
  while (!claim) {
    await sleep(20 + Math.random() * 80);
    claim = tryClaim(folder);
  }
  const held = claim;
  const heartbeat = setInterval(() => utimes(held, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(held, { force: true });
  }
}

/** @param {string} folder */
function tryClaim(folder) {
  const mine = `${process.pid}-${randomUUID()}`;
  writeFileSync(join(folder, mine), "");
  for (const name of readdirSync(folder).filter((name) => name !== mine)) {
    if (isLive(folder, name)) {
      rmSync(join(folder, mine), { force: true });
      return undefined;
    }
    rmSync(join(folder, name), { force: true });
  }
  return join(folder, mine);
}

/**
 * @param {string} folder
 * @param {string} name
 */
function isLive(folder, name) {
  const heard = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Math.abs(Date.now() - heard) > SILENCE_MS) return false;
  try {
    return process.kill(Number.parseInt(name, 10), 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
