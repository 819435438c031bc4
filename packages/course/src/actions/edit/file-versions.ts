import { basename } from "node:path/posix";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import {
  listRevisions,
  type RevisionRef,
  type RevisionView,
  readContent,
  streamContent,
} from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { isFile, isWritten } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { Paths } from "../../model/paths.ts";
import { findPlace } from "../views/places.ts";
import { editCourse, refuseConflict } from "./edit-course.ts";
import type { Opened } from "./save-document.ts";

/** One version of a file, to download. */
export async function versionFile(db: Database, course: CourseRef, ref: RevisionRef) {
  const version = await requireVersion(db, course, ref);
  return { name: basename(version.path), content: streamContent(db.prisma, version) };
}

/** Makes an earlier version of material, or of any other file that has no editor, the newest. */
export async function restoreFile(
  editor: Editor,
  { documentId, base }: Opened,
  position: number,
): Promise<void> {
  const { db } = editor;
  const version = await requireVersion(db, editor.course, { documentId, position });
  const file = { path: version.path, bytes: await readContent(db.prisma, version) };
  const incoming = await prepare(file, documentId, { isSource: true });
  await editCourse(editor, async (log, course) => {
    const { head, kind } = findPlace(course, documentId);
    if (kind !== "source" && kind !== "file") throw noSuchVersion();
    await refuseConflict(log, head, base);
    const path = head && isFile(head) ? head.path : new Paths(course.documents).claim(version.path, head);
    const source = kind === "source" ? incoming.source : undefined;
    await takeIn(log, course, { files: [{ ...incoming, path, source }] });
    return `Brought back an earlier version of ${path}`;
  });
}

async function requireVersion(
  db: Database,
  course: CourseRef,
  { documentId, position }: RevisionRef,
): Promise<RevisionView> {
  const version = (await listRevisions(db.prisma, course.id, documentId)).find(
    (each) => each.position === position,
  );
  if (isWritten(version) && isFile(version)) return version;
  throw noSuchVersion();
}

function noSuchVersion(): DogearError {
  const message = "The file has no such version.";
  return new DogearError({
    kind: "not-found",
    code: "version-not-found",
    message,
    hint: "Pick one from its history.",
  });
}
