import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { documentIds, isFile, isWritten } from "../course/documents.ts";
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

const hex = (checksum: Uint8Array) => Buffer.from(checksum).toString("hex");

export function gatherPieces(documents: readonly RevisionView[], { files = [], deleted = [] }: Intake) {
  const deletedIds = new Set(deleted);
  const gone = new Set(documents.filter((head) => isFile(head) && deletedIds.has(head.documentId)));
  const changed = new Map(files.map((file) => [file.documentId, file]));
  const pieces = documents.flatMap((head): Piece[] => {
    const incoming = changed.get(head.documentId);
    if (incoming) return [{ head, incoming, path: incoming.path }];
    return isFile(head) && !gone.has(head) ? [{ head, incoming, path: head.path }] : [];
  });

  // The same bytes under another name are a rename, and stay the same document.
  const renamable = new Map<string, RevisionView[]>();
  for (const head of gone) {
    if (!isWritten(head) || !FOLLOWED.has(head.kind)) continue;
    renamable.set(hex(head.sha256), [...(renamable.get(hex(head.sha256)) ?? []), head]);
  }
  const known = documentIds(documents);
  for (const incoming of files) {
    if (incoming.documentId !== undefined && known.has(incoming.documentId)) continue;
    const head = renamable.get(hex(incoming.content.sha256))?.shift();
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
