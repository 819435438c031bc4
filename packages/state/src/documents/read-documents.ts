import { Prisma } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { Reader } from "../log/log.ts";
import { unpack } from "../storage/pack.ts";
import { attributesSchema, provenanceSchema, type RevisionRef, type RevisionView } from "./revision.ts";

type Row = Omit<RevisionView, "attributes" | "provenance"> & { attributes: string; provenance: string };

async function currentRevisions(db: Reader, where: Prisma.Sql): Promise<RevisionView[]> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT d.id AS "documentId", d.kind, r.position, r.path, r.attributes, r.presence::text, r.sha256,
           r.origin::text, r.author, r.provenance, r.created_at AS "createdAt"
    FROM document d JOIN revision r ON r.document_id = d.id AND r.position = d.head
    WHERE ${where} ORDER BY r.position`;
  return rows.map((row) => {
    const { inputs, notes } = provenanceSchema.parse(JSON.parse(row.provenance));
    const attributes = attributesSchema.parse(JSON.parse(row.attributes));
    return { ...row, attributes, provenance: { inputs, notes } };
  });
}

/** The current revision of every document of a workspace, deleted ones included, oldest change first. */
export function listDocuments(db: Reader, workspaceId: string): Promise<RevisionView[]> {
  return currentRevisions(db, Prisma.sql`d.workspace_id = ${workspaceId}::uuid`);
}

export async function currentRevision(db: Reader, documentId: string): Promise<RevisionView | undefined> {
  const [revision] = await currentRevisions(db, Prisma.sql`d.id = ${documentId}::uuid`);
  return revision;
}

export async function readContent(db: Reader, { documentId, position }: RevisionRef): Promise<Buffer> {
  const revision = await db.revision.findUniqueOrThrow({
    where: { documentId_position: { documentId, position } },
    select: { path: true, content: true, codec: true, sha256: true },
  });
  const content = unpack(revision);
  if (content) return content;
  throw new DogearError({
    kind: "failed",
    code: "damaged-revision",
    message: `The stored copy of ${revision.path} no longer matches its checksum.`,
    hint: "Restore the database from a backup, or import the file again.",
  });
}
