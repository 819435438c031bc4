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
import { isFile, isWritten } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { type InputKind, inputAt } from "../course/load-input.ts";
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
export function revertInputs(editor: Editor): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const stale = survey(course).filter(({ changed }) =>
      BRIEF_INPUTS.some((input) => changed.includes(input)),
    );
    const briefAt = Math.max(-1, ...stale.map(({ head }) => Number(head?.provenance.notes.brief ?? 0)));
    const targets = {
      brief:
        briefAt > 0
          ? (await inputAt(log.tx, course.id, "brief", { position: briefAt }))?.revision
          : course.brief.good?.revision,
      curriculum: course.approval
        ? (await inputAt(log.tx, course.id, "curriculum", course.approval))?.revision
        : course.curriculum.good?.revision,
    };

    const reverted: InputKind[] = [];
    for (const kind of ["brief", "curriculum"] as const) {
      const [{ head, trouble }, target] = [course[kind], targets[kind]];
      if (head && kind === "brief" && briefAt === 0) await undoDocument(log, head);
      else if (head && target && (trouble || !sameBytes(head.sha256, target.sha256)))
        await bringBack(log, course, head, target);
      else continue;
      reverted.push(kind);
    }
    if (reverted.length === 0) throw nothingToRevert("The brief and the curriculum are as they were.");
    return `Put the ${reverted.join(" and the ")} back as before`;
  });
}

async function bringBack(log: Log, course: Course, head: RevisionView, version: RevisionView): Promise<void> {
  await readContent(log.tx, version);
  const { removed: _, ...place } = head.attributes;
  const attributes =
    head.kind === "lesson" ? { ...place, title: version.attributes.title ?? "" } : version.attributes;
  const path = isFile(head) ? head.path : new Paths(course.documents).claim(head.path, head);
  await copyRevision(log, version, { kind: head.kind, path, attributes, copyOf: null });
  await takeIn(log, course, {});
}

function nothingToRevert(message: string) {
  return badInput("nothing-to-revert", message, "Each document's history has its earlier versions.");
}
