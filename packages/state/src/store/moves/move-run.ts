import { Prisma, prepared, type RunStatus } from "@dogear/db";
import { writeOffUnusedAttempts } from "../attempts/end-attempt.ts";
import { chargeLostAttempts } from "../attempts/lost-attempts.ts";
import { leaseEndWrites } from "../leases/lease.ts";
import { announceStatus } from "../log/announce.ts";
import { checkpointWrite, nextCheckpoint, rotationWrite } from "../log/checkpoints.ts";
import { eventWrite } from "../log/events.ts";
import type { Log, Standing } from "../log/log.ts";
import { tellOfMove } from "../notices/run-notices.ts";
import { isFinal, isLegal, type Move } from "../runs/legal-moves.ts";
import type { Reason } from "../runs/read-runs.ts";
import { storableText } from "../values/storable-text.ts";

/** A wait that is part of the workflow, such as for an approval. Going on from it saves nothing. */
export const AWAITING_ANSWER = "answer";
/** Likewise, for an event from outside. */
export const AWAITING_EVENT = "event";
/** Likewise, for a timer. */
export const SLEEPING = "sleeping";
/** Likewise, once a run has done the part that was asked of it. */
export const PART_DONE = "partly-written";

export async function moveStatus(log: Log, runId: string, to: RunStatus, reason?: Reason): Promise<void> {
  await moveStatusFrom(log, await standingOf(log, runId), to, { reason });
}

/** Queues a waiting run because one thing that it waits for has come. Whatever else it asks of people, it goes on asking. */
export async function wakeRun(log: Log, runId: string): Promise<void> {
  await moveStatusFrom(log, await standingOf(log, runId), "queued", { stillAsks: true });
}

interface MoveOptions {
  reason?: Reason | undefined;
  alongside?: Prisma.Sql[] | undefined;
  stillAsks?: boolean;
}

/** The only way a run's status changes. `run` must have been read under this log's lock. */
export async function moveStatusFrom(
  log: Log,
  run: Standing,
  to: RunStatus,
  { reason, alongside = [], stillAsks }: MoveOptions,
): Promise<void> {
  if (run.status === "running" && !log.holdsLease) await chargeLostAttempts(log);
  const message = reason && storableText(reason.message);
  const writes = withCheckpoints(log, run, { status: to }, () => [
    ...(run.status === "running" ? leaseEndWrites(log, run.id) : []),
    Prisma.sql`
      UPDATE run SET
        status = ${to}::run_status, moved_at = clock_timestamp(),
        reason_code = ${reason ? storableText(reason.code) : null}, reason = ${message ?? null},
        wake_at = clock_timestamp() + ${reason?.wakeInMs ?? null}::float8 * interval '1 millisecond',
        stop_request = NULL, stop_requested_by = NULL, stalled_takeovers = 0,
        resumed_at = CASE WHEN ${to === "queued"} AND coalesce(reason_code, '') NOT IN (${AWAITING_ANSWER}, ${AWAITING_EVENT}, ${SLEEPING}, ${PART_DONE}) THEN ${log.position} ELSE resumed_at END
      WHERE id = ${run.id}::uuid`,
    eventWrite(log, run.id, { type: "status", from: run.status, to, reason: message }),
  ]);
  if (!stillAsks) await tellOfMove(log, run, to, reason);
  const [left] = await log.together<{ hasAttempts: boolean }>(
    [...writes, ...alongside],
    Prisma.sql`SELECT EXISTS (SELECT FROM attempt WHERE run_id = ${run.id}::uuid) AS "hasAttempts"`,
  );
  if (left?.hasAttempts && isFinal(to)) await writeOffUnusedAttempts(log, run.id);
  await announceStatus(log, run.id, to);
}

/** The only way a run's phase changes. A phase already passed is left alone: replays never move back. */
export function phaseWrites(log: Log, run: Standing, to: string, order: readonly string[]): Prisma.Sql[] {
  const move = { phase: to, order };
  if (!isLegal(run, move)) return [];
  return withCheckpoints(log, run, move, () => [
    Prisma.sql`UPDATE run SET phase = ${to} WHERE id = ${run.id}::uuid`,
    eventWrite(log, run.id, { type: "phase", from: run.phase, to }),
  ]);
}

export async function standingOf(log: Log, runId: string): Promise<Standing> {
  if (log.standing?.id === runId) return log.standing;
  const [run] = await log.tx.$queryRaw<Standing[]>(
    prepared`SELECT id, status::text, phase FROM run WHERE id = ${runId}::uuid`,
  );
  if (!run) throw new Error(`Run ${runId} does not exist.`);
  return run;
}

function withCheckpoints(log: Log, run: Standing, move: Move, writes: () => Prisma.Sql[]): Prisma.Sql[] {
  const name = "status" in move ? `${run.status}_to_${move.status}` : `${run.phase}_to_${move.phase}`;
  if (!isLegal(run, move)) throw new Error(`${name} is not a legal move (run ${run.id}).`);

  log.standing = { id: run.id, status: run.status, phase: run.phase, ...move };
  return [
    checkpointWrite(log, nextCheckpoint(log, run, "move", `pre_${name}`)),
    ...writes(),
    checkpointWrite(log, nextCheckpoint(log, log.standing, "move", `post_${name}`)),
    rotationWrite(log),
  ];
}
