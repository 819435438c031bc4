import type { CourseFile } from "@dogear/formats/archive";
import { isStatePath } from "@dogear/formats/recognise";
import { listDocuments, type Reader, type RevisionView, sameBytes, sha256 } from "@dogear/state";
import { isFile, isInternal } from "../../model/documents.ts";
import { type Incoming, prepare, sourcePaths } from "./incoming.ts";
import { type Changed, findReturns } from "./returning-files.ts";

/** What a working copy last held of a document. */
export interface Remembered {
  documentId: string;
  path: string;
  sha256: Uint8Array;
  /** The file's size and times when it had that checksum. While they hold, it is not read again. */
  stamp?: string | null | undefined;
}

/** A file that is known by its checksum. More is asked of it only if it is to be taken in. */
export interface Sighted {
  path: string;
  sha256: Uint8Array;
  prepare(options: { isSource: boolean }): Promise<Incoming>;
}

export function sighted(file: CourseFile): Sighted {
  return {
    path: file.path,
    sha256: file.streamed?.sha256 ?? sha256(file.bytes),
    prepare: (how) => prepare(file, undefined, how),
  };
}

export interface Comparison {
  files: Incoming[];
  /** Documents whose file has become another document's. */
  deleted: string[];
  /** What the working copy held as it is in the course, and no longer shows. */
  unseen: Remembered[];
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
  all: readonly Sighted[],
  remembered: readonly Remembered[],
): Promise<Comparison> {
  const documents = (await listDocuments(db, courseId)).filter((each) => !isInternal(each));
  const byId = new Map(documents.map((document) => [document.documentId, document]));
  const byPath = new Map(documents.filter(isFile).map((each) => [each.path, each]));
  const memory = new Map(remembered.map((each) => [each.path, each]));
  const files = all.filter(({ path }) => !isStatePath(path));
  const onDisk = new Set(files.map(({ path }) => path));
  const placed = new Set(
    remembered.filter(({ path }) => onDisk.has(path)).map(({ documentId }) => documentId),
  );
  const sources = sourcePaths(documents);
  const comparison: Comparison = { files: [], deleted: [], unseen: [], known: new Map(), warnings: [] };

  function documentAt(path: string): RevisionView | undefined {
    const last = memory.get(path);
    if (last) return byId.get(last.documentId);
    const atPath = byPath.get(path);
    return atPath && !placed.has(atPath.documentId) ? atPath : undefined;
  }

  function wasInStep(head: RevisionView): boolean {
    const last = memory.get(head.path);
    return isFile(head) && last?.documentId === head.documentId && sameBytes(head.sha256, last.sha256);
  }

  const changed: Changed[] = [];
  for (const file of files) {
    const atPath = byPath.get(file.path);
    // Copied out, if only by a process that died before it could say so. A twin that is due to move here has not been.
    const last = memory.get(file.path);
    const untouched = last !== undefined && sameBytes(last.sha256, file.sha256);
    const current = atPath && !untouched && sameBytes(atPath.sha256, file.sha256) ? atPath : undefined;
    const head = current ?? documentAt(file.path);
    if (head && (current || (await isOlderCopy(db, head, file.sha256, last))))
      comparison.known.set(file.path, head.documentId);
    else changed.push({ head, incoming: await file.prepare({ isSource: sources.has(file.path) }) });
  }

  const standing = { heads: byId, placed: new Set(comparison.known.values()), wasInStep };
  const returns = await findReturns(db, courseId, changed, standing);
  const returned = new Set([...returns.values()].map(({ head }) => head));
  for (const file of changed) {
    const { incoming } = file;
    const { head, earlier } = returns.get(file) ?? {
      head: file.head && returned.has(file.head) ? undefined : file.head,
    };
    if (!head) {
      comparison.files.push(incoming);
      continue;
    }
    const inItsFile = head === file.head;
    // An edit to a file that is still to be renamed goes to the new name.
    const path = inItsFile && isFile(head) ? head.path : incoming.path;
    comparison.known.set(incoming.path, head.documentId);
    comparison.files.push({ ...incoming, path, documentId: head.documentId, earlier });

    const last = memory.get(incoming.path);
    if (inItsFile && head.presence === "written" && !(last && sameBytes(last.sha256, head.sha256))) {
      comparison.warnings.push(
        `${incoming.path} was changed both here and in Dogear. Both are kept: this one is current, and the other is in its history.`,
      );
    }
  }

  const seen = new Set(comparison.known.values());
  for (const last of remembered) {
    const head = byId.get(last.documentId);
    if (!head || !wasInStep(head) || seen.has(last.documentId)) continue;
    if (onDisk.has(last.path)) comparison.deleted.push(last.documentId);
    else comparison.unseen.push(last);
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
