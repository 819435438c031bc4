import type { Database } from "@dogear/db";
import { appendTo, keepRun, readExpiry } from "@dogear/state";
import type { CourseRef } from "../course/load-course.ts";
import type { Editor } from "../editing/edit-course.ts";
import { discardOf } from "./discard.ts";

/** When a stopped run's recovery state expires. */
export async function courseKeeping(db: Database, course: CourseRef) {
  const expiry = await readExpiry(db.prisma, course.id);
  return {
    expiry: expiry && { ...expiry, discards: discardOf(expiry.discards) },
  };
}

export function keepCourseState({ db, course, actor }: Editor, keep: boolean): Promise<void> {
  return appendTo(db, { workspaceId: course.id, actor }, (log) => keepRun(log, keep));
}
