import type { FolderOptions } from "@dogear/course";
import { type OpenCourse, openCourse } from "./open-course.ts";
import type { Output } from "./terminal/output.ts";
import { withDatabase } from "./with-database.ts";

/** The flags of every command that takes a COURSE. */
export type CourseFlags = Pick<FolderOptions, "slug" | "link">;

/** Runs a command on one course. It resolves to the exit code. */
export function withCourse(
  out: Output,
  name: string,
  { slug, link }: CourseFlags,
  work: (opened: OpenCourse) => Promise<number>,
): Promise<number> {
  return withDatabase(out, async (db) => work(await openCourse(db, out, name, { slug, link })));
}
