import type { FolderOptions } from "@dogear/course";
import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import type { WorkflowRef } from "@dogear/workflows/runs";
import { findRun } from "./find-run.ts";
import { isFolder } from "./is-folder.ts";
import { type OpenCourse, openCourse } from "./open-course.ts";
import type { Output } from "./terminal/output.ts";
import { command } from "./terminal/words.ts";
import { withDatabase } from "./with-database.ts";

/** The flags of every command that takes a COURSE. */
export type CourseFlags = Pick<FolderOptions, "slug" | "link">;

export interface OpenWorkflow {
  db: Database;
  ref: WorkflowRef;
  out: Output;
}

/** Runs a command on one course or, if it has a `forWorkflow`, on a workflow's run. It resolves to the exit code. */
export function withCourse(
  out: Output,
  name: string,
  { slug, link }: CourseFlags,
  work: (opened: OpenCourse) => Promise<number>,
  forWorkflow?: (opened: OpenWorkflow) => Promise<number>,
): Promise<number> {
  return withDatabase(out, async (db) => {
    const ref = forWorkflow || !isFolder(name) ? await findRun(db, out, name, { slug, link }) : undefined;
    if (ref) return (forWorkflow ?? refuseWorkflow)({ db, ref, out });
    return work(await openCourse(db, out, name, { slug, link }));
  });
}

function refuseWorkflow({ ref }: OpenWorkflow): never {
  throw badInput(
    "not-a-course",
    `${ref.slug} is a run of a workflow, and this command is for courses.`,
    `See where it stands, and how to go on: ${command("status", ref.slug)}`,
  );
}
