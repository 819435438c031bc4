import { type Reader, type RunCopying, readRun, requireCheckpoint } from "@dogear/state";
import { type CourseRef, loadCourse } from "../course/load-course.ts";
import { survey } from "../plan/make-plan.ts";
import { orderOf, restoredOrder } from "../runs/order.ts";

/** A conversation lives in its run's steps, so a fork from the middle of a reviewed run takes the run along. */
export async function runToCarry(
  db: Reader,
  from: CourseRef,
  number: number,
  fork: CourseRef,
  actor: string,
): Promise<RunCopying | undefined> {
  const { kind, status, runId, position } = await requireCheckpoint(db, from.id, number);
  const reviewing = status !== "completed" && orderOf(await readRun(db, runId)).options.review;
  if (kind !== "turn" && !reviewing) return undefined;

  // An unwritten document's id follows from its course's. The steps must name the ids that the fork will plan.
  const course = await loadCourse(db, from, position);
  const theirs = survey({ ...course, ...fork });
  const planned = survey(course).flatMap(({ documentId, head }, index) => {
    const copy = theirs[index]?.documentId;
    return head || !copy ? [] : [[documentId, copy] as const];
  });
  return { actor, inputAt: restoredOrder, planned: new Map(planned) };
}
