import type { CheckpointView } from "../../store/log/checkpoints.ts";
import type { Reader } from "../../store/log/log.ts";
import { latestRun, type RunView, readRun, servicesOf } from "../../store/runs/read-runs.ts";
import { formatMicros } from "../../store/values/money.ts";

type CarriedBudget = Pick<RunView, "budgetMicros" | "carriedMicros">;

/**
 * Spend never rewinds: a run that goes on from another has the same budget, with as much of it used. A hold is not
 * carried, because it ends. Nor is made-up money.
 */
export async function carryBudget(db: Reader, run: RunView): Promise<CarriedBudget> {
  const { budgetMicros, carriedMicros } = run;
  if (budgetMicros === null) return { budgetMicros, carriedMicros };
  const [spent] = await db.$queryRaw<{ micros: number }[]>`
    SELECT coalesce(sum(cost_micros), 0)::float8 AS micros FROM attempt
    WHERE run_id = ${run.id}::uuid AND target IS NOT NULL AND NOT simulated`;
  return { budgetMicros, carriedMicros: carriedMicros + (spent?.micros ?? 0) };
}

/**
 * The budget is today's, not the checkpoint's. The exception is a restore to a run on another service, since a
 * budget that was given to a simulated one is no licence to spend on a real one. What was used is never the less for that.
 */
export async function budgetAfterRestore(
  db: Reader,
  replaced: RunView,
  base: RunView,
): Promise<CarriedBudget> {
  const today = await carryBudget(db, replaced);
  if (servicesOf(replaced)[0] === servicesOf(base)[0]) return today;
  const then = await carryBudget(db, base);
  return { ...then, carriedMicros: Math.max(then.carriedMicros, today.carriedMicros) };
}

/** What a person should know of the budget before they restore. Nothing, if there is none before or after. */
export async function describeBudgetAfterRestore(
  db: Reader,
  workspaceId: string,
  checkpoint: CheckpointView,
): Promise<string | undefined> {
  const base = await readRun(db, checkpoint.runId);
  const replaced = (await latestRun(db, workspaceId)) ?? base;
  const { budgetMicros, carriedMicros } = await budgetAfterRestore(db, replaced, base);
  if (budgetMicros === null) {
    if (replaced.budgetMicros === null) return undefined;
    return `The budget of ${formatMicros(replaced.budgetMicros)} goes, because that checkpoint's run had another provider and no budget.`;
  }
  const verb = budgetMicros === replaced.budgetMicros ? "stays at" : "goes back to";
  const used = `, and the ${formatMicros(carriedMicros)} that has been used still counts against it`;
  return `The budget ${verb} ${formatMicros(budgetMicros)}${carriedMicros > 0 ? used : ""}.`;
}
