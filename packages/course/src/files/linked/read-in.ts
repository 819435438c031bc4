import { counted } from "@dogear/basics";
import type { Database, Transaction } from "@dogear/db";
import { type Choices, isStatePath } from "@dogear/formats/recognise";
import { describeTooLarge, type Known, listFolder, stillChanging } from "@dogear/formats/scan";
import { addEvent, appendWithin, listDocuments, type RevisionView, sameBytes } from "@dogear/state";
import { documentIds, isFile } from "../../model/documents.ts";
import { isCoursePart, markOf } from "../../model/material.ts";
import { screenCourse } from "../privacy/screen-course.ts";
import { stopSending } from "../privacy/stop-sending.ts";
import { compareFiles, type Remembered } from "../take-in/compare-files.ts";
import { sourcePaths } from "../take-in/incoming.ts";
import { isAbsent } from "../take-in/record-piece.ts";
import { takeIn } from "../take-in/take-in.ts";
import { findAbsences } from "./absences.ts";
import { applyRules } from "./apply-rules.ts";
import { type FolderMemory, rememberedOf } from "./folder-memory.ts";
import { FolderReader, type Wanted } from "./folder-reader.ts";
import { type Link, noteTooLarge, withFolder } from "./link.ts";
import { findDamaged, mend } from "./mend.ts";
import { withoutFigures } from "./write-figures.ts";

interface ReadOptions {
  choices?: Choices | undefined;
  mendAll?: boolean | undefined;
}

interface Reading extends ReadOptions {
  link: Link;
  actor: string;
  reader: FolderReader;
  warnings: string[];
}

const MOST_TRIES = 6;

/** Takes what a person changed in a linked folder into its course. Resolves to any warnings. */
export async function readIn(
  db: Database,
  link: Link,
  actor: string,
  options: ReadOptions = {},
): Promise<string[]> {
  const warnings = await screenCourse(db, link.course);
  const reading = { ...options, link, actor, warnings, reader: new FolderReader() };
  for (let tries = 1; ; tries++) {
    const slow = await withFolder(db, link, (tx, memory) => readUnlessSlow(tx, memory, reading));
    if (!slow[0]) return [...new Set(warnings)];
    if (tries === MOST_TRIES) throw stillChanging(slow[0].file.path);
    await reading.reader.readAhead(slow);
  }
}

/** Resolves to the files that have to be read, with no lock held, before anything can be taken in. */
async function readUnlessSlow(tx: Transaction, memory: FolderMemory, reading: Reading): Promise<Wanted[]> {
  const { link, actor, choices, reader, warnings } = reading;
  const stored = await listDocuments(tx, link.course.id);
  const listing = await listFolder(link.path, knownOf(stored, memory.all));
  const ruled = await applyRules(tx, link, actor, listing, stored);
  warnings.push(...ruled.warnings);
  const documents = ruled.changed ? await listDocuments(tx, link.course.id) : stored;
  const listed = (await withoutFigures(tx, link, ruled.files, documents)).filter(
    ({ path }) => !isStatePath(path),
  );

  // A file that has gone from another folder, and that this one still has, arrives again.
  const held = documentIds(documents.filter((head) => !isAbsent(head)));
  const remembered = memory.all.filter(({ documentId }) => held.has(documentId));
  const lastAt = new Map(remembered.map((last) => [last.path, last]));
  const sources = sourcePaths(documents);
  const { files, slow } = await reader.look(
    listed.map((file) => ({ file, last: lastAt.get(file.path), isSource: sources.has(file.path) })),
  );
  if (slow.length > 0) return slow;

  const changes = await compareFiles(tx, link.course.id, files, remembered);
  const { absent, warnings: keptElsewhere } = await findAbsences(tx, link, changes.unseen);
  const damaged = await findDamaged(tx, documents, listed, { all: reading.mendAll ?? false });
  const ids = new Map(changes.known);
  const gone = [...changes.deleted, ...absent];
  if (changes.files.length + gone.length + damaged.length > 0 || choices) {
    await appendWithin(tx, { workspaceId: link.course.id, actor }, async (log) => {
      await mend(log, damaged);
      const takenIn = await takeIn(log, link.course, { ...changes, absent, choices, top: listing.top });
      const taken = changes.files.filter(({ path }) => takenIn.ids.has(path));
      for (const { path, documentId } of taken) {
        if (documentId === undefined) ids.set(path, takenIn.ids.get(path) ?? "");
      }
      const isRenamed = (head: RevisionView) => files.some(({ sha256 }) => sameBytes(sha256, head.sha256));
      const deleted = documents.filter((head) => gone.includes(head.documentId) && !isRenamed(head));
      warnings.push(...takenIn.warnings, ...(await stopSending(log, deleted)));
      const count = taken.length + gone.length;
      const text = `Read ${counted(count, "change")} from the folder`;
      if (count > 0) await addEvent(log, null, { type: "note", text });
    });
  }
  warnings.push(...listing.warnings, ...keptElsewhere, ...describeTooLarge(listing.tooLarge));

  const goneIds = new Set(gone);
  const now = rememberedOf(
    listed.map((file) => (reader.unsure.has(file.path) ? { ...file, atRest: false } : file)),
    new Map(files.map(({ path, sha256 }) => [path, sha256])),
    ids,
  );
  // What is out of sight and not deleted stays remembered, or it would be copied out again.
  await memory.replace([...changes.unseen.filter(({ documentId }) => !goneIds.has(documentId)), ...now]);
  await noteTooLarge(tx, link, listing.tooLarge);
  return [];
}

function knownOf(documents: readonly RevisionView[], remembered: readonly Remembered[]): Known {
  const paths = (test: (head: RevisionView) => boolean) =>
    documents.filter((head) => isFile(head) && test(head)).map(({ path }) => path);
  return {
    stamps: new Map(remembered.map(({ path, stamp }) => [path, stamp])),
    parts: paths(isCoursePart),
    marked: paths(({ attributes }) => markOf(attributes) === "marked"),
  };
}
