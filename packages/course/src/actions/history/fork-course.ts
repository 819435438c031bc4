import type { Database } from "@dogear/db";
import { slugify } from "@dogear/formats/text";
import {
  addEvent,
  appendWithin,
  forkInto,
  type Reader,
  type RunCopying,
  readRun,
  requireCheckpoint,
  transact,
} from "@dogear/state";
import { insertCourse } from "../../files/import/create-course.ts";
import { keepLeftOut } from "../../files/privacy/forks.ts";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { type CourseRef, loadCourse, slugTaken } from "../../model/load-course.ts";
import { orderOf, restoredOrder } from "../../model/order.ts";
import { survey } from "../../plan/make-plan.ts";

/** A new course from a checkpoint of another. It calls no model, and follows the original only in what is private. */
export async function forkCourse(
  db: Database,
  from: CourseRef,
  actor: string,
  number: number,
  name: string,
): Promise<CourseRef> {
  await screenCourse(db, from);
  return transact(db, async (tx) => {
    const course = await insertCourse(tx, slugify(name));
    if (!course) throw await slugTaken(tx, slugify(name), "Give the fork another name.");
    const withRun = await runToCarry(tx, from, number, course, actor);
    await forkInto(tx, from.id, number, course.id, { withRun });
    await appendWithin(tx, { workspaceId: course.id, actor }, async (log) => {
      await takeIn(log, course, {});
      await keepLeftOut(log, from.id);
      await addEvent(log, null, { type: "note", text: `Forked from checkpoint ${number} of ${from.slug}` });
    });
    return course;
  });
}

/** A conversation lives in its run's steps, so a fork from the middle of a reviewed run takes the run along. */
async function runToCarry(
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
