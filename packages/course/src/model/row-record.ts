import type { Curriculum } from "@dogear/formats/curriculum";
import { onceFor } from "@dogear/formats/text";
import { digest, type RevisionView } from "@dogear/state";
import { z } from "zod";
import type { Course } from "./load-course.ts";

const rowsSchema = z.object({
  /** The document of each row, written or not. A module's is its quiz, and it has none before it has lessons. */
  documents: z.array(z.string().nullable()),
  /** The indexes of the rows whose document is a guess. */
  doubts: z.array(z.int()),
});
export type RecordedRows = z.infer<typeof rowsSchema>;

const recordSchema = z.object({
  format: z.literal(1),
  /** A fork inherits the record, but not the ids that were set aside for documents still to be written. */
  course: z.string(),
  outline: z.string(),
  /** The position of the curriculum's revision before this record. */
  after: z.int(),
  lessons: rowsSchema,
  modules: rowsSchema,
});

/**
 * Which document each row of a curriculum is. It is a note on the curriculum's revision, so it is saved, restored
 * and forked with the text that it describes, and recording it never touches a lesson that a run is writing.
 */
export type RowRecord = z.infer<typeof recordSchema>;

export interface CurriculumAt {
  revision: RevisionView;
  parsed: Curriculum;
}

const outlineDigest = onceFor(({ modules, lessons }: Curriculum) =>
  digest([modules.map(({ title }) => title), lessons.map(({ title, moduleIndex }) => [title, moduleIndex])]),
);

const parseRecord = onceFor(({ provenance: { notes } }: RevisionView) =>
  notes.rows === undefined ? undefined : recordSchema.parse(JSON.parse(notes.rows)),
);

/** Undefined for a curriculum as it was imported or drafted, and for one that release 0.1.0 stored. */
export function recordOf(curriculum: CurriculumAt | undefined): RowRecord | undefined {
  const record = curriculum && parseRecord(curriculum.revision);
  return curriculum && record?.outline === outlineDigest(curriculum.parsed) ? record : undefined;
}

/** The note for the revision that follows the course's present curriculum. */
export function recordNote(course: Course, next: Curriculum, rows: Pick<RowRecord, "lessons" | "modules">) {
  const after = course.curriculum.head?.position ?? 0;
  const record: RowRecord = { format: 1, course: course.id, outline: outlineDigest(next), after, ...rows };
  return { rows: JSON.stringify(record) };
}

/** The position of the curriculum that a document was written from, or assigned under. */
export function basisOf({ provenance }: RevisionView): number {
  return Number(provenance.notes.curriculum ?? 0);
}

/** For each row, the id that the record sets aside for it, if no document has that yet. */
export function reservedIds(
  course: Course,
  record: RowRecord | undefined,
  rows: "lessons" | "modules",
): (string | undefined)[] {
  if (record?.course !== course.id) return [];
  const existing = new Set(course.documents.map(({ documentId }) => documentId));
  return record[rows].documents.map((id) => (id === null || existing.has(id) ? undefined : id));
}
