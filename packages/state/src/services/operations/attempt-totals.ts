import type { AttemptOutcome } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";

/** Of ended attempts. An open one's figures are estimates that may yet fall. */
export interface AttemptTotals {
  outcomes: { outcome: AttemptOutcome; count: number }[];
  spend: { target: string; micros: number; unpriced: number }[];
  usage: { target: string; name: string; amount: number }[];
}

/** The sums of all that began before a time, and how many workspaces there are from before it. */
interface Settled {
  before: Date;
  workspaces: number;
  totals: AttemptTotals;
}

const NOTHING: Settled = {
  before: new Date(0),
  workspaces: 0,
  totals: { outcomes: [], spend: [], usage: [] },
};

const settled = new WeakMap<Reader, Settled>();

/**
 * An attempt that has ended keeps its figures until its workspace is deleted. So a process adds up the old ones
 * once, and again only after a deletion, and each scrape reads only the last quarter of an hour. That is longer
 * than a transaction may last, so none that began earlier can still turn up.
 */
export async function readAttemptTotals(db: Reader): Promise<AttemptTotals> {
  const known = settled.get(db) ?? NOTHING;
  const [{ before, workspaces, remaining }] = await db.$queryRaw<
    [Omit<Settled, "totals"> & { remaining: number }]
  >`
    SELECT before, (SELECT count(*)::int FROM workspace WHERE created_at <= before) AS workspaces,
      (SELECT count(*)::int FROM workspace WHERE created_at <= ${known.before}) AS remaining
    FROM (SELECT least(date_trunc('second', now()) - interval '15 minutes', min(a.started_at)) AS before
          FROM lease l JOIN attempt a ON a.run_id = l.run_id AND a.outcome = 'open') AS horizon`;
  const kept = remaining === known.workspaces && known.before <= before ? known : NOTHING;
  const totals = add(kept.totals, await sumBetween(db, kept.before, before));
  settled.set(db, { before, workspaces, totals });
  return add(totals, await sumBetween(db, before, new Date("9999-01-01")));
}

async function sumBetween(db: Reader, from: Date, before: Date): Promise<AttemptTotals> {
  const [totals] = await db.$queryRaw<[AttemptTotals]>`
    WITH ended AS (
      SELECT outcome, target, cost_micros, usage FROM attempt
      WHERE started_at >= ${from} AND started_at < ${before} AND outcome <> 'open')
    SELECT
      (SELECT coalesce(json_agg(t), '[]') FROM (SELECT outcome, count(*) FROM ended GROUP BY 1) t) AS outcomes,
      (SELECT coalesce(json_agg(t), '[]') FROM (
        SELECT target, coalesce(sum(cost_micros), 0) AS micros, count(*) FILTER (WHERE cost_micros IS NULL) AS unpriced
        FROM ended WHERE target IS NOT NULL GROUP BY 1) t) AS spend,
      (SELECT coalesce(json_agg(t), '[]') FROM (
        SELECT target, u.key AS name, sum(u.value::float8) AS amount
        FROM ended, jsonb_each_text(usage) u WHERE target IS NOT NULL GROUP BY 1, 2) t) AS usage`;
  return totals;
}

function add(a: AttemptTotals, b: AttemptTotals): AttemptTotals {
  return {
    outcomes: merge(
      [...a.outcomes, ...b.outcomes],
      (row) => row.outcome,
      (x, y) => ({ count: x.count + y.count }),
    ),
    spend: merge(
      [...a.spend, ...b.spend],
      (row) => row.target,
      (x, y) => ({ micros: x.micros + y.micros, unpriced: x.unpriced + y.unpriced }),
    ),
    usage: merge(
      [...a.usage, ...b.usage],
      (row) => `${row.target}\0${row.name}`,
      (x, y) => ({ amount: x.amount + y.amount }),
    ),
  };
}

/** One row for each key, in the keys' order. */
function merge<Row>(rows: Row[], keyOf: (row: Row) => string, sum: (x: Row, y: Row) => Partial<Row>): Row[] {
  const merged = new Map<string, Row>();
  for (const row of rows) {
    const earlier = merged.get(keyOf(row));
    merged.set(keyOf(row), earlier ? { ...row, ...sum(earlier, row) } : row);
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}
