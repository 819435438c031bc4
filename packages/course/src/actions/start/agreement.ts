import { termsOf } from "@dogear/llm";
import { digest } from "@dogear/state";
import type { PlanItem } from "../../kinds/kind.ts";
import type { Lineup, Options, Order, PlanChoices } from "../../model/order.ts";
import { asksForBlueprint, isPassedBy, MODEL_STAGES } from "../../model/stages.ts";
import type { Plan } from "../../plan/plan.ts";
import type { DueCard } from "../../plan/plan-blueprint.ts";
import { isSamePanel } from "../../prompts/parts/panel.ts";

interface Purchase extends Lineup {
  options: Options;
  choices: PlanChoices;
  plan: Plan;
  checks: readonly PlanItem[];
  cards: readonly DueCard[];
}

/** Whether all that a resume pays for was agreed to already, when the unfinished run was last confirmed. */
export function wasAgreed(pending: Order, purchase: Purchase): boolean {
  return (
    digest(termsOfAll(purchase)) === digest(termsOfAll(pending)) &&
    coversCards(pending, purchase) &&
    coversChecks(pending, purchase) &&
    coversPlan(pending, purchase.options, purchase.plan)
  );
}

export function termsOfAll({ model, stageModels }: Lineup) {
  return [model, ...MODEL_STAGES.map(({ key }) => stageModels[key])].map((each) => each && termsOf(each));
}

/** With no tasks pinned, there was no curriculum to say which cards. To ask for them by name is a new request. */
function coversCards(pending: Order, { choices, cards }: Purchase): boolean {
  if (cards.length > 0 && asksForBlueprint(choices.only)) return false;
  const listed = new Set(pending.cards);
  return pending.tasks === null || cards.every(({ documentId }) => listed.has(documentId));
}

/** A whole run agreed to the checks of what it writes, and a narrowed one only to those that it lists. */
function coversChecks(pending: Order, { choices: { check }, checks }: Purchase): boolean {
  const listed = new Set(pending.checks);
  return (
    (!pending.only && check.length === 0) ||
    checks.every(({ write, documentId }) => write || listed.has(documentId))
  );
}

function coversPlan(pending: Order, options: Options, { stages, items, only }: Plan): boolean {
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
