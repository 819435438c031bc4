import type { Reader } from "../log/log.ts";
import { EXPENSE_HELD } from "./ceiling.ts";
import { HELD } from "./holds.ts";

/** What one person's confirmations spent on one workspace. */
export interface MonthLine {
  /** Null for calls outside any run. */
  slug: string | null;
  /** Null if there is no such workspace, or no longer. */
  title: string | null;
  kind: string | null;
  forkedFrom: string | null;
  actor: string;
  simulated: boolean;
  calls: number;
  unpriced: number;
  costMicros: number;
  heldMicros: number;
}

/** `month` is a UTC calendar month, as YYYY-MM. */
export function readMonth(db: Reader, month: string): Promise<MonthLine[]> {
  const first = `${month}-01`;
  return db.$queryRaw<MonthLine[]>`
    WITH span AS (
      SELECT ${first}::timestamp AT TIME ZONE 'UTC' AS since,
             (${first}::timestamp + interval '1 month') AT TIME ZONE 'UTC' AS until
    )
    SELECT w.slug, w.title, w.kind, a.confirmed_by AS actor, a.simulated, count(*)::int AS calls,
           count(*) FILTER (WHERE a.cost_micros IS NULL)::int AS unpriced,
           coalesce(sum(a.cost_micros), 0)::float8 AS "costMicros", coalesce(sum(${HELD}), 0)::float8 AS "heldMicros",
           w.forked_from AS "forkedFrom"
    FROM span, attempt a JOIN run r ON r.id = a.run_id JOIN workspace w ON w.id = r.workspace_id
    WHERE a.target IS NOT NULL AND a.started_at >= since AND a.started_at < until GROUP BY w.id, 4, 5
    UNION ALL
    SELECT slug, NULL, NULL, actor, false, calls, unpriced, cost_micros, ${EXPENSE_HELD}, NULL
    FROM span, expense e WHERE spent_at >= since AND spent_at < until`;
}

/** From this month back to that of the first call, by the database's clock. */
export async function listMonths(db: Reader): Promise<string[]> {
  const rows = await db.$queryRaw<{ month: string }[]>`
    SELECT to_char(month, 'YYYY-MM') AS month FROM generate_series(
      date_trunc('month', clock_timestamp() AT TIME ZONE 'UTC'),
      date_trunc('month', least(clock_timestamp(), (SELECT min(started_at) FROM attempt),
                                (SELECT min(spent_at) FROM expense)) AT TIME ZONE 'UTC'),
      interval '-1 month') AS month`;
  return rows.map(({ month }) => month);
}
