import { type Checkpoint, type CheckpointKind, Prisma } from "@dogear/db";
import { moveCheckpointsKept } from "../../env.ts";
import { type Bytes, sameBytes, sha256 } from "../values/digest.ts";
import { storableText } from "../values/storable-text.ts";
import { announceCheckpoint } from "./announce.ts";
import type { Log, Reader, Standing } from "./log.ts";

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

/** Marks the log as it stands now, and returns the checkpoint's number. Turns are too many for webhooks. */
export async function addCheckpoint(
  log: Log,
  run: Standing,
  kind: CheckpointKind,
  label: string,
): Promise<number> {
  const checkpoint = nextCheckpoint(log, run, kind, label);
  await log.together([checkpointWrite(log, checkpoint)]);
  if (kind !== "turn") await announceCheckpoint(log, run.id, checkpoint);
  return checkpoint.number;
}

/** Its writes are left `alongside` a step's row. */
export async function addMilestone(
  log: Log,
  run: Standing,
  label: string,
  alongside: Prisma.Sql[],
): Promise<void> {
  const milestone = nextCheckpoint(log, run, "milestone", label);
  alongside.push(...milestoneWrites(log, milestone));
  await announceCheckpoint(log, run.id, milestone);
}

/** A run has each milestone once, so reaching it again moves it up. */
export function milestoneWrites(log: Log, milestone: Vouched): Prisma.Sql[] {
  const dropEarlier = Prisma.sql`
    DELETE FROM checkpoint
    WHERE workspace_id = ${log.workspaceId}::uuid AND kind = 'milestone' AND run_id = ${milestone.runId}::uuid
      AND label = ${milestone.label} AND NOT pinned AND name IS NULL`;
  return [dropEarlier, checkpointWrite(log, milestone)];
}

/** Takes its number and position now. */
export function nextCheckpoint(log: Log, run: Standing, kind: CheckpointKind, label: string): Vouched {
  const { id: runId, status, phase } = run;
  const place = { number: log.nextCheckpointNumber(), position: log.position };
  return { ...place, kind, label: storableText(label), runId, status, phase };
}

export function checkpointWrite({ workspaceId }: Log, checkpoint: Vouched): Prisma.Sql {
  const { number, position, kind, label, runId, status, phase } = checkpoint;
  return Prisma.sql`
    INSERT INTO checkpoint (workspace_id, number, position, kind, label, run_id, status, phase, sha256)
    VALUES (${workspaceId}::uuid, ${number}, ${position}, ${kind}::checkpoint_kind, ${label}, ${runId}::uuid,
            ${status}::run_status, ${phase}, ${checksumOf(checkpoint)})`;
}

/**
 * Makes room for the pair of checkpoints that is written together with it. A checkpoint holds no state, so
 * deleting one can harm neither a resume nor a restore to another.
 */
export function rotationWrite({ workspaceId }: Log): Prisma.Sql {
  return Prisma.sql`
    DELETE FROM checkpoint
    WHERE workspace_id = ${workspaceId}::uuid AND NOT pinned AND name IS NULL AND number = ANY (ARRAY(
      SELECT number FROM checkpoint WHERE workspace_id = ${workspaceId}::uuid AND kind = 'move'
      ORDER BY number DESC OFFSET ${moveCheckpointsKept() - 2}))`;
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
