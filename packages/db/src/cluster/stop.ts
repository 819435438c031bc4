import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DogearError } from "@dogear/errors";
import { explainHomeError, type HomeOptions, isWanted, type Layout, layoutOf } from "./layout.ts";
import { findPostmaster, signalPostmaster } from "./postmaster.ts";
import { withProcessLock } from "./process-lock.js";

const PATIENCE_MS = 30_000;

export interface StopOptions extends HomeOptions {
  /** With no checkpoint, so that the next start recovers as from a crash. */
  immediately?: boolean;
}

/** Returns once the server has gone. False if it was not running. No process that watches it starts it again. */
export async function stopPrivatePostgres({ home, immediately = false }: StopOptions = {}): Promise<boolean> {
  const layout = layoutOf(home);
  try {
    if (!findPostmaster(layout) && !isWanted(layout)) return false;
    return await withProcessLock(layout.lock, () => shutDown(layout, immediately));
  } catch (error) {
    throw explainHomeError(error, layout);
  }
}

async function shutDown(layout: Layout, immediately: boolean): Promise<boolean> {
  rmSync(layout.wanted, { force: true });
  const pid = findPostmaster(layout)?.pid;
  if (pid === undefined) return false;
  // Postgres's fast shutdown, then its immediate one. Neither loses a commit.
  for (const signal of [immediately ? "SIGQUIT" : "SIGINT", "SIGQUIT"] as const) {
    signalPostmaster(pid, signal);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
      if (findPostmaster(layout)?.pid !== pid) return true;
    }
  }
  throw new DogearError({
    kind: "failed",
    code: "postgres-not-stopped",
    message: `The private Postgres (process ${pid}) did not stop within a minute.`,
    hint: `Its log is ${layout.log}. Killing it loses no finished work.`,
  });
}
