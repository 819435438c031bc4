import { badInput } from "@dogear/errors";
import type { Course } from "../course/load-course.ts";
import { DEFAULT_OPTIONS, type Options } from "../runs/order.ts";
import type { Judging } from "./judge.ts";
import { Paths } from "./paths.ts";
import { choicesSchema, type Plan, type PlanChoices, type Situation } from "./plan.ts";
import { planProject, planQuizzes } from "./plan-assessments.ts";
import { planLessons } from "./plan-lessons.ts";
import { planStages } from "./plan-stages.ts";

export interface PlanRequest {
  choices: PlanChoices;
  options: Options;
  /** A model other than the demo is set, which makes the demo's text stale. */
  realModel: boolean;
}

/** What a resume would keep and write, and why. Pure: it calls no model, and changes nothing. */
export function makePlan(situation: Situation, { choices, options, realModel }: PlanRequest): Plan {
  const { course, pending } = situation;
  const pendingTasks = new Map(pending?.tasks?.map((task) => [task.documentId, task]));
  const judging: Judging = { ...situation, choices, realModel, pendingTasks };
  const paths = new Paths(course.documents);

  const { items: lessons, outlineDrift } = planLessons(judging, paths);
  const assessed = !options.onlyLessons && course.entries.length > 0;
  const items = assessed
    ? [...lessons, ...planQuizzes(judging, lessons, paths), planProject(judging, paths)]
    : lessons;

  const unknown = choices.rewrite.find((key) => !items.some((item) => item.key === key));
  if (unknown !== undefined) {
    throw badInput(
      "unknown-lesson",
      `${course.slug} has no lesson "${unknown}".`,
      `\`dogear plan ${course.slug}\` lists the lessons by their numbers.`,
    );
  }

  const drifted = items.filter((item) => item.drift);
  const unaddressed = outlineDrift !== undefined || drifted.some((item) => !settledByName(item, choices));
  return {
    stages: planStages(
      situation,
      choices,
      options,
      lessons.some((item) => item.write),
    ),
    items,
    drift: outlineDrift !== undefined || drifted.length > 0,
    outlineDrift,
    undecided: unaddressed && choices.drift === "stop",
  };
}

/** A stale quiz that follows a lesson being rewritten needs no decision of its own. */
function settledByName(item: Plan["items"][number], { rewrite }: PlanChoices): boolean {
  return rewrite.includes(item.key) || (item.kind === "quiz" && item.write && item.verdict === "stale");
}

/** Every lesson, quiz and project that a course has or should have, leaving its runs out of account. */
export function survey(course: Course): Plan["items"] {
  const atRest = {
    run: undefined,
    pending: undefined,
    activity: new Map(),
    confirmed: undefined,
    damaged: new Map(),
    damagedWork: [],
  };
  return makePlan(
    { ...atRest, course },
    { choices: choicesSchema.parse({}), options: DEFAULT_OPTIONS, realModel: false },
  ).items;
}
