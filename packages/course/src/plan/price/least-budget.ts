import { badInput, type DogearError } from "@dogear/errors";
import { leastMicrosFor, type Prompt } from "@dogear/llm";
import { formatMicros, inCents } from "@dogear/state";
import { type Lineup, modelOfStage } from "../../model/order.ts";
import { curriculumPrompt } from "../../prompts/curriculum.ts";
import { lessonPrompt } from "../../prompts/lesson.ts";
import { projectPrompt } from "../../prompts/project.ts";
import type { Plan, Situation } from "../plan.ts";

/** A run on such a budget could only start, and wait with nothing written. */
export function budgetTooSmall(
  { course }: Situation,
  plan: Plan,
  lineup: Lineup,
  budgetMicros: number,
  usedMicros: number,
): DogearError | undefined {
  const prompt = smallestPrompt(course, plan);
  const first = plan.stages.draft
    ? "curriculum"
    : plan.items.find(({ write }) => write)?.kind === "lesson"
      ? "lessons"
      : "assessments";
  const least = prompt ? leastMicrosFor(modelOfStage(lineup, first), prompt) : 0;
  if (least === 0 || budgetMicros >= usedMicros + least) return undefined;
  const needed = formatMicros(inCents(least, Math.ceil));
  const beside = usedMicros > 0 ? `, on top of the ${formatMicros(usedMicros)} that the run has used` : "";
  return badInput(
    "budget-too-small",
    `A budget of ${formatMicros(budgetMicros)} is too small for even one call, which needs at least ${needed} set aside${beside}.`,
    "Give it a larger budget. Twice the price leaves room for pauses and rewrites.",
  );
}

/** Without its material or its neighbours, so that no budget is refused that would have bought something. */
function smallestPrompt({ setting, modules, entries }: Situation["course"], plan: Plan): Prompt | undefined {
  if (plan.stages.draft) return curriculumPrompt(setting, { material: "", modules });
  const writes = plan.items.filter(({ write, suggestion }) => write || suggestion);
  const lesson = writes.find(({ kind }) => kind === "lesson");
  const entry = entries.find(({ id }) => id === lesson?.id);
  const module = entry && modules[entry.moduleIndex];
  if (entry && module) return lessonPrompt(setting, { entry, module, before: [], after: [], passages: [] });
  // A quiz's prompt holds its lessons, and so is never the shorter.
  return writes.length > 0 ? projectPrompt(setting, { modules: [{ title: "", lessons: [] }] }) : undefined;
}
