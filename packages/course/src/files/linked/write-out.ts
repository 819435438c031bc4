import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Database } from "@dogear/db";
import {
  damagedAmong,
  listDocuments,
  type Reader,
  type RevisionView,
  readEach,
  sameBytes,
} from "@dogear/state";
import { documentIds, isFile } from "../../model/documents.ts";
import { isCoursePart } from "../../model/material.ts";
import type { Remembered } from "../take-in/compare-files.ts";
import { isAbsent } from "../take-in/record-piece.ts";
import { type Access, inspect, removeTemporaries, syncFolder, writeByRename } from "./disk.ts";
import { type Link, withFolder } from "./link.ts";
import { writeFigures } from "./write-figures.ts";
import { writeStateFiles } from "./write-state-files.ts";

export interface WrittenOut {
  /** Files that had changed since they were last seen. They were left as they are, to be read in first. */
  changed: string[];
  /** Paths where something other than a plain file is in the way. */
  blocked: string[];
}

/** Brings a linked folder up to date with its course. Each file is hashed again just before it is touched. */
export function writeOut(db: Database, link: Link): Promise<WrittenOut> {
  return withFolder(db, link, async (tx, memory) => {
    const documents = await listDocuments(tx, link.course.id);
    const wanted = new Map(documents.filter(isFile).map((each) => [each.documentId, each]));
    const absentElsewhere = documentIds(documents.filter(isAbsent));
    const accessBefore = new Map<string, Access>();
    const held = new Map(memory.all.map((file) => [file.documentId, file]));
    const result: WrittenOut = { changed: [], blocked: [] };

    const moving = [...wanted.values()].filter(
      (head) => (held.get(head.documentId) ?? head).path !== head.path,
    );
    const damaged = new Set(await damagedAmong(tx, moving));

    // Removals come first, since a renamed document may want the path that another is leaving.
    for (const last of memory.all) {
      const head = wanted.get(last.documentId);
      if (head?.path === last.path || absentElsewhere.has(last.documentId)) continue;
      const found = await inspect(link.path, last.path);
      if (found.kind === "file" && !sameBytes(found.sha256, last.sha256)) {
        result.changed.push(last.path);
        wanted.delete(last.documentId);
      } else if (head && damaged.has(head)) {
        wanted.delete(last.documentId);
      } else {
        if (found.kind === "file") {
          accessBefore.set(last.documentId, found.access);
          await rm(join(link.path, last.path), { force: true });
        }
        held.delete(last.documentId);
      }
    }

    const outdated = [...wanted.values()].filter((head) => {
      const last = held.get(head.documentId);
      return !(last && sameBytes(last.sha256, head.sha256));
    });
    const folders = new Set<string>();
    for await (const [head, bytes] of readInTurn(tx, outdated)) {
      const outcome =
        bytes &&
        (await replace(link.path, head, bytes, held.get(head.documentId), accessBefore.get(head.documentId)));
      if (outcome === "written") {
        held.set(head.documentId, head);
        folders.add(dirname(join(link.path, head.path)));
      } else if (outcome) result[outcome].push(head.path);
    }
    // Each folder once, and before any of its files is noted as written.
    for (const folder of folders) {
      await removeTemporaries(folder);
      await syncFolder(folder);
    }

    await memory.replace([...held.values()]);
    await writeFigures(tx, link, documents);
    await writeStateFiles(tx, link);
    return result;
  });
}

/** The course's own texts come many to a query. Any other file may be media, and comes alone. */
async function* readInTurn(db: Reader, heads: readonly RevisionView[]) {
  yield* readEach(db, heads.filter(isCoursePart));
  for (const head of heads) if (!isCoursePart(head)) yield* readEach(db, [head]);
}

async function replace(
  root: string,
  head: RevisionView,
  bytes: Uint8Array,
  last: Remembered | undefined,
  access: Access | undefined,
) {
  const found = await inspect(root, head.path);
  if (found.kind === "foreign") return "blocked";
  if (found.kind === "file" && sameBytes(found.sha256, head.sha256)) return "written";
  if (found.kind === "file" && !(last && sameBytes(found.sha256, last.sha256))) return "changed";
  await writeByRename(root, head.path, bytes, access);
  return "written";
}
