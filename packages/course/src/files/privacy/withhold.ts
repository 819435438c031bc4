import { counted } from "@dogear/basics";
import { prepared } from "@dogear/db";
import { listBriefly } from "@dogear/errors";
import type { PrivateFile, PrivateReason } from "@dogear/formats/recognise";
import { addEvent, type Log, listDocuments, type Reader, withdrawNoticesAt } from "@dogear/state";
import { isFile } from "../../model/documents.ts";
import { isCoursePart, markOf } from "../../model/material.ts";
import type { Private } from "./find-private.ts";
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
  const found = [...named, ...(await underFormerNames(log, named))];
  const reasons: PrivateReason[] = found.map(({ reason }) => reason);
  await log.tx.$executeRaw`
    UPDATE document SET withheld_through = head, withheld_as = named.reason
    FROM unnest(${found.map(({ head }) => head.documentId)}::uuid[], ${reasons}::text[]) AS named (id, reason)
    WHERE document.id = named.id`;
  const reasonOf = new Map(found.map(({ head, reason }) => [head.documentId, reason]));
  await forgetFindings(log, [...reasonOf.keys()]);
  // A comment on a file may quote it.
  await withdrawNoticesAt(
    log,
    [...reasonOf.keys()].map((id) => `/documents/${id}`),
  );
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
 * A source that is renamed is stored anew, and its bytes, text and figures stay behind under the old name. From there
 * a lesson would go on showing them, and a restore would bring them back.
 */
async function underFormerNames(log: Log, named: readonly Private[]): Promise<Private[]> {
  const sources = named.filter(({ head }) => head.kind === "source");
  if (sources.length === 0) return [];
  const reasonOf = new Map(sources.map(({ head, reason }) => [head.documentId, reason]));
  const twins = await log.tx.$queryRaw<{ path: string; of: string }[]>`
    SELECT DISTINCT former.path, own.document_id AS "of"
    FROM document d JOIN revision former ON former.document_id = d.id JOIN revision own ON own.sha256 = former.sha256
    WHERE d.workspace_id = ${log.workspaceId}::uuid AND former.kind = 'source' AND former.presence = 'written'
      AND own.document_id = ANY (${[...reasonOf.keys()]}::uuid[])`;
  const documents = await listDocuments(log.tx, log.workspaceId);
  const reasons = new Map(twins.map((twin) => [twin.path, reasonOf.get(twin.of)]));
  for (const { path } of [...documents.filter(isFile), ...named.map(({ head }) => head)])
    reasons.delete(path);
  return documents.flatMap((head) => {
    const reason = isCoursePart(head) ? undefined : reasons.get(head.path);
    return reason ? [{ head, reason }] : [];
  });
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

/**
 * Deletes every fact check that was shown one of these documents, with the model's saved answers: a finding quotes its
 * source, and its reason may too. Those lessons then count as unchecked. Dismissals quote only lessons, and stay.
 */
async function forgetFindings({ tx, workspaceId }: Log, documentIds: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM document WHERE id IN (
      SELECT d.id FROM document d JOIN revision r ON r.document_id = d.id
      WHERE d.workspace_id = ${workspaceId}::uuid AND r.kind = 'findings'
        AND string_to_array(r.provenance::jsonb #>> '{notes,shown}', ' ') && ${documentIds}::text[])`;
  await tx.$executeRaw`
    UPDATE step s SET output = NULL FROM run r
    WHERE r.id = s.run_id AND r.workspace_id = ${workspaceId}::uuid AND s.key LIKE '/facts:%' AND s.position > (
      SELECT min(position) FROM revision WHERE document_id = ANY (${documentIds}::uuid[]) AND kind = 'source-text')`;
}
