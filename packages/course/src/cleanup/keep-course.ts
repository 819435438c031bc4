import type { Database } from "@dogear/db";
import { appendTo, keepRun, olderThan, readExpiry } from "@dogear/state";
import type { CourseRef } from "../course/load-course.ts";
import type { Editor } from "../editing/edit-course.ts";
import { discardOf, weighCleanup } from "./discard.ts";

/** What a stopped run `holds`, which of that the schedule `discards`, and when. */
export async function courseKeeping(db: Database, { id }: CourseRef) {
  const expiry = await readExpiry(db.prisma, id);
  const all =
    expiry && (await weighCleanup(db.prisma, olderThan(0), { workspaceIds: [id], evenIfKept: true }));
  const holds = all?.tallies.get(id);
  return {
    expiry: expiry &&
      holds && {
        ...expiry,
        discards: expiry.discards && discardOf(expiry.discards),
        holds: discardOf(holds),
      },
  };
}

export function keepCourseState({ db, course, actor }: Editor, keep: boolean): Promise<void> {
  return appendTo(db, { workspaceId: course.id, actor }, (log) => keepRun(log, keep));
}
