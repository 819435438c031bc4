import { sum } from "@dogear/basics";
import { type Spend, toUsd } from "@dogear/state";
import type { Usage } from "../providers/provider.ts";

/** The method is in docs/money.md. Dollar amounts are null, never 0, when a price is unknown. */
export interface Cost {
  spentUsd: number | null;
  savedUsd: number | null;
  wastedUsd: number | null;
  /** The part of `spentUsd` that is an estimate, because a call broke before its usage was reported. */
  estimatedUsd: number | null;
  /** What those calls hold against the budget on top of that. */
  unconfirmedUsd: number | null;
  spentMinutes: number;
  savedMinutes: number;
  wastedMinutes: number;
  tokens: Usage;
  /** What `spentUsd` is made of, in the order in which the models were first called. */
  byModel: { model: string; spentUsd: number | null }[];
  /** These are the demo model's made-up prices: nothing was paid. */
  simulated: boolean;
}

export function costOf(all: readonly Spend[]): Cost {
  // Made-up dollars are never added to real ones.
  const real = all.filter(({ target }) => target !== "demo");
  const spends = real.length > 0 ? real : all;
  const total = (of: (spend: Spend) => number) => sum(spends, of);
  const usd = (of: (spend: Spend) => number) =>
    spends.every(({ priced }) => priced) ? toUsd(total(of)) : null;
  const minutes = (of: (spend: Spend) => number) => Math.round(total(of) / 600) / 100;
  const tokens = (kind: keyof Usage) => total(({ usage }) => usage[kind] ?? 0);
  return {
    spentUsd: usd((spend) => spend.spentMicros),
    savedUsd: usd((spend) => spend.savedMicros),
    wastedUsd: usd((spend) => spend.wastedMicros),
    estimatedUsd: usd((spend) => spend.estimatedMicros),
    unconfirmedUsd: usd((spend) => spend.unconfirmedMicros),
    spentMinutes: minutes((spend) => spend.spentMs),
    savedMinutes: minutes((spend) => spend.savedMs),
    wastedMinutes: minutes((spend) => spend.wastedMs),
    tokens: {
      input: tokens("input"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite"),
      output: tokens("output"),
    },
    byModel: [...new Set(spends.map(({ target }) => target))].map((model) => {
      const own = spends.filter(({ target }) => target === model);
      const micros = sum(own, ({ spentMicros }) => spentMicros);
      return { model, spentUsd: own.every(({ priced }) => priced) ? toUsd(micros) : null };
    }),
    simulated: real.length === 0 && all.length > 0,
  };
}
