import type { ReactNode } from "react";
import type { Cost, Run } from "@/api/types.ts";
import { formatMinutes } from "@/format/time.ts";
import { formatMoney, formatTokens } from "@/format/words.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { Meter } from "@/ui/meter.tsx";
import { SideCard } from "@/ui/side-card.tsx";

export function MoneyCard({ cost, run }: { cost: Cost; run: Run }) {
  const { spentUsd, estimatedUsd, unconfirmedUsd, tokens } = cost;
  const both = (usd: number | null, minutes: number) => `${formatMoney(usd)} · ${formatMinutes(minutes)}`;
  return (
    <SideCard
      title="Money"
      badge={(cost.simulated || (run.simulated && spentUsd === 0)) && <SimulatedBadge />}
    >
      <p className="text-muted">
        <span className="font-semibold font-serif text-2xl text-ink tabular-nums">
          {formatMoney(spentUsd)}
        </span>{" "}
        {spentUsd !== null && (cost.simulated ? "made up, none paid" : "spent")}
      </p>
      {run.budgetUsd !== null && <Budget run={run} budgetUsd={run.budgetUsd} />}
      {run.priceLimitUsd !== null && run.priceLimitUsd > 0 && (
        <PriceLimit run={run} limitUsd={run.priceLimitUsd} />
      )}
      <dl className="space-y-1.5 border-t pt-2.5 text-[13px]">
        {cost.byModel.length > 1 &&
          cost.byModel.map(({ model, spentUsd }) => (
            <Line key={model} name={model} meaning="What the calls to this model cost.">
              {formatMoney(spentUsd)}
            </Line>
          ))}
        <Line name="Saved by resuming" meaning="What starting over would have paid for a second time.">
          <span className={cost.savedMinutes > 0 || cost.savedUsd ? "font-semibold text-good" : undefined}>
            {both(cost.savedUsd, cost.savedMinutes)}
          </span>
        </Line>
        <Line name="Wasted" meaning="Paid for and not kept.">
          {both(cost.wastedUsd, cost.wastedMinutes)}
        </Line>
        <Line name="Model time" meaning="Of all calls added up, although several run at once.">
          {formatMinutes(cost.spentMinutes)}
        </Line>
        <Line
          name="Tokens"
          meaning={`${formatTokens(tokens.cacheRead)} of those sent were read from the provider's cache.`}
        >
          {formatTokens(tokens.input + tokens.cacheRead + tokens.cacheWrite)} in ·{" "}
          {formatTokens(tokens.output)} out
        </Line>
      </dl>
      {Boolean(estimatedUsd || unconfirmedUsd) && (
        <p className="text-muted text-xs">
          {formatMoney(estimatedUsd)} of this is estimated, for calls that ended before reporting their use.
          {Boolean(unconfirmedUsd) &&
            ` A budget also holds ${formatMoney(unconfirmedUsd)} more for them, unconfirmed.`}
        </p>
      )}
    </SideCard>
  );
}

function Budget({ run: { cost, reason, carriedUsd }, budgetUsd }: { run: Run; budgetUsd: number }) {
  const usedUsd = (cost.spentUsd ?? 0) + (cost.unconfirmedUsd ?? 0) + carriedUsd;
  return (
    <div className="space-y-1.5">
      <Meter value={usedUsd} max={budgetUsd} tone={reason?.code === "budget" ? "warn" : "accent"} />
      <p className="text-muted text-xs tabular-nums">
        This run has used {formatMoney(usedUsd)} of its {formatMoney(budgetUsd)} budget.
        {carriedUsd > 0 && ` ${formatMoney(carriedUsd)} of that was before it was restored or forked.`}
      </p>
    </div>
  );
}

function PriceLimit({ run: { cost }, limitUsd }: { run: Run; limitUsd: number }) {
  const spentUsd = cost.simulated ? 0 : (cost.spentUsd ?? 0);
  return (
    <div className="space-y-1.5">
      <Meter value={spentUsd} max={limitUsd} tone={spentUsd > limitUsd ? "warn" : "accent"} />
      <p className="text-muted text-xs tabular-nums">
        This run has spent {formatMoney(spentUsd)}, and up to {formatMoney(limitUsd)} was confirmed.
      </p>
    </div>
  );
}

function Line({ name, meaning, children }: { name: string; meaning: string; children: ReactNode }) {
  return (
    <div title={meaning} className="flex justify-between gap-3">
      <dt className="wrap-anywhere text-muted">{name}</dt>
      <dd className="text-right tabular-nums">{children}</dd>
    </div>
  );
}
