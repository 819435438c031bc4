import { prepared } from "@dogear/db";
import { addEvent, type Log, listBriefly, listDocuments, type Reader } from "@dogear/state";
import { isFile } from "../course/documents.ts";
import { isCoursePart, markOf } from "../course/material.ts";
import type { PrivateFile, PrivateReason } from "../reading/private-files.ts";
import { counted } from "../text/counted.ts";
import type { Private } from "./find-private.ts";

/** A document that is still stored, and that nothing lists, sends, exports, restores or forks. */
export interface Withheld {
  documentId: string;
  path: string;
}

export function withheldIn(db: Reader, courseId: string): Promise<Withheld[]> {
  return db.$queryRaw<Withheld[]>(prepared`
    SELECT d.id AS "documentId", r.path FROM document d JOIN revision r ON r.document_id = d.id AND r.position = d.head
    WHERE d.workspace_id = ${courseId}::uuid AND d.head = d.withheld_through`);
}

/** Hides each document's whole history. Nothing is deleted until an admin purges it. Resolves to what to tell a person. */
export async function withhold(log: Log, found: readonly Private[]): Promise<string[]> {
  if (found.length === 0) return [];
  const reasons: PrivateReason[] = found.map(({ reason }) => reason);
  await log.tx.$executeRaw`
    UPDATE document SET withheld_through = head, withheld_as = named.reason
    FROM unnest(${found.map(({ head }) => head.documentId)}::uuid[], ${reasons}::text[]) AS named (id, reason)
    WHERE document.id = named.id`;
  const paths = found.filter(({ head }) => isFile(head)).map(({ head }) => head.path);
  if (paths.length === 0) return [];
  // Viewers read the timeline, so it names none of them.
  await addEvent(log, null, { type: "note", text: `Withheld ${counted(paths.length, "private file")}` });
  return [
    `Stored earlier, and no longer sent or exported because they may be private: ${listBriefly(paths)}. An admin can delete the stored copies under Storage, or with \`dogear purge\`.`,
  ];
}

/** Withholds what is stored of the files that a newer copy of the folder held, and kept back. */
export async function withholdBarred(log: Log, barred: readonly PrivateFile[]): Promise<string[]> {
  if (barred.length === 0) return [];
  const reasons = new Map(barred.map(({ path, reason }) => [path, reason]));
  const documents = await listDocuments(log.tx, log.workspaceId);
  const marked = new Set(
    documents.filter(({ attributes }) => markOf(attributes) === "marked").map(({ path }) => path),
  );
  const found = documents.flatMap((head) => {
    const reason = isCoursePart(head) ? undefined : reasons.get(head.path);
    return reason && !(reason === "gitignore" && marked.has(head.path)) ? [{ head, reason }] : [];
  });
  return withhold(log, found);
}

export async function release(log: Log, files: readonly Withheld[]): Promise<void> {
  if (files.length === 0) return;
  const where = { id: { in: files.map(({ documentId }) => documentId) } };
  await log.tx.document.updateMany({ where, data: { withheldThrough: 0, withheldAs: null } });
  const count = new Set(files.map(({ path }) => path)).size;
  await addEvent(log, null, {
    type: "note",
    text: `Took back ${counted(count, "file")} that had been withheld`,
  });
}
