import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { ListedFile } from "@dogear/formats/scan";
import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { isFile } from "../../model/documents.ts";
import { isUnchangedFigure, shownFigures } from "../../model/figures.ts";
import { glance, inspect, writeWhole } from "./disk.ts";
import type { Link } from "./link.ts";

// A folder gets copies of the figures that its lessons show, and no others: its sources may be kept out of git on
// purpose. A copy is known by its name and checksum, so the folder need not remember it. One that has been edited is a
// person's own file.

/** Writes the figures that the folder lacks, and removes the copies of those that are withheld or that nothing shows. */
export async function writeFigures(
  db: Reader,
  link: Link,
  documents: readonly RevisionView[],
): Promise<void> {
  for (const figure of shownFigures(documents, isFile)) {
    if ((await glance(link.path, figure.path)).kind !== "absent") continue;
    const bytes = await readIntact(db, figure);
    if (bytes) await writeWhole(link.path, figure.path, bytes);
  }
  const kept = new Set([...shownFigures(documents), ...documents.filter(isFile)].map(({ path }) => path));
  for (const path of await everyFigure(db, link)) {
    if (!kept.has(path) && (await isCopy(link, path))) await rm(join(link.path, path), { force: true });
  }
}

/** A folder's files, less the copies of figures. */
export async function withoutFigures(
  db: Reader,
  link: Link,
  files: readonly ListedFile[],
  documents: readonly RevisionView[],
): Promise<ListedFile[]> {
  const figures = files.some(({ path }) => path.startsWith("figures/"))
    ? await everyFigure(db, link)
    : undefined;
  for (const { path } of documents.filter(isFile)) figures?.delete(path);
  const own: ListedFile[] = [];
  for (const file of files) if (!(figures?.has(file.path) && (await isCopy(link, file.path)))) own.push(file);
  return own;
}

async function isCopy(link: Link, path: string): Promise<boolean> {
  const found = await inspect(link.path, path);
  return found.kind === "file" && isUnchangedFigure(path, found.sha256);
}

/** The withheld ones too, or their copies would come back in as new files. */
async function everyFigure(db: Reader, { course }: Link): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ path: string }[]>`
    SELECT r.attributes::json ->> 'figure' AS path
    FROM document d JOIN revision r ON r.document_id = d.id AND r.position = d.head
    WHERE d.workspace_id = ${course.id}::uuid AND r.kind = 'figure'`;
  return new Set(rows.map(({ path }) => path));
}
