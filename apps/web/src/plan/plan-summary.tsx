import type { ReactNode } from "react";
import type { Quote } from "@/api/types.ts";
import { formatMinutes } from "@/format/time.ts";
import { capitalise, count, formatMoney, formatTokens, list } from "@/format/words.ts";
import { modelStagesOf, writesLessons } from "./describe-plan.ts";

const SHORT_BUDGET =
  "That is less than the likely price, so expect it to stop part way. It keeps what it has written, and waits for you to raise the budget.";

export function PlanSummary({ quote }: { quote: Quote }) {
  const { model, estimate, options, budgetUsd, limitNotes, items } = quote;
  if (estimate.tokens === 0) return null;
  const drafts = items.filter(({ verdict, write }) => verdict === "partial" && write).length;
  const used = modelStagesOf(quote);
  const ownModels = quote.stageModels.filter(({ stage }) => used.some(({ key }) => key === stage));
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-2">
      <Fact
        name="Model"
        note={model.simulated && "Simulated: template text and made-up prices. Nothing is paid."}
      >
        {model.id}
        {ownModels.map(({ stage, label, id, estimateUsd }) => (
          <span key={stage} className="block text-[13px] text-muted">
            {label}: {id}
            {estimateUsd !== 0 && `, ${estimateUsd === null ? "" : "about "}${formatMoney(estimateUsd)}`}
          </span>
        ))}
      </Fact>
      {estimate.lowUsd === null || estimate.highUsd === null ? (
        <Fact
          name="Price"
          note={
            model.priceKnown
              ? "A stage's model has no known price. To see dollars, give that stage a connection that has one."
              : `${model.connection ? "An admin can set its price under Admin → Model" : "Set DOGEAR_PRICE"} to see dollars for this model.`
          }
        >
          Price unknown, about {formatTokens(estimate.tokens)} tokens
        </Fact>
      ) : estimate.highUsd === 0 ? (
        <Fact name="Price">Free</Fact>
      ) : (
        <Fact
          name="Price"
          note={
            options.revisions > 0 &&
            !quote.onlyChecks &&
            writesLessons(quote) &&
            `The top of the range allows for ${count(options.revisions, "rewrite")} of every lesson.`
          }
        >
          {formatMoney(estimate.lowUsd)} to {formatMoney(estimate.highUsd, model.simulated)}
        </Fact>
      )}
      <Fact
        name="Covers"
        note={
          drafts > 0 && `${count(drafts, "saved draft is", "saved drafts are")} continued, not begun again.`
        }
      >
        {capitalise(list(quote.covers))}
      </Fact>
      {Boolean(estimate.factCheckUsd) && !quote.onlyChecks && (
        <Fact name="Fact check">
          About {formatMoney(estimate.factCheckUsd, model.simulated)} of the price. Options can turn it off.
        </Fact>
      )}
      <Fact name="Time">About {formatMinutes(estimate.minutes)}</Fact>
      {budgetUsd !== null && (
        <Fact name="Budget" note={budgetUsd < (estimate.usd ?? 0) && SHORT_BUDGET}>
          At most {formatMoney(budgetUsd)} for the whole run
        </Fact>
      )}
      {limitNotes.length > 0 && <Fact name="Limits">{limitNotes.join(" ")}</Fact>}
    </dl>
  );
}

function Fact({ name, note, children }: { name: string; note?: string | false; children: ReactNode }) {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd>
        {children} {note && <span className="block text-muted text-xs">{note}</span>}
      </dd>
    </>
  );
}
