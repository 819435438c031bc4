import { type AttemptView, attemptView } from "../attempts/read-attempts.ts";
import { type CheckpointView, checkpointView } from "./checkpoints.ts";
import { type EventDetail, eventDetailSchema } from "./events.ts";
import type { Reader } from "./log.ts";

export type TimelineEntry = { position: number; at: Date } & (
  | { type: "event"; actor: string; detail: EventDetail }
  | { type: "attempt"; attempt: AttemptView }
  | { type: "checkpoint"; checkpoint: CheckpointView }
);

export interface TimelinePage {
  /** Newest first. */
  entries: TimelineEntry[];
  /** The `before` that gives the next page, if there is one. */
  next: number | undefined;
}

/** What happened in a workspace. The checkpoints around moves are left out: each move has its event. */
export async function readTimeline(
  db: Reader,
  workspaceId: string,
  { before, limit }: { before?: number | undefined; limit: number },
): Promise<TimelinePage> {
  const position = before === undefined ? {} : { lt: before };
  const page = { orderBy: { position: "desc" }, take: limit + 1 } as const;
  const [events, attempts, checkpoints] = await Promise.all([
    db.event.findMany({ where: { workspaceId, position }, ...page }),
    db.attempt.findMany({ where: { run: { workspaceId }, position }, ...page }),
    db.checkpoint.findMany({
      where: { workspaceId, position, kind: { not: "move" } },
      ...page,
      orderBy: [page.orderBy, { number: "desc" }],
    }),
  ]);

  const all: TimelineEntry[] = [
    ...checkpoints.map((checkpoint) => ({
      type: "checkpoint" as const,
      position: checkpoint.position,
      at: checkpoint.createdAt,
      checkpoint: checkpointView(checkpoint),
    })),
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
  ].sort((a, b) => b.position - a.position);

  // A checkpoint shares its position with the entry before it, and a page never parts the two.
  const next = all[limit]?.position;
  if (next === undefined) return { entries: all, next };
  const entries = all.filter(({ position }) => position > next);
  if (entries.length === 0) return readTimeline(db, workspaceId, { before, limit: limit + 1 });
  return { entries, next: next + 1 };
}
