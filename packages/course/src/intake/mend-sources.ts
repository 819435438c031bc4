import type { Database } from "@dogear/db";
import { appendTo, damagedAmong, listDocuments, readIntact } from "@dogear/state";
import { isWritten, ofKind } from "../course/documents.ts";
import type { CourseRef } from "../course/load-course.ts";
import { type Incoming, prepare } from "./incoming.ts";
import { takeIn } from "./take-in.ts";

/** Takes a source's text from it again, where that text is damaged. One that is damaged itself is done without, until a folder brings it back. */
export async function mendSources(db: Database, course: CourseRef, actor: string): Promise<void> {
  const documents = (await listDocuments(db.prisma, course.id)).filter(isWritten);
  const damaged = await damagedAmong(db.prisma, ofKind(documents, "source-text"));
  if (damaged.length === 0) return;

  const paths = new Set(damaged.map(({ path }) => path));
  const files: Incoming[] = [];
  const absent: string[] = [];
  for (const source of ofKind(documents, "source").filter(({ path }) => paths.has(path))) {
    const bytes = await readIntact(db.prisma, source);
    if (bytes) files.push(await prepare({ path: source.path, bytes }, source.documentId, { isSource: true }));
    else absent.push(source.documentId);
  }
  await appendTo(db, { workspaceId: course.id, actor }, (log) => takeIn(log, course, { files, absent }));
}
