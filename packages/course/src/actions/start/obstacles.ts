import { badInput, DogearError } from "@dogear/errors";
import { LIMITS } from "@dogear/formats/limits";
import { type Budget, howToPrice, modelId } from "@dogear/llm";
import { type Lineup, modelsOf, type PlanChoices } from "../../model/order.ts";
import { asksForBlueprint } from "../../model/stages.ts";
import { tiedInputs } from "../../model/unresolved.ts";
import type { Plan, Situation } from "../../plan/plan.ts";
import { describeQuestions } from "../../plan/plan-stages.ts";

/** What in the course itself, or in the request, keeps a plan from being started. */
export function obstacleTo(
  { course, broken }: Situation,
  proposal: Lineup & { plan: Plan; budget: Budget; choices: PlanChoices; complete: boolean },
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
    // DOGEAR_PRICE describes the course's own model, and no stage's.
    const remedy =
      model === proposal.model || model.connection
        ? howToPrice(model)
        : "Give its stage a connection that has a price";
    return badInput("budget-without-price", message, `${remedy}, or go without a budget.`);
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
