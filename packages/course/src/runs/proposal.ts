import { badInput, DogearError } from "@dogear/errors";
import { isSimulated, type Model, modelId } from "@dogear/llm";
import { digest, toMicros } from "@dogear/state";
import { z } from "zod";
import { tiedInputs } from "../intake/unresolved.ts";
import { makePlan } from "../plan/make-plan.ts";
import { choicesSchema, type Plan, type PlanChoices, type Situation } from "../plan/plan.ts";
import { describeQuestions } from "../plan/plan-stages.ts";
import { DEFAULT_OPTIONS, type Options, optionsSchema } from "./order.ts";

/** What a person asks for. Whatever is left out stays as it is for an unfinished run, or takes its default. */
export const requestSchema = z.object({
  choices: choicesSchema.prefault({}),
  options: optionsSchema.partial().default({}),
  /** Null takes the ceiling away. */
  budgetUsd: z.number().positive().max(1e9).nullish(),
  /** Say yes to a drafted curriculum that is waiting for it. */
  approve: z.boolean().default(false),
});
export type CourseRequest = z.input<typeof requestSchema>;

/** A request, worked out against the course as it stands. */
export interface Proposal {
  model: Model;
  options: Options;
  choices: PlanChoices;
  budgetMicros: number | null;
  plan: Plan;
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

export function propose(situation: Situation, configured: Model, request: CourseRequest): Proposal {
  const { choices, approve, budgetUsd, options: asked } = requestSchema.parse(request);
  const { course, run } = situation;
  const pending = choices.drift === "fresh" ? undefined : situation.pending;
  // The demo is what an unset DOGEAR_MODEL gives. It must not slip its text into a course that a real model began.
  const model =
    pending && isSimulated(configured) && !isSimulated(pending.model) ? pending.model : configured;
  const given = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const options: Options = { ...DEFAULT_OPTIONS, ...pending?.options, ...given };
  const inheritedBudget = (pending && run?.budgetMicros) ?? null;
  const budgetMicros = budgetUsd === undefined ? inheritedBudget : budgetUsd && toMicros(budgetUsd);

  const plan = makePlan(situation, { choices, options, realModel: !isSimulated(model) });
  const { extract, draft, listFromFiles, awaitsApproval } = plan.stages;
  const approved = !draft && !listFromFiles && (!awaitsApproval || approve || options.autoApprove);
  const writes = plan.items
    .filter((item) => item.write)
    .map((item) => [item.documentId, item.head?.position ?? 0]);
  const pinned = new Set(pending?.tasks?.map((task) => digest([task.documentId, task.base])));

  const onSameTerms =
    pending !== undefined &&
    digest(configured) === digest(pending.model) &&
    options.revisions <= pending.options.revisions;
  const pays = draft !== null || (approved && writes.length > 0);
  const isNew =
    digest(draft) !== digest(draft && pending?.draft) ||
    extract.some((aspect) => !pending?.extract.includes(aspect)) ||
    (approved &&
      !(pending?.tasks === null && pending.options.autoApprove) &&
      writes.some((write) => !pinned.has(digest(write))));

  const proposal = {
    ...{ model, options, choices, budgetMicros, plan, approved },
    complete: approved && writes.length === 0 && !situation.pending,
    needsConfirmation: pays && !isSimulated(model) && (!onSameTerms || isNew),
    token: digest([
      model,
      options,
      budgetMicros,
      plan.stages,
      writes,
      course.brief.head?.position,
      course.curriculum.head?.position,
    ]),
  };
  return { ...proposal, obstacle: obstacleTo(situation, proposal) };
}

function obstacleTo({ course }: Situation, proposal: Omit<Proposal, "obstacle">): DogearError | undefined {
  const { slug } = course;
  const { plan, model, budgetMicros, choices, complete } = proposal;

  for (const { head, good, trouble } of [course.curriculum, course.brief]) {
    if (!trouble) continue;
    const back = `\`dogear revert ${slug}\` brings back its last good revision.`;
    return badInput(
      `unusable-${head?.kind}`,
      trouble,
      good ? `It is never drafted again. Mend it, or: ${back}` : "Import it again.",
    );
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
  if (budgetMicros !== null && !model.rates) {
    const message = `A budget cannot be kept for ${modelId(model)}, because its price is unknown.`;
    return badInput(
      "budget-without-price",
      message,
      "Set DOGEAR_PRICE to IN,OUT in dollars per million tokens, or go without a budget.",
    );
  }
  if (choices.redraft !== undefined && plan.stages.draft?.comment === undefined) {
    return badInput(
      "nothing-to-redraft",
      `${slug} has no drafted curriculum waiting for approval.`,
      "Edit the curriculum instead.",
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
