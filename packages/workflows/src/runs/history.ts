import type { Database } from "@dogear/db";
import { addEvent, appendWithin, forkInto, latestRun, restoreCheckpoint, transact } from "@dogear/state";
import { insertWorkflow, slugTaken, type WorkflowRef } from "./workspace.ts";

/** Puts steps, agents and mailboxes back as they were, and leaves the run paused. Restoring `undo` takes that back. */
export async function restoreWorkflow(db: Database, ref: WorkflowRef, actor: string, number: number) {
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
    const fork = await insertWorkflow(tx, slug);
    if (!fork) throw slugTaken(slug, "another course or run");
    await forkInto(tx, from.id, number, fork.id, { withRun: { actor } });
    const runId = (await latestRun(tx, fork.id))?.id ?? null;
    await appendWithin(tx, { workspaceId: fork.id, actor }, (log) =>
      addEvent(log, runId, { type: "note", text: `Forked from checkpoint ${number} of ${from.slug}` }),
    );
    return fork;
  });
}
