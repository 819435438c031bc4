import { randomBytes, randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { PERSON, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  appendToNew,
  bytesContent,
  damagedAmong,
  RevisionBatch,
  readContent,
  sha256,
  streamContent,
  transact,
} from "../src/index.ts";

const MB = 1024 * 1024;

function streamed(bytes: Buffer) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / 65_536) }, (_, at) =>
    bytes.subarray(at * 65_536, (at + 1) * 65_536),
  );
  return {
    presence: "written",
    sha256: sha256(bytes),
    size: bytes.length,
    open: () => Readable.from(chunks),
  };
}

test("content of any size goes in and comes out in pieces, and damage to it is found", async ({
  rig: { db },
}) => {
  const compressible = Buffer.from(randomBytes(1.5 * MB).toString("hex"));
  const files = [randomBytes(100_000), randomBytes(2 * MB), randomBytes(MB + 1), compressible];
  const revisions = await transact(db, (tx) =>
    appendToNew(tx, { slug: "media", kind: "test", actor: PERSON }, (log) =>
      RevisionBatch.within(log, async (batch) => {
        const added = [];
        for (const bytes of files) {
          const content = await (bytes === compressible
            ? bytesContent(bytes, { blank: false })
            : streamed(bytes));
          const about = { kind: "file", path: "clip", attributes: {}, provenance: { inputs: {}, notes: {} } };
          added.push(
            await batch.add({
              ...about,
              documentId: randomUUID(),
              origin: "import",
              author: PERSON,
              content,
            }),
          );
        }
        return added;
      }),
    ),
  );
  for (const [index, revision] of revisions.entries()) {
    expect((await buffer(streamContent(db.prisma, revision))).equals(files[index])).toBe(true);
    expect((await readContent(db.prisma, revision)).equals(files[index])).toBe(true);
  }
  expect(await damagedAmong(db.prisma, revisions)).toEqual([]);

  for (const damage of ["overlay(content PLACING 'xyz' FROM 3)", "substring(content FOR 90000)"]) {
    await db.pool.query(
      `BEGIN; SET LOCAL session_replication_role = replica; UPDATE revision SET content = ${damage}; COMMIT`,
    );
    expect(await damagedAmong(db.prisma, revisions)).toEqual(revisions);
    for (const revision of revisions)
      await expect(buffer(streamContent(db.prisma, revision))).rejects.toMatchObject({
        code: "damaged-revision",
      });
  }
});
