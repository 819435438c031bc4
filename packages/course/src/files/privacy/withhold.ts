import { prepared } from "@dogear/db";
import { listBriefly } from "@dogear/errors";
import type { PrivateFile, PrivateReason } from "@dogear/formats/recognise";
import { counted } from "@dogear/formats/text";
import { addEvent, copyRevision, type Log, listDocuments, type Reader } from "@dogear/state";
import { isFile, isWritten, ofKind } from "../../model/documents.ts";
import { isCoursePart, markOf } from "../../model/material.ts";
import type { Private } from "./find-private.ts";
import { forgetFindings } from "./forget-findings.ts";
import { inForks } from "./forks.ts";
import { leaveOut, stopSending } from "./stop-sending.ts";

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

/** Hides each document's whole history. None of it is deleted until an admin purges it. Resolves to what to tell a person. */
export async function withhold(log: Log, named: readonly Private[]): Promise<string[]> {
  if (named.length === 0) return [];
  const found = [...named, ...(await figuresLeftBehind(log, named))];
  const reasons: PrivateReason[] = found.map(({ reason }) => reason);
  await log.tx.$executeRaw`
    UPDATE document SET withheld_through = head, withheld_as = named.reason
    FROM unnest(${found.map(({ head }) => head.documentId)}::uuid[], ${reasons}::text[]) AS named (id, reason)
    WHERE document.id = named.id`;
  const reasonOf = new Map(found.map(({ head, reason }) => [head.documentId, reason]));
  await forgetFindings(log, [...reasonOf.keys()]);
  await inForks(log, [...reasonOf.keys()], async (fork, originals) => {
    const copies = (await listDocuments(fork.tx, fork.workspaceId)).flatMap((head) => {
      const reason = reasonOf.get(originals.get(head.documentId) ?? "");
      return reason && !isCoursePart(head) ? [{ head, reason }] : [];
    });
    await withhold(fork, copies);
  });
  const files = found.map(({ head }) => head).filter(isFile);
  const paths = files.map(({ path }) => path);
  if (paths.length === 0) return [];
  // Viewers read the timeline, so it names none of them.
  await addEvent(log, null, { type: "note", text: `Withheld ${counted(paths.length, "private file")}` });
  return [
    `Stored earlier, and no longer sent or exported because they may be private: ${listBriefly(paths)}. An admin can delete the stored copies under Storage, or with \`dogear purge\`.`,
    ...(await stopSending(log, files)),
  ];
}

/**
 * A source that is renamed leaves its figures under the old name too, where they would go on being shown and exported.
 * They are moved to the private file's path, by which they are also purged or taken back.
 */
async function figuresLeftBehind(log: Log, found: readonly Private[]): Promise<Private[]> {
  const held = new Map(
    found.flatMap((each) =>
      each.head.kind === "figure" ? [[each.head.attributes.figure, each] as const] : [],
    ),
  );
  if (held.size === 0) return [];
  const documents = await listDocuments(log.tx, log.workspaceId);
  const paths = new Set(
    [...documents.filter(isFile), ...found.map(({ head }) => head)].map(({ path }) => path),
  );
  const moved: Private[] = [];
  for (const figure of ofKind(documents, "figure").filter(
    (each) => isWritten(each) && !paths.has(each.path),
  )) {
    const twin = held.get(figure.attributes.figure);
    if (!twin) continue;
    await copyRevision(log, figure, { path: twin.head.path });
    moved.push({ head: figure, reason: twin.reason });
  }
  return moved;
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

/**
 * Takes files back, with their histories. An ignore file also loses a line when an older branch is checked out, which
 * is nobody's word that the file may be sent, so material comes back left out. Resolves to what to tell a person.
 */
export async function release(log: Log, files: readonly Withheld[]): Promise<string[]> {
  if (files.length === 0) return [];
  const ids = files.map(({ documentId }) => documentId);
  await log.tx.document.updateMany({
    where: { id: { in: ids } },
    data: { withheldThrough: 0, withheldAs: null },
  });
  await inForks(log, ids, async (fork, originals) => {
    const withheld = await withheldIn(fork.tx, fork.workspaceId);
    await release(
      fork,
      withheld.filter(({ documentId }) => originals.has(documentId)),
    );
  });
  const count = new Set(files.map(({ path }) => path)).size;
  await addEvent(log, null, {
    type: "note",
    text: `Took back ${counted(count, "file")} that had been withheld`,
  });
  const paths = await leaveOut(log, ({ documentId }) => ids.includes(documentId));
  if (paths.length === 0) return [];
  return [
    `No longer ignored, and so back in the course, but left out of the material: ${listBriefly(paths)}. To send one, tick it on the Files tab, or use \`dogear material --add\`.`,
  ];
}
