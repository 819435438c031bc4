import type { Reader, RevisionView } from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { isUndone, isWritten, ofKind } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import { nameOf } from "./rows.ts";

/** The last text that a document had. */
export interface OldText {
  position: number;
  byPerson: boolean;
}

/** By document, for those of these that ever had a text. A restore has taken back an undone one's on purpose. */
export async function lastTexts(db: Reader, heads: readonly RevisionView[]): Promise<Map<string, OldText>> {
  const ids = heads.filter((head) => !isUndone(head)).map(({ documentId }) => documentId);
  if (ids.length === 0) return new Map();
  const rows = await db.$queryRaw<(OldText & { documentId: string })[]>`
    SELECT DISTINCT ON (document_id) document_id AS "documentId", position, origin <> 'model' AS "byPerson"
    FROM revision WHERE document_id = ANY (${ids}::uuid[]) AND presence = 'written' AND NOT shadowed
    ORDER BY document_id, position DESC`;
  return new Map(rows.map(({ documentId, ...text }) => [documentId, text]));
}

/** The old texts of the lessons, quizzes and project that have a place in the course and no text now. */
export function missingTexts(db: Reader, items: readonly PlanItem[]): Promise<Map<string, OldText>> {
  const missing = items.filter(({ verdict, head }) => verdict !== "removed" && !isWritten(head));
  return lastTexts(
    db,
    missing.flatMap(({ head }) => head ?? []),
  );
}

export interface RemovedLesson {
  documentId: string;
  /** The number that it had. */
  id: string;
  title: string;
  module: string;
  byPerson: boolean;
}

/** The lessons that the curriculum no longer has and whose text is kept, the latest first. */
export async function removedLessons(
  db: Reader,
  course: Course,
  items: readonly PlanItem[],
): Promise<RemovedLesson[]> {
  const placed = new Set(items.filter(({ verdict }) => verdict !== "removed").map((item) => item.documentId));
  const heads = ofKind(course.documents, "lesson").filter(({ documentId }) => !placed.has(documentId));
  const texts = await lastTexts(db, heads);
  return heads.reverse().flatMap((head) => {
    const { documentId, attributes } = head;
    const { byPerson } = texts.get(documentId) ?? {};
    return byPerson === undefined
      ? []
      : { documentId, ...nameOf(head), module: attributes.module ?? "", byPerson };
  });
}
