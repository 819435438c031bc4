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
  /** Files that need no new revision, with the document that each is. */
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
  const byPath = new Map(
    documents.toSorted((a, b) => Number(isFile(a)) - Number(isFile(b))).map((each) => [each.path, each]),
  );
  const memory = new Map(remembered.map((each) => [each.path, each]));
  const files = all.filter(({ path }) => !isStatePath(path));
  const onDisk = new Set(files.map(({ path }) => path));
  const placed = new Set(
    remembered.filter(({ path }) => onDisk.has(path)).map(({ documentId }) => documentId),
  );
  const comparison: Comparison = { files: [], deleted: [], known: new Map(), warnings: [] };

  for (const file of files) {
    const checksum = sha256(file.bytes);
    const last = memory.get(file.path);
    const atPath = byPath.get(file.path);
    // Copied out, by a process that died before it could say so.
    const copiedOut = atPath && isFile(atPath) && sameBytes(atPath.sha256, checksum) ? atPath : undefined;
    const head =
      copiedOut ??
      (last ? byId.get(last.documentId) : atPath && !placed.has(atPath.documentId) ? atPath : undefined);

    const unchanged =
      copiedOut ||
      (last ? sameBytes(last.sha256, checksum) : head && isFile(head) && (await everWas(db, head, checksum)));
    if (head && unchanged) {
      comparison.known.set(file.path, head.documentId);
      continue;
    }
    comparison.files.push(await prepare(file, head && (last || isFile(head)) ? head.documentId : undefined));
    if (head?.presence === "written" && !(last && sameBytes(last.sha256, head.sha256))) {
      comparison.warnings.push(
        `${file.path} was changed both here and in Dogear. Both are kept: this one is current, and the other is in its history.`,
      );
    }
  }

  const seen = new Set([
    ...comparison.known.values(),
    ...comparison.files.map(({ documentId }) => documentId),
  ]);
  for (const last of remembered) {
    const head = byId.get(last.documentId);
    const isCurrent = head && isFile(head) && head.path === last.path && sameBytes(head.sha256, last.sha256);
    if (isCurrent && !seen.has(last.documentId)) comparison.deleted.push(last.documentId);
  }
  return comparison;
}

/** An older copy of a document is not an edit of it. */
async function everWas(
  db: Reader,
  { documentId }: RevisionView,
  checksum: Uint8Array<ArrayBuffer>,
): Promise<boolean> {
  return (await db.revision.count({ where: { documentId, sha256: checksum } })) > 0;
}
