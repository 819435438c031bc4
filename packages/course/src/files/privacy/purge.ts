import { counted } from "@dogear/basics";
import type { Database } from "@dogear/db";
import { listBriefly } from "@dogear/errors";
import { PRIVATE_REASONS, type PrivateReason } from "@dogear/formats/recognise";
import { addEvent, appendTo, audit, type Reader } from "@dogear/state";
import { COURSE, type CourseRef } from "../../model/load-course.ts";
import { forgetSections } from "./forget-sections.ts";
import { screenCourse } from "./screen-course.ts";

/** A private file that is still stored, with all its versions and any text that was taken from it. */
export interface WithheldFile {
  slug: string;
  path: string;
  /** Why it counts as private, as the end of "It is…". */
  reason: string;
  bytes: number;
}

/** Every course's withheld files, by course and path. */
export async function listWithheld(db: Database): Promise<WithheldFile[]> {
  const unscreened = await db.prisma.workspace.findMany({ where: { kind: COURSE, screened: false } });
  for (const course of unscreened) await screenCourse(db, course);
  const rows = await db.prisma.$queryRaw<(WithheldFile & { reason: PrivateReason })[]>`
    SELECT w.slug, last.path, min(d.withheld_as) AS reason, sum(octet_length(r.content))::float8 AS bytes
    FROM document d JOIN workspace w ON w.id = d.workspace_id
    JOIN revision last ON last.document_id = d.id AND last.position = d.withheld_through
    JOIN revision r ON r.document_id = d.id AND r.position <= d.withheld_through
    WHERE d.withheld_as IS NOT NULL GROUP BY w.slug, last.path ORDER BY w.slug, last.path`;
  return rows.map((row) => ({ ...row, reason: PRIVATE_REASONS[row.reason] }));
}

/** The position after which a prompt may quote material that is now withheld. */
export async function withheldMaterialSince(db: Reader, { id }: CourseRef): Promise<number | undefined> {
  const [{ since }] = await db.$queryRaw<[{ since: number | null }]>`
    SELECT min(r.position) AS since FROM document d JOIN revision r ON r.document_id = d.id
    WHERE d.workspace_id = ${id}::uuid AND r.position <= d.withheld_through AND r.kind = 'source'`;
  return since ?? undefined;
}

/** Deletes for good those of the named files that are withheld. No folder is touched. Resolves to how many went. */
export async function purgeWithheld(
  db: Database,
  files: readonly Pick<WithheldFile, "slug" | "path">[],
  actor: string,
): Promise<number> {
  const slugs = [...new Set(files.map(({ slug }) => slug))];
  let purged = 0;
  for (const { id, slug } of await db.prisma.workspace.findMany({ where: { slug: { in: slugs } } })) {
    const named = files.filter((file) => file.slug === slug).map(({ path }) => path);
    purged += await appendTo(db, { workspaceId: id, actor }, async (log) => {
      const found = await log.tx.$queryRaw<{ id: string; path: string }[]>`
        SELECT d.id, r.path FROM document d JOIN revision r ON r.document_id = d.id AND r.position = d.withheld_through
        WHERE d.workspace_id = ${id}::uuid AND d.withheld_as IS NOT NULL AND r.path = ANY (${named}::text[])`;
      if (found.length === 0) return 0;
      const ids = found.map((each) => each.id);
      // Prompts outlast their run, and any that was sent since a file became material may quote it.
      await log.tx.$executeRaw`
        DELETE FROM attempt_prompt p USING attempt a JOIN run r ON r.id = a.run_id
        WHERE p.attempt_id = a.id AND r.workspace_id = ${id}::uuid AND a.position > (
          SELECT min(position) FROM revision WHERE document_id = ANY (${ids}::uuid[]) AND kind = 'source')`;
      const where = { documentId: { in: ids }, kind: "source" };
      const sources = await log.tx.revision.findMany({ where, select: { path: true } });
      await forgetSections(log, [...new Set(sources.map(({ path }) => path))]);
      // A lesson may have been written since under the id of a file that once was that lesson.
      await log.tx
        .$executeRaw`DELETE FROM document WHERE id = ANY (${ids}::uuid[]) AND head = withheld_through`;
      await log.tx.$executeRaw`
        DELETE FROM revision r USING document d
        WHERE d.id = ANY (${ids}::uuid[]) AND r.document_id = d.id AND r.position <= d.withheld_through`;
      await log.tx.document.updateMany({
        where: { id: { in: ids } },
        data: { withheldThrough: 0, withheldAs: null },
      });

      const paths = [...new Set(found.map(({ path }) => path))].sort();
      await addEvent(log, null, { type: "note", text: `Purged ${counted(paths.length, "private file")}` });
      await audit(log, "deleted", `Purged ${listBriefly(paths)}.`);
      return paths.length;
    });
  }
  return purged;
}
