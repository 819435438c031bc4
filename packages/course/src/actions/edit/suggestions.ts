import { counted } from "@dogear/basics";
import type { Database } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { applyChanges, type Change, changesBetween, withLineEndsOf } from "@dogear/formats/edits";
import { decodeText } from "@dogear/formats/text";
import {
  addRevision,
  deletedContent,
  type Log,
  type Reader,
  RevisionBatch,
  type RevisionView,
  readContent,
  readIntact,
} from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import type { PlanItem } from "../../kinds/kind.ts";
import { isWritten } from "../../model/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { basisOf, openSuggestions, type Suggestion, suggestionSchema } from "../../model/suggestions.ts";
import { keep } from "../../plan/accept-plan.ts";
import { survey } from "../../plan/make-plan.ts";
import { findSourceDrift } from "../../plan/source-drift.ts";
import { editCourse } from "./edit-course.ts";
import { inSentence } from "./save-document.ts";

/** Changes that the model suggests for a lesson, set against the lesson as it is today. */
export interface SuggestionView {
  suggestionId: string;
  /** The lesson's number, and its document. */
  lesson: string;
  documentId: string;
  label: string;
  /** Undefined if it was asked for to bring the lesson up to date. */
  instruction: string | undefined;
  /** The model's own account of it or, if it `failed`, the reason. */
  summary: string;
  failed: boolean;
  author: string;
  simulated: boolean;
  createdAt: Date;
  /** The lesson has been edited since the model saw it. */
  editedSince: boolean;
  changes: Change[];
}

const DAMAGED: Suggestion = {
  format: 1,
  before: "",
  after: "",
  summary: "Its stored copy is damaged. Ask for it again.",
};

/** Those that are waiting for a decision, in the order of their lessons. A lesson with no text now has none to show. */
export async function listSuggestions(
  db: Database,
  ref: CourseRef,
  documentId?: string,
): Promise<SuggestionView[]> {
  const course = await loadCourse(db.prisma, ref);
  const views: SuggestionView[] = [];
  for (const { lesson, head } of waitingIn(course)) {
    if (documentId !== undefined && lesson.documentId !== documentId) continue;
    const suggestion = await readSuggestion(db.prisma, head);
    const current = decodeText((await readIntact(db.prisma, lesson.head)) ?? Buffer.alloc(0));
    views.push({
      suggestionId: head.documentId,
      lesson: lesson.key,
      documentId: lesson.documentId,
      label: lesson.label,
      instruction: suggestion.instruction,
      summary: suggestion.summary,
      failed: suggestion === DAMAGED || head.provenance.notes.failed !== undefined,
      author: head.author,
      simulated: head.author === "demo",
      createdAt: head.createdAt,
      editedSince: current !== suggestion.before,
      changes: changesBetween({ ...suggestion, current }),
    });
  }
  return views;
}

/** The labels of the lessons whose suggested changes are in no export, since nobody has decided on them. */
export function lessonsWithSuggestions(course: Course): string[] {
  const offered = waitingIn(course).filter(({ head }) => head.provenance.notes.failed === undefined);
  return [...new Set(offered.map(({ lesson }) => lesson.label))];
}

/**
 * Makes the changes at the indexes in `accept`, as this person's own edit of today's text, and refuses the others.
 * Either way the suggestion is closed, and a lesson that it was to update counts as up to date.
 */
export function decideSuggestion(
  editor: Editor,
  { suggestionId, accept }: { suggestionId: string; accept: readonly number[] },
): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const { lesson, head } =
      waitingIn(course).find((each) => each.head.documentId === suggestionId) ?? refuseClosed();
    const suggestion = await readSuggestion(log.tx, head);
    const total = changesBetween({ ...suggestion, current: suggestion.before }).length;
    const accepted = new Set(accept).size;
    if (accept.some((index) => index >= total)) {
      const message = `The suggestion for ${inSentence(lesson.label)} has only ${counted(total, "change")}.`;
      throw badInput("unknown-change", message, "Look at it again, and choose among those.");
    }

    if (accepted > 0) await makeChanges(log, course, lesson, suggestion, accept);
    await addRevision(log, {
      ...head,
      origin: "person",
      author: log.actor,
      copyOf: null,
      content: await deletedContent(),
    });
    const { updates, failed } = head.provenance.notes;
    if (updates && !failed && suggestion !== DAMAGED)
      await markUpToDate(log, course, lesson.documentId, updates);
    return accepted > 0
      ? `Accepted ${accepted} of ${counted(total, "change")} to ${inSentence(lesson.label)}`
      : `Closed the suggestion for ${inSentence(lesson.label)}, with no change`;
  });
}

type Lesson = PlanItem & { head: RevisionView };

function waitingIn(course: Course): { lesson: Lesson; head: RevisionView }[] {
  const open = openSuggestions(course);
  if (open.size === 0) return [];
  return survey(course).flatMap(({ head: text, ...item }) =>
    item.verdict !== "removed" && isWritten(text)
      ? (open.get(item.documentId) ?? []).map((head) => ({ lesson: { ...item, head: text }, head }))
      : [],
  );
}

async function readSuggestion(db: Reader, head: RevisionView): Promise<Suggestion> {
  const bytes = await readIntact(db, head);
  return bytes ? suggestionSchema.parse(JSON.parse(bytes.toString())) : DAMAGED;
}

async function makeChanges(
  log: Log,
  course: Course,
  lesson: Lesson,
  suggestion: Suggestion,
  accept: readonly number[],
) {
  const file = await readContent(log.tx, lesson.head);
  const text = applyChanges({ ...suggestion, current: decodeText(file) }, accept);
  if (text === undefined) {
    throw new DogearError({
      kind: "conflict",
      code: "change-outdated",
      message: `${lesson.label} has been edited where one of these changes goes, so none was made.`,
      hint: "Look at the suggestion again. The changes that still fit can be accepted.",
    });
  }
  const bytes = Buffer.from(withLineEndsOf(file, text));
  await takeIn(log, course, { files: [await prepare({ path: lesson.head.path, bytes }, lesson.documentId)] });
}

/** Not if what it is written from has changed once more, which the suggestion knew nothing of. */
async function markUpToDate(log: Log, ref: CourseRef, documentId: string, basis: string): Promise<void> {
  const course = await loadCourse(log.tx, ref);
  const item = survey(course, await findSourceDrift(log.tx, course)).find(
    (each) => each.documentId === documentId,
  );
  if (!item?.head || item.changed.length === 0 || basisOf(item) !== basis) return;
  // Its number and its file's name are left to a resume, which moves all the lessons at once.
  const { path, attributes } = item.head;
  const kept = { ...item, awaitsReview: false, today: { ...item.today, path, attributes } };
  await RevisionBatch.within(log, (batch) => keep(batch, { course, damaged: new Map() }, kept));
}

function refuseClosed(): never {
  throw new DogearError({
    kind: "not-found",
    code: "suggestion-not-found",
    message: "That suggestion is not waiting for a decision, so nothing was changed.",
    hint: "Someone may have decided on it already, or removed its lesson. Look at the lesson again.",
  });
}
