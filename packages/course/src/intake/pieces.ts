import { type Reader, type RevisionView, readIntact, sameBytes } from "@dogear/state";
import { isFile, isWritten } from "../course/documents.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import type { Incoming, Intake } from "./incoming.ts";

/** A file that the course has once an intake is done: a document as it was, a changed one, or a new arrival. */
export interface Piece {
  path: string;
  head: RevisionView | undefined;
  incoming: Incoming | undefined;
}

/** Other kinds are sorted afresh when they turn up under a new name. */
const FOLLOWED = new Set(["brief", "curriculum", "lesson", "quiz", "project"]);

export function gatherPieces(documents: readonly RevisionView[], { files = [], deleted = [] }: Intake) {
  const present = documents.filter(isFile);
  const changed = new Map(files.flatMap((file) => (file.documentId ? [[file.documentId, file]] : [])));
  const gone = new Set(present.filter(({ documentId }) => deleted.includes(documentId)));
  const pieces: Piece[] = documents
    .filter((head) => changed.has(head.documentId) || (isFile(head) && !gone.has(head)))
    .map((head) => ({
      head,
      incoming: changed.get(head.documentId),
      path: changed.get(head.documentId)?.path ?? head.path,
    }));

  const known = new Set(documents.map(({ documentId }) => documentId));
  for (const incoming of files.filter(
    ({ documentId }) => documentId === undefined || !known.has(documentId),
  )) {
    // The same bytes under another name are a rename, and stay the same document.
    const head = [...gone].find(
      (each) => isWritten(each) && FOLLOWED.has(each.kind) && sameBytes(each.sha256, incoming.content.sha256),
    );
    if (head) gone.delete(head);
    pieces.push({ path: incoming.path, head, incoming });
  }
  return { pieces, gone: [...gone] };
}

const READABLE = /\.(?:md|markdown|mdx|txt|ya?ml|json)$/i;

/** A piece as the readers take it. They look inside text files only, so no other is fetched. */
export async function fileOf(db: Reader, { path, head, incoming }: Piece): Promise<CourseFile> {
  if (incoming) return incoming;
  const bytes = head && READABLE.test(path) ? await readIntact(db, head) : undefined;
  return { path, bytes: bytes ?? new Uint8Array() };
}
