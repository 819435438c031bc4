import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "@dogear/db";
import { listDocuments, type RevisionView, readIntact, sameBytes } from "@dogear/state";
import { isFile } from "../course/documents.ts";
import type { Remembered } from "../intake/compare-files.ts";
import { inspect, writeWhole } from "./disk.ts";
import { type Link, withFolder } from "./link.ts";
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
    const wanted = new Map(
      (await listDocuments(tx, link.course.id)).filter(isFile).map((each) => [each.documentId, each]),
    );
    const held = new Map(memory.all.map((file) => [file.documentId, file]));
    const result: WrittenOut = { changed: [], blocked: [] };

    // Removals come first, since a renamed document may want the path that another is leaving.
    for (const last of memory.all) {
      const head = wanted.get(last.documentId);
      if (head?.path === last.path) continue;
      const found = await inspect(link.path, last.path);
      if (found.kind === "file" && !sameBytes(found.sha256, last.sha256)) {
        result.changed.push(last.path);
        wanted.delete(last.documentId);
      } else if (head && !(await readIntact(tx, head))) {
        wanted.delete(last.documentId);
      } else {
        if (found.kind === "file") await rm(join(link.path, last.path), { force: true });
        held.delete(last.documentId);
      }
    }

    for (const head of wanted.values()) {
      const last = held.get(head.documentId);
      if (last && sameBytes(last.sha256, head.sha256)) continue;
      const bytes = await readIntact(tx, head);
      const outcome = bytes && (await replace(link.path, head, bytes, last));
      if (outcome === "written") held.set(head.documentId, head);
      else if (outcome) result[outcome].push(head.path);
    }

    await memory.replace([...held.values()]);
    await writeStateFiles(tx, link);
    return result;
  });
}

async function replace(root: string, head: RevisionView, bytes: Uint8Array, last: Remembered | undefined) {
  const found = await inspect(root, head.path);
  if (found.kind === "foreign") return "blocked";
  if (found.kind === "file" && sameBytes(found.sha256, head.sha256)) return "written";
  if (found.kind === "file" && !(last && sameBytes(found.sha256, last.sha256))) return "changed";
  await writeWhole(root, head.path, bytes);
  return "written";
}
