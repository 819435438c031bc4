import { Prisma, prepared } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { Reader } from "../log/log.ts";
import { type Packed, unpack } from "../values/pack.ts";
import {
  attributesSchema,
  type Content,
  provenanceSchema,
  type RevisionRef,
  type RevisionView,
} from "./revision.ts";

type Row = Omit<RevisionView, "attributes" | "provenance"> & { attributes: string; provenance: string };

/** What is withheld is left out here, so that nothing built on it can list, restore or copy it. */
async function selectRevisions(db: Reader, where: Prisma.Sql, sql = Prisma.sql): Promise<RevisionView[]> {
  const rows = await db.$queryRaw<Row[]>(sql`
    SELECT d.id AS "documentId", r.kind, r.position, r.path, r.attributes, r.presence::text, r.sha256,
           r.origin::text, r.author, r.provenance, r.copy_of AS "copyOf", r.shadowed, r.created_at AS "createdAt"
    FROM document d JOIN revision r ON r.document_id = d.id
    WHERE ${where} AND r.position > d.withheld_through ORDER BY r.position`);
  return rows.map((row) => {
    const { inputs, notes } = provenanceSchema.parse(JSON.parse(row.provenance));
    const attributes = attributesSchema.parse(JSON.parse(row.attributes));
    return { ...row, attributes, provenance: { inputs, notes } };
  });
}

/** Every document's current revision, or the one that was current `at` a position. Deleted ones are included. */
export function listDocuments(db: Reader, workspaceId: string, at?: number): Promise<RevisionView[]> {
  const head =
    at === undefined
      ? Prisma.sql`d.head`
      : Prisma.sql`(SELECT max(position) FROM revision WHERE document_id = d.id AND position <= ${at} AND NOT shadowed)`;
  return selectRevisions(db, Prisma.sql`d.workspace_id = ${workspaceId}::uuid AND r.position = ${head}`);
}

export async function currentRevision(db: Reader, documentId: string): Promise<RevisionView | undefined> {
  const [revision] = await selectRevisions(
    db,
    Prisma.sql`d.id = ${documentId}::uuid AND r.position = d.head`,
    prepared,
  );
  return revision;
}

/** One document's revisions, or those of a whole workspace. Oldest first. */
export function listRevisions(db: Reader, workspaceId: string, documentId?: string): Promise<RevisionView[]> {
  const one = documentId === undefined ? Prisma.empty : Prisma.sql`AND d.id = ${documentId}::uuid`;
  return selectRevisions(db, Prisma.sql`d.workspace_id = ${workspaceId}::uuid ${one}`);
}

export function storedContent(db: Reader, { documentId, position }: RevisionRef): Promise<Content> {
  return db.revision.findUniqueOrThrow({
    where: { documentId_position: { documentId, position } },
    select: { content: true, codec: true, sha256: true, presence: true },
  });
}

/** The revision's bytes, or `undefined` if they no longer match their checksum. */
export async function readIntact(db: Reader, revision: RevisionRef): Promise<Buffer | undefined> {
  return unpack(await storedContent(db, revision));
}

export async function readContent(db: Reader, revision: RevisionRef): Promise<Buffer> {
  const content = await readIntact(db, revision);
  if (content) return content;
  const { documentId, position } = revision;
  const damaged = await db.revision.findFirst({ where: { documentId, position }, select: { path: true } });
  throw new DogearError({
    kind: "failed",
    code: "damaged-revision",
    message: `The stored copy of ${damaged?.path} no longer matches its checksum.`,
    hint: "Resume the course: it falls back to the newest good copy, or writes that piece again.",
  });
}

/** In one round trip, the text of a workspace's only document of a kind, if that is written. */
export async function readCurrentOfKind(
  db: Reader,
  workspaceId: string,
  kind: string,
): Promise<Buffer | undefined> {
  const [head] = await db.$queryRaw<(RevisionRef & Packed)[]>(prepared`
    SELECT d.id AS "documentId", r.position, r.content, r.codec::text, r.sha256
    FROM document d, LATERAL (SELECT * FROM revision WHERE document_id = d.id AND position = d.head LIMIT 1) AS r
    WHERE d.workspace_id = ${workspaceId}::uuid AND r.kind = ${kind} AND r.presence = 'written'
    ORDER BY r.position LIMIT 1`);
  // The second reading is for its error, which says what is damaged.
  return head && (unpack(head) ?? readContent(db, head));
}

const BATCH = 100;

/** `readIntact` for many, in their order, with one query for each hundred. */
export async function* readEach<R extends RevisionRef>(
  db: Reader,
  revisions: readonly R[],
): AsyncGenerator<[revision: R, bytes: Buffer | undefined]> {
  for (let from = 0; from < revisions.length; from += BATCH) {
    const batch = revisions.slice(from, from + BATCH);
    const rows = await db.$queryRaw<(Packed & { index: number })[]>`
      SELECT wanted.index::int, r.content, r.codec::text, r.sha256
      FROM unnest(${batch.map((each) => each.documentId)}::uuid[], ${batch.map((each) => each.position)}::int[])
        WITH ORDINALITY AS wanted (document_id, position, index)
      JOIN revision r USING (document_id, position) ORDER BY wanted.index`;
    for (const row of rows) {
      const revision = batch[row.index - 1];
      if (revision) yield [revision, unpack(row)];
    }
  }
}
