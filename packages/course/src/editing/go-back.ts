import { badInput } from "@dogear/errors";
import {
  copyRevision,
  type Log,
  listRevisions,
  type RevisionView,
  readContent,
  sameBytes,
  undoDocument,
} from "@dogear/state";
import { isFile, isUndone, isWritten } from "../course/documents.ts";
import { type Course, loadCourse } from "../course/load-course.ts";
import { type InputKind, inputAt } from "../course/load-input.ts";
import { followEdit, originsAt } from "../identity/follow-edit.ts";
import { takeIn } from "../intake/take-in.ts";
import { BRIEF_INPUTS } from "../plan/inputs.ts";
import { survey } from "../plan/make-plan.ts";
import { Paths } from "../plan/paths.ts";
import { type Editor, editCourse, refuseConflict } from "./edit-course.ts";
import { findPlace } from "./places.ts";
import { EDITABLE_KINDS, inSentence, type Opened } from "./save-document.ts";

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
    if (!head || !isWritten(version) || !EDITABLE_KINDS.includes(head.kind)) {
      throw badInput(
        "version-not-found",
        `${label} has no such version to go back to.`,
        "Pick one from its history.",
      );
    }
    await refuseConflict(log, head, base);
    await bringBack(log, course, head, version);
    return `Brought back an earlier version of ${inSentence(label)}`;
  });
}

/** For a brief or curriculum that was deleted, emptied or spoiled. */
export function revertToLastGood(editor: Editor, kind: InputKind): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const { head, good, trouble } = course[kind];
    if (!head || !good || !trouble)
      throw nothingToRevert(`The ${kind} has no earlier good revision that is needed.`);
    await bringBack(log, course, head, good.revision);
    return `Brought back the last good ${kind}`;
  });
}

/** Undoes drift at its source: puts the brief and the curriculum back as the lessons were written from them. */
export async function revertInputs(editor: Editor): Promise<InputKind[]> {
  const reverted: InputKind[] = [];
  await editCourse(editor, async (log, course) => {
    if (await revertBrief(log, course)) reverted.push("brief");
    if (await revertInput(log, course, "curriculum", course.approval)) reverted.push("curriculum");
    if (reverted.length === 0) throw nothingToRevert("The brief and the curriculum are as they were.");
    return `Put the ${reverted.join(" and the ")} back as before`;
  });
  return reverted;
}

/** Mends a brief or curriculum that cannot be used or, where both can, undoes their drift. Says which it put back. */
export async function revertCourse(editor: Editor): Promise<InputKind[]> {
  const course = await loadCourse(editor.db.prisma, editor.course);
  const troubled = (["brief", "curriculum"] as const).filter((kind) => course[kind].trouble);
  for (const kind of troubled) await revertToLastGood(editor, kind);
  return troubled.length > 0 ? troubled : revertInputs(editor);
}

async function revertBrief(log: Log, course: Course): Promise<boolean> {
  const bases = survey(course)
    .filter(({ changed }) => BRIEF_INPUTS.some((input) => changed.includes(input)))
    .map(({ head }) => Number(head?.provenance.notes.brief ?? 0));
  if (bases.length === 0) return revertInput(log, course, "brief", undefined);
  const position = Math.max(...bases);
  if (position > 0) return revertInput(log, course, "brief", { position });

  // They were written with no brief at all.
  const { head } = course.brief;
  if (!head || isUndone(head)) return false;
  await undoDocument(log, head);
  return true;
}

/** Goes back to the revision `to`, or else to the last good one. Says whether that changed anything. */
async function revertInput(
  log: Log,
  course: Course,
  kind: InputKind,
  to: { documentId?: string; position: number } | undefined,
): Promise<boolean> {
  const { head, good, trouble } = course[kind];
  const target = (to ? await inputAt(log.tx, course.id, kind, to) : good)?.revision;
  if (!head || !target || (!trouble && sameBytes(head.sha256, target.sha256))) return false;
  await bringBack(log, course, head, target);
  return true;
}

async function bringBack(log: Log, course: Course, head: RevisionView, version: RevisionView): Promise<void> {
  await readContent(log.tx, version);
  const { removed: _, ...place } = head.attributes;
  const attributes =
    head.kind === "lesson" ? { ...place, title: version.attributes.title ?? "" } : version.attributes;
  const path = isFile(head) ? head.path : new Paths(course.documents).claim(head.path, head);
  const notes = { ...version.provenance.notes, ...(await rowsOfVersion(log, course, version)) };
  const provenance = { ...version.provenance, notes };
  await copyRevision(log, version, { kind: head.kind, path, attributes, provenance, copyOf: null });
  await takeIn(log, course, {});
}

async function rowsOfVersion(log: Log, course: Course, version: RevisionView) {
  if (version.documentId !== course.curriculum.head?.documentId) return undefined;
  const then = await inputAt(log.tx, course.id, "curriculum", version);
  return then && followEdit(course, then.parsed, originsAt(course, then));
}

function nothingToRevert(message: string) {
  return badInput("nothing-to-revert", message, "Each document's history has its earlier versions.");
}
