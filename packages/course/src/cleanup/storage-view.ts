import type { Database } from "@dogear/db";
import type { ShownStatus } from "@dogear/llm";
import { defaultRetentionDays, olderThan, readStorage, readTeamSettings } from "@dogear/state";
import { discardOf, weighCleanup } from "./discard.ts";

/** What each course and each programmer's run stores, and how much of that a cleanup could delete now. */
export async function storageView(db: Database) {
  const rows = await readStorage(db.prisma);
  const { tallies: cleanable } = await weighCleanup(db.prisma, olderThan(0));
  const { retentionDays, graceHours } = await readTeamSettings(db.prisma);
  const courses = rows.map(({ id, status, interrupted, ...row }) => {
    const tally = cleanable.get(id);
    const shown: ShownStatus = interrupted ? "interrupted" : (status ?? "new");
    return { ...row, status: shown, cleanable: tally && discardOf(tally) };
  });
  return { courses, retentionDays, graceHours, defaultRetentionDays: defaultRetentionDays() };
}
