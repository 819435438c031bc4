import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import {
  appendTo,
  appendWithin,
  deleteWorkspace,
  keepRun,
  olderThan,
  readExpiry,
  setArchived,
  transact,
} from "@dogear/state";
import type { Kinds } from "../kinds/kinds.ts";
import type { WorkspaceRef } from "../kinds/workspace-kind.ts";
import { discardOf, weighCleanup } from "./weigh-cleanup.ts";

/** What a stopped run `holds`, which of that the schedule `discards`, and when. */
export async function readKeeping(db: Database, kinds: Kinds, { id }: WorkspaceRef) {
  const expiry = await readExpiry(db.prisma, id);
  const all =
    expiry && (await weighCleanup(db.prisma, kinds, olderThan(0), { workspaceIds: [id], evenIfKept: true }));
  const holds = all?.tallies.get(id);
  return {
    expiry: expiry &&
      holds && {
        ...expiry,
        discards: expiry.discards && discardOf(expiry.discards),
        holds: discardOf(holds),
      },
  };
}

export function keepState(db: Database, ref: WorkspaceRef, actor: string, keep: boolean): Promise<void> {
  return appendTo(db, { workspaceId: ref.id, actor }, (log) => keepRun(log, keep));
}

/** An archived workspace is out of the overview and cannot be started. Nothing of it is deleted. */
export function archiveWorkspace(
  db: Database,
  ref: WorkspaceRef,
  actor: string,
  archived: boolean,
): Promise<void> {
  return appendTo(db, { workspaceId: ref.id, actor }, (log) => setArchived(log, archived));
}

/** Its linked folders keep their files, and its forks share no row with it. */
export async function deleteForGood(
  db: Database,
  ref: WorkspaceRef,
  actor: string,
  typedSlug: string,
): Promise<void> {
  if (typedSlug.trim().normalize() !== ref.slug.normalize()) {
    throw badInput(
      "slug-mismatch",
      `${ref.slug} was not deleted: that is not its slug.`,
      `Type ${ref.slug} to confirm.`,
    );
  }
  await transact(db, async (tx) => {
    // A folder's lock comes before the workspace's. Left to the cascade, this would deadlock with a copy-out.
    await tx.linkedFolder.deleteMany({ where: { workspaceId: ref.id } });
    await appendWithin(tx, { workspaceId: ref.id, actor }, deleteWorkspace);
  });
}
