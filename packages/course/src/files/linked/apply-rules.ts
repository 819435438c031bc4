import type { Transaction } from "@dogear/db";
import { listBriefly } from "@dogear/errors";
import type { ListedFile, Listing } from "@dogear/formats/scan";
import { appendWithin, type RevisionView } from "@dogear/state";
import { isFile } from "../../model/documents.ts";
import { isCoursePart } from "../../model/material.ts";
import { findPrivate } from "../privacy/find-private.ts";
import { release, withheldIn, withhold } from "../privacy/withhold.ts";
import type { Link } from "./link.ts";

interface Ruled {
  /** The folder's files that may be compared with the course. */
  files: ListedFile[];
  /** Some document was withheld or released. */
  changed: boolean;
  warnings: string[];
}

/**
 * Withholds the stored files that a folder's ignore files have come to name, and releases those that they name no
 * longer. The folder that withholds a file forgets it, and one that still remembers it leaves it alone, so two
 * clones with different rules do not take turns.
 */
export async function applyRules(
  tx: Transaction,
  link: Link,
  actor: string,
  listing: Listing,
  documents: readonly RevisionView[],
): Promise<Ruled> {
  const { course } = link;
  const { rules } = listing;
  const withheld = await withheldIn(tx, course.id);
  const named = await findPrivate(tx, course, documents, listing);
  const ignoredParts = documents.filter(
    (head) => isFile(head) && isCoursePart(head) && rules.bars(head.path),
  );
  const warnings =
    ignoredParts.length === 0
      ? []
      : [
          `Named in .dogearignore, so changes in the folder are not read: ${listBriefly(ignoredParts.map(({ path }) => path))}. What was stored is still part of the course, until it is deleted in the dashboard.`,
        ];
  if (withheld.length + named.length === 0) return { files: listing.files, changed: false, warnings };

  const rows = await tx.linkedFile.findMany({
    where: { folderId: link.id },
    select: { documentId: true, path: true },
  });
  const held = new Set(rows.map(({ documentId }) => documentId));
  const heldPaths = new Set(rows.map(({ path }) => path));
  const inUse = new Set(documents.filter(isFile).map(({ path }) => path));
  const listed = new Set(listing.files.map(({ path }) => path));
  const isNamed = (path: string) => rules.bars(path) !== undefined || rules.gitIgnores(path);

  const toWithhold = named.filter(({ head }) => heldPaths.has(head.path) || !isFile(head));
  const waiting = withheld.filter(({ path }) => listed.has(path) && !inUse.has(path));
  const toRelease = waiting.filter(({ path }) => !heldPaths.has(path) && !isNamed(path));
  const changed = toWithhold.length + toRelease.length > 0;
  if (changed) {
    await appendWithin(tx, { workspaceId: course.id, actor }, async (log) => {
      warnings.push(...(await withhold(log, toWithhold)));
      warnings.push(...(await release(log, toRelease)));
    });
  }

  const forgotten = [...toWithhold.map(({ head }) => head), ...withheld.filter(({ path }) => isNamed(path))]
    .map(({ documentId }) => documentId)
    .filter((id) => held.has(id));
  if (forgotten.length > 0)
    await tx.linkedFile.deleteMany({ where: { folderId: link.id, documentId: { in: forgotten } } });

  const out = new Set([
    ...toWithhold.filter(({ head }) => isFile(head)).map(({ head }) => head.path),
    ...waiting.filter(({ path }) => heldPaths.has(path)).map(({ path }) => path),
  ]);
  return { files: listing.files.filter(({ path }) => !out.has(path)), changed, warnings };
}
