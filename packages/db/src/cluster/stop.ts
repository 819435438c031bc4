import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, DogearError } from "@dogear/errors";
import { explainHomeError, type HomeOptions, type Layout, layoutOf } from "./layout.ts";
import { findPostmaster } from "./postmaster.ts";
import { withProcessLock } from "./process-lock.js";

const PATIENCE_MS = 30_000;

/** Returns once the server has gone. False if it was not running. */
export async function stopPrivatePostgres({ home }: HomeOptions = {}): Promise<boolean> {
  const layout = layoutOf(home);
  try {
    if (!findPostmaster(layout)) return false;
    return await withProcessLock(layout.lock, () => shutDown(layout));
  } catch (error) {
    throw explainHomeError(error, layout);
  }
}

async function shutDown(layout: Layout): Promise<boolean> {
  const pid = findPostmaster(layout)?.pid;
  if (pid === undefined) return false;
  // Postgres's fast shutdown, then its immediate one. Neither loses a commit.
  for (const signal of ["SIGINT", "SIGQUIT"]) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if (codeOf(error) !== "ESRCH") throw error;
    }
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
