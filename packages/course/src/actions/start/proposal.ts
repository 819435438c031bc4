import { badInput, DogearError } from "@dogear/errors";
import { LIMITS } from "@dogear/formats/limits";
import {
  type Budget,
  howToPrice,
  isSimulated,
  type Model,
  modelId,
  obstacleInLimits,
  settleBudget,
  type TeamLimits,
  termsOf,
} from "@dogear/llm";
import { digest, toMicros } from "@dogear/state";
import { z } from "zod";
import type { PlanItem } from "../../kinds/kind.ts";
import { generationOf } from "../../model/documents.ts";
import { sourceTexts } from "../../model/inputs.ts";
import {
  choicesSchema,
  DEFAULT_OPTIONS,
  modelOfStage,
  modelStageSchema,
  modelsOf,
  type Options,
  type Order,
  optionsSchema,
  orderOf,
  type PlanChoices,
  type StageModels,
} from "../../model/order.ts";
import { asksForBlueprint, isPassedBy, MODEL_STAGES } from "../../model/stages.ts";
import { tiedInputs } from "../../model/unresolved.ts";
import { makePlan } from "../../plan/make-plan.ts";
import type { Plan, Situation } from "../../plan/plan.ts";
import { cardsDue, type DueCard, fromScratch } from "../../plan/plan-blueprint.ts";
import { isChecksAlone, planChecks } from "../../plan/plan-checks.ts";
import { describeQuestions } from "../../plan/plan-stages.ts";
import { budgetTooSmall } from "../../plan/price/least-budget.ts";
import { isSamePanel } from "../../prompts/parts/panel.ts";
import type { CourseModel } from "./choose-models.ts";

/** What a person asks for. Whatever is left out stays as it is for an unfinished run, or takes its default. */
export const requestSchema = z.object({
  choices: choicesSchema.prefault({}),
  options: optionsSchema.partial().default({}),
  /** "price" is no budget, so the run stops to ask at the top of its price. Null is no limit at all. */
  budgetUsd: z.union([z.number().positive().max(1e9), z.literal("price")]).nullish(),
  /** The name of a model for a stage, or null for the course's own. A stage that is left out keeps what it had. */
  stageModels: z.partialRecord(modelStageSchema, z.string().min(1).max(200).nullable()).optional(),
  /** Say yes to a drafted curriculum that is waiting for it. */
  approve: z.boolean().default(false),
});
export type CourseRequest = z.input<typeof requestSchema>;

/** A request, worked out against the course as it stands. */
export interface Proposal {
  model: Model;
  stageModels: StageModels;
  options: Options;
  choices: PlanChoices;
  budget: Budget;
  /** It has no budget, and may pass the top of its price. */
  unlimited: boolean;
  plan: Plan;
  /** The lessons whose facts it would check. */
  checks: PlanItem[];
  /** It would do nothing else. */
  onlyChecks: boolean;
  /** The blueprint's cards that it would draw first. */
  cards: DueCard[];
  /** The curriculum is approved, or is being approved by this request. */
  approved: boolean;
  /** Nothing is left for a run to do. */
  complete: boolean;
  /** It would pay for something that nobody has yet said yes to. */
  needsConfirmation: boolean;
  /** Why it cannot start as things stand. */
  obstacle: DogearError | undefined;
  /** Changes whenever what a person would be agreeing to does. */
  token: string;
}

