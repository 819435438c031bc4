import { appendWithin, type Log, listDocuments, sameBytes } from "@dogear/state";
import { markOf } from "../../model/material.ts";
import { leaveOut } from "./stop-sending.ts";

/**
 * Goes through the forks that hold copies of some of a course's documents, with each copy's original by id. A fork
 * that has a linked folder is passed over, since it has ignore files of its own. Locks are taken from older to newer.
 */
export async function inForks(
  { tx, workspaceId, actor }: Log,
  documentIds: readonly string[],
  work: (fork: Log, originals: ReadonlyMap<string, string>) => Promise<void>,
): Promise<void> {
  // A fork's revisions keep their positions.
  const copies = await tx.$queryRaw<{ forkId: string; copy: string; original: string }[]>`
    SELECT DISTINCT fork.id AS "forkId", d.id AS copy, original.document_id AS original
    FROM workspace w JOIN workspace fork ON fork.forked_from = w.slug AND fork.created_at > w.created_at
    JOIN document d ON d.workspace_id = fork.id JOIN revision r ON r.document_id = d.id
    JOIN revision original ON (original.position, original.path, original.sha256) = (r.position, r.path, r.sha256)
    WHERE w.id = ${workspaceId}::uuid AND original.document_id = ANY (${documentIds}::uuid[])
      AND NOT EXISTS (SELECT FROM linked_folder WHERE workspace_id = fork.id)
    ORDER BY fork.id`;
  for (const forkId of new Set(copies.map((each) => each.forkId))) {
    const originals = new Map(copies.map(({ copy, original }) => [copy, original]));
    await appendWithin(tx, { workspaceId: forkId, actor }, (fork) => work(fork, originals));
  }
}

/** A new fork leaves out what its original leaves out today, though its checkpoint may be from before that was said. */
export async function keepLeftOut(fork: Log, originalId: string): Promise<void> {
  const originals = await listDocuments(fork.tx, originalId);
  const leftOut = originals.filter(({ attributes }) => markOf(attributes) === "left-out");
  await leaveOut(fork, (head) =>
    leftOut.some(({ path, sha256 }) => path === head.path || sameBytes(sha256, head.sha256)),
  );
}
