import type { Transaction } from "@dogear/db";
import { listBriefly } from "@dogear/errors";
import type { Remembered } from "../take-in/compare-files.ts";
import { glance } from "./disk.ts";
import { type Link, THIS_HOST } from "./link.ts";

export interface Absences {
  /** Ids of the documents that no folder within reach still has. */
  absent: string[];
  warnings: string[];
}

/**
 * Says which of the files that a scan did not show have really gone. One that is too large, ignored or behind a
 * link is still there, and must not be paid for again. One that another folder has is not this folder's to delete.
 */
export async function findAbsences(
  tx: Transaction,
  link: Link,
  unseen: readonly Remembered[],
): Promise<Absences> {
  const gone = new Map<string, string>();
  for (const { documentId, path } of unseen)
    if ((await glance(link.path, path)).kind === "absent") gone.set(documentId, path);
  if (gone.size === 0) return { absent: [], warnings: [] };

  const others = await tx.linkedFolder.findMany({
    where: { workspaceId: link.course.id, host: THIS_HOST, id: { not: link.id } },
    include: { files: true },
    orderBy: { id: "asc" },
  });
  const warnings: string[] = [];
  for (const other of others) {
    const kept: string[] = [];
    for (const { documentId, path } of other.files) {
      const here = gone.get(documentId);
      if (here === undefined || (await glance(other.path, path).catch(() => undefined))?.kind !== "file")
        continue;
      gone.delete(documentId);
      kept.push(here);
    }
    if (kept.length === 0) continue;
    warnings.push(
      `Gone from ${link.path}, but kept in the course because ${other.path} still has a copy: ${listBriefly(kept.sort())}. To delete a file, delete it there too, or in the dashboard.`,
    );
  }
  return { absent: [...gone.keys()], warnings };
}
