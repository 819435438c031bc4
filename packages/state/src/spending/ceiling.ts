import { Prisma, type Transaction } from "@dogear/db";
import { formatMicros } from "../attempts/money.ts";

/** What an attempt `a` counts for. One whose usage was never reported may have cost its whole reservation. */
export const HELD = Prisma.sql`
  CASE WHEN a.estimated THEN greatest(a.reserved_micros, a.cost_micros) ELSE a.cost_micros END`;

export interface MonthSoFar {
  heldMicros: number;
  /** The part of that which calls still in flight may yet give back. */
  inFlightMicros: number;
}

/** Real money in this UTC calendar month. One statement, so that a workspace being deleted counts exactly once. */
export async function monthSoFar(db: Transaction): Promise<MonthSoFar> {
  const month = Prisma.sql`(SELECT date_trunc('month', clock_timestamp(), 'UTC'))`;
  const [sums] = await db.$queryRaw<MonthSoFar[]>`
    SELECT (coalesce(sum(${HELD}), 0)
             + (SELECT coalesce(sum(held_micros), 0) FROM expense WHERE spent_at >= ${month}))::float8 AS "heldMicros",
           coalesce(sum(${HELD}) FILTER (WHERE a.outcome = 'open' AND l.expires_at > clock_timestamp()), 0)::float8
             AS "inFlightMicros"
    FROM attempt a LEFT JOIN lease l ON l.run_id = a.run_id
    WHERE NOT a.simulated AND a.started_at >= ${month}`;
  return sums ?? { heldMicros: 0, inFlightMicros: 0 };
}

/** `crowded`: there may be room once the calls now in flight have ended. */
export type Headroom = { kind: "enough" } | { kind: "crowded" | "full"; message: string };

/**
 * Whether a call of at most `reserveMicros` fits under the monthly ceiling. The answer holds until the
 * transaction ends, which must record the reservation. This lock is taken after a workspace's, never before.
 */
export async function headroomUnderCeiling(tx: Transaction, reserveMicros: number | null): Promise<Headroom> {
  if (reserveMicros === 0) return { kind: "enough" };
  const [settings] = await tx.$queryRaw<{ ceiling: number | null }[]>`
    SELECT monthly_ceiling_micros::float8 AS ceiling FROM team_settings FOR UPDATE`;
  const ceiling = settings?.ceiling ?? null;
  if (ceiling === null) return { kind: "enough" };

  const name = `The team's monthly ceiling of ${formatMicros(ceiling)}`;
  if (reserveMicros === null) {
    return { kind: "full", message: `${name} cannot be kept, because the next call has no known price.` };
  }
  const { heldMicros, inFlightMicros } = await monthSoFar(tx);
  if (heldMicros + reserveMicros <= ceiling) return { kind: "enough" };
  const left = Math.max(0, ceiling - heldMicros);
  return {
    kind: heldMicros - inFlightMicros + reserveMicros <= ceiling ? "crowded" : "full",
    message: `${name} has ${formatMicros(left)} left, and the next call could cost up to ${formatMicros(reserveMicros)}.`,
  };
}
