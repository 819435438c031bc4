import type { FolderOptions } from "@dogear/course";
import { type Database, explainDatabaseError } from "@dogear/db";
import { openDatabase } from "@dogear/db/setup";
import { badInput } from "@dogear/errors";
import { KeptWork } from "@dogear/state/keeper";
import { findWorkflow } from "@dogear/workflows/runs";
import { isFolder } from "./is-folder.ts";
import { type OpenCourse, openCourse } from "./open-course.ts";
import { ask, canAsk } from "./terminal/ask.ts";
import type { Output } from "./terminal/output.ts";
import { command } from "./terminal/words.ts";

/** With a person at hand, a machine with no Postgres is offered one. */
export function setupOptions(out: Output) {
  const tell = (line: string) => out.alert(line);
  return { log: tell, warn: tell, ...(canAsk() && { confirm: ask }) };
}

/**
 * Opens the database, starting and migrating it if need be. The process's exit closes it. What was spent during
 * an outage is recorded first, so that the command shows it.
 */
export async function withDatabase<T>(out: Output, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await openDatabase(setupOptions(out));
  try {
    await new KeptWork(db, setupOptions(out)).settle();
    return await work(db);
  } catch (error) {
    throw explainDatabaseError(error, db.url);
  }
}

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
