import {
  addEvent,
  askToStop,
  type Log,
  latestRun,
  listDocuments,
  RevisionBatch,
  type RevisionView,
} from "@dogear/state";
import { isMaterial } from "../../model/material.ts";

/**
 * A run sends the material that it was confirmed with, so one that would go on by itself is paused when any of that
 * is withdrawn. `withdrawn` are the files as they were before. Resolves to what to tell a person.
 */
export async function stopSending(log: Log, withdrawn: readonly RevisionView[]): Promise<string[]> {
  return withdrawn.some(isMaterial) ? pauseSending(log, "a file") : [];
}

export async function pauseSending(log: Log, what: "a file" | "a section"): Promise<string[]> {
  const run = await latestRun(log.tx, log.workspaceId);
  if (!run || !(run.status === "running" || run.status === "queued" || run.wakeAt !== null)) return [];
  // A cancel that is on its way stays one.
  if (run.stopRequest) return [];
  await askToStop(log, "paused");
  const text = `The run was paused, because ${what} is no longer to be sent. Resume goes on without it.`;
  await addEvent(log, null, { type: "note", text });
  return [text];
}

/** Leaves out the material that `isMeant`, as a person's own change, which a restore leaves as it is. Resolves to its paths. */
export async function leaveOut(log: Log, isMeant: (head: RevisionView) => boolean): Promise<string[]> {
  const heads = (await listDocuments(log.tx, log.workspaceId)).filter(isMaterial).filter(isMeant);
  await RevisionBatch.within(log, async (batch) => {
    for (const head of heads) {
      const attributes = { ...head.attributes, material: "left-out" };
      await batch.copy(head, { attributes, origin: "person", author: log.actor, copyOf: null });
    }
  });
  return heads.map(({ path }) => path);
}
