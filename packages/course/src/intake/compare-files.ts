import { listDocuments, type Reader, type RevisionView, sameBytes, sha256 } from "@dogear/state";
import { isFile } from "../course/documents.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { isStatePath } from "../reading/state-files.ts";
import { type Incoming, prepare } from "./incoming.ts";

/** What a working copy last held of a document. */
export interface Remembered {
  documentId: string;
  path: string;
  sha256: Uint8Array;
}

export interface Comparison {
  files: Incoming[];
  deleted: string[];
  /** The document that each file is, by its path in the working copy, where that is known already. */
  known: Map<string, string>;
  warnings: string[];
}

/**
 * A three-way comparison of a working copy, what it last held, and the course. That memory is what tells
 * "a person deleted it" from "it has not been copied out yet", and shows an edit made on both sides.
 */
export async function compareFiles(
  db: Reader,
  courseId: string,
  all: readonly CourseFile[],
  remembered: readonly Remembered[],
): Promise<Comparison> {
  const documents = (await listDocuments(db, courseId)).filter(({ kind }) => kind !== "source-text");
  const byId = new Map(documents.map((document) => [document.documentId, document]));
  const byPath = new Map(documents.filter(isFile).map((each) => [each.path, each]));
  const memory = new Map(remembered.map((each) => [each.path, each]));
  const files = all.filter(({ path }) => !isStatePath(path));
  const onDisk = new Set(files.map(({ path }) => path));
  const placed = new Set(
    remembered.filter(({ path }) => onDisk.has(path)).map(({ documentId }) => documentId),
  );
  const comparison: Comparison = { files: [], deleted: [], known: new Map(), warnings: [] };

  function documentAt(path: string): RevisionView | undefined {
    const last = memory.get(path);
    if (last) return byId.get(last.documentId);
    const atPath = byPath.get(path);
    return atPath && !placed.has(atPath.documentId) ? atPath : undefined;
  }

  for (const file of files) {
    const checksum = sha256(file.bytes);
    const last = memory.get(file.path);
    const atPath = byPath.get(file.path);
    // Copied out, if only by a process that died before it could say so. A twin that is due to move here has not been.
    const untouched = last !== undefined && sameBytes(last.sha256, checksum);
    const current = atPath && !untouched && sameBytes(atPath.sha256, checksum) ? atPath : undefined;
    const head = current ?? documentAt(file.path);
    if (!head) {
      comparison.files.push(await prepare(file));
      continue;
    }

    comparison.known.set(file.path, head.documentId);
    if (current || (await isOlderCopy(db, head, checksum, last))) continue;
    // An edit to a file that is still to be renamed goes to the new name.
    const path = isFile(head) ? head.path : file.path;
    comparison.files.push(await prepare({ ...file, path }, head.documentId));
    if (head.presence === "written" && !(last && sameBytes(last.sha256, head.sha256))) {
      comparison.warnings.push(
        `${file.path} was changed both here and in Dogear. Both are kept: this one is current, and the other is in its history.`,
      );
    }
  }

  const seen = new Set(comparison.known.values());
  for (const last of remembered) {
    const head = byId.get(last.documentId);
    const isCurrent = head && isFile(head) && head.path === last.path && sameBytes(head.sha256, last.sha256);
    if (isCurrent && !seen.has(last.documentId)) comparison.deleted.push(last.documentId);
  }
  return comparison;
}

/**
 * An older copy of a document is not an edit of it. But one from before the copy that the folder last held
 * can only be there because a person put it back.
 */
async function isOlderCopy(
  db: Reader,
  { documentId }: RevisionView,
  checksum: Uint8Array,
  last: Remembered | undefined,
): Promise<boolean> {
  if (last && sameBytes(last.sha256, checksum)) return true;
  async function lastCurrentAt(sha256: Uint8Array): Promise<number> {
    const where = { documentId, sha256: new Uint8Array(sha256), shadowed: false };
    return (await db.revision.aggregate({ where, _max: { position: true } }))._max.position ?? 0;
  }
  return (await lastCurrentAt(checksum)) > (last ? await lastCurrentAt(last.sha256) : 0);
}
