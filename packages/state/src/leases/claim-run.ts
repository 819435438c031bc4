import { type Database, Prisma } from "@dogear/db";
import { addEvent } from "../log/events.ts";
import { appendTo, type Log } from "../log/log.ts";
import { moveStatus } from "../runs/move-run.ts";
import { type RunView, readRun } from "../runs/read-runs.ts";
import { endLease } from "./end-lease.ts";
import type { Holder, Lease } from "./lease.ts";

export const MAX_STALLED_TAKEOVERS = 3;

/**
 * True of a run `r`, with its lease `l`, that a worker may take unasked. A run that died in a terminal
 * is not one. After Postgres starts, healthy holders get one lease's time to renew.
 */
export function claimable(leaseMs: number): Prisma.Sql {
  return Prisma.sql`(
    r.status = 'queued'
    OR (r.status = 'waiting' AND r.wake_at <= clock_timestamp())
    OR (r.status = 'running' AND l.holder_kind = 'worker' AND l.expires_at < clock_timestamp()
        AND pg_postmaster_start_time() + ${leaseMs}::float8 * interval '1 millisecond' < clock_timestamp()))`;
}

/** Takes a run for a worker, if it is there to be taken. Of several workers at once, one gets it. */
export async function claimRun(
  db: Database,
  runId: string,
  holder: Holder,
  canRun: (run: RunView) => boolean,
): Promise<Lease | undefined> {
  const found = await db.prisma.run.findUnique({ where: { id: runId }, select: { workspaceId: true } });
  if (!found) return undefined;

  return appendTo(db, { ...found, actor: holder.name, patienceMs: holder.leaseMs }, async (log) => {
    const due = await log.tx.$queryRaw<unknown[]>`
      SELECT 1 FROM run r LEFT JOIN lease l ON l.run_id = r.id
      WHERE r.id = ${runId}::uuid AND ${claimable(holder.leaseMs)}`;
    if (due.length === 0) return undefined;

    const run = await readRun(log.tx, runId);
    if (!canRun(run)) return undefined;
    if (run.status === "running") return takeOver(log, run, holder);
    if (run.status === "waiting") await moveStatus(log, runId, "queued");
    return grantLease(log, runId, holder);
  });
}

/** Moves a queued run to `running`. */
export async function grantLease(log: Log, runId: string, holder: Holder): Promise<Lease> {
  log.raiseEpoch();
  await moveStatus(log, runId, "running");
  return insertLease(log, runId, holder);
}

async function takeOver(log: Log, run: RunView, holder: Holder): Promise<Lease | undefined> {
  if (run.stopRequest) {
    await moveStatus(log, run.id, run.stopRequest);
    return undefined;
  }

  const stalledTakeovers = (await savedAnything(log, run.id)) ? 0 : run.stalledTakeovers + 1;
  if (stalledTakeovers > MAX_STALLED_TAKEOVERS) {
    await moveStatus(log, run.id, "failed", {
      code: "crash-loop",
      message: `${stalledTakeovers} workers in a row died on this run without saving anything, so it was stopped. Look in the workers' logs for the cause, then resume.`,
    });
    return undefined;
  }

  await endLease(log, run.id);
  await log.tx.run.updateMany({ where: { id: run.id }, data: { stalledTakeovers, resumedAt: log.position } });
  await addEvent(log, run.id, { type: "takeover", from: run.holder ?? "" });
  return insertLease(log, run.id, holder);
}

/** Whether the holder of the current epoch committed a step or a piece of a draft. */
async function savedAnything({ tx, epoch }: Log, runId: string): Promise<boolean> {
  const select = { epoch: true };
  const saved =
    (await tx.step.findFirst({ where: { runId, epoch }, select })) ??
    (await tx.attempt.findFirst({ where: { runId, epoch, pieces: { some: {} } }, select }));
  return saved !== null;
}

async function insertLease({ tx, workspaceId, epoch }: Log, runId: string, holder: Holder): Promise<Lease> {
  await tx.$executeRaw`
    INSERT INTO lease (run_id, epoch, holder, holder_kind, expires_at)
    VALUES (${runId}::uuid, ${epoch}, ${holder.name}, ${holder.kind}::holder_kind,
            clock_timestamp() + ${holder.leaseMs}::float8 * interval '1 millisecond')`;
  return { runId, workspaceId, epoch };
}
