import { type Origin, Prisma } from "@dogear/db";
import type { Log } from "../log/log.ts";
import { storableText } from "../values/storable-text.ts";
import { storedContent } from "./read-documents.ts";
import type { Attributes, Content, Provenance, RevisionRef, RevisionView } from "./revision.ts";

export interface NewRevision {
  documentId: string;
  kind: string;
  path: string;
  attributes: Attributes;
  content: Content;
  origin: Origin;
  author: string;
  provenance: Provenance;
  /** Goes into the history without becoming the current revision. */
  shadowed?: boolean;
  copyOf?: number | null;
}

/** Appends a revision. A document comes into being with its first. */
export async function addRevision(log: Log, revision: NewRevision): Promise<RevisionRef> {
  const position = log.nextPosition();
  await log.together(revisionWrites(log, position, revision));
  return { documentId: revision.documentId, position };
}

export function revisionWrites(log: Log, position: number, revision: NewRevision): Prisma.Sql[] {
  const { documentId, kind, origin, shadowed = false } = revision;
  const { content, codec, sha256, presence } = revision.content;
  const head = Prisma.sql`
    INSERT INTO document (id, workspace_id, head) VALUES (${documentId}::uuid, ${log.workspaceId}::uuid, ${position})
    ON CONFLICT (id) DO UPDATE SET head = excluded.head`;
  const row = Prisma.sql`
    INSERT INTO revision (document_id, position, kind, path, attributes, presence, content, codec, sha256,
      origin, author, provenance, shadowed, copy_of)
    VALUES (${documentId}::uuid, ${position}, ${kind}, ${storableText(revision.path)},
      ${JSON.stringify(revision.attributes)}, ${presence}::presence, ${content}, ${codec}::codec, ${sha256},
      ${origin}::origin, ${storableText(revision.author)}, ${JSON.stringify({ format: 1, ...revision.provenance })},
      ${shadowed}, ${revision.copyOf ?? null})`;
  return shadowed ? [row] : [head, row];
}

/** Makes a revision's text current again, perhaps under new attributes. It stays its author's. */
export async function copyRevision(
  log: Log,
  from: RevisionView,
  changes: Partial<Omit<NewRevision, "content">> = {},
): Promise<RevisionRef> {
  const content = await storedContent(log.tx, from);
  return addRevision(log, {
    ...from,
    content,
    shadowed: false,
    copyOf: from.copyOf ?? from.position,
    ...changes,
  });
}
