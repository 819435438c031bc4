import { prepared } from "@dogear/db";
import type { Reader } from "../log/log.ts";
import { HELD } from "./holds.ts";
import { usageSchema } from "./read-attempts.ts";

/** What one run spent on one target. The method is in docs/money.md. Amounts are micro-dollars. */
export interface Spend {
  runId: string;
  target: string;
  /** False if some attempt had no price: the amounts then leave it out. */
  priced: boolean;
  spentMicros: number;
  /** The part of `spentMicros` that is our estimate, since the service never reported it. */
  estimatedMicros: number;
  /** What ended attempts hold against the budget beyond their estimate, as while their process may be frozen. */
  unconfirmedMicros: number;
  wastedMicros: number;
  /** Kept work from before the latest resume: what starting over then would have bought again. */
  savedMicros: number;
  /** The time during which at least one call of that work was in flight. */
  savedMs: number;
  wastedMs: number;
  spentMs: number;
  usage: Record<string, number>;
}

export async function readSpend(db: Reader, workspaceId: string): Promise<Spend[]> {
  const rows = await db.$queryRaw<(Omit<Spend, "usage"> & { usage: unknown })[]>(prepared`
    WITH call AS (
      SELECT a.*, a.outcome <> 'open' AS ended, ${HELD} AS held_micros,
        a.position <= r.resumed_at AND NOT a.draft_dropped
          -- Starting over would buy a step or a document once, so only its latest version was saved.
          AND a.fingerprint = first_value(a.fingerprint) OVER same_step
          AND count(*) FILTER (WHERE a.outcome = 'succeeded') OVER same_step <= 1
          AND generation IS NOT DISTINCT FROM first_value(generation) OVER same_document AS saved
      FROM run r JOIN attempt a ON a.run_id = r.id,
        -- A pattern with the document's id in it would be compiled again for every row.
        substring(split_part(a.key, '/document:' || a.document_id || '@', 2) FROM '^[0-9]+') AS generation
      WHERE r.workspace_id = ${workspaceId}::uuid AND a.target IS NOT NULL
      WINDOW same_step AS (PARTITION BY a.run_id, a.key ORDER BY a.position DESC),
        same_document AS (PARTITION BY a.run_id, a.document_id ORDER BY a.position DESC)
    ), timed AS (
      -- Calls overlap. Each counts only the time by which it outlasts those that began before it.
      SELECT *,
        active_at - greatest(started_at, least(active_at, coalesce(max(active_at) OVER earlier, started_at))) AS own,
        active_at - greatest(started_at, least(active_at,
          coalesce(max(active_at) FILTER (WHERE saved) OVER earlier, started_at))) AS own_saved,
        active_at - greatest(started_at, least(active_at,
          coalesce(max(active_at) FILTER (WHERE draft_dropped) OVER earlier, started_at))) AS own_dropped
      FROM call
      WINDOW earlier AS (PARTITION BY run_id ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    )
    SELECT run_id AS "runId", target, bool_and(cost_micros IS NOT NULL) AS priced,
      coalesce(sum(cost_micros), 0)::float8 AS "spentMicros",
      coalesce(sum(cost_micros) FILTER (WHERE ended AND estimated), 0)::float8 AS "estimatedMicros",
      coalesce(sum(held_micros - cost_micros) FILTER (WHERE ended), 0)::float8 AS "unconfirmedMicros",
      coalesce(sum(wasted_micros) FILTER (WHERE ended), 0)::float8 AS "wastedMicros",
      coalesce(sum(cost_micros - wasted_micros) FILTER (WHERE saved), 0)::float8 AS "savedMicros",
      coalesce(extract(epoch FROM sum(own)) * 1000, 0)::float8 AS "spentMs",
      coalesce(extract(epoch FROM sum(own_saved) FILTER (WHERE saved)) * 1000, 0)::float8 AS "savedMs",
      coalesce(extract(epoch FROM sum(own_dropped) FILTER (WHERE draft_dropped)) * 1000, 0)::float8 AS "wastedMs",
      (SELECT coalesce(jsonb_object_agg(name, total), '{}') FROM (
        SELECT u.key AS name, sum(u.value::float8) AS total FROM call c, jsonb_each_text(c.usage) u
        WHERE c.run_id = timed.run_id AND c.target = timed.target GROUP BY u.key) AS totals) AS usage
    FROM timed GROUP BY run_id, target ORDER BY min(position)`);
  return rows.map((row) => ({ ...row, usage: usageSchema.parse(row.usage) }));
}
