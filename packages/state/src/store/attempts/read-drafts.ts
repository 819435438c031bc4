import { addTo } from "@dogear/basics";
import { Prisma } from "@dogear/db";
import { lineageOf, stretchTable } from "../log/lineage.ts";
import type { Reader } from "../log/log.ts";

/** What one attempt has streamed. */
export interface DraftPart {
  attemptId: string;
  text: string;
}

type Drafts = Map<string, DraftPart[]>;

/** For each of these documents, the saved text of its latest step's attempts, oldest first. */
export function readDrafts(db: Reader, runId: string, documentIds: readonly string[]): Promise<Drafts> {
  return readBy(db, runId, Prisma.sql`a.document_id`, documentIds, Prisma.sql`uuid[]`);
}

/** The same for each of these steps, by its key. */
export function readStepDrafts(db: Reader, runId: string, keys: readonly string[]): Promise<Drafts> {
  return readBy(db, runId, Prisma.sql`a.key`, keys, Prisma.sql`text[]`);
}

async function readBy(
  db: Reader,
  runId: string,
  column: Prisma.Sql,
  owners: readonly string[],
  type: Prisma.Sql,
): Promise<Drafts> {
  const drafts: Drafts = new Map();
  if (owners.length === 0) return drafts;
  const lineage = await lineageOf(db, runId);
  const rows = await db.$queryRaw<{ owner: string; attemptId: string; content: Uint8Array }[]>`
    WITH seen AS (
      SELECT a.id, ${column} AS owner, a.position, stretch.up_to,
             (a.key, a.fingerprint) = (first_value(a.key) OVER newest, first_value(a.fingerprint) OVER newest) AS current
      FROM ${stretchTable(lineage)}
      JOIN attempt a ON a.run_id = stretch.run_id AND a.position <= stretch.up_to
      WHERE ${column} = ANY (${owners}::${type})
      WINDOW newest AS (PARTITION BY ${column} ORDER BY a.position DESC))
    SELECT seen.owner, seen.id AS "attemptId",
           string_agg(p.content, ''::bytea ORDER BY p.number) AS content
    FROM seen JOIN draft_piece p ON p.attempt_id = seen.id AND p.position <= seen.up_to
    WHERE seen.current GROUP BY seen.owner, seen.id, seen.position ORDER BY seen.position`;
  for (const { owner, attemptId, content } of rows) {
    const part = { attemptId, text: Buffer.from(content).toString() };
    addTo(drafts, owner, part);
  }
  return drafts;
}

/** The documents to whose drafts this run has added since a position. */
export async function draftedSince(db: Reader, runId: string, position: number): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT a.document_id AS id FROM ${stretchTable(await lineageOf(db, runId))}
    JOIN attempt a ON a.run_id = stretch.run_id AND a.document_id IS NOT NULL
    JOIN draft_piece p ON p.attempt_id = a.id AND p.position > ${position} AND p.position <= stretch.up_to`;
  return new Set(rows.map(({ id }) => id));
}
