import type { Checkpoint, CheckpointKind, RunStatus } from "@dogear/db";
import { moveCheckpointsKept } from "../env.ts";
import { type Bytes, sameBytes, sha256 } from "../storage/digest.ts";
import { storableText } from "../storage/storable-text.ts";
import { announceCheckpoint } from "../webhooks/announce.ts";
import type { Log, Reader } from "./log.ts";

/** Where a run stands, as a checkpoint records it. */
export interface Standing {
  id: string;
  status: RunStatus;
  phase: string;
}

export type CheckpointView = Omit<Checkpoint, "workspaceId" | "sha256"> & { damaged: boolean };

type Vouched = Pick<Checkpoint, "number" | "position" | "kind" | "label" | "runId" | "status" | "phase">;

function checksumOf({ number, position, kind, label, runId, status, phase }: Vouched): Bytes {
  return sha256(JSON.stringify([number, position, kind, label, runId, status, phase]));
}

export function checkpointView({
  workspaceId: _,
  sha256: checksum,
  ...checkpoint
}: Checkpoint): CheckpointView {
  return { ...checkpoint, damaged: !sameBytes(checksum, checksumOf(checkpoint)) };
}

interface Announcing {
  /** Whether webhooks hear of it. By default they hear of all but turns, and the pairs around moves. */
  announced?: boolean;
}

/** Marks the log as it stands now, and returns the checkpoint's number. */
export async function addCheckpoint(
  log: Log,
  run: Standing,
  kind: CheckpointKind,
  label: string,
  { announced = kind !== "move" && kind !== "turn" }: Announcing = {},
): Promise<number> {
  const checkpoint = {
    workspaceId: log.workspaceId,
    number: log.nextCheckpointNumber(),
    position: log.position,
    kind,
    label: storableText(label),
    runId: run.id,
    status: run.status,
    phase: run.phase,
  };
  await log.tx.checkpoint.createMany({ data: { ...checkpoint, sha256: checksumOf(checkpoint) } });
  if (announced) await announceCheckpoint(log, run.id, checkpoint);
  return checkpoint.number;
}

const UNCLAIMED = { pinned: false, name: null };

/** A run has each milestone once, so reaching it again moves it up. */
export async function addMilestone(log: Log, run: Standing, label: string, how?: Announcing): Promise<void> {
  const same = { runId: run.id, kind: "milestone", label: storableText(label) } as const;
  await log.tx.checkpoint.deleteMany({ where: { workspaceId: log.workspaceId, ...same, ...UNCLAIMED } });
  await addCheckpoint(log, run, "milestone", label, how);
}

/** A checkpoint holds no state, so deleting one can harm neither a resume nor a restore to another. */
export async function rotateMoveCheckpoints({ tx, workspaceId }: Log): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM checkpoint
    WHERE workspace_id = ${workspaceId}::uuid AND NOT pinned AND name IS NULL AND number IN (
      SELECT number FROM checkpoint WHERE workspace_id = ${workspaceId}::uuid AND kind = 'move'
      ORDER BY number DESC OFFSET ${moveCheckpointsKept()})`;
}

/** Oldest first. */
export async function listCheckpoints(db: Reader, workspaceId: string): Promise<CheckpointView[]> {
  const rows = await db.checkpoint.findMany({ where: { workspaceId }, orderBy: { number: "asc" } });
  return rows.map(checkpointView);
}

/** The newest checkpoint that marks finished work, rather than a change of status. */
export async function lastWorkCheckpoint(
  db: Reader,
  workspaceId: string,
): Promise<CheckpointView | undefined> {
  const row = await db.checkpoint.findFirst({
    where: { workspaceId, kind: { in: ["document", "milestone"] } },
    orderBy: { number: "desc" },
  });
  return row ? checkpointView(row) : undefined;
}
