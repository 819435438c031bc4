import type { Log, Reader } from "../log/log.ts";
import type { RevisionRef } from "./revision.ts";

export interface ApprovalView extends RevisionRef {
  actor: string;
  createdAt: Date;
}

/** An approval is of one revision's content. It is not recovery state, and no cleanup touches it. */
export async function addApproval(log: Log, documentId: string, revision: number | null, actor = log.actor) {
  await log.tx.approval.createMany({
    data: { workspaceId: log.workspaceId, position: log.nextPosition(), documentId, revision, actor },
  });
}

/** The approvals in force now, or `at` a position, by document. */
export async function readApprovals(
  db: Reader,
  workspaceId: string,
  at?: number,
): Promise<Map<string, ApprovalView>> {
  const rows = await db.approval.findMany({
    where: { workspaceId, position: at === undefined ? {} : { lte: at } },
    orderBy: { position: "asc" },
  });
  const approvals = new Map<string, ApprovalView>();
  for (const { documentId, revision, actor, createdAt } of rows) {
    if (revision === null) approvals.delete(documentId);
    else approvals.set(documentId, { documentId, position: revision, actor, createdAt });
  }
  return approvals;
}
