import type { DogearError } from "@dogear/errors";
import {
  type Budget,
  isSimulated,
  type Model,
  obstacleInLimits,
  settleBudget,
  type TeamLimits,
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
import { asksForBlueprint } from "../../model/stages.ts";
import { makePlan } from "../../plan/make-plan.ts";
import type { Plan, Situation } from "../../plan/plan.ts";
import { cardsDue, type DueCard, fromScratch } from "../../plan/plan-blueprint.ts";
import { isChecksAlone, planChecks } from "../../plan/plan-checks.ts";
import { budgetTooSmall } from "../../plan/price/least-budget.ts";
import { termsOfAll, wasAgreed } from "./agreement.ts";
import type { CourseModel } from "./choose-models.ts";
import { obstacleTo } from "./obstacles.ts";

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
  const complete =
    approved &&
    !hasWork &&
    ((onlyChecks && choices.check.length > 0) || (!situation.pending && !plan.stopsShort));
  const fillsBrief = plan.stages.extract.length > 0 && !complete;
  const pays =
    draft !== null ||
    drawsAnyway ||
    (approved && (hasWork || fillsBrief)) ||
    (listFromFiles && options.autoApprove);
  const agreed =
    pending !== undefined &&
    wasAgreed(pending, { model: configured, stageModels, options, choices, plan, checks, cards });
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
    complete,
    needsConfirmation: pays && !isSimulated(model) && !agreed,
    token: digest([
      termsOfAll({ model, stageModels }),
      options,
      budget.micros,
      unlimited,
      plan.stages,
      replaced,
      inputs,
      checks.map(({ documentId }) => documentId),
      plan.only,
      writes.flatMap(({ suggestion }) => suggestion?.edit.comments ?? []),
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
