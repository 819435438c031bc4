import {
  type CleanupRule,
  hasUnfinishedWork,
  type Outlook,
  previewCleanup,
  type Reader,
  type Scope,
  type Tally,
  toUsd,
} from "@dogear/state";
import { COURSE } from "../course/load-course.ts";
import { courseOutlook } from "../plan/outlook.ts";

/** Recovery state that would go, or has gone, with its money in dollars. */
export interface Discard extends Omit<Tally, "unfinishedMicros" | "simulatedMicros" | "replayed"> {
  /** Paid work that a resume would have used, and would buy again. */
  unfinishedUsd: number;
  /** The same for the demo model, whose prices are made up. */
  simulatedUsd: number;
}

export function discardOf({ unfinishedMicros, simulatedMicros, replayed: _, ...counts }: Tally): Discard {
  return { ...counts, unfinishedUsd: toUsd(unfinishedMicros), simulatedUsd: toUsd(simulatedMicros) };
}

/**
 * What a rule would delete, by workspace, and the rule to delete exactly that with. Only a course that may lose
 * paid work is asked what its resume would do, because that loads the course.
 */
export async function weighCleanup(db: Reader, asked: CleanupRule, scope: Scope = {}) {
  const tallies = await previewCleanup(db, asked, scope);
  const atStake = [...tallies].flatMap(([id, tally]) => (hasUnfinishedWork(tally) ? [id] : []));
  const outlooks = new Map<string, Outlook>();
  for (const course of await db.workspace.findMany({ where: { id: { in: atStake }, kind: COURSE } })) {
    const outlook = await courseOutlook(db, course);
    if (outlook) outlooks.set(course.id, outlook);
  }
  const rule = { ...asked, outlooks };
  return { rule, tallies: outlooks.size > 0 ? await previewCleanup(db, rule, scope) : tallies };
}
