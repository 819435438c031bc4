import { Prisma } from "@dogear/db";
import type { Reader } from "../log/log.ts";
import type { Reason, RunView } from "../runs/read-runs.ts";
import { formatMicros } from "../values/money.ts";
import { unchargedMicros } from "./lost-attempts.ts";

/** The reason for which a run waits once it has passed the top of the price that was confirmed. */
export const PAST_PRICE = "past-price";

type Limited = Pick<RunView, "id" | "priceLimitMicros">;

export interface PastPrice {
  kind: "past-price";
  reason: Reason;
  /** What these calls cost is an estimate until they end, so the verdict may yet change. */
  inFlight: number;
}

/** A price is no promise of a worst case, so it is held against what was spent, and nothing is reserved. */
function spendOf(runId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT coalesce(sum(cost_micros), 0)::float8 AS "spentMicros",
           count(*) FILTER (WHERE outcome = 'open')::int AS "inFlight"
    FROM attempt WHERE run_id = ${runId}::uuid AND NOT simulated`;
}

/** What a run's price limit will count once it is resumed, which charges the calls that a lost holder left open. */
export async function spentAgainstPrice(db: Reader, run: RunView): Promise<number> {
  const { spentMicros } = await spentSoFar(db, run.id);
  return spentMicros + (run.interrupted ? await unchargedMicros(db, run.workspaceId) : 0);
}

async function spentSoFar(db: Reader, runId: string) {
  const [spend] = await db.$queryRaw<{ spentMicros: number; inFlight: number }[]>(spendOf(runId));
  return spend ?? { spentMicros: 0, inFlight: 0 };
}

export async function pastPrice(
  db: Reader,
  { id, priceLimitMicros }: Limited,
): Promise<PastPrice | undefined> {
  if (priceLimitMicros === null) return undefined;
  const { spentMicros, inFlight } = await spentSoFar(db, id);
  if (spentMicros <= priceLimitMicros) return undefined;
  const message = `It has spent ${formatMicros(spentMicros)}, and the most that was confirmed for it is ${formatMicros(priceLimitMicros)}.`;
  return { kind: "past-price", reason: { code: PAST_PRICE, message }, inFlight };
}

/** The opposite of `pastPrice`, as a condition in a statement. */
export function withinPrice({ id, priceLimitMicros }: Limited): Prisma.Sql {
  if (priceLimitMicros === null) return Prisma.sql`true`;
  return Prisma.sql`(SELECT "spentMicros" <= ${priceLimitMicros}::float8 FROM (${spendOf(id)}) AS spend)`;
}
