import { AttemptOutcome, RunStatus } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";
import { type AttemptTotals, readAttemptTotals } from "./attempt-totals.ts";

interface Counts {
  interruptedRuns: number;
  liveWorkers: number;
  deadWorkers: number;
  callsInFlight: number;
  pendingDeliveries: number;
  failedDeliveries: number;
  /** How long the longest-waiting delivery has been due. */
  deliveryLagSeconds: number;
  pendingMail: number;
  failedMail: number;
}

/** The whole installation in numbers. Statuses and outcomes with nothing in them are there as zeros. */
export interface Totals extends Counts, Pick<AttemptTotals, "spend" | "usage"> {
  runs: { status: RunStatus; count: number }[];
  attempts: AttemptTotals["outcomes"];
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
        WHERE e.enabled AND d.status IN ('pending', 'failed')) AS deliveries,
      (SELECT count(*) FILTER (WHERE status = 'pending')::int AS "pendingMail",
              count(*) FILTER (WHERE status = 'failed')::int AS "failedMail"
        FROM mail WHERE status IN ('pending', 'failed')) AS mails`;
  const runs = await db.run.groupBy({ by: ["status"], _count: true });
  const { outcomes, spend, usage } = await readAttemptTotals(db);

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
      .map((outcome) => ({ outcome, count: outcomes.find((row) => row.outcome === outcome)?.count ?? 0 })),
  };
}
