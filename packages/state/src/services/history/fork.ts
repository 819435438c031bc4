import { randomUUID } from "node:crypto";
import type { Transaction } from "@dogear/db";
import { listDocuments, listRevisions, storedContent } from "../../store/documents/read-documents.ts";
import { forkRun, type RunCopying } from "./fork-run.ts";
import { refuseDamaged, requireCheckpoint } from "./require-checkpoint.ts";

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export interface ForkOptions {
  /** Also copy the run as it then stood, with its agents and mailboxes, paused. */
  withRun?: RunCopying | undefined;
}

/**
 * Copies a workspace's documents, with their histories and approvals up to a checkpoint, into an empty
 * workspace. The two share no row afterwards. Positions carry over, so provenance that names one still holds.
 */
export async function forkInto(
  tx: Transaction,
  fromId: string,
  number: number,
  toId: string,
  { withRun }: ForkOptions = {},
): Promise<void> {
  const checkpoint = await requireCheckpoint(tx, fromId, number);
  const { position } = checkpoint;
  const heads = await listDocuments(tx, fromId, position);
  await refuseDamaged(tx, number, heads);

  const ids = new Map(withRun?.planned);
  for (const { documentId } of heads) ids.set(documentId, randomUUID());
  const renamed = (text: string) => text.replace(UUID, (id) => ids.get(id) ?? id);
  const original = await tx.workspace.findUniqueOrThrow({ where: { id: fromId }, select: { slug: true } });
  await tx.workspace.updateMany({ where: { id: toId }, data: { position, forkedFrom: original.slug } });
  await tx.document.createMany({
    data: heads.map((head) => ({ id: renamed(head.documentId), workspaceId: toId, head: head.position })),
  });

  for (const revision of await listRevisions(tx, fromId)) {
    if (revision.position > position) break;
    await tx.revision.createMany({
      data: {
        ...revision,
        ...(await storedContent(tx, revision)),
        documentId: renamed(revision.documentId),
        attributes: JSON.stringify(revision.attributes),
        provenance: renamed(JSON.stringify({ format: 1, ...revision.provenance })),
      },
    });
  }

  const approvals = await tx.approval.findMany({
    where: { workspaceId: fromId, position: { lte: position } },
  });
  await tx.approval.createMany({
    data: approvals.map((approval) => ({
      ...approval,
      workspaceId: toId,
      documentId: renamed(approval.documentId),
    })),
  });
  if (withRun) await forkRun(tx, checkpoint, { workspaceId: toId, renamed }, withRun);
}
