import { badInput, DogearError } from "@dogear/errors";
import {
  type Budget,
  howToPrice,
  isSimulated,
  type Model,
  type ModelMenu,
  modelId,
  obstacleInLimits,
  settleBudget,
  type TeamLimits,
  termsOf,
} from "@dogear/llm";
import { digest, isFinal, latestRun, type Reader, toMicros } from "@dogear/state";
import { z } from "zod";
import type { PlanItem } from "../../kinds/kind.ts";
import { generationOf } from "../../model/documents.ts";
import { sourceTexts } from "../../model/inputs.ts";
import type { CourseRef } from "../../model/load-course.ts";
import {
  choicesSchema,
  DEFAULT_OPTIONS,
  type Options,
  type Order,
  optionsSchema,
  orderOf,
  type PlanChoices,
} from "../../model/order.ts";
import { isPassedBy } from "../../model/stages.ts";
import { tiedInputs } from "../../model/unresolved.ts";
import { makePlan } from "../../plan/make-plan.ts";
import type { Plan, Situation } from "../../plan/plan.ts";
import { cardsDue, type DueCard, fromScratch } from "../../plan/plan-blueprint.ts";
import { isOnlyCheck, planChecks, writingNothing } from "../../plan/plan-checks.ts";
import { describeQuestions } from "../../plan/plan-stages.ts";
import { budgetTooSmall } from "../../plan/price/least-budget.ts";
import { isSamePanel } from "../../prompts/parts/panel.ts";

/** What a person asks for. Whatever is left out stays as it is for an unfinished run, or takes its default. */
export const requestSchema = z.object({
  choices: choicesSchema.prefault({}),
  options: optionsSchema.partial().default({}),
  /** "price" is no budget, so the run stops to ask at the top of its price. Null is no limit at all. */
  budgetUsd: z.union([z.number().positive().max(1e9), z.literal("price")]).nullish(),
  /** Say yes to a drafted curriculum that is waiting for it. */
  approve: z.boolean().default(false),
});
export type CourseRequest = z.input<typeof requestSchema>;

/** A request, worked out against the course as it stands. */
export interface Proposal {
  model: Model;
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
  configured: Model,
  request: CourseRequest,
  limits: TeamLimits,
): Proposal {
  const { choices, approve, budgetUsd, options: asked } = requestSchema.parse(request);
  const { course, run } = situation;
  const pending = choices.drift === "fresh" ? undefined : situation.pending;
  // The demo is what an unset DOGEAR_MODEL gives. It must not slip its text into a course that a real model began.
  const model =
    pending && isSimulated(configured) && !isSimulated(pending.model) ? pending.model : configured;
  const given = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const options: Options = { ...DEFAULT_OPTIONS, ...pending?.options, ...given };
  if (choices.check.length > 0) options.factCheck = true;
  const fresh = choices.drift === "fresh";
  const earlier = run && (pending || fresh) ? { ...run, model: orderOf(run).model, fresh } : undefined;
  const unlimited = budgetUsd === undefined ? staysUnlimited(pending, limits) : budgetUsd === null;
  const amount = unlimited || budgetUsd === "price" ? null : budgetUsd && toMicros(budgetUsd);
  const budget = settleBudget(limits, model, amount, earlier);

  const whole = makePlan(situation, { choices, options, realModel: !isSimulated(model) });
  const onlyChecks = isOnlyCheck(situation, { choices, options });
  const plan = onlyChecks ? writingNothing(whole) : whole;
  const checks = planChecks(situation, plan, { choices, options, model });
  const { draft, listFromFiles, awaitsApproval } = plan.stages;
  const approved = !draft && !listFromFiles && (!awaitsApproval || approve || options.autoApprove);
  const writes = plan.items.filter((item) => item.write || item.suggestion);

  const cards = cardsDue(course, {
    model,
    options,
    writes: fromScratch(writes.filter(({ write }) => write)),
    asked: false,
  });
  const hasWork = writes.length > 0 || checks.length > 0;
  const pays = draft !== null || (approved && hasWork) || (listFromFiles && options.autoApprove);
  const agreed =
    pending !== undefined && choices.check.length === 0 && isCoveredBy(pending, configured, options, plan);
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
    options,
    choices,
    budget,
    unlimited,
    plan,
    checks,
    onlyChecks,
    cards,
    approved,
    complete: approved && !hasWork && !situation.pending && !plan.stopsShort,
    needsConfirmation: pays && !isSimulated(model) && !agreed,
    token: digest([
      termsOf(model),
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
  const overLimit = proposal.complete ? undefined : obstacleInLimits(limits, model, budget);
  const newBudget = typeof budgetUsd === "number" || budget.isDefault ? budget.micros : null;
  // A script that repeats the budget that its run has used up is told that the run waits.
  const isChanged = pending !== undefined && newBudget !== run?.budgetMicros;
  const used = isChanged ? (situation.spentMicros ?? 0) + budget.carriedMicros : 0;
  const tooSmall = newBudget === null ? undefined : budgetTooSmall(situation, plan, model, newBudget, used);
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

/** Whether all that a plan pays for was agreed to already, when the unfinished run was last confirmed. */
function isCoveredBy(
  pending: Order,
  configured: Model,
  options: Options,
  { stages, items, only }: Plan,
): boolean {
  const sameTerms =
    !pending.restored &&
    digest(termsOf(configured)) === digest(termsOf(pending.model)) &&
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
  const { plan, model, budget, choices, complete } = proposal;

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
  if (budget.micros !== null && !model.rates) {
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
  if (choices.suggest.length > 0 && plan.stages.awaitsApproval) {
    return needsPerson(
      "not-approved",
      `The curriculum of ${slug} is waiting for approval.`,
      "Approve it, and then revise its lessons.",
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

/**
 * The model to quote and start a request with. It may ask a server, so it is settled before the course is locked,
 * and the quote's token refuses a start whose model has changed since.
 */
export async function modelForCourse(
  db: Reader,
  course: CourseRef,
  menu: ModelMenu,
  { model, request }: { model?: string | undefined; request?: CourseRequest } = {},
): Promise<Model> {
  const run = await latestRun(db, course.id);
  const isFresh = request?.choices?.drift === "fresh";
  return menu.pick(
    db,
    model,
    run && { model: orderOf(run).model, continues: !isFinal(run.status) && !isFresh },
  );
}
