import { badInput, type DogearError } from "@dogear/errors";
import { leastMicrosFor, type Model, type Prompt } from "@dogear/llm";
import { formatMicros, inCents } from "@dogear/state";
import { type Lineup, modelOfStage } from "../../model/order.ts";
import type { Phase } from "../../model/stages.ts";
import { blueprintPrompt } from "../../prompts/blueprint.ts";
import { curriculumPrompt } from "../../prompts/curriculum.ts";
import { factCheckPrompt } from "../../prompts/fact-check.ts";
import { lessonPrompt } from "../../prompts/lesson.ts";
import { projectPrompt } from "../../prompts/project.ts";
import type { Plan, Situation } from "../plan.ts";
import { batchesOf, type DueCard, requestFor } from "../plan-blueprint.ts";

type Call = [stage: Phase, prompt: Prompt];

/** A run on such a budget could only start, and wait with nothing written. */
export function budgetTooSmall(
  { course }: Situation,
  {
    plan,
    cards,
    checks,
    ...lineup
  }: Lineup & { plan: Plan; cards: readonly DueCard[]; checks: readonly unknown[] },
  budgetMicros: number,
  usedMicros: number,
): DogearError | undefined {
  const drawing = plan.stages.draft
    ? undefined
    : firstDrawing(course, cards, modelOfStage(lineup, "blueprint"));
  const first: Call | undefined = drawing
    ? ["blueprint", drawing]
    : smallestCall(course, plan, checks.length > 0);
  const least = first ? leastMicrosFor(modelOfStage(lineup, first[0]), first[1]) : 0;
  if (least === 0 || budgetMicros >= usedMicros + least) return undefined;
  const needed = formatMicros(inCents(least, Math.ceil));
  const beside = usedMicros > 0 ? `, on top of the ${formatMicros(usedMicros)} that the run has used` : "";
  return badInput(
    "budget-too-small",
    `A budget of ${formatMicros(budgetMicros)} is too small for even one call, which needs at least ${needed} set aside${beside}.`,
    `Give it a larger budget${drawing ? ", or go without a blueprint" : ""}. Twice the price leaves room for pauses and rewrites.`,
  );
}

/** No lesson is begun before the blueprint. A model with small limits draws fewer cards at once, so only one is counted on. */
function firstDrawing(
  course: Situation["course"],
  due: readonly DueCard[],
  model: Model,
): Prompt | undefined {
  if (due.length === 0) return undefined;
  const [most] = batchesOf(due);
  const lessons = most && !model.contextTokens && !model.outputTokens ? most : due.slice(0, 1);
  const batch = lessons.map(({ entry }) => ({ entry, text: undefined }));
  return blueprintPrompt(course.setting, { ...requestFor(course, due, model), batch });
}

/** Without its material or its neighbours, so that no budget is refused that would have bought something. */
function smallestCall(
  { setting, modules, entries }: Situation["course"],
  plan: Plan,
  checks: boolean,
): Call | undefined {
  if (plan.stages.draft) return ["curriculum", curriculumPrompt(setting, { material: "", modules })];
  const writes = plan.items.filter(({ write, suggestion }) => write || suggestion);
  const lesson = writes.find(({ kind }) => kind === "lesson");
  const entry = entries.find(({ id }) => id === lesson?.id);
  const module = entry && modules[entry.moduleIndex];
  if (entry && module)
    return ["lessons", lessonPrompt(setting, { entry, module, before: [], after: [], passages: [] })];
  // A quiz's prompt holds its lessons, and so is never the shorter.
  if (writes.length > 0)
    return ["assessments", projectPrompt(setting, { modules: [{ title: "", lessons: [] }] })];
  const blank = { title: "", module: "", text: "", part: 1, parts: 1, guide: undefined, hasSources: false };
  const evidence = () => ({ sources: [], lessons: [] });
  return checks ? ["facts", factCheckPrompt(setting, { ...blank, evidence })] : undefined;
}
