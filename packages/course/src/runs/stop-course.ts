import type { Database } from "@dogear/db";
import { type StopRequest, stopRun } from "@dogear/state";
import type { CourseRef } from "../course/load-course.ts";

/** Pauses or cancels, wherever the course is running. Says whether there was anything to stop. Nothing is lost either way. */
export function stopCourse(
  db: Database,
  course: CourseRef,
  to: StopRequest,
  actor: string,
): Promise<boolean> {
  return stopRun(db, { workspaceId: course.id, actor }, to);
}
