import { type AttemptView, attemptView } from "../../store/attempts/read-attempts.ts";
import { type CheckpointView, checkpointView } from "../../store/log/checkpoints.ts";
import { type EventDetail, eventDetailSchema } from "../../store/log/events.ts";
import type { Reader } from "../../store/log/log.ts";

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
    readSteps(db, workspaceId, from, last),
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
    ...steps,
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

/** As one JSON text, since the client's work on each row of a result is most of the time for a long run. */
async function readSteps(db: Reader, workspaceId: string, from: number, last: number): Promise<LogEntry[]> {
  const [{ steps }] = await db.$queryRaw<[{ steps: string }]>`
    SELECT coalesce(json_agg(json_build_array(
      s.position, s.key, s.duration_ms, round(date_part('epoch', s.created_at) * 1000)::bigint)), '[]')::text AS steps
    FROM run r JOIN step s ON s.run_id = r.id
    WHERE r.workspace_id = ${workspaceId}::uuid AND s.position BETWEEN ${from} AND ${last}`;
  const rows: [position: number, key: string, durationMs: number, at: number][] = JSON.parse(steps);
  return rows.map(([position, key, durationMs, at]) => ({
    type: "step",
    position,
    key,
    durationMs,
    at: new Date(at),
  }));
}
