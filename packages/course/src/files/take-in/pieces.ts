import type { CourseFile } from "@dogear/formats/archive";
import { isTextPath } from "@dogear/formats/recognise";
import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { documentIds, isFile } from "../../model/documents.ts";
import type { Incoming, Intake } from "./incoming.ts";

/** A file that the course has once an intake is done: a document as it was, a changed one, or a new arrival. */
export interface Piece {
  path: string;
  head: RevisionView | undefined;
  incoming: Incoming | undefined;
}

export function gatherPieces(
  documents: readonly RevisionView[],
  { files = [], deleted = [], absent = [] }: Intake,
) {
  const deletedIds = new Set([...deleted, ...absent]);
  const gone = documents.filter((head) => isFile(head) && deletedIds.has(head.documentId));
  const changed = new Map(files.map((file) => [file.documentId, file]));
  const pieces = documents.flatMap((head): Piece[] => {
    const incoming = changed.get(head.documentId);
    if (incoming) return [{ head, incoming, path: incoming.path }];
    return isFile(head) && !deletedIds.has(head.documentId) ? [{ head, incoming, path: head.path }] : [];
  });

  const known = documentIds(documents);
  for (const incoming of files) {
    if (incoming.documentId === undefined || !known.has(incoming.documentId))
      pieces.push({ path: incoming.path, head: undefined, incoming });
  }
  return { pieces, gone };
}

/** A piece as the readers take it. They look inside text files only, so no other is fetched. */
export async function fileOf(db: Reader, { path, head, incoming }: Piece): Promise<CourseFile> {
  if (incoming) return incoming;
  const bytes = head && isTextPath(path) ? await readIntact(db, head) : undefined;
  return { path, bytes: bytes ?? new Uint8Array() };
}
