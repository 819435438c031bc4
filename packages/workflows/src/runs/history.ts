import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import {
  addEvent,
  appendWithin,
  type CheckpointView,
  countWorkAt,
  forkInto,
  latestRun,
  listCheckpoints,
  type Reader,
  requireCheckpoint,
  restoreCheckpoint,
  transact,
} from "@dogear/state";
import { insertWorkflow, slugTaken, type WorkflowRef } from "./workspace.ts";

/** Oldest first, each with the steps and turns that it holds. One that is `cleaned` can no longer be gone back to. */
export async function workflowCheckpoints(db: Reader, ref: WorkflowRef) {
  return describe(db, await listCheckpoints(db, ref.id));
}

async function describe(db: Reader, checkpoints: readonly CheckpointView[]) {
  const held = await countWorkAt(db, checkpoints);
  return checkpoints.map(({ number, label, kind, name, pinned, damaged, phase, createdAt, status }) => {
    const { steps = 0, turns = 0, cleaned = false } = held.get(number) ?? {};
    // A completed run needs none of its steps: its result is a document.
    const work = { steps, turns, cleaned: cleaned && status !== "completed" };
    return { number, label, kind, name, pinned, damaged, phase, createdAt, ...work };
  });
}

/** It would make a run that can never be resumed, and a restore would put the result away for it. */
async function refuseIfCleaned(db: Reader, ref: WorkflowRef, number: number): Promise<void> {
  const [checkpoint] = await describe(db, [await requireCheckpoint(db, ref.id, number)]);
  if (!checkpoint?.cleaned) return;
  throw new DogearError({
    kind: "conflict",
    code: "state-cleaned",
    message: `Cleanup has removed the steps that checkpoint ${number} held, so nothing could go on from it.`,
    hint: "Nothing was changed. To keep a checkpoint's steps, pin or name it before they expire.",
  });
}

/** Puts steps, agents and mailboxes back as they were, and leaves the run paused. Restoring `undo` takes that back. */
export async function restoreWorkflow(db: Database, ref: WorkflowRef, actor: string, number: number) {
  await refuseIfCleaned(db.prisma, ref, number);
  const writer = { workspaceId: ref.id, actor };
  const { checkpoint, undo } = await restoreCheckpoint(db, writer, number, { discardEdits: false });
  return { number, label: checkpoint.name ?? checkpoint.label, undo };
}

/** A second, paused run from a checkpoint of the first. Nothing that befalls the one touches the other. */
export function forkWorkflow(
  db: Database,
  from: WorkflowRef,
  actor: string,
  number: number,
  slug: string,
): Promise<WorkflowRef> {
  return transact(db, async (tx) => {
    await refuseIfCleaned(tx, from, number);
    const fork = await insertWorkflow(tx, { slug, actor }, async (_, made) => made);
    if (!fork) throw slugTaken(slug, "another course or run");
    await forkInto(tx, from.id, number, fork.id, { withRun: { actor } });
    const runId = (await latestRun(tx, fork.id))?.id ?? null;
    await appendWithin(tx, { workspaceId: fork.id, actor }, (log) =>
      addEvent(log, runId, { type: "note", text: `Forked from checkpoint ${number} of ${from.slug}` }),
    );
    return fork;
  });
}
