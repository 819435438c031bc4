import type { Database } from "@dogear/db";
import { addEvent, appendWithin, forkInto, transact } from "@dogear/state";
import type { CourseRef } from "../course/load-course.ts";
import { slugTaken } from "../course/slug-taken.ts";
import { insertCourse } from "../intake/create-course.ts";
import { takeIn } from "../intake/take-in.ts";
import { keepLeftOut } from "../privacy/forks.ts";
import { screenCourse } from "../privacy/screen-course.ts";
import { runToCarry } from "../review/carry-run.ts";
import { slugify } from "../text/slugify.ts";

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
