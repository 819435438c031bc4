import type { ListedFile } from "@dogear/formats/scan";
import {
  addEvent,
  bytesContent,
  damagedAmong,
  type Log,
  type Reader,
  RevisionBatch,
  type RevisionView,
  sameBytes,
} from "@dogear/state";
import { isFile, writtenAt } from "../../model/documents.ts";
import { isCoursePart } from "../../model/material.ts";

/** Checking a stored copy means fetching it, so beyond the course's own texts only this much is checked unasked. */
const ROUTINE_BYTES = 4 * 1024 * 1024;

export type Damaged = [head: RevisionView, file: ListedFile];

/** The documents whose stored copies are damaged, and that have a file in the folder. The smallest are looked at first. */
export async function findDamaged(
  db: Reader,
  documents: readonly RevisionView[],
  files: readonly ListedFile[],
  { all }: { all: boolean },
): Promise<Damaged[]> {
  const heads = new Map(documents.filter(isFile).map((head) => [head.path, head]));
  const checked = new Map<RevisionView, ListedFile>();
  let spent = 0;
  for (const file of files.toSorted((a, b) => a.size - b.size)) {
    const head = heads.get(file.path);
    if (head && !isCoursePart(head)) spent += file.size;
    if (head && (all || isCoursePart(head) || spent <= ROUTINE_BYTES)) checked.set(head, file);
  }
  const damaged = new Set(await damagedAmong(db, [...checked.keys()]));
  return [...checked].filter(([head]) => damaged.has(head));
}

/** A file that still matches a damaged revision's checksum is the best good copy there can be. */
export async function mend(log: Log, damaged: readonly Damaged[]): Promise<void> {
  for (const [head, file] of damaged) {
    const read = await file.read();
    const content =
      read && (read.streamed ?? (await bytesContent(read.bytes, { blank: head.presence === "blank" })));
    if (!content || !sameBytes(content.sha256, head.sha256)) continue;
    await RevisionBatch.within(log, (batch) => batch.add({ ...head, content, copyOf: writtenAt(head) }));
    await addEvent(log, null, {
      type: "note",
      text: `Mended the stored copy of ${head.path} from the folder`,
    });
  }
}
