import { asksForBlueprint, lessonsAmong, MODEL_STAGES } from "@dogear/course/stages";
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
  const suggests = quote.items.filter((item) => item.suggests).length;
  if (quote.only?.length === 0) return `Suggests changes to ${count(suggests, "lesson")}, ${price}`;
  if (asksForBlueprint(quote.only) && !quote.items.some(({ write }) => write)) {
    const { cards, hasRoom } = quote.blueprint;
    if (cards === 0) return hasRoom ? "Every lesson has its card" : "This model has no room to draw a card";
    return `Draws the blueprint for ${count(cards, "lesson")}, writes none, ${price}`;
  }
  if (quote.stages.draft) return `Drafts a curriculum for you to approve. The whole course: ${price}`;
  if (quote.stages.listFromFiles) return "Lists the lessons from your files, free";
  const lessons = quote.items.filter(
    ({ kind, verdict, unresolved }) => kind === "lesson" && verdict !== "removed" && !unresolved,
  );
  const writes = lessons.filter(({ write, edits }) => write && !edits).length;
  const edits = lessons.filter((lesson) => lesson.edits).length;
  const later = lessons.filter((lesson) => lesson.later).length;
  const keeps = lessons.length - writes - edits - later;
  const all = list(countByKind(quote.items.filter(({ write, edits }) => write && !edits)));
  const some = (amount: number) => (keeps > 0 ? amount : count(amount, "lesson"));
  const parts = [
    keeps > 0 && `keeps ${count(keeps, "lesson")}`,
    edits > 0 && `edits ${some(edits)}`,
    (all || edits + suggests === 0) && `writes ${writes === 0 ? all || "nothing" : some(writes)}`,
    suggests > 0 && `suggests changes to ${suggests}`,
    later > 0 && `leaves ${later} for later`,
    price,
  ];
  return capitalise(parts.filter(Boolean).join(", "));
}

/** How much of the course's work a plan may do, which decides what is worth asking about it. */
export function scopeOf({ only, onlyChecks }: Quote) {
  if (onlyChecks) return "checks";
  if (!only) return "course";
  if (lessonsAmong(only).length > 0) return "trial";
  return asksForBlueprint(only) ? "blueprint" : "suggestions";
}

/** The stages whose model a plan of this scope could call. */
export function modelStagesOf(quote: Quote) {
  const { draft, extract } = quote.stages;
  const phases = {
    course: MODEL_STAGES.map(({ phase }) => phase),
    trial: ["blueprint", "lessons"],
    blueprint: ["blueprint"],
    suggestions: ["lessons"],
    checks: ["facts"],
  }[scopeOf(quote)];
  return MODEL_STAGES.filter(({ phase }) =>
    phase === "curriculum" ? draft !== null || extract.length > 0 : phases.includes(phase),
  );
}

export function writesLessons({ stages, items }: Pick<Quote, "stages" | "items">): boolean {
  return (
    stages.draft !== null || items.some(({ kind, write, edits }) => kind === "lesson" && write && !edits)
  );
}
