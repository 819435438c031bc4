import { brotliDecompressSync, constants } from "node:zlib";
import type { Codec, Database } from "@dogear/db";
import { IgnoreRules, isBackup, isIgnoreFile, type PrivateFile } from "@dogear/formats/recognise";
import { appendTo, listDocuments, type Reader, readIntact } from "@dogear/state";
import { isWritten } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { findPrivate } from "./find-private.ts";
import { withhold } from "./withhold.ts";

/**
 * Withholds the private files of a course that was stored before they were kept out, going by the ignore files that
 * were stored with them. It happens once, before anything is handed on. Resolves to what to tell a person.
 */
export async function screenCourse(db: Database, course: CourseRef): Promise<string[]> {
  const where = { id: course.id, screened: false };
  if ((await db.prisma.workspace.count({ where })) === 0) return [];
  return appendTo(db, { workspaceId: course.id, actor: "Dogear" }, async (log) => {
    const { count } = await log.tx.workspace.updateMany({ where, data: { screened: true } });
    if (count === 0) return [];
    const documents = await listDocuments(log.tx, course.id);
    const rules = new IgnoreRules();
    for (const head of documents.filter((each) => isWritten(each) && isIgnoreFile(each.path))) {
      const bytes = await readIntact(log.tx, head);
      if (bytes) rules.add({ path: head.path, bytes });
    }
    const barred = await findBackups(log.tx, course.id);
    return withhold(log, await findPrivate(log.tx, course, documents, { rules, barred }));
  });
}

/** Enough of a compressed file to get its first bytes from. */
const OPENING_BYTES = 16 * 1024;

/** Any revision counts: a backup that was deleted from the folder is still in the history. */
async function findBackups(db: Reader, courseId: string): Promise<PrivateFile[]> {
  const rows = await db.$queryRaw<{ path: string; codec: Codec; opening: Uint8Array }[]>`
    SELECT r.path, r.codec::text, substring(r.content FOR CASE r.codec WHEN 'plain' THEN 16 ELSE ${OPENING_BYTES}::int END) AS opening
    FROM document d JOIN revision r ON r.document_id = d.id
    WHERE d.workspace_id = ${courseId}::uuid AND r.kind IN ('file', 'source') AND r.presence = 'written'`;
  return rows
    .filter(({ codec, opening }) => isBackup(codec === "brotli" ? unpackOpening(opening) : opening))
    .map(({ path }) => ({ path, reason: "backup" }));
}

function unpackOpening(opening: Uint8Array): Uint8Array {
  try {
    return brotliDecompressSync(opening, { finishFlush: constants.BROTLI_OPERATION_FLUSH });
  } catch {
    // What is damaged is never exported.
    return new Uint8Array();
  }
}
