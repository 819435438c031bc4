import { addTo } from "@dogear/basics";
import { Prisma, prepared } from "@dogear/db";
import type { Lease } from "../leases/lease.ts";
import { lineageOf } from "../log/lineage.ts";
import type { Reader } from "../log/log.ts";
import type { Reason, RunView } from "../runs/read-runs.ts";
import { formatMicros } from "../values/money.ts";
import { storableText } from "../values/storable-text.ts";
import type { Charge, StepIdentity } from "./attempt.ts";
import { heldAgainstBudget } from "./begin-attempt.ts";
import { monthSoFar } from "./ceiling.ts";
import { CHARGES, type Holds } from "./holds.ts";

// What a step's own work says that it has spent. It is kept as an attempt, and so counts wherever a model's call does.

export interface ChargedAttempt extends StepIdentity, Pick<RunView, "round" | "confirmedBy"> {
  id: string;
  target: string;
  simulated: boolean;
  /** Its work has yet to return. */
  isOpen: boolean;
  charge: Pick<Charge, "usage" | "costMicros" | "estimated">;
  /** All that has a price, which still counts against a limit when the total is unknown. */
  pricedMicros: number;
}

/** Needs no lease: work may go on spending after its run was paused or taken over, and nobody else knows of it. */
export async function saveCharges(db: Reader, lease: Lease, attempt: ChargedAttempt): Promise<void> {
  await db.$executeRaw`
    WITH locked AS (
      UPDATE workspace SET position = position + 1 WHERE id = ${lease.workspaceId}::uuid RETURNING position, epoch)
    ${chargesWrite(Prisma.sql`locked`, lease, attempt)}`;
}

/** `place` is a table of one row, with the `epoch` and the `position`. A total that is handed in late never replaces a newer one. */
export function chargesWrite(
  place: Prisma.Sql,
  lease: Pick<Lease, "runId" | "epoch">,
  attempt: ChargedAttempt,
): Prisma.Sql {
  const { id, round, key, fingerprint, documentId, confirmedBy } = attempt;
  const { target, simulated, isOpen, pricedMicros } = attempt;
  const { usage, costMicros, estimated } = attempt.charge;
  return Prisma.sql`
    INSERT INTO attempt AS a (id, run_id, round, epoch, position, key, fingerprint, document_id, target, simulated,
      confirmed_by, outcome, reserved_micros, usage, cost_micros, wasted_micros, estimated)
    SELECT ${id}::uuid, ${lease.runId}::uuid, ${round}, ${lease.epoch}, position, ${key}, ${fingerprint},
      ${documentId}::uuid, ${storableText(target)}, ${simulated}, ${confirmedBy},
      (CASE WHEN ${isOpen} AND epoch = ${lease.epoch} THEN 'open' ELSE 'stopped' END)::attempt_outcome,
      ${pricedMicros}, ${JSON.stringify(usage)}::jsonb, ${costMicros}, ${costMicros}, ${estimated}
    FROM ${place}
    ON CONFLICT (id) DO UPDATE SET target = excluded.target, simulated = excluded.simulated, usage = excluded.usage,
      cost_micros = excluded.cost_micros, estimated = excluded.estimated, active_at = clock_timestamp(),
      reserved_micros = greatest(a.reserved_micros, excluded.reserved_micros),
      wasted_micros = excluded.cost_micros * (a.outcome <> 'succeeded')::int
    WHERE (excluded.usage -> ${CHARGES}::text, NOT excluded.estimated) > (a.usage -> ${CHARGES}::text, NOT a.estimated)`;
}

type Limited = Pick<RunView, "id" | "workspaceId" | "budgetMicros">;

/** Why a run may begin nothing more, after a charge that no reservation covered, or before a step that may make one. */
export async function overspent(
  db: Reader,
  run: Limited,
  { simulated, priced, isBefore }: { simulated: boolean; priced: boolean; isBefore?: boolean },
): Promise<Reason | undefined> {
  function passed(name: string, limitMicros: number, holds: Holds): string | undefined {
    const limit = `${name} of ${formatMicros(limitMicros)}`;
    if (!priced)
      return `${limit} cannot be kept, because a step with no maxUsd charged for a model that has no known price.`;
    const { heldMicros, inFlightMicros } = holds;
    if (isBefore ? heldMicros - inFlightMicros < limitMicros : heldMicros <= limitMicros) return undefined;
    const how = heldMicros > limitMicros ? "passed" : "reached";
    return `${limit} has been ${how}: ${formatMicros(heldMicros)} is spent or set aside.`;
  }

  if (run.budgetMicros !== null) {
    const holds = await heldAgainstBudget({ tx: db, workspaceId: run.workspaceId }, run.id, simulated);
    const message = passed("The budget", run.budgetMicros, holds);
    const cause = priced ? " What a step charges is known beforehand only as far as its maxUsd." : "";
    if (message) return { code: "budget", message: message + cause };
  }
  const ceiling = simulated ? undefined : await readCeiling(db);
  if (ceiling === undefined) return undefined;
  const message = passed("The team's monthly ceiling", ceiling, await monthSoFar(db));
  const advice = priced ? " Resume once an admin has raised it, or next month." : "";
  return message === undefined ? undefined : { code: "monthly-ceiling", message: message + advice };
}

async function readCeiling(db: Reader): Promise<number | undefined> {
  const [settings] = await db.$queryRaw<{ micros: number | null }[]>(
    prepared`SELECT monthly_ceiling_micros::float8 AS micros FROM team_settings`,
  );
  return settings?.micros ?? undefined;
}

/** What one try has charged in all. `micros` is null if no price is known. */
export interface Spent {
  target: string;
  simulated: boolean;
  micros: number | null;
}

/** By the step's key, and with the runs that this one was restored from. Undefined if no limit applies to the run. */
export async function readEarlierCharges(
  db: Reader,
  run: Limited,
): Promise<Map<string, Spent[]> | undefined> {
  if (run.budgetMicros === null && (await readCeiling(db)) === undefined) return undefined;
  const runIds = (await lineageOf(db, run.id)).map(({ runId }) => runId);
  const rows = await db.$queryRaw<(Spent & { key: string })[]>`
    SELECT key, target, simulated, cost_micros::float8 AS micros FROM attempt
    WHERE run_id = ANY (${runIds}::uuid[]) AND usage -> ${CHARGES}::text > '0'`;
  const byKey = new Map<string, Spent[]>();
  for (const { key, ...spent } of rows) addTo(byKey, key, spent);
  return byKey;
}
