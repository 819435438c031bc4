import { readdir } from "node:fs/promises";
import { hostname } from "node:os";
import { type Database, Prisma, prepared, type Transaction } from "@dogear/db";
import { badInput, codeOf } from "@dogear/errors";
import { isIgnoredPath } from "@dogear/formats/recognise";
import { type SizedFile, unlessGone } from "@dogear/formats/scan";
import { type Reader, transact } from "@dogear/state";
import { z } from "zod";
import type { CourseRef } from "../../model/load-course.ts";
import type { Remembered } from "../take-in/compare-files.ts";
import { FolderMemory } from "./folder-memory.ts";

/** A course's working copy on this machine. */
export interface Link {
  id: string;
  path: string;
  course: CourseRef;
}

export const THIS_HOST = hostname();

const FOLDER_PATIENCE_MS = 120_000;

export function findLinks(db: Reader, where: { workspaceId: string } | { path: string }): Promise<Link[]> {
  const which =
    "path" in where
      ? Prisma.sql`f.path = ${where.path}`
      : Prisma.sql`f.workspace_id = ${where.workspaceId}::uuid`;
  return db.$queryRaw<Link[]>(prepared`
    SELECT f.id, f.path, (SELECT json_build_object('id', id, 'slug', slug) FROM workspace WHERE id = f.workspace_id) AS course
    FROM linked_folder f WHERE f.host = ${THIS_HOST} AND ${which} ORDER BY f.id`);
}

export async function addLink(tx: Transaction, course: CourseRef, path: string): Promise<Link> {
  const { id } = await tx.linkedFolder.create({ data: { workspaceId: course.id, host: THIS_HOST, path } });
  return { id, path, course };
}

/**
 * One process at a time works on a folder, or a file that one is still writing would look deleted to the
 * other. This lock is always taken before the course's, and never holds up a run.
 */
export function withFolder<T>(
  db: Database,
  link: Link,
  work: (tx: Transaction, memory: FolderMemory) => Promise<T>,
): Promise<T> {
  return transact(db, async (tx) => {
    await tx.$queryRaw`
      SELECT set_config('idle_in_transaction_session_timeout', ${String(FOLDER_PATIENCE_MS)}, true)
      FROM linked_folder WHERE id = ${link.id}::uuid FOR NO KEY UPDATE`;
    const remembered = await tx.$queryRaw<Remembered[]>(prepared`
      SELECT f.document_id AS "documentId", f.path, f.sha256, f.stamp
      FROM linked_file f JOIN document d ON d.id = f.document_id
      WHERE f.folder_id = ${link.id}::uuid AND d.head > d.withheld_through`);
    await refuseIfAway(link, remembered);
    return work(tx, new FolderMemory(tx, link, remembered));
  });
}

/** Whether an error says only that a folder is not there, so that it has nothing newer to offer. */
export function isAway(error: unknown): boolean {
  return codeOf(error) === "folder-not-found" || codeOf(error) === "folder-empty";
}

/**
 * A folder that is gone is not made again. An empty one is neither read nor written: it may be a mount
 * point without its disk, and after one file was written there, all the others would look deleted.
 */
async function refuseIfAway({ path, course }: Link, remembered: readonly Remembered[]): Promise<void> {
  const hint = `The course is safe: \`dogear export ${course.slug} --format folder\` writes it out again.`;
  const names = await unlessGone(readdir(path), path);
  if (!names)
    throw badInput("folder-not-found", `The linked folder ${path} cannot be reached (ENOENT).`, hint);
  if (remembered.length > 1 && names.every(isIgnoredPath)) {
    throw badInput(
      "folder-empty",
      `The linked folder ${path} is empty, as if its disk were not mounted.`,
      hint,
    );
  }
}

const tooLargeSchema = z.array(z.object({ path: z.string(), size: z.number() }));

/** Records which files stay in a folder for their size, so that a dashboard on any machine can list them. */
export async function noteTooLarge(
  tx: Transaction,
  { id }: Link,
  files: readonly SizedFile[],
): Promise<void> {
  const tooLarge = JSON.stringify(files);
  await tx.linkedFolder.updateMany({ where: { id, NOT: { tooLarge } }, data: { tooLarge } });
}

/** What a course's folders held, when each was last read, that is too large to store. */
export async function listTooLarge(db: Reader, courseId: string): Promise<SizedFile[]> {
  const folders = await db.linkedFolder.findMany({
    where: { workspaceId: courseId },
    orderBy: { id: "asc" },
  });
  const files = folders.flatMap(({ tooLarge }) => tooLargeSchema.parse(JSON.parse(tooLarge)));
  return [...new Map(files.map((file) => [file.path, file])).values()];
}
