import { lineageOf } from "../history/lineage.ts";
import type { Reader } from "../log/log.ts";

/** What one attempt has streamed. */
export interface DraftPart {
  attemptId: string;
  text: string;
}

/** For each of these documents, the saved text of its latest step's attempts, oldest first. */
export async function readDrafts(
  db: Reader,
  runId: string,
  documentIds: readonly string[],
): Promise<Map<string, DraftPart[]>> {
  const drafts = new Map<string, DraftPart[]>();
  if (documentIds.length === 0) return drafts;
  const lineage = await lineageOf(db, runId);
  const rows = await db.$queryRaw<{ documentId: string; attemptId: string; content: Uint8Array }[]>`
    WITH seen AS (
      SELECT a.id, a.document_id, a.position, stretch.up_to,
             (a.key, a.fingerprint) = (first_value(a.key) OVER newest, first_value(a.fingerprint) OVER newest) AS current
      FROM unnest(${lineage.map((each) => each.runId)}::uuid[],
                  ${lineage.map((each) => each.position?.lte ?? 2 ** 31 - 1)}::int[]) AS stretch (run_id, up_to)
      JOIN attempt a ON a.run_id = stretch.run_id AND a.position <= stretch.up_to
      WHERE a.document_id = ANY (${documentIds}::uuid[])
      WINDOW newest AS (PARTITION BY a.document_id ORDER BY a.position DESC))
    SELECT seen.document_id AS "documentId", seen.id AS "attemptId",
           string_agg(p.content, ''::bytea ORDER BY p.number) AS content
    FROM seen JOIN draft_piece p ON p.attempt_id = seen.id AND p.position <= seen.up_to
    WHERE seen.current GROUP BY seen.document_id, seen.id, seen.position ORDER BY seen.position`;
  for (const { documentId, attemptId, content } of rows) {
    const part = { attemptId, text: Buffer.from(content).toString() };
    drafts.set(documentId, [...(drafts.get(documentId) ?? []), part]);
  }
  return drafts;
}
