import type { Database } from "@dogear/db";
import { addRevision, type NewRevision } from "../../store/documents/add-revision.ts";
import { addApproval, readApprovals } from "../../store/documents/approvals.ts";
import { deletedContent, type RevisionView } from "../../store/documents/revision.ts";
import { RevisionBatch } from "../../store/documents/revision-batch.ts";
import { audit } from "../../store/log/audit.ts";
import { addCheckpoint, type CheckpointView } from "../../store/log/checkpoints.ts";
import { addEvent } from "../../store/log/events.ts";
import { appendTo, type Log, type Writer } from "../../store/log/log.ts";
import { moveStatus } from "../../store/moves/move-run.ts";
import { stopRun } from "../../store/moves/stop-run.ts";
import { isFinal } from "../../store/runs/legal-moves.ts";
import { isHeld, latestRun, type RunView, readRun } from "../../store/runs/read-runs.ts";
import { budgetAfterRestore } from "./carry-budget.ts";
import { previewRestore, type RestoreChange } from "./preview-restore.ts";
import { requireCheckpoint } from "./require-checkpoint.ts";

export interface Restored {
  checkpoint: CheckpointView;
  changes: RestoreChange[];
  /** The checkpoint to restore in order to undo this. */
  undo: number;
}

export interface RestoreOptions {
  /** Also take back what people have written since. */
  discardEdits: boolean;
  /** A run's input is what was last confirmed for it. This cuts that back to a position, for a workflow whose input grows. */
  inputAt?: (input: string, position: number) => string;
  /** Whether a document has the path of another that it belongs to, and so is in nobody's way. */
  sharesPath?: (revision: RevisionView) => boolean;
}

/** Puts documents, approvals, steps and phase back as they were at a checkpoint, in one transaction and by appending only. */
export async function restoreCheckpoint(
  db: Database,
  writer: Writer,
  number: number,
  options: RestoreOptions,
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
    await putDocumentsBack(log, changes, options);
    await putApprovalsBack(log, checkpoint.position);
    const runId = await reopenRun(log, checkpoint, current, options);
    await addEvent(log, runId, { type: "note", text: `Went back to checkpoint ${number}` });
    await audit(log, "restored", `Checkpoint ${number}.`);
    return { checkpoint, changes, undo };
  });
}

/** Marks a document as never having been written. Its history stays. */
export async function undoDocument(log: Log, head: RevisionView): Promise<void> {
  await addRevision(log, await undone(log, head));
}

async function undone(log: Log, head: RevisionView): Promise<NewRevision> {
  return { ...head, content: await deletedContent(), author: log.actor, copyOf: 0 };
}

async function putDocumentsBack(
  log: Log,
  changes: readonly RestoreChange[],
  { sharesPath }: RestoreOptions,
): Promise<void> {
  const changing = changes.filter(({ effect }) => effect !== "kept");
  const kept = changes.filter(({ now, effect }) => effect === "kept" && !sharesPath?.(now));

  // Only a person's later work can be in the way: all else had a path of its own at the checkpoint.
  const taken = new Set(kept.map(({ now }) => now.path.toLowerCase()));
  await RevisionBatch.within(log, async (batch) => {
    for (const { now, was } of changing) {
      if (!was) await batch.add(await undone(log, now));
      else if (was.presence === "deleted" || sharesPath?.(was) || !taken.has(was.path.toLowerCase()))
        await batch.copy(was);
      else await batch.copy(was, { path: was.path.replace(/(\.[^./]+)?$/, `-restored-${log.position}$1`) });
    }
  });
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

async function reopenRun(
  log: Log,
  checkpoint: CheckpointView,
  replaced: RunView,
  { inputAt = (input) => input }: RestoreOptions,
): Promise<string> {
  const base = await readRun(log.tx, checkpoint.runId);
  const reason = `Went back to checkpoint ${checkpoint.number}.`;
  const standing =
    checkpoint.status === "completed"
      ? ({ status: "completed" } as const)
      : ({ status: "paused", reasonCode: "restored", reason } as const);
  const { id } = await log.tx.run.create({
    data: {
      ...standing,
      workspaceId: log.workspaceId,
      position: log.nextPosition(),
      workflow: base.workflow,
      service: base.service,
      input: inputAt(base.input, checkpoint.position),
      phase: checkpoint.phase,
      baseRunId: base.id,
      basePosition: checkpoint.position,
      ...(await budgetAfterRestore(log.tx, replaced, base)),
      startedBy: log.actor,
      confirmedBy: log.actor,
    },
    select: { id: true },
  });
  return id;
}
