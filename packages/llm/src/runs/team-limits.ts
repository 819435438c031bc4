import { badInput, DogearError } from "@dogear/errors";
import {
  archivedError,
  formatMicros,
  monthSoFar,
  type Reader,
  type RunView,
  readTeamSettings,
  toUsd,
} from "@dogear/state";
import { describeSmallContext, howToPrice, isSimulated, type Model, modelId } from "../model.ts";

export interface Authority {
  /** True of an admin, and of the command line, whose user holds the database anyway. */
  mayRaiseBudget?: boolean | undefined;
}

/** What admins have decided that bears on a start. */
export interface TeamLimits extends Authority {
  defaultBudgetMicros: number | null;
  monthlyCeilingMicros: number | null;
  archived: DogearError | undefined;
  /** The run's own steps may spend real money, so the default budget holds even on the demo model. */
  anyModel?: boolean;
}

export async function loadTeamLimits(
  db: Reader,
  workspace: { id: string; wasArchived?: boolean },
  who: Authority,
): Promise<TeamLimits> {
  const { defaultBudgetMicros, monthlyCeilingMicros } = await readTeamSettings(db);
  const archived = workspace.wasArchived === false ? undefined : await archivedError(db, workspace.id);
  return { defaultBudgetMicros, monthlyCeilingMicros, archived, mayRaiseBudget: who.mayRaiseBudget };
}

export interface Budget {
  micros: number | null;
  /** The most that this person may set. Null if they may set any, or none. */
  mostMicros: number | null;
  /** It is the team's default, because nobody gave one. */
  isDefault: boolean;
  /** It is that of the run which a fresh start replaces, because nobody gave another. */
  isRenewed: boolean;
  /** The real money that was used of it before a restore or a fork. */
  carriedMicros: number;
}

/** The run that is resumed or, if `fresh`, replaced. */
export interface EarlierRun extends Pick<RunView, "budgetMicros" | "carriedMicros"> {
  model: Model;
  fresh: boolean;
}

/** `asked` is undefined if left out, and null for "none". */
export function settleBudget(
  limits: TeamLimits,
  model: Model,
  asked: number | null | undefined,
  earlier: EarlierRun | undefined,
): Budget {
  const isExempt = (isSimulated(model) && !limits.anyModel) || !model.rates;
  const teams = isExempt ? null : limits.defaultBudgetMicros;
  const inherited = earlier ? inheritedBudget(earlier, model, teams, limits) : null;
  const goesOn = earlier && !earlier.fresh && (limits.anyModel || !isSimulated(model));
  return {
    micros: asked === undefined ? (inherited ?? teams) : asked,
    mostMicros: teams === null || limits.mayRaiseBudget ? null : Math.max(teams, inherited ?? 0),
    isDefault: asked === undefined && inherited === null && teams !== null,
    isRenewed: asked === undefined && inherited !== null && earlier?.fresh === true,
    carriedMicros: goesOn ? earlier.carriedMicros : 0,
  };
}

function inheritedBudget(earlier: EarlierRun, model: Model, teams: number | null, limits: TeamLimits) {
  const { budgetMicros, fresh } = earlier;
  if (fresh && !model.rates) return null;
  // Anyone may give the demo any budget, and what an admin allowed one run is not allowed the next.
  const isNoLicence =
    (isSimulated(earlier.model) && !(limits.anyModel && isSimulated(model))) ||
    (fresh && !limits.mayRaiseBudget);
  return isNoLicence && teams !== null && (budgetMicros ?? 0) > teams ? null : budgetMicros;
}

/** Why the team's limits forbid spending on these terms, if they do. */
export function obstacleInLimits(limits: TeamLimits, model: Model, { micros, mostMicros }: Budget) {
  const limited = limits.defaultBudgetMicros !== null || limits.monthlyCeilingMicros !== null;
  if (limited && !isSimulated(model) && !model.rates) {
    return badInput(
      "limits-without-price",
      `The team's spending limits cannot be kept for ${modelId(model)}, because its price is unknown.`,
      `${howToPrice(model)}, or have an admin take the limits away.`,
    );
  }
  if (mostMicros === null || (micros !== null && micros <= mostMicros)) return undefined;
  return new DogearError({
    kind: "forbidden",
    code: "budget-above-default",
    message: `Only an admin can give this run ${micros === null ? "no budget" : `a budget above ${formatMicros(mostMicros)}`}.`,
    hint: `Set it to ${formatMicros(mostMicros)} or less, or ask an admin to start it.`,
  });
}

interface Terms {
  model: Model;
  budget: Budget;
  estimateUsd: number | null;
  /** By the run that is resumed. */
  spentMicros?: number | undefined;
}

/** What a person should know of the limits before they confirm, in sentences. */
export async function describeLimits(
  db: Reader,
  limits: TeamLimits,
  { model, budget, estimateUsd, spentMicros = 0 }: Terms,
): Promise<string[]> {
  const notes = describeInheritance(budget);
  if (isSimulated(model) && !limits.anyModel) return notes;
  notes.push(...[describeSmallContext(model) ?? []].flat());
  if (budget.isDefault && budget.micros !== null)
    notes.push(`The team's default budget of ${formatMicros(budget.micros)} applies to this run.`);
  if (
    budget.micros !== null &&
    (estimateUsd ?? 0) > toUsd(budget.micros - budget.carriedMicros - spentMicros)
  )
    notes.push("The budget leaves less than the price, so the run will probably stop short and wait.");
  if (budget.mostMicros !== null)
    notes.push(`Only an admin can raise its budget above ${formatMicros(budget.mostMicros)}.`);
  if (limits.monthlyCeilingMicros !== null) {
    const left = Math.max(0, limits.monthlyCeilingMicros - (await monthSoFar(db)).heldMicros);
    if ((estimateUsd ?? 0) > toUsd(left))
      notes.push(
        `Only ${formatMicros(left)} of the team's monthly ceiling is left, so the run may stop short and wait.`,
      );
  }
  return notes;
}

function describeInheritance({ micros, isRenewed, carriedMicros }: Budget): string[] {
  if (micros === null) return [];
  if (isRenewed)
    return [`It keeps the last run's budget of ${formatMicros(micros)}, which counts from zero again.`];
  if (carriedMicros === 0) return [];
  return [
    `Its budget also counts the ${formatMicros(carriedMicros)} that was used before it was restored or forked.`,
  ];
}
