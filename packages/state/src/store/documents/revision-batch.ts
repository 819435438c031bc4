import { buffer } from "node:stream/consumers";
import { Prisma } from "@dogear/db";
import type { Log } from "../log/log.ts";
import { storableText } from "../values/storable-text.ts";
import type { NewRevision } from "./add-revision.ts";
import type { Content, RevisionRef, RevisionView, StreamedContent } from "./revision.ts";
import { SENT_BYTES, sendInPieces } from "./stream-content.ts";

type Waiting = Omit<NewRevision, "content" | "shadowed"> & {
  position: number;
  /** Its own bytes, or the stored revision that has them. */
  content?: Content;
  from?: RevisionRef;
};

type Added = Omit<NewRevision, "content" | "shadowed"> & { content: Content | StreamedContent };

/** What one statement sends, unless their bytes come to `SENT_BYTES` first. A file that is larger goes in pieces. */
const MOST_ROWS = 500;

/**
 * `addRevision` and `copyRevision` for thousands at a time. Each has its position at once, and is in the database
 * after the next `flush`. A copy's bytes never leave the database.
 */
export class RevisionBatch {
  readonly #log: Log;
  #waiting: Waiting[] = [];
  #bytes = 0;

  /** All that `work` adds is in the database once this resolves. */
  static async within<T>(log: Log, work: (batch: RevisionBatch) => Promise<T>): Promise<T> {
    const batch = new RevisionBatch(log);
    const result = await work(batch);
    await batch.flush();
    return result;
  }

  private constructor(log: Log) {
    this.#log = log;
  }

  async add({ content, ...revision }: Added): Promise<RevisionRef> {
    const isStream = "open" in content;
    const size = isStream ? content.size : content.content.length;
    // What comes as a stream is media, which is compressed already.
    const packed = {
      presence: content.presence,
      sha256: content.sha256,
      codec: isStream ? "plain" : content.codec,
    };
    if (size <= SENT_BYTES) {
      const bytes = isStream ? await buffer(content.open()) : content.content;
      return this.#append({ ...revision, content: { ...packed, content: bytes } });
    }

    await this.flush();
    const position = this.#log.nextPosition();
    const row = rowOf({ ...revision, position, content: { ...packed, content: new Uint8Array() } }, 0, size);
    await sendInPieces(this.#log.tx, isStream ? content.open() : content.content, (whole) =>
      this.#insert([row], whole),
    );
    return { documentId: revision.documentId, position };
  }

  copy(
    from: RevisionView,
    changes: Partial<Omit<NewRevision, "content" | "shadowed">> = {},
  ): Promise<RevisionRef> {
    return this.#append({ ...from, copyOf: from.copyOf ?? from.position, ...changes, from });
  }

  async #append(revision: Omit<Waiting, "position">): Promise<RevisionRef> {
    const bytes = revision.content?.content.length ?? 0;
    if (this.#waiting.length >= MOST_ROWS || this.#bytes + bytes > SENT_BYTES) await this.flush();
    const position = this.#log.nextPosition();
    this.#waiting.push({ ...revision, position });
    this.#bytes += bytes;
    return { documentId: revision.documentId, position };
  }

  async flush(): Promise<void> {
    const waiting = this.#waiting;
    if (waiting.length === 0) return;
    [this.#waiting, this.#bytes] = [[], 0];

    // The contents go as one binary value. In an array or in JSON they would be sent as text, at twice the size.
    let offset = 0;
    const rows = waiting.map((revision) => {
      const length = revision.content?.content.length ?? 0;
      offset += length;
      return rowOf(revision, offset - length, length);
    });
    const contents = Buffer.concat(waiting.flatMap(({ content }) => content?.content ?? []));
    await this.#insert(rows, Prisma.sql`${contents}::bytea`);
  }

  async #insert(rows: ReturnType<typeof rowOf>[], contents: Prisma.Sql): Promise<void> {
    await this.#log.tx.$executeRaw`
      WITH new AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS (
          document_id uuid, position int, kind text, path text, attributes text, origin origin, author text,
          provenance text, copy_of int, from_id uuid, from_position int,
          start int, length int, presence presence, codec codec, sha256 text)
      ), heads AS (
        INSERT INTO document (id, workspace_id, head)
        SELECT document_id, ${this.#log.workspaceId}::uuid, max(position) FROM new GROUP BY document_id
        ON CONFLICT (id) DO UPDATE SET head = excluded.head
      )
      INSERT INTO revision (document_id, position, kind, path, attributes, origin, author, provenance, copy_of,
        presence, codec, sha256, content)
      SELECT n.document_id, n.position, n.kind, n.path, n.attributes, n.origin, n.author, n.provenance, n.copy_of,
        coalesce(n.presence, r.presence), coalesce(n.codec, r.codec), coalesce(decode(n.sha256, 'hex'), r.sha256),
        coalesce(substring(${contents} FROM n.start FOR n.length), r.content)
      FROM new n LEFT JOIN revision r ON r.document_id = n.from_id AND r.position = n.from_position
      ORDER BY n.position`;
  }
}

/** `offset` and `length` say where its bytes are among those that are sent with it. */
function rowOf({ content, from, ...revision }: Waiting, offset: number, length: number) {
  return {
    document_id: revision.documentId,
    position: revision.position,
    kind: revision.kind,
    path: storableText(revision.path),
    attributes: JSON.stringify(revision.attributes),
    origin: revision.origin,
    author: storableText(revision.author),
    provenance: JSON.stringify({ format: 1, ...revision.provenance }),
    copy_of: revision.copyOf,
    from_id: from?.documentId,
    from_position: from?.position,
    ...(content && { start: offset + 1, length, presence: content.presence, codec: content.codec }),
    sha256: content && Buffer.from(content.sha256).toString("hex"),
  };
}
