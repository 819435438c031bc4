import type { Reader } from "../log/log.ts";
import { storableText } from "../storage/storable-text.ts";
import { requireCheckpoint } from "./require-checkpoint.ts";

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
