import { badInput } from "@dogear/errors";
import { copyRevision, type Log, listRevisions, type RevisionView, readContent } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { followEdit, originsAt } from "../../identity/follow-edit.ts";
import { isEditable } from "../../kinds/table.ts";
import { isFile, isWritten } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { type InputKind, inputAt } from "../../model/load-input.ts";
import { Paths } from "../../model/paths.ts";
import { findPlace } from "../views/places.ts";
import { editCourse, refuseConflict } from "./edit-course.ts";
import { inSentence, type Opened } from "./save-document.ts";

/** Makes an earlier revision's text current again, with the provenance that it had. */
export function restoreVersion(
  editor: Editor,
  { documentId, base }: Opened,
  position: number,
): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const { head, label } = findPlace(course, documentId);
    const version = (await listRevisions(log.tx, course.id, documentId)).find(
      (each) => each.position === position,
    );
    if (!head || !isWritten(version) || !isEditable(head.kind)) {
      throw badInput(
        "version-not-found",
        `${label} has no such version to go back to.`,
        "Pick one from its history.",
      );
    }
    await refuseConflict(log, head, base);
    await returnTo(log, course, [{ head, version }]);
    return `Brought back an earlier version of ${inSentence(label)}`;
  });
}

/** For a brief or curriculum that was deleted, emptied or spoiled. */
export function revertToLastGood(editor: Editor, kind: InputKind): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const { head, good, trouble } = course[kind];
    if (!head || !good || !trouble)
      throw nothingToRevert(`The ${kind} has no earlier good revision that is needed.`);
    await returnTo(log, course, [{ head, version: good.revision }]);
    return `Brought back the last good ${kind}`;
  });
}

/** A document as it is, and the revision of it to go back to. */
export interface Return {
  head: RevisionView;
  version: RevisionView;
}

/** Makes each version current again, where its document now is. A damaged one stops them all. */
export async function returnTo(log: Log, course: Course, returns: readonly Return[]): Promise<void> {
  if (returns.length === 0) return;
  const paths = new Paths(course.documents);
  for (const { head, version } of returns) {
    await readContent(log.tx, version);
    const { removed: _, ...place } = head.attributes;
    const attributes =
      head.kind === "lesson" ? { ...place, title: version.attributes.title ?? "" } : version.attributes;
    const path = isFile(head) ? head.path : paths.claim(head.path, head);
    const notes = { ...version.provenance.notes, ...(await rowsOfVersion(log, course, version)) };
    const provenance = { ...version.provenance, notes };
    await copyRevision(log, version, { kind: head.kind, path, attributes, provenance, copyOf: null });
  }
  await takeIn(log, course, {});
}

async function rowsOfVersion(log: Log, course: Course, version: RevisionView) {
  if (version.documentId !== course.curriculum.head?.documentId) return undefined;
  const then = await inputAt(log.tx, course.id, "curriculum", version);
  return then && followEdit(course, then.parsed, await originsAt(log.tx, course, then));
}

export function nothingToRevert(message: string) {
  return badInput("nothing-to-revert", message, "Each document's history has its earlier versions.");
}
