import type { Quote } from "@/api/types.ts";
import { capitalise, count, countByKind, formatMoney, list } from "@/format/words.ts";

export function describePrice({ estimateUsd, estimate, model }: Quote): string {
  if (estimate.tokens === 0 || estimate.highUsd === 0) return "free";
  return estimateUsd === null ? formatMoney(null) : `about ${formatMoney(estimateUsd, model.simulated)}`;
}

/** "Keeps 12 lessons, writes 10, about $7.00". */
export function describePlan(quote: Quote): string {
  const price = describePrice(quote);
  if (quote.onlyChecks && quote.checks.length === 0) return "There is nothing to check";
  if (quote.onlyChecks)
    return `${quote.model.simulated ? "Simulates a check of" : "Checks"} ${count(quote.checks.length, "lesson")}, changes nothing, ${price}`;
  if (quote.stages.draft) return `Drafts a curriculum for you to approve. The whole course: ${price}`;
  if (quote.stages.listFromFiles) return "Lists the lessons from your files, free";
  const lessons = quote.items.filter(
    ({ kind, verdict, unresolved }) => kind === "lesson" && verdict !== "removed" && !unresolved,
  );
  const writes = lessons.filter(({ write }) => write).length;
  const keeps = lessons.length - writes;
  const all = countByKind(quote.items.filter(({ write }) => write));
  const parts = [
    keeps > 0 && `keeps ${count(keeps, "lesson")}`,
    `writes ${writes === 0 ? list(all) || "nothing" : keeps > 0 ? writes : count(writes, "lesson")}`,
    price,
  ];
  return capitalise(parts.filter(Boolean).join(", "));
}

export function writesLessons({ stages, items }: Pick<Quote, "stages" | "items">): boolean {
  return stages.draft !== null || items.some(({ kind, write }) => kind === "lesson" && write);
}

/** All that the price pays for. */
export function describeCoverage({ stages, blueprint, items, estimate, options, checks }: Quote): string {
  const written = stages.draft
    ? [
        `an assumed ${count(estimate.assumedLessons ?? 0, "lesson")}`,
        ...(options.onlyLessons ? [] : ["their quizzes", "a final project"]),
      ]
    : countByKind(items.filter(({ write }) => write));
  const parts = [
    ...(stages.extract.length > 0 ? ["reading your sources"] : []),
    ...(stages.draft ? ["the curriculum"] : []),
    ...(blueprint.cards > 0 ? ["the blueprint"] : []),
    ...written,
    ...(options.review && writesLessons({ stages, items }) ? ["a review panel for each lesson"] : []),
    ...(checks.length > 0 || (stages.draft && options.factCheck && !options.onlyLessons)
      ? [`a fact check of ${stages.draft ? "each lesson" : count(checks.length, "lesson")}`]
      : []),
  ];
  return capitalise(list(parts));
}
