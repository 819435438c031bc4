import type { Origin } from "@dogear/db";
import type { Log } from "../log/log.ts";
import { storableText } from "../storage/storable-text.ts";
import type { Attributes, Content, Provenance, RevisionRef } from "./revision.ts";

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
}

/** Appends a revision. A document comes into being with its first. */
export async function addRevision(log: Log, revision: NewRevision): Promise<RevisionRef> {
  const { documentId, kind, origin, shadowed = false } = revision;
  const position = log.nextPosition();

  if (!shadowed) {
    await log.tx.$executeRaw`
      INSERT INTO document (id, workspace_id, kind, head)
      VALUES (${documentId}::uuid, ${log.workspaceId}::uuid, ${kind}, ${position})
      ON CONFLICT (id) DO UPDATE SET head = excluded.head, kind = excluded.kind`;
  }
  await log.tx.revision.createMany({
    data: {
      ...revision.content,
      documentId,
      position,
      path: storableText(revision.path),
      attributes: JSON.stringify(revision.attributes),
      origin,
      author: storableText(revision.author),
      provenance: JSON.stringify({ format: 1, ...revision.provenance }),
      shadowed,
    },
  });
  return { documentId, position };
}
