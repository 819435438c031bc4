import type { Doubts } from "../identity/doubts.ts";
import { counted } from "../text/counted.ts";
import type { PlanItem } from "./plan.ts";

interface Drifting {
  items: readonly Pick<PlanItem, "kind" | "verdict" | "drift">[];
  outlineDrift: string | undefined;
  doubts: Doubts;
}

/** The drift of a plan in a sentence or two, if it has any. */
export function describeDrift({ items, outlineDrift, doubts }: Drifting): string | undefined {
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
  const open = doubts.questions.filter(({ open }) => open).length;
  const sentences = [
    outlineDrift,
    parts.length > 0 && `${new Intl.ListFormat("en-GB").format(parts)}.`,
    open > 0 && `${counted(open, "title is", "titles are")} new: say which lesson is which.`,
  ].filter(Boolean);
  return sentences.length > 0 ? sentences.join(" ") : undefined;
}
