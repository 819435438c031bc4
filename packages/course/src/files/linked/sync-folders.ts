import type { Database } from "@dogear/db";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import type { CourseRef } from "../../model/load-course.ts";
import { isDiskError } from "./disk.ts";
import { findLinks, isAway, type Link, withFolder } from "./link.ts";
import { readIn } from "./read-in.ts";
import { writeOut } from "./write-out.ts";

/** Copies a course out to a folder. If a file has changed meanwhile, reads that in first. Resolves to any warnings. */
export async function copyOut(db: Database, link: Link, actor: string): Promise<string[]> {
  try {
    const first = await writeOut(db, link);
    const warnings = first.changed.length > 0 ? await readIn(db, link, actor) : [];
    const { blocked, changed } = first.changed.length > 0 ? await writeOut(db, link) : first;
    return [
      ...warnings,
      ...[...blocked, ...changed].map((path) => `${path} was not written: something else is in its place.`),
    ];
  } catch (error) {
    return [unreachable(link, error)];
  }
}

/** Copies a course out to every folder on this machine that is linked to it. */
export async function copyOutEverywhere(
  db: Database,
  { id }: Pick<CourseRef, "id">,
  actor: string,
): Promise<string[]> {
  const warnings: string[] = [];
  for (const link of await findLinks(db.prisma, { workspaceId: id }))
    warnings.push(...(await copyOut(db, link, actor)));
  return warnings;
}

export interface SyncOptions {
  /** A run is about to start, and must not be written from an old copy: a folder that cannot be read in is an error. */
  beforeRun?: boolean | undefined;
  /** Also check the stored copies of media and other files, and mend them from the folder. That reads them all. */
  mendAll?: boolean | undefined;
}

/** Reads in, then copies out, every folder on this machine that is linked to a course. A folder's trouble is a warning. */
export async function syncFolders(
  db: Database,
  course: CourseRef,
  actor: string,
  options: SyncOptions = {},
): Promise<string[]> {
  const { read, warnings } = await readInEverywhere(db, course, actor, options);
  // Only now, so that each folder also gets what was changed in the others.
  for (const link of read) warnings.push(...(await copyOut(db, link, actor)));
  return [...new Set(warnings)];
}

async function readInEverywhere(
  db: Database,
  course: CourseRef,
  actor: string,
  { beforeRun, mendAll }: SyncOptions,
) {
  const warnings: string[] = [];
  const read: Link[] = [];
  for (const link of await findLinks(db.prisma, { workspaceId: course.id })) {
    try {
      warnings.push(...(await readIn(db, link, actor, { mendAll })));
      read.push(link);
    } catch (error) {
      if (beforeRun && !isAway(error)) throw notReadIn(link, error);
      warnings.push(unreachable(link, error));
    }
  }
  return { read, warnings };
}

/** Why one of a course's folders on this machine is not there to be read, if one is not. */
export async function whyAway(db: Database, course: CourseRef): Promise<string | undefined> {
  try {
    for (const link of await findLinks(db.prisma, { workspaceId: course.id }))
      await withFolder(db, link, async () => {});
    return undefined;
  } catch (error) {
    if (isAway(error)) return messageOf(error);
    throw error;
  }
}

function notReadIn({ path }: Link, cause: unknown): unknown {
  if (!(cause instanceof DogearError)) return cause;
  const message = `Nothing was started, because the linked folder ${path} could not be read in. ${cause.message}`;
  return new DogearError({ kind: cause.kind, code: cause.code, message, hint: cause.hint, cause });
}

/** Who is changing which course. */
export interface Editor {
  db: Database;
  course: CourseRef;
  actor: string;
  /** The caller has just brought its folders into step, and has kept nobody waiting at a question since. */
  foldersInStep?: boolean | undefined;
  /** Is told of any trouble in copying the result out. */
  warn?: ((warnings: string[]) => void) | undefined;
}

interface InStepOptions<T> extends Pick<SyncOptions, "beforeRun"> {
  /** Whether the caller, given this result, copies out for itself. */
  copiesOutLater?(result: T): boolean;
}

/**
 * The one way in which a use case meets a course's folders. They are read in once, the change is made, and they are
 * copied out to once. That happens even if the change is refused, so that each folder gets what the others brought.
 */
export async function withFoldersInStep<T>(
  { db, course, actor, foldersInStep, warn }: Editor,
  change: () => Promise<T>,
  { beforeRun, copiesOutLater }: InStepOptions<T> = {},
): Promise<T> {
  if (!foldersInStep) await readInEverywhere(db, course, actor, { beforeRun });
  let later = false;
  try {
    const result = await change();
    later = copiesOutLater?.(result) ?? false;
    return result;
  } finally {
    const warnings = later ? [] : await copyOutEverywhere(db, course, actor);
    warn?.(warnings);
  }
}

/** Only the file system's errors are a folder's trouble. Any other is thrown on. */
function unreachable({ path }: Link, error: unknown): string {
  if (isAway(error))
    return `${messageOf(error)} Dogear goes by its stored copy, which lacks any changes made in that folder since it was last read.`;
  if (error instanceof DogearError) return `The linked folder could not be read. ${error.message}`;
  if (!isDiskError(error)) throw error;
  return `The linked folder ${path} could not be written to (${codeOf(error) ?? messageOf(error)}). The course is safe in the database, and is copied out when the folder can be reached.`;
}
