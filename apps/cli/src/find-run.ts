import { realpath } from "node:fs/promises";
import { findLinks } from "@dogear/course";
import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { findWorkflow, type WorkflowRef } from "@dogear/workflows/runs";
import { isFolder } from "./is-folder.ts";
import type { Output } from "./terminal/output.ts";
import type { CourseFlags } from "./with-course.ts";

/** The workflow's run that a name stands for, in a command that also takes a course's folder. */
export async function findRun(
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
