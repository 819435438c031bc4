import {
  type Course,
  guessedTexts,
  isFile,
  pairLessons,
  pairQuizzes,
  retitledFiles,
  shownFigures,
} from "@dogear/course";
import { type ExportedAs, type ExportRecord, RECORD_PATH } from "@dogear/formats/recognise";
import { damagedAmong, hex, type Reader, type RevisionView, sha256, streamContent } from "@dogear/state";
import { type ExportedFile, readyFile } from "../output/zip.ts";

/** Notes that mean the same on any installation. Positions in the log and people's names stay behind. */
const CARRIED_NOTES = ["drafted", "extracted", "score", "flagged", "keptSimulated", "writtenBy"];

/** Every file of a course, of whatever kind, byte for byte but for an old title, and then the record of what each is. */
export async function courseFiles(db: Reader, course: Course) {
  const all = [...course.documents.filter(isFile), ...shownFigures(course.documents)].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
  const damaged = await damagedAmong(db, all);
  const heads = all.filter((head) => !damaged.some(({ documentId }) => documentId === head.documentId));

  const places = new Map<string, string[]>([
    ...pairLessons(course).slots.map(({ documentId, entry }): [string, string[]] => [documentId, [entry.id]]),
    ...pairQuizzes(course).slots.map(({ documentId, modules }): [string, string[]] => [
      documentId,
      modules.map(({ id }) => id),
    ]),
  ]);
  // An import would take a guess for a fact.
  const guessed = guessedTexts(course);
  for (const documentId of guessed.keys()) places.delete(documentId);
  const retitled = await retitledFiles(db, course, heads);
  const entries = heads.map((head) => {
    const bytes = retitled.get(head);
    return entryOf(bytes ? { ...head, sha256: sha256(bytes) } : head, places.get(head.documentId));
  });
  const record: ExportRecord = {
    format: 1,
    slug: course.slug,
    approved: course.approval !== undefined,
    files: entries,
  };

  const files: ExportedFile[] = [
    ...heads.map((head) => ({
      path: head.path,
      async *open() {
        const text = retitled.get(head);
        if (text) yield text;
        else yield* streamContent(db, head);
      },
    })),
    readyFile(RECORD_PATH, `${JSON.stringify(record, undefined, 2)}\n`),
  ];
  const notes = [
    ...damaged.map(({ path }) => `${path} is left out: its stored copy is damaged.`),
    ...heads
      .filter((head, index) => head.kind !== entries[index]?.kind)
      .map(({ path, documentId }) => {
        const why = guessed.has(documentId) ? "may no longer be" : "is no longer";
        return `${path} ${why} in the curriculum, and is exported as an ordinary file.`;
      }),
  ];
  return { files, notes };
}

function entryOf(head: RevisionView, ids: string[] | undefined): ExportedAs {
  const { path, kind, attributes, origin, author, provenance } = head;
  const file = { path, sha256: hex(head.sha256) };
  if (!ids && (kind === "lesson" || kind === "quiz"))
    return { ...file, kind: "file", attributes: { settled: "yes" } };

  const carried = Object.entries(provenance.notes).filter(([name]) => CARRIED_NOTES.includes(name));
  const notes = { ...Object.fromEntries(carried), ...(origin === "model" && { writtenBy: author }) };
  return { ...file, kind, ...(ids ? { ids } : { attributes }), notes };
}
