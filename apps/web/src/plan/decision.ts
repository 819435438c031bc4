import type { PlanRequest, QuoteItem } from "@/api/types.ts";

export type Decision = "update" | "keep" | "revert" | "fresh";

/** By key, what a person has ticked or unticked. The plan decides the rest. */
export type Ticks = ReadonlyMap<string, boolean>;

type Choices = PlanRequest["choices"];

export function choicesFor(
  drift: Exclude<Decision, "revert">,
  opened: Choices,
  items: readonly QuoteItem[],
  ticks: Ticks,
): Choices {
  if (drift !== "update") return { ...opened, drift };
  const keys = (test: (item: QuoteItem) => boolean) => items.filter(test).map(({ key }) => key);
  // An update writes the model's drifted text unasked, and suggests a small change to a person's. Anything else has to be named.
  const named = keys(
    ({ key, byPerson, drift, small }) => ticks.get(key) === true && !small && (byPerson || !drift),
  );
  return {
    ...opened,
    drift,
    rewrite: [...(opened?.rewrite ?? []), ...named],
    keep: keys(({ key }) => ticks.get(key) === false),
  };
}
