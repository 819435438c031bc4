import { statSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import {
  type CourseRef,
  type CourseView,
  courseView,
  type FolderOptions,
  findCourse,
  findLinks,
  openFolder,
  requireCourse,
  syncFolders,
} from "@dogear/course";
import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { ModelMenu, readModelSettings } from "@dogear/llm";
import { type Holder, LEASE_MS } from "@dogear/state";
import { findWorkflow } from "@dogear/workflows/runs";
import type { Output } from "./terminal/output.ts";
import { command } from "./terminal/words.ts";
import { withDatabase } from "./with-database.ts";

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return "someone";
  }
}

/** Who is acting, as the timeline and other people's error messages will name them. */
export const ACTOR = `${userName()}'s terminal on ${hostname()}`;

export const HOLDER: Holder = {
  name: `${ACTOR} (process ${process.pid})`,
  kind: "terminal",
  leaseMs: LEASE_MS,
};

/** Whoever has the command line has the database, and so may do what an admin may. */
export const OPERATOR = { mayRaiseBudget: true };

export function openMenu(): ModelMenu {
  return new ModelMenu(readModelSettings(), "terminal");
}

export interface OpenCourse {
  db: Database;
  course: CourseRef;
  actor: string;
  /** As the person named it, for the commands that are suggested to them. */
  name: string;
  /** Of reading its folder. They have been printed. */
  warnings: string[];
  /** Every one of its folders has just been read in and copied out to, so a change need not read them again. */
  foldersInStep?: boolean;
}

/** COURSE is a course folder or a slug. Either way, its folders on this machine are read in first. */
export async function openCourse(
  db: Database,
  out: Output,
  name: string,
  options: FolderOptions = {},
): Promise<OpenCourse> {
  const byFolder = isFolder(name);
  const bySlug = byFolder ? undefined : await findCourse(db.prisma, name);
  const { warnings, ...course } =
    byFolder || (!bySlug && /[/\\.]/.test(name))
      ? await openFolder(db, name, ACTOR, options)
      : await synced(db, bySlug ?? (await requireCourse(db.prisma, name)));
  out.warn(warnings);
  // Opening a folder reads only that one.
  const readAll =
    bySlug !== undefined || (await findLinks(db.prisma, { workspaceId: course.id })).length === 1;
  return { db, course, actor: ACTOR, name, warnings, foldersInStep: readAll && warnings.length === 0 };
}

async function synced(db: Database, course: CourseRef) {
  return { ...course, warnings: await syncFolders(db, course, ACTOR) };
}

/** The course as `import`, `status` and `generate` give it with --json. */
export async function viewOf({ db, course, warnings }: OpenCourse): Promise<CourseView> {
  const view = await courseView(db, course, await openMenu().usual(db.prisma));
  return { ...view, warnings: [...new Set([...warnings, ...view.warnings])] };
}

export function warnOfRest(out: Output, opened: OpenCourse, view: CourseView): void {
  out.warn(view.warnings.filter((warning) => !opened.warnings.includes(warning)));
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

/** False for any name that cannot be looked at, such as one that leads through a file. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
