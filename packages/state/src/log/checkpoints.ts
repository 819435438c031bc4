import type { CheckpointKind } from "@dogear/db";
import { sha256 } from "../storage/digest.ts";
import { storableText } from "../storage/storable-text.ts";
import type { Log, Reader } from "./log.ts";

export interface CheckpointView {
  number: number;
  position: number;
  kind: CheckpointKind;
  label: string;
  createdAt: Date;
}

/** Marks the log as it stands now. */
export async function addCheckpoint(
  log: Log,
  run: { id: string; phase: string },
  kind: CheckpointKind,
  label: string,
): Promise<void> {
  const checkpoint = {
    workspaceId: log.workspaceId,
    number: log.nextCheckpointNumber(),
    position: log.position,
    kind,
    label: storableText(label),
    runId: run.id,
    phase: run.phase,
  };
  const checksum = sha256(JSON.stringify(Object.values(checkpoint)));
  await log.tx.checkpoint.createMany({ data: { ...checkpoint, sha256: checksum } });
}

export const checkpointView = { number: true, position: true, kind: true, label: true, createdAt: true };

/** The newest checkpoint that marks finished work, rather than a change of status. */
export async function lastWorkCheckpoint(db: Reader, workspaceId: string): Promise<CheckpointView | null> {
  return db.checkpoint.findFirst({
    where: { workspaceId, kind: { not: "move" } },
    orderBy: { number: "desc" },
    select: checkpointView,
  });
}
