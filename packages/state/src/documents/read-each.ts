import type { Reader } from "../log/log.ts";
import { type Packed, unpack } from "../storage/pack.ts";
import type { RevisionRef } from "./revision.ts";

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
