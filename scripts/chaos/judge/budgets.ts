import type { Rates } from "@dogear/llm";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import { courseNumberOf } from "../courses.ts";
import type { Evidence } from "../evidence.ts";

export interface Ceiling {
  slug: string;
  budgetMicros: number;
  /** The whole bill for every request of the course that began before the next raise. */
  billedMicros: number;
  /** The course cost more than this in the end, so only waiting for a raise could have kept it. */
  binding: boolean;
}

/** Every budget that was ever in force, against what the provider billed. Dogear's own ledger is not read. */
export function ceilings({ courses, requests }: Evidence): Ceiling[] {
  return courses.flatMap(({ plan, model: { rates }, budgets }) => {
    if (!rates) throw new Error(`The model of ${plan.slug} has no price.`);
    const own = requests.filter((request) => courseNumberOf(request) === plan.number);
    return budgets.map(({ micros }, index) => {
      const until = budgets[index + 1]?.from ?? Number.POSITIVE_INFINITY;
      const begun = own.filter(({ startedAt }) => startedAt <= until);
      const binding = billOf(own, rates) > micros;
      return { slug: plan.slug, budgetMicros: micros, billedMicros: billOf(begun, rates), binding };
    });
  });
}

function billOf(requests: FakeRequest[], rates: Rates): number {
  const kinds = ["input", "cacheRead", "cacheWrite", "output"] as const;
  return requests
    .flatMap(({ billed }) => kinds.map((kind) => billed[kind] * rates[kind]))
    .reduce((a, b) => a + b, 0);
}
