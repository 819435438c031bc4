import { createHash } from "node:crypto";
import { pipeline } from "node:stream";
import { createBrotliDecompress } from "node:zlib";
import { Prisma } from "@dogear/db";
import { codeOf, DogearError } from "@dogear/errors";
import type { Reader } from "../log/log.ts";
import { sameBytes } from "../values/digest.ts";
import type { Packed } from "../values/pack.ts";
import type { RevisionRef } from "./revision.ts";

/** A value is copied several times on its way to or from Postgres, and nothing else runs meanwhile. */
const PIECE_BYTES = 1024 * 1024;
/** Prisma keeps the values of its latest statements for its error reports: 180 MB of them, if each sends 1 MB. */
export const SENT_BYTES = 256 * 1024;

const DAMAGED = "damaged-revision";

type Piece = Packed & { path: string; size: number };

async function readPiece(db: Reader, { documentId, position }: RevisionRef, offset: number): Promise<Piece> {
  const [piece] = await db.$queryRaw<Piece[]>`
    SELECT path, codec::text, sha256, octet_length(content) AS size,
      substring(content FROM ${offset + 1}::int FOR ${PIECE_BYTES}::int) AS content
    FROM revision WHERE document_id = ${documentId}::uuid AND position = ${position}`;
  if (!piece) throw new Error(`Document ${documentId} no longer has a revision ${position}.`);
  return piece;
}

/** `readContent` in pieces. It holds no connection between them. A damaged revision throws at its end at the latest. */
export async function* streamContent(db: Reader, revision: RevisionRef): AsyncGenerator<Uint8Array> {
  const first = await readPiece(db, revision, 0);
  async function* stored() {
    yield first.content;
    for (let offset = PIECE_BYTES; offset < first.size; offset += PIECE_BYTES)
      yield (await readPiece(db, revision, offset)).content;
  }
  const damaged = (cause?: unknown) =>
    new DogearError({
      kind: "failed",
      code: DAMAGED,
      message: `The stored copy of ${first.path} no longer matches its checksum.`,
      hint: "Bring back an earlier version from its history, or upload it again.",
      cause,
    });

  const plain: AsyncIterable<Uint8Array> =
    first.codec === "brotli"
      ? pipeline(stored, createBrotliDecompress({ chunkSize: 65_536 }), () => {})
      : stored();
  const sum = createHash("sha256");
  try {
    for await (const piece of plain) {
      sum.update(piece);
      yield piece;
    }
  } catch (error) {
    // The decoder's errors, and not the database's.
    throw /^(?:ERR__|Z_)/.test(codeOf(error) ?? "") ? damaged(error) : error;
  }
  if (!sameBytes(sum.digest(), first.sha256)) throw damaged();
}

export async function streamsIntact(db: Reader, revision: RevisionRef): Promise<boolean> {
  try {
    for await (const _ of streamContent(db, revision));
    return true;
  } catch (error) {
    if (codeOf(error) === DAMAGED) return false;
    throw error;
  }
}

/** Sends content ahead in pieces, and gives `store` an expression for the whole of it. `tx` is a transaction. */
export async function sendInPieces(
  tx: Reader,
  content: AsyncIterable<Uint8Array> | Uint8Array,
  store: (whole: Prisma.Sql) => Promise<unknown>,
): Promise<void> {
  await tx.$executeRaw`CREATE TEMPORARY TABLE content_piece (number int, bytes bytea) ON COMMIT DROP`;
  let [chunks, waiting, number] = [[] as Uint8Array[], 0, 0];
  async function send(): Promise<void> {
    await tx.$executeRaw`INSERT INTO content_piece VALUES (${number++}, ${Buffer.concat(chunks)})`;
    [chunks, waiting] = [[], 0];
  }
  for await (const chunk of content instanceof Uint8Array ? [content] : content) {
    for (let start = 0; start < chunk.length; start += SENT_BYTES) {
      const piece = chunk.subarray(start, start + SENT_BYTES);
      chunks.push(piece);
      waiting += piece.length;
      if (waiting >= SENT_BYTES) await send();
    }
  }
  await send();
  await store(Prisma.sql`(SELECT string_agg(bytes, ''::bytea ORDER BY number) FROM content_piece)`);
  await tx.$executeRaw`DROP TABLE content_piece`;
}
