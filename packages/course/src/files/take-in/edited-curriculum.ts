import type { Provenance, Reader } from "@dogear/state";
import { followEdit, type Origins, originsAt } from "../../identity/follow-edit.ts";
import { isUndone, ofKind } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { parseInput } from "../../model/load-input.ts";
import { fileOf, type Piece } from "./pieces.ts";

/**
 * The provenance of a file that is about to become the curriculum, with the record of its rows. Undefined where there
 * is nothing to record: it is unchanged, the first, or unreadable, which leaves the last good one in force.
 */
export async function editedCurriculum(
  db: Reader,
  course: Course,
  piece: Piece,
  origins: Origins | undefined,
): Promise<Provenance | undefined> {
  const { head, good } = course.curriculum;
  const unchanged = !piece.incoming && piece.head?.documentId === head?.documentId;
  if (unchanged || (!good && ofKind(course.documents, "lesson").length === 0)) return undefined;
  const next = parseInput("curriculum", (await fileOf(db, piece)).bytes, piece.path);
  if ("trouble" in next) return undefined;

  // A file that returns as an earlier revision has the rows that it had then.
  const earlier = piece.incoming?.earlier;
  const known =
    origins ?? (earlier && (await originsAt(db, course, { revision: earlier, parsed: next.parsed })));
  const previous = earlier ?? (piece.head && !isUndone(piece.head) ? piece.head : undefined);
  const { inputs = {}, notes } = previous?.provenance ?? {};
  return { inputs, notes: { ...notes, ...followEdit(course, next.parsed, known) } };
}
