import { defaultRetentionDays } from "../../env.ts";
import type { Reader } from "../../store/log/log.ts";
import { readTeamSettings } from "../settings/team-settings.ts";

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** What a cleanup may delete, and how long a run must have been idle first. */
export interface CleanupRule {
  /** For the drafts and move checkpoints of a completed run, and of the runs that it replaced. */
  graceMs: number;
  /** For the rest of their state: prompts, outputs and turn checkpoints. */
  completedMs: number;
  /** For any other run. Null spares them all. */
  idleMs: number | null;
  /** Leave a stopped run everything that its resume might use. */
  spareUnfinished: boolean;
  /** By workspace. One that has none is taken to need every step that is in no written document. */
  outlooks?: ReadonlyMap<string, Outlook>;
}

/** What a stopped run's resume would go on with, which only its workflow can tell. */
export interface Outlook {
  /** The documents whose saved steps it would replay, each as `ID@BASE`. */
  documents: string[];
  /**
   * Whether it would replay the steps that lie outside any document. With `maybe`, that depends on what a person
   * chooses, so no preview could price their loss, and they are not deleted.
   */
  shared: "yes" | "maybe" | "no";
}

export function olderThan(days: number, { spareUnfinished = false } = {}): CleanupRule {
  const ms = days * DAY_MS;
  return { graceMs: ms, completedMs: ms, idleMs: ms, spareUnfinished };
}

/** The rule that the schedule goes by. A grace period that is longer than the retention period keeps everything. */
export async function retentionRule(db: Reader): Promise<CleanupRule & { idleMs: number }> {
  const { retentionDays, graceHours } = await readTeamSettings(db);
  const [graceMs, idleMs] = [graceHours * HOUR_MS, (retentionDays ?? defaultRetentionDays()) * DAY_MS];
  return { graceMs, completedMs: Math.max(graceMs, idleMs), idleMs, spareUnfinished: true };
}
