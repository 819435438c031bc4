import { prepared } from "@dogear/db";
import type { Reader } from "../log/log.ts";

export interface Claimant {
  id: string;
  name: string;
  leaseMs: number;
  /** Its other claims under way, which the database does not show yet. */
  claiming: number;
}

/**
 * Whether another worker that could take a run has less to do, counting runs and calls in flight. Left to
 * race, the worker nearest to the database wins every time. Only workers that were heard from just now count,
 * and nobody holds back once the run has been due for half a lease, so a stuck worker can strand nothing.
 */
export async function anotherIsIdler(
  db: Reader,
  runId: string,
  { id, name, leaseMs, claiming }: Claimant,
  declinedBy: readonly string[],
): Promise<boolean> {
  const idler = await db.$queryRaw<unknown[]>(prepared`
    WITH load AS (
      SELECT holder, sum(1 + (SELECT count(*) FROM attempt WHERE run_id = lease.run_id AND outcome = 'open')) AS amount
      FROM lease GROUP BY holder
    )
    SELECT 1 FROM run r LEFT JOIN lease l ON l.run_id = r.id, worker w LEFT JOIN load ON load.holder = w.name
    WHERE r.id = ${runId}::uuid
      AND coalesce(l.expires_at, r.wake_at, r.moved_at) > clock_timestamp() - ${leaseMs / 2}::float8 * interval '1 millisecond'
      AND w.heard_at > clock_timestamp() - ${leaseMs / 4}::float8 * interval '1 millisecond'
      AND w.id <> ALL (${[id, ...declinedBy]}::uuid[])
      AND r.workflow = ANY (w.workflows) AND r.service = ANY (w.services)
      AND coalesce(load.amount, 0) < ${claiming}::int + coalesce((SELECT amount FROM load WHERE holder = ${name}), 0)
    LIMIT 1`);
  return idler.length > 0;
}
