import { badInput, DogearError } from "@dogear/errors";
import type { RevisionView } from "../../store/documents/revision.ts";
import { type CheckpointView, checkpointView } from "../../store/log/checkpoints.ts";
import type { Reader } from "../../store/log/log.ts";
import { storableText } from "../../store/values/storable-text.ts";
import { damagedAmong } from "./find-damage.ts";

export async function requireCheckpoint(
  db: Reader,
  workspaceId: string,
  number: number,
): Promise<CheckpointView> {
  const row = await db.checkpoint.findFirst({
    where: { workspaceId, number: Math.min(number, 2 ** 31 - 1) },
  });
  if (!row)
    throw badInput(
      "checkpoint-not-found",
      `There is no checkpoint ${number}.`,
      "List the checkpoints, and pick one of those.",
    );
  const checkpoint = checkpointView(row);
  if (checkpoint.damaged) throw damaged(`Checkpoint ${number} no longer matches its checksum.`);
  return checkpoint;
}

export async function refuseDamaged(
  db: Reader,
  number: number,
  revisions: readonly RevisionView[],
): Promise<void> {
  const paths = (await damagedAmong(db, revisions)).map(({ path }) => path);
  if (paths.length > 0) throw damaged(`Checkpoint ${number} holds a damaged copy of ${paths.join(", ")}.`);
}

function damaged(message: string): DogearError {
  return new DogearError({
    kind: "failed",
    code: "damaged-checkpoint",
    message,
    hint: "Nothing was changed. Pick another checkpoint.",
  });
}

export interface Marks {
  /** Null or blank takes its name away. */
  name?: string | null | undefined;
  pinned?: boolean | undefined;
}

/** A checkpoint that has a name or a pin is never rotated away. */
export async function markCheckpoint(
  db: Reader,
  workspaceId: string,
  number: number,
  { name, pinned }: Marks,
): Promise<void> {
  await requireCheckpoint(db, workspaceId, number);
  const data = { pinned, name: name === undefined ? undefined : storableText(name ?? "").trim() || null };
  await db.checkpoint.updateMany({ where: { workspaceId, number }, data });
  // A cleanup may have deleted it in between, and nobody must believe that it is pinned.
  await requireCheckpoint(db, workspaceId, number);
}
