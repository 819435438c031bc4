import { Prisma, prepared } from "@dogear/db";
import type { Reader } from "../log/log.ts";
import { SERVICES } from "../runs/read-runs.ts";
import { claimable } from "./claim-run.ts";

/**
 * A worker lists only the tasks it can do, so a job never reaches one that lacks its workflow or service. Services
 * that come and go are named FAMILY:NAME and share their family's task, because that list cannot change.
 */
export function taskName(workflow: string, service: string): string {
  return `advance:${workflow}:${service.split(":")[0]}`;
}

const TASK = Prisma.sql`'advance:' || r.workflow || ':' || split_part((${SERVICES})[1], ':', 1)`;

/** The flag of every job that is about a run. Its other flags are the ids of the workers that are to leave it. */
export const ANY_RUN = "run";

/**
 * A job only says "look at this run". The lease decides, so a second copy is harmless. It is dated from the
 * run's last move, so that enqueueing it again does not cost it its place in the queue.
 */
async function enqueue(db: Reader, runs: Prisma.Sql, declinedBy: readonly string[]): Promise<void> {
  await db.$executeRaw(prepared`
    SELECT graphile_worker.add_job(${TASK}, json_build_object('runId', r.id, 'declinedBy', ${declinedBy}::text[]),
      job_key => r.id::text, run_at => least(r.moved_at, now()), flags => ${[ANY_RUN, ...declinedBy]}::text[])
    FROM (SELECT r.id, r.workflow, r.service, r.moved_at FROM run r ${runs}) AS r ORDER BY r.id`);
}

export function enqueueRun(tx: Reader, runId: string, declinedBy: readonly string[] = []): Promise<void> {
  return enqueue(tx, Prisma.sql`WHERE r.id = ${runId}::uuid`, declinedBy);
}

/**
 * Enqueues lapsed, queued and due runs again, as many as the worker has room for: the queue itself would
 * sit on a dead worker's jobs for hours.
 */
export function sweep(
  db: Reader,
  worker: { workflows: string[]; services: string[]; holding: string[]; leaseMs: number; room: number },
): Promise<void> {
  const due = Prisma.sql`LEFT JOIN lease l ON l.run_id = r.id
    WHERE r.status IN ('queued', 'waiting', 'running') AND ${claimable(worker.leaseMs)}
      AND r.workflow = ANY (${worker.workflows}::text[]) AND ${SERVICES} <@ ${worker.services}::text[]
      AND r.id <> ALL (${worker.holding}::uuid[])
    ORDER BY r.moved_at LIMIT ${worker.room}`;
  return enqueue(db, due, []);
}
