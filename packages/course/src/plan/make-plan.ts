import { isSimulated } from "@dogear/llm";
import { documentOfKey, type RevisionView } from "@dogear/state";
import { doubtsOf } from "../identity/doubts.ts";
import type { PlanItem } from "../kinds/kind.ts";
import { KINDS } from "../kinds/table.ts";
import { curriculumAttributes } from "../model/attributes.ts";
import { generationOf, hasLeft, PLANNED_KINDS } from "../model/documents.ts";
import { briefInputs, changedInputs } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { choicesSchema, DEFAULT_OPTIONS, type Options, type PlanChoices, tasksOf } from "../model/order.ts";
import { Paths } from "../model/paths.ts";
import { asksForBlueprint, isPassedBy } from "../model/stages.ts";
import { type Judging, judge, removedItem } from "./judge.ts";
import { writingOf } from "./load-situation.ts";
import type { Plan, Situation } from "./plan.ts";
import { planEdits, unknownLesson } from "./plan-edits.ts";
import { planStages } from "./plan-stages.ts";
import { isSuggestionsAlone, narrow } from "./scope.ts";

export interface PlanRequest {
  choices: PlanChoices;
  options: Options;
  /** A model other than the demo is set, which makes the demo's text stale. */
  realModel: boolean;
}

/** What a resume would keep and write, and why. Pure: it calls no model, and changes nothing. */
export function makePlan(situation: Situation, { choices, options, realModel }: PlanRequest): Plan {
  const { course, pending, damage, activity } = situation;
  const continues = continuesDrafts(situation, realModel);
  const drafted = [...activity].filter(([, { hasDraft }]) => hasDraft).map(([documentId]) => documentId);
  const judging: Judging = {
    ...situation,
    choices,
    realModel,
    pendingTasks: new Map(tasksOf(pending).map((task) => [task.documentId, task])),
    drafts: new Set(continues ? drafted : []),
    begun: new Set([...drafted, ...writtenForReview(situation)]),
    turns: continues ? situation.turns : undefined,
    spoiled: new Map(damage.flatMap((each) => ("key" in each ? [[documentOfKey(each.key), each.type]] : []))),
  };

  const whole = planEdits(judging, options, withFreePaths(course.documents, planItems(judging, options)));
  const scope = narrow(judging, whole);
  const { items } = scope;
  const outlineDrift = countDrift(course);

  const unknown = choices.rewrite.find((key) => !items.some((item) => item.key === key));
  if (unknown !== undefined) throw unknownLesson(course.slug, unknown);

  const drifted = items.filter((item) => item.drift);
  const unaddressed =
    outlineDrift !== undefined ||
    drifted.some((item) => !item.passedBy && !item.later && !settledByName(item, choices));
  const doubts = doubtsOf(course, items, choices);
  const asks = doubts.questions.some(({ open }) => open);
  // The blueprint is drawn from the brief, so the brief's gaps are filled first.
  const writesLessons =
    asksForBlueprint(scope.only) ||
    items.some(({ kind, write, edit }) => kind === "lesson" && write && !edit);
  return {
    stages: planStages(situation, choices, options, writesLessons),
    ...scope,
    drift: outlineDrift !== undefined || drifted.length > 0 || asks,
    doubts,
    outlineDrift,
    undecided: !isSuggestionsAlone(scope) && (asks || (unaddressed && choices.drift === "stop")),
  };
}

function planItems(judging: Judging, options: Options): PlanItem[] {
  const { course } = judging;
  const planning = { ...judging, removed: removedItem, judge: judge.bind(null, judging) };
  const items: PlanItem[] = [];
  for (const kind of PLANNED_KINDS) {
    // With no curriculum, all that there is to say is which lessons have lost their rows.
    if (isPassedBy(KINDS[kind].stage, options) || (kind !== "lesson" && course.entries.length === 0))
      continue;
    items.push(...KINDS[kind].plan({ ...planning, earlier: items }));
  }
  return items;
}

function countDrift({ curriculum, confirmed, entries }: Course): string | undefined {
  const stated = curriculumAttributes.decode(curriculum.head?.attributes ?? {}).expectedLessons;
  const expected = stated ?? (confirmed?.parsed.lessons ?? entries).length;
  if (expected === entries.length) return undefined;
  return `The number of lessons changed: expected ${expected}, found ${entries.length}.`;
}

/** No draft is continued once the brief that it began with has changed, and a real model never continues the demo's. */
function continuesDrafts({ course, pending }: Situation, realModel: boolean): boolean {
  if (!pending || isSimulated(pending.model) === realModel) return false;
  return changedInputs(course, pending.brief, briefInputs(course.setting)).length === 0;
}

/** The lessons whose draft is finished, and part of whose review is saved. */
function writtenForReview({ course, pending, turns }: Situation): string[] {
  const heads = new Map(course.documents.map((head) => [head.documentId, head]));
  const ids = tasksOf(pending).map(({ documentId }) => documentId);
  return ids.filter((id) => turns?.get(writingOf(id, generationOf(heads.get(id)))));
}

/** A stale quiz that follows a lesson being rewritten needs no decision of its own. */
function settledByName(item: Plan["items"][number], { rewrite }: PlanChoices): boolean {
  return rewrite.includes(item.key) || (item.kind === "quiz" && item.write && item.verdict === "stale");
}

/** Every lesson, quiz and project that a course has or should have, leaving its runs out of account. */
export function survey(course: Course, sourceDrift?: Situation["sourceDrift"]): Plan["items"] {
  const atRest = {
    course,
    sourceDrift,
    run: undefined,
    pending: undefined,
    activity: new Map(),
    damaged: new Map(),
    broken: new Map(),
    damage: [],
  };
  return makePlan(atRest, { choices: choicesSchema.parse({}), options: DEFAULT_OPTIONS, realModel: false })
    .items;
}

/** A lesson takes its new number as the plan is accepted, even if its new text comes much later. */
export function isRenumbered({ kind, id, head }: PlanItem): boolean {
  return kind === "lesson" && head !== undefined && !hasLeft(head) && head.attributes.number !== id;
}

/** Turns the path that each item wants into one that it can have. When every number shifts, each takes the next one's. */
function withFreePaths(documents: readonly RevisionView[], items: readonly PlanItem[]): PlanItem[] {
  const leavesAtOnce = (item: PlanItem) =>
    item.verdict === "removed" ||
    (item.today.path !== item.head?.path && !item.unresolved && (!item.write || isRenumbered(item)));
  const leaving = new Set(items.filter(leavesAtOnce).map(({ documentId }) => documentId));
  const paths = new Paths(documents.filter(({ documentId }) => !leaving.has(documentId)));
  return items.map((item) =>
    item.verdict === "removed"
      ? item
      : { ...item, today: { ...item.today, path: paths.claim(item.today.path, item.head) } },
  );
}
