import type { Database } from "@dogear/db";
import { heldAgainstBudget } from "../attempts/begin-attempt.ts";
import { audit } from "../audit/add-audit-entry.ts";
import { addRevision, copyRevision } from "../documents/add-revision.ts";
import { addApproval, readApprovals } from "../documents/approvals.ts";
import { listDocuments } from "../documents/read-documents.ts";
import { deletedContent, type RevisionView } from "../documents/revision.ts";
import { addCheckpoint, type CheckpointView } from "../log/checkpoints.ts";
import { addEvent } from "../log/events.ts";
import { appendTo, type Log, type Writer } from "../log/log.ts";
import { isFinal } from "../runs/legal-moves.ts";
import { moveStatus } from "../runs/move-run.ts";
import { isHeld, latestRun, type RunView, readRun } from "../runs/read-runs.ts";
import { stopRun } from "../runs/stop-run.ts";
import { previewRestore, type RestoreChange, requireCheckpoint } from "./preview-restore.ts";

export interface Restored {
  checkpoint: CheckpointView;
  changes: RestoreChange[];
  /** The checkpoint to restore in order to undo this. */
  undo: number;
}

/** Puts documents, approvals, steps and phase back as they were at a checkpoint, in one transaction and by appending only. */
export async function restoreCheckpoint(
  db: Database,
  writer: Writer,
  number: number,
  options: { discardEdits: boolean },
): Promise<Restored> {
  // Checked first: a restore that is bound to be refused must not stop the run, and stopping it rotates checkpoints.
  const checkpoint = await requireCheckpoint(db.prisma, writer.workspaceId, number);
  await previewRestore(db.prisma, writer.workspaceId, checkpoint, options);
  const running = await latestRun(db.prisma, writer.workspaceId);
  if (running && isHeld(running)) await stopRun(db, writer, "paused");

  return appendTo(db, writer, async (log) => {
    const changes = await previewRestore(log.tx, log.workspaceId, checkpoint, options);
    const current = (await latestRun(log.tx, log.workspaceId)) ?? (await readRun(log.tx, checkpoint.runId));
    const undo = await addCheckpoint(log, current, "undo", `before_restoring_${number}`);

    log.raiseEpoch();
    if (!isFinal(current.status)) await moveStatus(log, current.id, "superseded");
    await putDocumentsBack(log, changes);
    await putApprovalsBack(log, checkpoint.position);
    const runId = await reopenRun(log, checkpoint, current);
    await addEvent(log, runId, { type: "note", text: `Went back to checkpoint ${number}` });
    await audit(log, "restored", `Checkpoint ${number}.`);
    return { checkpoint, changes, undo };
  });
}

/** Marks a document as never having been written. Its history stays. */
export async function undoDocument(log: Log, head: RevisionView): Promise<void> {
  await addRevision(log, { ...head, content: await deletedContent(), author: log.actor, copyOf: 0 });
}

async function putDocumentsBack(log: Log, changes: readonly RestoreChange[]): Promise<void> {
  const changing = changes.filter(({ effect }) => effect !== "kept");
  const ids = new Set(changing.map(({ now }) => now.documentId));
  const staying = (await listDocuments(log.tx, log.workspaceId)).filter((each) => !ids.has(each.documentId));
  const taken = new Set(staying.filter(({ presence }) => presence !== "deleted").map(({ path }) => path));

  for (const { now, was } of changing) {
    // A file that a person has since put at its old path keeps that path.
    const clash = was && was.path !== now.path && taken.has(was.path);
    if (was) await copyRevision(log, was, clash ? { path: now.path } : {});
    else await undoDocument(log, now);
  }
}

async function putApprovalsBack(log: Log, position: number): Promise<void> {
  const [now, then] = [
    await readApprovals(log.tx, log.workspaceId),
    await readApprovals(log.tx, log.workspaceId, position),
  ];
  for (const documentId of new Set([...now.keys(), ...then.keys()])) {
    const was = then.get(documentId);
    if (was?.position !== now.get(documentId)?.position)
      await addApproval(log, documentId, was?.position ?? null, was?.actor);
  }
}

async function reopenRun(log: Log, checkpoint: CheckpointView, replaced: RunView): Promise<string> {
  const { workflow, service, input, budgetMicros } = await readRun(log.tx, checkpoint.runId);
  const completed = checkpoint.status === "completed";
  const { id } = await log.tx.run.create({
    data: {
      ...{ workflow, service, input, workspaceId: log.workspaceId, position: log.nextPosition() },
      ...(completed
        ? { status: "completed" }
        : {
            status: "paused",
            reasonCode: "restored",
            reason: `Went back to checkpoint ${checkpoint.number}.`,
          }),
      phase: checkpoint.phase,
      baseRunId: checkpoint.runId,
      basePosition: checkpoint.position,
      budgetMicros:
        replaced.budgetMicros === null
          ? budgetMicros
          : await budgetLeft(log, replaced.id, replaced.budgetMicros),
      startedBy: log.actor,
      confirmedBy: log.actor,
    },
    select: { id: true },
  });
  return id;
}

/** Spend never rewinds, so the new run gets only what the old one had left. */
async function budgetLeft(log: Log, runId: string, budgetMicros: number): Promise<number> {
  return Math.max(0, budgetMicros - (await heldAgainstBudget(log, runId)).committedMicros);
}
