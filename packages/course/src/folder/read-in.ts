import type { Database } from "@dogear/db";
import {
  addEvent,
  addRevision,
  appendWithin,
  damagedAmong,
  type Log,
  listDocuments,
  type RevisionView,
  sameBytes,
  sha256,
} from "@dogear/state";
import { isFile, writtenAt } from "../course/documents.ts";
import { compareFiles, type Remembered } from "../intake/compare-files.ts";
import { prepare } from "../intake/incoming.ts";
import { takeIn } from "../intake/take-in.ts";
import type { Choices, CourseFile } from "../reading/course-reading.ts";
import { scanFolder } from "../reading/scan-folder.ts";
import { counted } from "../text/counted.ts";
import { inspect } from "./disk.ts";
import { type Link, withFolder } from "./link.ts";

export function rememberedOf(files: readonly CourseFile[], ids: ReadonlyMap<string, string>): Remembered[] {
  return files.flatMap(({ path, bytes }) => {
    const documentId = ids.get(path);
    return documentId ? [{ documentId, path, sha256: sha256(bytes) }] : [];
  });
}

/** Takes what a person changed in a linked folder into its course. Resolves to any warnings. */
export function readIn(db: Database, link: Link, actor: string, choices?: Choices): Promise<string[]> {
  return withFolder(db, link, async (tx, memory) => {
    const { files, warnings } = await scanFolder(link.path);
    const changes = await compareFiles(tx, link.course.id, files, memory.all);
    const deleted = await reallyDeleted(link, memory.all, changes.deleted);
    const count = changes.files.length + deleted.length;
    const damaged = await damagedAmong(tx, (await listDocuments(tx, link.course.id)).filter(isFile));
    const ids = new Map(changes.known);
    if (count > 0 || choices || damaged.length > 0) {
      await appendWithin(tx, { workspaceId: link.course.id, actor }, async (log) => {
        await repair(log, damaged, files);
        const takenIn = await takeIn(log, link.course, { files: changes.files, deleted, choices });
        for (const { path, documentId } of changes.files) {
          if (documentId === undefined) ids.set(path, takenIn.ids.get(path) ?? "");
        }
        warnings.push(...changes.warnings, ...takenIn.warnings);
        const text = `Read ${counted(count, "change")} from the folder`;
        if (count > 0) await addEvent(log, null, { type: "note", text });
      });
    }
    await memory.replace(rememberedOf(files, ids));
    return warnings;
  });
}

/** A file behind a link that the scan did not follow has not been deleted, and must not be paid for again. */
async function reallyDeleted(link: Link, remembered: Remembered[], unseen: string[]): Promise<string[]> {
  const ids = new Set(unseen);
  for (const { documentId, path } of remembered) {
    if (ids.has(documentId) && (await inspect(link.path, path)).kind !== "absent") ids.delete(documentId);
  }
  return [...ids];
}

/** A file that still matches a damaged revision's checksum is the best good copy there can be. */
async function repair(
  log: Log,
  damaged: readonly RevisionView[],
  files: readonly CourseFile[],
): Promise<void> {
  for (const head of damaged) {
    const file = files.find(({ path, bytes }) => path === head.path && sameBytes(sha256(bytes), head.sha256));
    if (!file) continue;
    await addRevision(log, {
      ...head,
      content: (await prepare(file)).content,
      copyOf: writtenAt(head),
    });
    await addEvent(log, null, {
      type: "note",
      text: `Mended the stored copy of ${head.path} from the folder`,
    });
  }
}
