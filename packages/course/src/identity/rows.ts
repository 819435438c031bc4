import type { RevisionView } from "@dogear/state";
import { isWritten } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { pairLessons } from "../plan/pair-lessons.ts";
import { modulesOfQuiz, pairQuizzes } from "../plan/pair-quizzes.ts";
import { keyOf } from "../plan/plan.ts";
import { hasDoubts, recordOf } from "./row-record.ts";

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

  return {
    lessons: withDoubts(
      lessons.slots.map(({ entry: { id, title }, documentId, head }) => {
        const writtenAs = head && nameOf(head).title !== title ? nameOf(head).title : undefined;
        return { kind: "lesson", id, title, documentId, head, writtenAs };
      }),
      lessons.leftOver,
      record?.lessons.doubts,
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
      record?.modules.doubts,
    ),
  };
}

/** A doubt lapses once the row has a text that was written or kept under its own title. */
function withDoubts(
  rows: Omit<Row, "key" | "doubtful">[],
  leftOver: RevisionView[],
  recorded: number[] = [],
): Rows {
  const doubts = new Set(recorded);
  return {
    rows: rows.map((row, index) => ({
      ...row,
      key: keyOf(row),
      doubtful: doubts.has(index) && !(isWritten(row.head) && row.writtenAs === undefined),
    })),
    leftOver,
  };
}

/** The rows that a person can be asked about: each has a text that may not be its own, or may be one that is left over. */
export function rowsInDoubt({ rows, leftOver }: Rows): Row[] {
  const hasSpare = leftOver.some(isWritten) || rows.some(({ doubtful, head }) => doubtful && isWritten(head));
  return hasSpare ? rows.filter(({ doubtful, documentId }) => doubtful && documentId !== null) : [];
}

/** The texts that are only a guess for their rows, each with the title that it goes by until a person has said. */
export function guessedTexts(course: Course): Map<string, string> {
  if (!hasDoubts(course)) return new Map();
  const { lessons, modules } = rowsOf(course);
  return new Map(
    [...lessons.rows, ...modules.rows].flatMap(({ doubtful, head, writtenAs }) =>
      doubtful && isWritten(head) && writtenAs !== undefined ? [[head.documentId, writtenAs] as const] : [],
    ),
  );
}
