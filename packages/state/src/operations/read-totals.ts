import { AttemptOutcome, RunStatus } from "@dogear/db";
import type { Reader } from "../log/log.ts";

interface Counts {
  interruptedRuns: number;
  liveWorkers: number;
  deadWorkers: number;
  callsInFlight: number;
  pendingDeliveries: number;
  failedDeliveries: number;
  /** How long the longest-waiting delivery has been due. */
  deliveryLagSeconds: number;
}

/** The whole installation in numbers. Statuses and outcomes with nothing in them are there as zeros. */
export interface Totals extends Counts {
  runs: { status: RunStatus; count: number }[];
  attempts: { outcome: AttemptOutcome; count: number }[];
  spend: { target: string; micros: number; unpriced: number }[];
  usage: { target: string; name: string; amount: number }[];
}

export async function readTotals(db: Reader): Promise<Totals> {
  const [counts] = await db.$queryRaw<[Counts]>`
    SELECT * FROM
      (SELECT count(*)::int AS "interruptedRuns" FROM lease WHERE expires_at < now()) AS leases,
      (SELECT count(*) FILTER (WHERE expires_at > now())::int AS "liveWorkers",
              count(*) FILTER (WHERE expires_at <= now())::int AS "deadWorkers"
        FROM worker WHERE expires_at > now() - interval '1 day') AS workers,
      (SELECT count(*)::int AS "callsInFlight" FROM lease l JOIN attempt a ON a.run_id = l.run_id
        WHERE l.expires_at >= now() AND a.outcome = 'open') AS calls,
      (SELECT count(*) FILTER (WHERE d.status = 'pending')::int AS "pendingDeliveries",
              count(*) FILTER (WHERE d.status = 'failed')::int AS "failedDeliveries",
              greatest(extract(epoch FROM now() - min(d.due_at)), 0)::float8 AS "deliveryLagSeconds"
        FROM webhook_delivery d JOIN webhook_endpoint e ON e.id = d.endpoint_id
        WHERE e.enabled AND d.status IN ('pending', 'failed')) AS deliveries`;
  const runs = await db.run.groupBy({ by: ["status"], _count: true });
  const attempts = await db.attempt.groupBy({ by: ["outcome"], _count: true });
  // An open attempt's figures are estimates that may yet fall, so it is counted once it has ended.
  const spend = await db.$queryRaw<Totals["spend"]>`
    SELECT target, coalesce(sum(cost_micros), 0)::float8 AS micros,
           count(*) FILTER (WHERE cost_micros IS NULL)::int AS unpriced
    FROM attempt WHERE target IS NOT NULL AND outcome <> 'open' GROUP BY target ORDER BY target`;
  const usage = await db.$queryRaw<Totals["usage"]>`
    SELECT a.target, u.key AS name, sum(u.value::float8) AS amount
    FROM attempt a, jsonb_each_text(a.usage) u
    WHERE a.target IS NOT NULL AND a.outcome <> 'open' GROUP BY 1, 2 ORDER BY 1, 2`;

  return {
    ...counts,
    spend,
    usage,
    runs: Object.values(RunStatus).map((status) => ({
      status,
      count: runs.find((row) => row.status === status)?._count ?? 0,
    })),
    attempts: Object.values(AttemptOutcome)
      .filter((outcome) => outcome !== "open")
      .map((outcome) => ({ outcome, count: attempts.find((row) => row.outcome === outcome)?._count ?? 0 })),
  };
}
