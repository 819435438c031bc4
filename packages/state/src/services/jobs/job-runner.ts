import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { Logger, type RunnerOptions, run, type TaskList } from "graphile-worker";

const RESTART_AFTER_MS = 1000;

export interface JobRunner {
  stop(): Promise<void>;
}

/** Graphile Worker, started again whenever it stops by itself, as it may when the database goes away. */
export async function startJobRunner(
  db: Database,
  taskList: TaskList,
  onError: (error: unknown) => void,
  { crontab = "", forbiddenFlags }: Pick<RunnerOptions, "crontab" | "forbiddenFlags"> = {},
): Promise<JobRunner> {
  const start = () =>
    run({
      pgPool: db.pool,
      taskList,
      crontab,
      forbiddenFlags,
      concurrency: 4,
      // NOTIFY is only a hint, and does not pass through a transaction pooler.
      pollInterval: 500,
      noHandleSignals: true,
      noPreparedStatements: true,
      logger: new Logger(() => () => {}),
      // With these unset, the end of a job is written without being awaited.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    });

  let runner = await start();
  let stopping = false;
  const supervising = (async () => {
    while (!stopping) {
      await runner.promise.catch(onError);
      if (stopping) return;
      await sleep(RESTART_AFTER_MS);
      runner = await start().catch((error: unknown) => {
        onError(error);
        return runner;
      });
    }
  })();

  const stopRunner = () => runner.stop().catch(() => {});
  return {
    async stop() {
      stopping = true;
      await stopRunner();
      await supervising;
      // One may have been starting at that very moment.
      await stopRunner();
    },
  };
}

/**
 * Does `work` now, and again `restMs` after each time has ended. A failure, such as the database being away,
 * only means trying again. The returned function stops it, and resolves once any work under way has ended.
 */
export function repeat(
  restMs: number | (() => number),
  work: () => Promise<unknown>,
  onError: (error: unknown) => void = () => {},
): () => Promise<void> {
  const stopping = new AbortController();
  const repeating = (async () => {
    while (!stopping.signal.aborted) {
      await work().catch(onError);
      await sleep(typeof restMs === "number" ? restMs : restMs(), undefined, stopping).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return repeating;
  };
}
