import type { RunStatus } from "@dogear/db";
import { writeOffUnusedAttempts } from "../attempts/end-attempt.ts";
import { endLease } from "../leases/end-lease.ts";
import { addCheckpoint, rotateMoveCheckpoints, type Standing } from "../log/checkpoints.ts";
import { addEvent } from "../log/events.ts";
import type { Log } from "../log/log.ts";
import { storableText } from "../storage/storable-text.ts";
import { announceStatus } from "../webhooks/announce.ts";
import { isFinal, isLegal, type Move } from "./legal-moves.ts";

/** A wait that is part of the workflow, such as for an approval. Going on from it saves nothing. */
export const AWAITING_ANSWER = "answer";
/** Likewise, for a timer. */
export const SLEEPING = "sleeping";

export interface Reason {
  code: string;
  /** In plain words, for the person who has to act on it. */
  message: string;
  /** For a timed wait: how long until the run goes on by itself. */
  wakeInMs?: number;
}

/** The only way a run's status changes. */
export async function moveStatus(log: Log, runId: string, to: RunStatus, reason?: Reason): Promise<void> {
  await withCheckpoints(log, runId, { status: to }, async ({ status: from }) => {
    if (from === "running") await endLease(log, runId);
    if (isFinal(to)) await writeOffUnusedAttempts(log, runId);
    const message = reason && storableText(reason.message);
    await log.tx.$executeRaw`
      UPDATE run SET
        status = ${to}::run_status, moved_at = clock_timestamp(),
        reason_code = ${reason ? storableText(reason.code) : null}, reason = ${message ?? null},
        wake_at = clock_timestamp() + ${reason?.wakeInMs ?? null}::float8 * interval '1 millisecond',
        stop_request = NULL, stop_requested_by = NULL, stalled_takeovers = 0,
        resumed_at = CASE WHEN ${to === "queued"} AND coalesce(reason_code, '') NOT IN (${AWAITING_ANSWER}, ${SLEEPING}) THEN ${log.position} ELSE resumed_at END
      WHERE id = ${runId}::uuid`;
    await addEvent(log, runId, { type: "status", from, to, reason: message });
    await announceStatus(log, runId, to);
  });
}

/** The only way a run's phase changes. A phase already passed is left alone: replays never move back. */
export async function movePhase(
  log: Log,
  runId: string,
  to: string,
  order: readonly string[],
): Promise<void> {
  const move = { phase: to, order };
  if (!isLegal(await standingOf(log, runId), move)) return;
  await withCheckpoints(log, runId, move, async ({ phase: from }) => {
    await log.tx.run.updateMany({ where: { id: runId }, data: { phase: to } });
    await addEvent(log, runId, { type: "phase", from, to });
  });
}

export function standingOf(log: Log, runId: string): Promise<Standing> {
  return log.tx.run.findUniqueOrThrow({
    where: { id: runId },
    select: { id: true, status: true, phase: true },
  });
}

async function withCheckpoints(log: Log, runId: string, move: Move, apply: (run: Standing) => Promise<void>) {
  const run = await standingOf(log, runId);
  const name = "status" in move ? `${run.status}_to_${move.status}` : `${run.phase}_to_${move.phase}`;
  if (!isLegal(run, move)) throw new Error(`${name} is not a legal move (run ${runId}).`);

  await addCheckpoint(log, run, "move", `pre_${name}`);
  await apply(run);
  await addCheckpoint(log, { ...run, ...move }, "move", `post_${name}`);
  await rotateMoveCheckpoints(log);
}
