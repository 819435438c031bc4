import type { RevisionView } from "@dogear/state";
import { reviewedTextIn, transcriptPath, transcriptsByLesson } from "../../kinds/transcript.ts";
import { isFile, ofKind } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import type { Piece } from "./pieces.ts";
import type { Sorting } from "./record-piece.ts";

/** Takes the panel's transcripts out of an intake, before any can be taken for a source, a lesson or a brief. */
export function setTranscriptsAside({ unsorted }: Sorting): Piece[] {
  const found = [...unsorted].filter(({ head, incoming, path }) =>
    head
      ? head.kind === "transcript"
      : incoming && /^transcripts\//i.test(path) && reviewedTextIn(incoming.bytes) !== undefined,
  );
  for (const piece of found) unsorted.delete(piece);
  return found;
}

/** Binds each transcript that has no lesson yet to one: by the text that was reviewed, else by its file's name. */
export async function sortTranscripts({ recorder }: Sorting, course: Course, pieces: Piece[]): Promise<void> {
  if (pieces.length === 0) return;
  const known = transcriptsByLesson(course.documents);
  const lessons = ofKind(course.documents, "lesson").filter(isFile);
  const byText = new Map(lessons.map((each) => [each.provenance.notes.text, each]));
  const byName = new Map(lessons.map((each) => [transcriptPath(each.path), each]));
  const served = new Set(pieces.map(({ head }) => head?.provenance.notes.lesson));
  const isFree = (lesson: RevisionView | undefined) => lesson && !served.has(lesson.documentId);

  for (const piece of pieces) {
    const { head, incoming, path } = piece;
    const notes = head?.provenance.notes ?? { reviewed: (incoming && reviewedTextIn(incoming.bytes)) ?? "" };
    const named = [path, path.replace(/-\d+(?=\.md$)/, "")].map((each) => byName.get(each));
    const lesson = notes.lesson ? undefined : [byText.get(notes.reviewed ?? ""), ...named].find(isFree);
    if (!lesson) {
      const provenance = head ? undefined : { inputs: {}, notes };
      await recorder.record(piece, { kind: "transcript", attributes: head?.attributes ?? {}, provenance });
      continue;
    }
    served.add(lesson.documentId);
    await recorder.record(piece, {
      kind: "transcript",
      attributes: { lessonPath: lesson.path },
      provenance: { inputs: {}, notes: { ...notes, lesson: lesson.documentId } },
      documentId: known.get(lesson.documentId)?.documentId,
    });
  }
}
