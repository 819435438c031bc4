import { Prisma, type Transaction } from "@dogear/db";
import { formatMicros } from "../values/money.ts";
import { HOLD_LASTS, type Holds, holdColumns, type Need, NO_HOLDS, type Room, roomUnder } from "./holds.ts";

/** What an expense `e` counts for. Nobody is left to settle its hold, so that ends by itself. */
export const EXPENSE_HELD = Prisma.sql`
  CASE WHEN e.spent_at + ${HOLD_LASTS} > clock_timestamp() THEN e.held_micros ELSE e.cost_micros END`;

/** Real money in this UTC calendar month. One statement, so that a workspace being deleted counts exactly once. */
export async function monthSoFar(db: Transaction): Promise<Holds> {
  const month = Prisma.sql`(SELECT date_trunc('month', clock_timestamp(), 'UTC'))`;
  const expenses = Prisma.sql`(SELECT coalesce(sum(${EXPENSE_HELD}), 0) FROM expense e WHERE spent_at >= ${month})`;
  const [holds] = await db.$queryRaw<Holds[]>`
    SELECT ${holdColumns(expenses)} FROM attempt a WHERE NOT a.simulated AND a.started_at >= ${month}`;
  return holds ?? NO_HOLDS;
}

/**
 * What the monthly ceiling can set aside for a call, whose need is null if it has no known price. The answer holds
 * until the transaction ends, which must record the reservation. This lock is taken after a workspace's, never before.
 */
export async function roomUnderCeiling(
  tx: Transaction,
  need: Need | null,
  unbounded = "has no known price",
): Promise<Room | undefined> {
  if (need?.reserveMicros === 0) return undefined;
  const [settings] = await tx.$queryRaw<{ ceiling: number | null }[]>`
    SELECT monthly_ceiling_micros::float8 AS ceiling FROM team_settings FOR UPDATE`;
  const ceiling = settings?.ceiling ?? null;
  if (ceiling === null) return undefined;

  const name = "The team's monthly ceiling";
  if (need) return roomUnder(name, ceiling, await monthSoFar(tx), need);
  const message = `${name} of ${formatMicros(ceiling)} cannot be kept, because the next call ${unbounded}.`;
  return { kind: "full", message };
}
