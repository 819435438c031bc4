import { Prisma } from "@dogear/db";
import { claimable } from "../leases/claim-run.ts";
import type { Reader } from "../log/log.ts";

/** A worker lists only the tasks it can do, so a job never reaches one that lacks its workflow or service. */
export function taskName(workflow: string, service: string): string {
  return `advance:${workflow}:${service}`;
}

const TASK = Prisma.sql`'advance:' || r.workflow || ':' || r.service`;

/** A job only says "look at this run". The lease decides, so a second copy is harmless. */
async function enqueueWhere(db: Reader, where: Prisma.Sql): Promise<void> {
  await db.$executeRaw`
    SELECT graphile_worker.add_job(${TASK}, json_build_object('runId', r.id), job_key => r.id::text)
    FROM run r LEFT JOIN lease l ON l.run_id = r.id
    WHERE ${where} ORDER BY r.id`;
}

export function enqueueRun(tx: Reader, runId: string): Promise<void> {
  return enqueueWhere(tx, Prisma.sql`r.id = ${runId}::uuid`);
}

/** Enqueues lapsed, queued and due runs again: the queue itself would sit on a dead worker's jobs for hours. */
export function sweep(
  db: Reader,
  worker: { tasks: string[]; holding: string[]; leaseMs: number },
): Promise<void> {
  return enqueueWhere(
    db,
    Prisma.sql`${claimable(worker.leaseMs)} AND ${TASK} = ANY (${worker.tasks}::text[])
      AND r.id <> ALL (${worker.holding}::uuid[])`,
  );
}
