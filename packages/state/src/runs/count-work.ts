import { lineageOf } from "../history/lineage.ts";
import type { Reader } from "../log/log.ts";

export interface WorkDone {
  /** The workflow's own, without what the engine records beside them. */
  steps: number;
  /** Messages sent between its agents. */
  turns: number;
}

export async function countWork(db: Reader, runId: string): Promise<WorkDone> {
  const lineage = await lineageOf(db, runId);
  const [done] = await db.$queryRaw<[WorkDone]>`
    SELECT count(DISTINCT key) FILTER (WHERE key !~ '/(@|phase:|milestone:)[^/]*$')::int AS steps,
           count(DISTINCT key) FILTER (WHERE key ~ '/@send:[^/]*$')::int AS turns
    FROM unnest(${lineage.map((each) => each.runId)}::uuid[], ${lineage.map((each) => each.position?.lte ?? 2 ** 31 - 1)}::int[])
      AS stretch (run_id, up_to)
    JOIN step USING (run_id) WHERE position <= up_to`;
  return done;
}
