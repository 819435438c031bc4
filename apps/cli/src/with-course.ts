import type { FolderOptions } from "@dogear/course";
import { badInput } from "@dogear/errors";
import { findWorkflow } from "@dogear/workflows/runs";
import { isFolder } from "./is-folder.ts";
import { type OpenCourse, openCourse } from "./open-course.ts";
import type { Output } from "./terminal/output.ts";
import { command } from "./terminal/words.ts";
import { withDatabase } from "./with-database.ts";

/** The flags of every command that takes a COURSE. */
export type CourseFlags = Pick<FolderOptions, "slug" | "link">;

/** Runs a command that is only for courses. It resolves to the exit code. */
export function withCourse(
  out: Output,
  name: string,
  { slug, link }: CourseFlags,
  work: (opened: OpenCourse) => Promise<number>,
): Promise<number> {
  return withDatabase(out, async (db) => {
    if (isFolder(name) || !(await findWorkflow(db.prisma, name)))
      return work(await openCourse(db, out, name, { slug, link }));
    throw badInput(
      "not-a-course",
      `${name} is a run of a workflow, and this command is for courses.`,
      `See where it stands, and how to go on: ${command("status", name)}`,
    );
  });
}