export function propose(
  situation: Situation,
  { stageModels: chosen = {}, ...configured }: CourseModel,
  request: CourseRequest,
  limits: TeamLimits,
): Proposal {
  const { choices, approve, budgetUsd, options: asked } = requestSchema.parse(request);
  const { course, run } = situation;
  const pending = choices.drift === "fresh" ? undefined : situation.pending;
  // The demo is what an unset DOGEAR_MODEL gives. It must not slip its text into a course that a real model began.
  const { model, stageModels } =
    pending && isSimulated(configured) && !isSimulated(pending.model)
      ? pending
      : { model: configured, stageModels: chosen };
  const models = modelsOf({ model, stageModels });
  // One budget covers them all, so it can be kept only if every one has a price.
  const leastKnown = models.find(({ rates }) => !rates) ?? model;
  const given = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const options: Options = { ...DEFAULT_OPTIONS, ...pending?.options, ...given };
  const fresh = choices.drift === "fresh";
  const earlier = run && (pending || fresh) ? { ...run, model: orderOf(run).model, fresh } : undefined;
  const unlimited = budgetUsd === undefined ? staysUnlimited(pending, limits) : budgetUsd === null;
  const amount = unlimited || budgetUsd === "price" ? null : budgetUsd && toMicros(budgetUsd);
  const budget = settleBudget(limits, leastKnown, amount, earlier);

  const plan = makePlan(situation, { choices, options, realModel: !isSimulated(model) });
  const onlyChecks = isChecksAlone(plan);
  const checks = planChecks(situation, plan, { choices, options, model });
  const { draft, listFromFiles, awaitsApproval } = plan.stages;
  const approved = !draft && !listFromFiles && (!awaitsApproval || approve || options.autoApprove);
  const writes = plan.items.filter((item) => item.write || item.suggestion);

  const cards = cardsDue(course, {
    model: modelOfStage({ model, stageModels }, "blueprint"),
    options,
    writes: fromScratch(writes.filter(({ write }) => write)),
    asked: asksForBlueprint(plan.only),
  });
  const drawsAnyway = cards.length > 0 && asksForBlueprint(plan.only);
  const hasWork = writes.length > 0 || checks.length > 0 || drawsAnyway;
  const pays =
    draft !== null || drawsAnyway || (approved && hasWork) || (listFromFiles && options.autoApprove);
  const agreed =
    pending !== undefined &&
    digest(termsOfAll(configured, stageModels)) === digest(termsOfAll(pending.model, pending.stageModels)) &&
    coversChecks(pending, choices, checks) &&
    !(drawsAnyway && choices.only) &&
    isCoveredBy(pending, options, plan);
  const replaced = writes.map(({ documentId, head, write, edit }) => [
    documentId,
    generationOf(head),
    write,
    !edit,
  ]);
  const inputs = [
    course.brief.head,
    course.curriculum.head,
    course.blueprint.head,
    ...sourceTexts(course),
  ].map((head) => head?.position);
  const proposal = {
    model,
    stageModels,
    options,
    choices,
    budget,
    unlimited,
    plan,
    checks,
    onlyChecks,
    cards,
    approved,
    complete:
      approved &&
      !hasWork &&
      ((onlyChecks && choices.check.length > 0) || (!situation.pending && !plan.stopsShort)),
    needsConfirmation: pays && !isSimulated(model) && !agreed,
    token: digest([
      termsOfAll(model, stageModels),
      options,
      budget.micros,
      unlimited,
      plan.stages,
      replaced,
      inputs,
      checks.map(({ documentId }) => documentId),
      plan.only,
    ]),
  };
  const overLimit = proposal.complete ? undefined : obstacleInLimits(limits, leastKnown, budget);
  const newBudget = typeof budgetUsd === "number" || budget.isDefault ? budget.micros : null;
  // A script that repeats the budget that its run has used up is told that the run waits.
  const isChanged = pending !== undefined && newBudget !== run?.budgetMicros;
  const used = isChanged ? (situation.spentMicros ?? 0) + budget.carriedMicros : 0;
  const tooSmall = newBudget === null ? undefined : budgetTooSmall(situation, proposal, newBudget, used);
  return {
    ...proposal,
    obstacle: limits.archived ?? overLimit ?? obstacleTo(situation, proposal) ?? tooSmall,
  };
}

/** What was allowed the demo is no licence to spend real money, and an editor cannot go without the team's default. */
function staysUnlimited(pending: Order | undefined, limits: TeamLimits): boolean {
  const mayGoWithout = limits.defaultBudgetMicros === null || limits.mayRaiseBudget === true;
  return pending?.unlimited === true && !isSimulated(pending.model) && mayGoWithout;
}

function termsOfAll(model: Model, stageModels: StageModels) {
  return [model, ...MODEL_STAGES.map(({ key }) => stageModels[key])].map((each) => each && termsOf(each));
}

/** A whole run agreed to the checks of what it writes, and a narrowed one only to those that it lists. */
function coversChecks(pending: Order, { check }: PlanChoices, checks: readonly PlanItem[]): boolean {
  const listed = new Set(pending.checks);
  return (
    (!pending.only && check.length === 0) ||
    checks.every(({ write, documentId }) => write || listed.has(documentId))
  );
}

