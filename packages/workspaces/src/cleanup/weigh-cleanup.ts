import type { Database } from "@dogear/db";
import type { ShownStatus } from "@dogear/llm";
import {
  type CleanupRule,
  defaultRetentionDays,
  hasUnfinishedWork,
  type Outlook,
  olderThan,
  previewCleanup,
  type Reader,
  readStorage,
  readTeamSettings,
  type Scope,
  type Tally,
  toUsd,
} from "@dogear/state";
import type { Kinds } from "../kinds/kinds.ts";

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
 * What a rule would delete, by workspace, and the rule to delete exactly that with. Only a workspace that may lose
 * paid work is asked what its resume would do, because that takes a plan.
 */
export async function weighCleanup(db: Reader, kinds: Kinds, asked: CleanupRule, scope: Scope = {}) {
  const tallies = await previewCleanup(db, asked, scope);
  const atStake = [...tallies].flatMap(([id, tally]) => (hasUnfinishedWork(tally) ? [id] : []));
  const outlooks = new Map<string, Outlook>();
  for (const workspace of await db.workspace.findMany({ where: { id: { in: atStake } } })) {
    const outlook = await kinds.named(workspace.kind)?.outlook?.(db, workspace);
    if (outlook) outlooks.set(workspace.id, outlook);
  }
  const rule = { ...asked, outlooks };
  return { rule, tallies: outlooks.size > 0 ? await previewCleanup(db, rule, scope) : tallies };
}

/** What each course and each programmer's run stores, and how much of that a cleanup could delete now. */
export async function storageView(db: Database, kinds: Kinds) {
  const rows = await readStorage(db.prisma);
  const { tallies: cleanable } = await weighCleanup(db.prisma, kinds, olderThan(0));
  const { retentionDays, graceHours } = await readTeamSettings(db.prisma);
  const courses = rows.map(({ id, status, interrupted, ...row }) => {
    const tally = cleanable.get(id);
    const shown: ShownStatus = interrupted ? "interrupted" : (status ?? "new");
    return { ...row, status: shown, cleanable: tally && discardOf(tally) };
  });
  return { courses, retentionDays, graceHours, defaultRetentionDays: defaultRetentionDays() };
}
