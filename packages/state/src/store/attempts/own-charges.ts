import type { Lease } from "../leases/lease.ts";
import type { Reader } from "../log/log.ts";
import type { Reason, RunView } from "../runs/read-runs.ts";
import { formatMicros } from "../values/money.ts";
import { storableText } from "../values/storable-text.ts";
import type { Charge, StepIdentity } from "./attempt.ts";
import { heldAgainstBudget } from "./begin-attempt.ts";
import { monthSoFar } from "./ceiling.ts";

// What a step's own work says that it has spent. It is kept as an attempt, and so counts wherever a model's call does.

/** In the usage of such an attempt: how many charges it has had. No model's call has it. */
export const CHARGES = "charges";

export interface ChargedAttempt {
  id: string;
  run: Pick<RunView, "round" | "confirmedBy">;
  step: StepIdentity;
  target: string;
  simulated: boolean;
  /** Its work has yet to return. */
  isOpen: boolean;
  charge: Charge;
  /** All that has a price, which still counts against a limit when the total is unknown. */
  pricedMicros: number;
}

/** Needs no lease: work may go on spending after its run was paused or taken over, and nobody else knows of it. */
export async function saveCharges(db: Reader, lease: Lease, attempt: ChargedAttempt): Promise<void> {
  const { id, run, step, target, simulated, isOpen, pricedMicros } = attempt;
  const { usage, costMicros, estimated } = attempt.charge;
  await db.$executeRaw`
    WITH locked AS (
      UPDATE workspace SET position = position + 1 WHERE id = ${lease.workspaceId}::uuid RETURNING position, epoch)
    INSERT INTO attempt AS a (id, run_id, round, epoch, position, key, fingerprint, document_id, target, simulated,
      confirmed_by, outcome, reserved_micros, usage, cost_micros, wasted_micros, estimated)
    SELECT ${id}::uuid, ${lease.runId}::uuid, ${run.round}, ${lease.epoch}, position, ${step.key}, ${step.fingerprint},
      ${step.documentId}::uuid, ${storableText(target)}, ${simulated}, ${run.confirmedBy},
      (CASE WHEN ${isOpen} AND epoch = ${lease.epoch} THEN 'open' ELSE 'stopped' END)::attempt_outcome,
      ${pricedMicros}, ${JSON.stringify(usage)}::jsonb, ${costMicros}, ${costMicros}, ${estimated}
    FROM locked
    ON CONFLICT (id) DO UPDATE SET target = excluded.target, simulated = excluded.simulated, usage = excluded.usage,
      cost_micros = excluded.cost_micros, estimated = excluded.estimated, active_at = clock_timestamp(),
      reserved_micros = greatest(a.reserved_micros, excluded.reserved_micros),
      wasted_micros = excluded.cost_micros * (a.outcome <> 'succeeded')::int`;
}

type Limited = Pick<RunView, "id" | "workspaceId" | "budgetMicros">;

/** Why a run may begin nothing more, after a charge that no reservation covered. */
export async function overspent(
  db: Reader,
  run: Limited,
  { simulated, priced }: { simulated: boolean; priced: boolean },
): Promise<Reason | undefined> {
  function passed(name: string, limitMicros: number, heldMicros: number): string | undefined {
    const limit = `${name} of ${formatMicros(limitMicros)}`;
    if (!priced)
      return `${limit} cannot be kept, because a step with no maxUsd charged for a model that has no known price.`;
    if (heldMicros <= limitMicros) return undefined;
    return `${limit} has been passed: ${formatMicros(heldMicros)} is spent or set aside, because a step charged more than it had reserved with maxUsd.`;
  }

  if (run.budgetMicros !== null) {
    const { heldMicros } = await heldAgainstBudget(
      { tx: db, workspaceId: run.workspaceId },
      run.id,
      simulated,
    );
    const message = passed("The budget", run.budgetMicros, heldMicros);
    if (message) return { code: "budget", message };
  }
  const ceiling = simulated ? undefined : (await db.teamSettings.findFirst())?.monthlyCeilingMicros;
  if (ceiling === null || ceiling === undefined) return undefined;
  const message = passed("The team's monthly ceiling", Number(ceiling), (await monthSoFar(db)).heldMicros);
  return message === undefined ? undefined : { code: "monthly-ceiling", message };
}

/** The same for a run that is taken up again, so that each resume does not buy one more step. */
export async function stillOverspent(db: Reader, run: Limited): Promise<Reason | undefined> {
  const [last] = await db.$queryRaw<{ simulated: boolean }[]>`
    SELECT a.simulated FROM run r JOIN attempt a ON a.run_id = r.id
    WHERE r.workspace_id = ${run.workspaceId}::uuid AND a.usage -> ${CHARGES}::text > '0'
    ORDER BY a.position DESC LIMIT 1`;
  return last && overspent(db, run, { ...last, priced: true });
}
