import { type Database, Prisma, prepared } from "@dogear/db";
import { chargeLostAttempts } from "../attempts/lost-attempts.ts";
import type { Holder, Lease } from "../leases/lease.ts";
import { leaseEndWrites } from "../leases/lease.ts";
import { eventWrite } from "../log/events.ts";
import { appendTo, type Log, type Standing } from "../log/log.ts";
import { type RunView, readRun } from "../runs/read-runs.ts";
import { moveStatus, moveStatusFrom, wakeRun } from "./move-run.ts";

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
    const run = await readRun(log.tx, runId);
    if (!canRun(run) || !(run.status === "queued" || (await isDue(log, runId, holder)))) return undefined;
    if (run.status === "running") return takeOver(log, run, holder);
    if (run.status === "waiting") await wakeRun(log, runId);
    return grantLease(log, { ...run, status: "queued" }, holder);
  });
}

async function isDue({ tx }: Log, runId: string, { leaseMs }: Holder): Promise<boolean> {
  const due = await tx.$queryRaw<unknown[]>(prepared`
    SELECT 1 FROM run r LEFT JOIN lease l ON l.run_id = r.id WHERE r.id = ${runId}::uuid AND ${claimable(leaseMs)}`);
  return due.length > 0;
}

/** Moves a queued run to `running`. */
export async function grantLease(log: Log, run: Standing, holder: Holder): Promise<Lease> {
  log.raiseEpoch();
  await moveStatusFrom(log, run, "running", { alongside: [leaseWrite(log, run.id, holder)] });
  return { runId: run.id, workspaceId: log.workspaceId, epoch: log.epoch };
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

  await chargeLostAttempts(log);
  await log.together(leaseEndWrites(log, run.id));
  await log.together([
    Prisma.sql`UPDATE run SET stalled_takeovers = ${stalledTakeovers}, resumed_at = ${log.position} WHERE id = ${run.id}::uuid`,
    eventWrite(log, run.id, { type: "takeover", from: run.holder ?? "" }),
    leaseWrite(log, run.id, holder),
  ]);
  return { runId: run.id, workspaceId: log.workspaceId, epoch: log.epoch };
}

/** Whether the holder of the current epoch committed a step or a piece of a draft. */
async function savedAnything({ tx, epoch }: Log, runId: string): Promise<boolean> {
  const select = { epoch: true };
  const saved =
    (await tx.step.findFirst({ where: { runId, epoch }, select })) ??
    (await tx.attempt.findFirst({ where: { runId, epoch, pieces: { some: {} } }, select }));
  return saved !== null;
}

function leaseWrite({ epoch }: Log, runId: string, holder: Holder): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO lease (run_id, epoch, holder, holder_kind, expires_at)
    VALUES (${runId}::uuid, ${epoch}, ${holder.name}, ${holder.kind}::holder_kind,
            clock_timestamp() + ${holder.leaseMs}::float8 * interval '1 millisecond')`;
}
