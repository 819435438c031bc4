import { type AttemptView, attemptView } from "../attempts/read-attempts.ts";
import { type CheckpointView, checkpointView } from "../log/checkpoints.ts";
import { type EventDetail, eventDetailSchema } from "../log/events.ts";
import type { Reader } from "../log/log.ts";

/** `at` is when an attempt began, and when anything else was committed. */
export type LogEntry = { position: number; at: Date } & (
  | { type: "event"; actor: string; detail: EventDetail }
  | { type: "attempt"; attempt: AttemptView }
  | { type: "step"; key: string; durationMs: number }
  | { type: "checkpoint"; checkpoint: CheckpointView }
);

export interface Timeline {
  /** Oldest first. */
  entries: LogEntry[];
  /** Nothing before this position will be added or will end, so a reader that follows along reads from here. */
  unsettledFrom: number;
}

/** What happened in a stretch of a workspace's log. The checkpoints around moves are left out: each has its event. */
export async function readTimeline(
  db: Reader,
  workspaceId: string,
  { from = 0, before = Number.POSITIVE_INFINITY }: { from?: number; before?: number | undefined } = {},
): Promise<Timeline> {
  // Order is commit order, so with this bound the four reads agree without sharing a snapshot.
  const workspace = await db.workspace.findUniqueOrThrow({ where: { id: workspaceId } });
  const last = Math.min(workspace.position, before - 1);
  const position = { gte: from, lte: last };
  const [events, attempts, steps, checkpoints] = await Promise.all([
    db.event.findMany({ where: { workspaceId, position } }),
    db.attempt.findMany({ where: { run: { workspaceId }, position } }),
    db.step.findMany({
      where: { run: { workspaceId }, position },
      select: { position: true, key: true, durationMs: true, createdAt: true },
    }),
    db.checkpoint.findMany({
      where: { workspaceId, position, kind: { not: "move" } },
      orderBy: { number: "asc" },
    }),
  ]);

  const entries: LogEntry[] = [
    ...events.map(({ position, createdAt, actor, detail }) => ({
      type: "event" as const,
      position,
      at: createdAt,
      actor,
      detail: eventDetailSchema.parse(JSON.parse(detail)),
    })),
    ...attempts.map((attempt) => ({
      type: "attempt" as const,
      position: attempt.position,
      at: attempt.startedAt,
      attempt: attemptView(attempt),
    })),
    ...steps.map(({ createdAt, ...step }) => ({ type: "step" as const, at: createdAt, ...step })),
    // Last, because a checkpoint has the position of the entry before it, and the sort is stable.
    ...checkpoints.map((checkpoint) => ({
      type: "checkpoint" as const,
      position: checkpoint.position,
      at: checkpoint.createdAt,
      checkpoint: checkpointView(checkpoint),
    })),
  ].sort((a, b) => a.position - b.position);

  const open = entries.find((entry) => entry.type === "attempt" && entry.attempt.outcome === "open");
  // The last position is not settled either: the next commit may put a checkpoint on it.
  return { entries, unsettledFrom: open?.position ?? Math.max(from, last) };
}
