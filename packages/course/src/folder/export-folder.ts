import { mkdir } from "node:fs/promises";
import type { Database } from "@dogear/db";
import { badInput, codeOf } from "@dogear/errors";
import { listDocuments, readContent, sameBytes } from "@dogear/state";
import { isFile } from "../course/documents.ts";
import type { CourseRef } from "../course/load-course.ts";
import { inspect, writeWhole } from "./disk.ts";

/** Writes every file of a course, and resolves to how many. It writes nothing if that would replace a different file. */
export async function exportFolder(db: Database, course: CourseRef, root: string): Promise<number> {
  const files = (await listDocuments(db.prisma, course.id)).filter(isFile);
  try {
    await mkdir(root, { recursive: true });
    for (const { path, sha256 } of files) {
      const found = await inspect(root, path);
      if (found.kind === "absent" || (found.kind === "file" && sameBytes(found.sha256, sha256))) continue;
      throw badInput(
        "export-would-overwrite",
        `${root} already has a different ${path}.`,
        "Export to a new or empty folder.",
      );
    }
    for (const file of files) await writeWhole(root, file.path, await readContent(db.prisma, file));
    return files.length;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && "path" in error)) throw error;
    throw badInput(
      "cannot-write",
      `${root} cannot be written to (${codeOf(error)}).`,
      "Give --out a folder that you can write to.",
    );
  }
}
