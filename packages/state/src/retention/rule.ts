import { defaultRetentionDays } from "../env.ts";
import type { Reader } from "../log/log.ts";
import { readTeamSettings } from "../settings/team-settings.ts";

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** How long a run must have been idle before its recovery state may go. */
export interface CleanupRule {
  /** For a completed run, and for the runs that it replaced. */
  completedMs: number;
  /** For any other. Null spares them all. */
  idleMs: number | null;
}

export function olderThan(days: number): CleanupRule {
  return { completedMs: days * DAY_MS, idleMs: days * DAY_MS };
}

/** The rule that the schedule goes by. */
export async function retentionRule(db: Reader): Promise<{ completedMs: number; idleMs: number }> {
  const { retentionDays, graceHours } = await readTeamSettings(db);
  return { completedMs: graceHours * HOUR_MS, idleMs: (retentionDays ?? defaultRetentionDays()) * DAY_MS };
}