/** Whether all that a plan pays for was agreed to already, when the unfinished run was last confirmed. */
function isCoveredBy(pending: Order, options: Options, { stages, items, only }: Plan): boolean {
  const sameTerms =
    !pending.restored &&
    options.revisions <= pending.options.revisions &&
    (!options.blueprint || pending.options.blueprint) &&
    (!options.review || isSamePanel(options, pending.options)) &&
    (isPassedBy("facts", options) || !isPassedBy("facts", pending.options)) &&
    stages.extract.every((aspect) => pending.extract.includes(aspect));
  if (!sameTerms) return false;

  const { autoApprove, onlyLessons } = pending.options;
  const isWider = pending.only !== undefined && digest(only) !== digest(pending.only);
  const agreedUnseen =
    pending.tasks === null && autoApprove && (options.onlyLessons || !onlyLessons) && !isWider;
  if (stages.draft) {
    return digest(stages.draft) === digest(pending.draft) && (agreedUnseen || !options.autoApprove);
  }
  // With no tasks pinned, the agreement was to write the course once, and not to write any of it again.
  // What was passed by may have been agreed to for another model, and a suggestion is agreed to only as it was asked.
  const passedBy = new Set(pending.later?.map(({ documentId }) => documentId));
  const suggested = new Set(pending.suggestions?.map((task) => digest(task)));
  const isAgreed = ({ carried, head, documentId, suggestion }: PlanItem) =>
    suggestion
      ? suggested.has(digest(suggestion))
      : (carried && !passedBy.has(documentId)) || (agreedUnseen && !head);
  return (
    !stages.listFromFiles && items.filter(({ write, suggestion }) => write || suggestion).every(isAgreed)
  );
}

function obstacleTo(
  { course, broken }: Situation,
  proposal: Omit<Proposal, "obstacle">,
): DogearError | undefined {
  const { slug } = course;
  const { plan, budget, choices, complete } = proposal;

  for (const { head, good, trouble, choices: lists } of [course.curriculum, course.brief]) {
    if (!trouble) continue;
    if (lists)
      return badInput(
        "ambiguous-outline",
        trouble,
        "Or use `dogear import FOLDER --outline NAME`, or choose on the course's page.",
      );
    const back = ` Or run \`dogear revert ${slug}\` to bring back its last good revision.`;
    const hint = `It is never drafted again. Mend the file, or put it back.${good ? back : ""}`;
    return badInput(`unusable-${head?.kind}`, trouble, hint);
  }
  if (course.blueprint.trouble && !complete) {
    const hint =
      "Mend it, go back to an earlier version in its history, or delete it to have it drawn again.";
    return badInput("unusable-blueprint", course.blueprint.trouble, hint);
  }
  if (asksForBlueprint(choices.only) && course.entries.length > LIMITS.blueprintLessons) {
    const message = `A course of more than ${LIMITS.blueprintLessons} lessons is written without a blueprint.`;
    return badInput(
      "too-large-for-blueprint",
      message,
      "Split it into smaller courses, or go on without one.",
    );
  }
  const unreadable = plan.items.find(
    (item) => broken.has(item.documentId) && !item.write && item.verdict !== "removed" && !plan.only,
  );
  if (unreadable) {
    const hint = `Mend it, go back to an earlier version in its history, or have it written again with \`--rewrite ${unreadable.key}\`.`;
    return badInput("invalid-quiz", broken.get(unreadable.documentId) ?? "", hint);
  }
  const [tie] = tiedInputs(course.documents);
  if (tie) {
    const message = `More than one file could be the ${tie.kind}: ${tie.paths.join(", ")}.`;
    return badInput(
      `ambiguous-${tie.kind}`,
      message,
      `Pick one on the course's page, or with \`dogear import --${tie.kind} FILE\`.`,
    );
  }
  const model = modelsOf(proposal).find(({ rates }) => !rates);
  if (budget.micros !== null && model) {
    const message = `A budget cannot be kept for ${modelId(model)}, because its price is unknown.`;
    return badInput("budget-without-price", message, `${howToPrice(model)}, or go without a budget.`);
  }
  if (choices.redraft !== undefined && plan.stages.draft?.comment === undefined) {
    return badInput(
      "nothing-to-redraft",
      `${slug} has no drafted curriculum waiting for approval.`,
      "Edit the curriculum instead.",
    );
  }
  if (choices.suggest.length + choices.check.length > 0 && plan.stages.awaitsApproval) {
    return needsPerson(
      "not-approved",
      `The curriculum of ${slug} is waiting for approval.`,
      "Approve it, and then revise or check its lessons.",
    );
  }
  if (plan.stages.questions.length > 0) {
    return needsPerson(
      "brief-incomplete",
      describeQuestions(plan.stages.questions),
      "Add that to the brief, or put some material under sources/.",
    );
  }
  const unresolved = plan.items.filter((item) => item.unresolved && item.kind === "lesson");
  if (complete && unresolved.length > 0) {
    const message = `All that is left is unresolved: lesson ${unresolved[0]?.id}. ${unresolved[0]?.reasons[0]}`;
    return needsPerson(
      "unresolved-lessons",
      message,
      "Assign it on the course's page, or with `dogear import --assign FILE=ID`.",
    );
  }
  return undefined;
}

function needsPerson(code: string, message: string, hint: string): DogearError {
  return new DogearError({ kind: "needs-person", code, message, hint });
}
