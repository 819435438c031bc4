import { realpath } from "node:fs/promises";
import { courseKind, findLinks } from "@dogear/course";
import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { findWorkflow, type WorkflowRef, workflowKind } from "@dogear/workflows/runs";
import { Kinds } from "@dogear/workspaces";
import type { CourseFlags } from "../open-course.ts";
import { isFolder, openCourse } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { withDatabase } from "../with-database.ts";
import { courseInTerminal } from "./course-in-terminal.ts";
import type { OpenWorkspace } from "./open-workspace.ts";
import { runInTerminal } from "./run-in-terminal.ts";

export const kinds = new Kinds([courseKind, workflowKind]);

export async function openWorkspace(
  db: Database,
  out: Output,
  name: string,
  { slug, link }: CourseFlags,
): Promise<OpenWorkspace> {
  const run = await findRun(db, out, name, { slug, link });
  return run
    ? runInTerminal(out, db, run)
    : courseInTerminal(out, await openCourse(db, out, name, { slug, link }));
}

/** Runs a command on a course or on a workflow's run. It resolves to the exit code. */
export function withWorkspace(
  out: Output,
  name: string,
  flags: CourseFlags,
  work: (opened: OpenWorkspace) => Promise<number>,
): Promise<number> {
  return withDatabase(out, async (db) => work(await openWorkspace(db, out, name, flags)));
}

/** The workflow's run that a name stands for, in a command that also takes a course's folder. */
async function findRun(
  db: Database,
  out: Output,
  name: string,
  { slug, link }: CourseFlags,
): Promise<WorkflowRef | undefined> {
  const run = await findWorkflow(db.prisma, name);
  if (!run || !isFolder(name)) return run;
  if (slug !== undefined || link) return undefined;

  const [linked] = await findLinks(db.prisma, { path: await realpath(name) });
  if (linked) {
    throw badInput(
      "ambiguous-name",
      `${name} is both a workflow's run and the folder of the course "${linked.course.slug}", so nothing was done.`,
      `For the course, say ./${name}. For the run, give this command in another folder.`,
    );
  }
  out.warn([`${name} is taken to be the workflow's run. For the folder of that name, say ./${name}.`]);
  return run;
}
