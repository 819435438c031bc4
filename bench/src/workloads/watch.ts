import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Database } from "@dogear/db";
import type { Command } from "@dogear/testing/processes";
import type { Bench } from "../harness/bench.ts";

const LOOK_EVERY_MS = 200;

/** Calls `look` five times a second until the measure ends. */
export function keepLooking(bench: Bench, look: () => Promise<void>): void {
  const ended = new AbortController();
  const looking = (async () => {
    while (!ended.signal.aborted) {
      await look();
      await sleep(LOOK_EVERY_MS);
    }
  })();
  looking.catch(() => {});
  bench.defer(() => {
    ended.abort();
    return looking;
  });
}

async function residentMegabytes({ pid }: Command): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

/** A process's resident memory now, and the most that it has been since. */
export async function watchMemory(bench: Bench, command: Command): Promise<{ first: number; peak: number }> {
  const first = await residentMegabytes(command);
  const memory = { first, peak: first };
  keepLooking(bench, async () => {
    memory.peak = Math.max(memory.peak, await residentMegabytes(command));
  });
  return memory;
}

export const isProcess = (holder: string, { pid }: Command) => holder.endsWith(`(process ${pid})`);

/**
 * Counts the leases that lapsed or were taken while their holder was healthy. A lapse counts even if no
 * other worker was there to take the run.
 */
export class LeaseWatch {
  /** Of every load in this run of the benchmark so far. */
  static readonly all: LeaseWatch[] = [];
  readonly lost = new Set<string>();
  /** Processes that were killed on purpose. */
  readonly excused: Command[] = [];
  /** The least time that any lease was seen to have left. */
  closestMs = Number.POSITIVE_INFINITY;

  constructor(bench: Bench, db: Database) {
    LeaseWatch.all.push(this);
    const isHealthy = (holder: string) => !this.excused.some((killed) => isProcess(holder, killed));
    bench.defer(() => this.#countTakeovers(db, isHealthy));
    keepLooking(bench, async () => {
      const { rows } = await db.pool.query<{ runId: string; holder: string; leftMs: number }>(`
        SELECT run_id AS "runId", holder, extract(epoch FROM expires_at - now())::float8 * 1000 AS "leftMs" FROM lease`);
      for (const { runId, holder, leftMs } of rows.filter(({ holder }) => isHealthy(holder))) {
        this.closestMs = Math.min(this.closestMs, leftMs);
        if (leftMs < 0) this.lost.add(`${runId} ${holder}`);
      }
    });
  }

  async #countTakeovers(db: Database, isHealthy: (holder: string) => boolean): Promise<void> {
    const { rows } = await db.pool.query<{ runId: string; holder: string }>(`
      SELECT run_id AS "runId", detail::json->>'from' AS holder FROM event WHERE detail LIKE '{"type":"takeover"%'`);
    for (const { runId, holder } of rows) if (isHealthy(holder)) this.lost.add(`${runId} ${holder}`);
  }
}
