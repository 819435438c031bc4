import { counted } from "../text/counted.ts";
import type { PlanItem } from "./plan.ts";

interface Drifting {
  items: readonly Pick<PlanItem, "kind" | "verdict" | "drift">[];
  outlineDrift: string | undefined;
}

/** The drift of a plan in a sentence or two, if it has any. */
export function describeDrift({ items, outlineDrift }: Drifting): string | undefined {
  const drifted = items.filter(({ drift }) => drift);
  const say = (count: number, one: string, many: string) => (count === 0 ? [] : [counted(count, one, many)]);
  const lessons = drifted.filter(({ kind }) => kind === "lesson");
  const removed = lessons.filter(({ verdict }) => verdict === "removed").length;
  const stale = lessons.filter(({ verdict }) => verdict === "stale").length;
  const parts = [
    ...say(stale, "lesson is stale", "lessons are stale"),
    ...say(lessons.length - stale - removed, "lesson was added", "lessons were added"),
    ...say(removed, "lesson was removed", "lessons were removed"),
    ...say(drifted.length - lessons.length, "assessment is affected", "assessments are affected"),
  ];
  const sentences = [
    outlineDrift,
    parts.length > 0 && `${new Intl.ListFormat("en-GB").format(parts)}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? sentences.join(" ") : undefined;
}
