import { badInput, type DogearError } from "@dogear/errors";
import type { Reader } from "@dogear/state";
import { findCourse } from "./load-course.ts";

/** Courses share their slugs with workflows' runs, and the error says which of the two has this one. */
export async function slugTaken(db: Reader, slug: string, hint: string): Promise<DogearError> {
  const by = (await findCourse(db, slug)) ? "a course" : "a workflow's run";
  return badInput("slug-taken", `There is already ${by} "${slug}".`, hint);
}
