import type { RevisionView } from "@dogear/state";
import { keyOf } from "../kinds/table.ts";
import { isWritten, ofKind } from "../model/documents.ts";
import { lessonInput } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { pairLessons } from "../model/pair-lessons.ts";
import { modulesOfQuiz, pairQuizzes } from "../model/pair-quizzes.ts";
import { recordOf } from "../model/row-record.ts";
import { isRewording } from "./likeness.ts";

/** A lesson of today's curriculum with its document, or a module with its quiz. */
export interface Row {
  kind: "lesson" | "quiz";
  key: string;
  id: string;
  title: string;
  documentId: string | null;
  head: RevisionView | undefined;
  /** The title that its document last had, where that is another. */
  writtenAs: string | undefined;
  /** Nobody has said which document it is, and the edit that made it did not show. */
  doubtful: boolean;
}

export interface Rows {
  rows: Row[];
  /** The documents of this kind that no row has. */
  leftOver: RevisionView[];
}

/** The number and the title under which a lesson or a quiz was last kept. */
export function nameOf(head: RevisionView): { id: string; title: string } {
  if (head.kind === "quiz") return modulesOfQuiz(head)[0] ?? { id: "", title: head.path };
  return { id: head.attributes.number ?? "", title: head.attributes.title ?? head.path };
}

export function rowsOf(course: Course): { lessons: Rows; modules: Rows } {
  const record = recordOf(course.curriculum.good);
  const lessons = pairLessons(course);
  const quizzes = pairQuizzes(course);
  const quizOf = new Map(quizzes.slots.flatMap((slot) => slot.modules.map((module) => [module, slot])));

  /** Where nothing is recorded, a quiz that has only its module's number is its own if it is on any of its lessons. */
  const isOnOtherLessons = (quiz: RevisionView, index: number) => {
    const { inputs } = quiz.provenance;
    const own = lessons.slots.filter(({ entry }) => entry.moduleIndex === index);
    return (
      Object.keys(inputs).some((name) => name.startsWith(lessonInput(""))) &&
      !own.some(({ documentId }) => lessonInput(documentId) in inputs)
    );
  };

  return {
    lessons: withDoubts(
      lessons.slots.map(({ entry: { id, title }, documentId, head }) => {
        const writtenAs = head && nameOf(head).title !== title ? nameOf(head).title : undefined;
        return { kind: "lesson", id, title, documentId, head, writtenAs };
      }),
      lessons.leftOver,
      record?.lessons.doubts ??
        ((head, index) => !isRewording(nameOf(head).title, course.entries[index]?.title ?? "")),
    ),
    modules: withDoubts(
      course.modules.map((module, index) => {
        const { id, title } = module;
        // A module that has been emptied holds on to its quiz until it has lessons again.
        const held = quizzes.leftOver.find((quiz) => quiz.documentId === record?.modules.documents[index]);
        const { documentId = null, head } = quizOf.get(module) ?? { documentId: held?.documentId };
        const retitled = head && !modulesOfQuiz(head).some((covered) => covered.title === title);
        const writtenAs = retitled ? nameOf(head).title : undefined;
        return { kind: "quiz", id, title, documentId, head, writtenAs };
      }),
      quizzes.leftOver,
      record?.modules.doubts ?? isOnOtherLessons,
    ),
  };
}

/**
 * `known` is the recorded doubts or, with no record, a test of a text that has another title than its row. A doubt lapses
 * once the row has a text that was written or kept under its own title.
 */
function withDoubts(
  rows: Omit<Row, "key" | "doubtful">[],
  leftOver: RevisionView[],
  known: number[] | ((head: RevisionView, index: number) => boolean),
): Rows {
  const doubts = new Set(
    Array.isArray(known)
      ? known
      : rows.flatMap(({ head, writtenAs }, index) =>
          isWritten(head) && writtenAs !== undefined && known(head, index) ? [index] : [],
        ),
  );
  return {
    rows: rows.map((row, index) => ({
      ...row,
      key: keyOf(row),
      doubtful: doubts.has(index) && !(isWritten(row.head) && row.writtenAs === undefined),
    })),
    leftOver,
  };
}

/** A quick test, which spares most courses the pairing of their rows. */
export function mayHaveDoubts({ curriculum, documents, entries, modules }: Course): boolean {
  const record = recordOf(curriculum.good);
  if (record) return record.lessons.doubts.length + record.modules.doubts.length > 0;
  const lostTitle = (kind: Row["kind"], rows: { title: string }[]) => {
    const titles = new Set(rows.map(({ title }) => title));
    return ofKind(documents, kind).some((head) => isWritten(head) && !titles.has(nameOf(head).title));
  };
  return lostTitle("lesson", entries) || lostTitle("quiz", modules);
}

/** The rows that a person can be asked about: each has a text that may not be its own, or may be one that is left over. */
export function rowsInDoubt({ rows, leftOver }: Rows): Row[] {
  const hasSpare = leftOver.some(isWritten) || rows.some(({ doubtful, head }) => doubtful && isWritten(head));
  return hasSpare ? rows.filter(({ doubtful, documentId }) => doubtful && documentId !== null) : [];
}

/** The texts that are only a guess for their rows, each with the title that it goes by until a person has said. */
export function guessedTexts(course: Course): Map<string, string> {
  if (!mayHaveDoubts(course)) return new Map();
  const { lessons, modules } = rowsOf(course);
  return new Map(
    [...lessons.rows, ...modules.rows].flatMap(({ doubtful, head, writtenAs }) =>
      doubtful && isWritten(head) && writtenAs !== undefined ? [[head.documentId, writtenAs] as const] : [],
    ),
  );
}
