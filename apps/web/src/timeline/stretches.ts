import type { TimelineRow } from "@/api/types.ts";

/** Rows with no long silence between them. Each stretch is drawn to its own scale, which folds the gaps away. */
export interface Stretch {
  key: string;
  /** Newest first. */
  rows: TimelineRow[];
  startMs: number;
  endMs: number;
  /** How long nothing happened before it. */
  idleSeconds: number | undefined;
}

const IDLE_MS = 60_000;

/** Takes and gives the newest first. */
export function stretchesOf(rows: readonly TimelineRow[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const row of rows.toReversed()) {
    const startMs = Date.parse(row.at);
    const endMs = startMs + (row.type === "call" ? row.seconds * 1000 : 0);
    const [latest] = stretches;
    if (latest && startMs - latest.endMs < IDLE_MS) {
      latest.rows.unshift(row);
      latest.startMs = Math.min(latest.startMs, startMs);
      latest.endMs = Math.max(latest.endMs, endMs);
    } else {
      stretches.unshift({
        key: row.key,
        rows: [row],
        startMs,
        endMs,
        idleSeconds: latest && (startMs - latest.endMs) / 1000,
      });
    }
  }
  return stretches;
}
