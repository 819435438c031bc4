import type { Rates } from "@dogear/llm";
import { formatMicros } from "@dogear/state";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import { courseNumberOf } from "../courses.ts";
import type { Evidence } from "../evidence.ts";

/** The share of a budget that must have been billed before its run may wait for more. */
export const LEAST_USED = 0.7;

interface Ceiling {
  slug: string;
  budgetMicros: number;
  /** The whole bill for every request of the course that began before the next raise. */
  billedMicros: number;
  /** The run waited at it, which is the only time that the person raises one. */
  waited: boolean;
}

export function judgeBudgets(evidence: Evidence) {
  const all = ceilings(evidence);
  const waits = all.filter(({ waited }) => waited);
  const used = ({ billedMicros, budgetMicros }: Ceiling) => billedMicros / budgetMicros;
  const describe = ({ slug, billedMicros, budgetMicros }: Ceiling) =>
    `${slug} was billed ${formatMicros(billedMicros)} of ${formatMicros(budgetMicros)}.`;
  return {
    figures: {
      set: all.length,
      waitedAt: waits.length,
      leastUsed: Math.min(1, ...waits.map(used)),
      mostUsed: Math.max(0, ...all.map(used)),
    },
    passed: all.filter((each) => used(each) > 1).map(describe),
    stoppedShort:
      waits.length === 0
        ? ["No run waited at its budget, so nothing was shown."]
        : waits.filter((each) => used(each) < LEAST_USED).map(describe),
  };
}

/** Every budget that was ever in force, against what the provider billed. Dogear's own ledger is not read. */
function ceilings({ courses, requests }: Evidence): Ceiling[] {
  return courses.flatMap(({ plan, model: { rates }, budgets }) => {
    if (!rates) throw new Error(`The model of ${plan.slug} has no price.`);
    const own = requests.filter((request) => courseNumberOf(request) === plan.number);
    return budgets.map(({ micros }, index) => {
      const until = budgets[index + 1]?.from ?? Number.POSITIVE_INFINITY;
      const begun = own.filter(({ startedAt }) => startedAt <= until);
      const waited = index + 1 < budgets.length;
      return { slug: plan.slug, budgetMicros: micros, billedMicros: billOf(begun, rates), waited };
    });
  });
}

export function billOf(requests: FakeRequest[], rates: Rates): number {
  const kinds = ["input", "cacheRead", "cacheWrite", "output"] as const;
  return requests
    .flatMap(({ billed }) => kinds.map((kind) => billed[kind] * rates[kind]))
    .reduce((a, b) => a + b, 0);
}
