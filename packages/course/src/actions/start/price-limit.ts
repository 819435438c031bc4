import { isSimulated } from "@dogear/llm";
import { formatMicros, toMicros } from "@dogear/state";
import { modelsOf } from "../../model/order.ts";
import type { Situation } from "../../plan/plan.ts";
import type { Estimate } from "../../plan/price/estimate.ts";
import type { Proposal } from "./proposal.ts";

/** Where a run with no budget stops to ask. The rules are in docs/money.md. */
export interface PriceLimit {
  /** Of the run's whole spend. Null if it has a budget, if the limit is lifted, or if no dollars are at stake. */
  micros: number | null;
  /** What is left to write is not expected to fit under the price that was confirmed before. */
  outgrown: boolean;
  /** What a person should know of it before they confirm. */
  note: string | undefined;
}

/** If its price is known, which it may be though a stage that it does not reach has a model with none. */
export function isLimitedByPrice(proposal: Proposal): boolean {
  const { model, budget, unlimited } = proposal;
  const charges = modelsOf(proposal).some(({ rates }) => rates && rates.input + rates.output > 0);
  return charges && !isSimulated(model) && budget.micros === null && !unlimited;
}

/** A limit is raised only by a resume that asks, so pausing and resuming cannot creep past it. */
export function settlePriceLimit(
  { run, pending, spentMicros = 0 }: Situation,
  proposal: Proposal,
  { usd, highUsd }: Estimate,
): PriceLimit {
  if (!isLimitedByPrice(proposal) || usd === null || highUsd === null)
    return { micros: null, outgrown: false, note: describeNoLimit(proposal) };

  const resumed = pending && proposal.choices.drift !== "fresh" ? run : undefined;
  const spent = resumed ? spentMicros : 0;
  const agreed = resumed?.priceLimitMicros ?? null;
  const outgrown = agreed !== null && spent + toMicros(usd) > agreed;
  const stands = agreed !== null && !outgrown && !proposal.needsConfirmation;
  const micros = stands ? agreed : spent + toMicros(highUsd);

  const limit = `${formatMicros(micros)}${stands ? ", as confirmed before" : ""}`;
  const note =
    spent > 0
      ? `It has spent ${formatMicros(spent)} so far, and stops to ask if the total passes ${limit}.`
      : `It stops to ask if it spends more than ${limit}.`;
  return { micros, outgrown, note: highUsd > 0 ? note : undefined };
}

function describeNoLimit(proposal: Proposal): string | undefined {
  const { model, budget, unlimited } = proposal;
  if (isSimulated(model) || budget.micros !== null) return undefined;
  if (modelsOf(proposal).some(({ rates }) => !rates))
    return "With no known price, nothing limits what it spends.";
  return unlimited ? "It has no limit, and goes on past this price without asking." : undefined;
}

/**
 * A quote's token carries its limit beside the digest of its plan. Prices move as other runs teach Dogear about
 * the model: that must neither refuse a start, nor give it a limit that nobody saw.
 */
export function tokenOf({ token }: Proposal, { micros }: PriceLimit): string {
  return micros === null ? token : `${token}.${micros}`;
}

/** The limit that was shown with a token, or undefined if the token is not for this proposal. */
export function limitShownWith(token: string, proposal: Proposal): number | null | undefined {
  if (!isLimitedByPrice(proposal)) return token === proposal.token ? null : undefined;
  if (token === proposal.token && modelsOf(proposal).some(({ rates }) => !rates)) return null;
  const [, plan, micros] = /^(.+)\.(\d{1,15})$/.exec(token) ?? [];
  return plan === proposal.token ? Number(micros) : undefined;
}

/** A budget ends with the run that it was given to, which a person who set one may not expect. */
export function describeEndedBudget({ run }: Situation, { budget, complete }: Proposal): string[] {
  if (complete || run?.status !== "completed" || run.budgetMicros === null || budget.micros !== null)
    return [];
  return [`The last run's budget of ${formatMicros(run.budgetMicros)} ended when that run completed.`];
}
