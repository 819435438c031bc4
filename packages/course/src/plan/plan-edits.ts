import { badInput } from "@dogear/errors";
import { digest, type RevisionView } from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { documentIds, idFor, isByPerson, isUndone, isWritten } from "../model/documents.ts";
import { askedOf, type Options, type PlanChoices, type SuggestionTask } from "../model/order.ts";
import { basisOf, openSuggestions } from "../model/suggestions.ts";
import { type Judging, WRITTEN_AGAIN } from "./judge.ts";

type Lesson = PlanItem & { head: RevisionView };

export const TO_BE_SUGGESTED =
  "Changes to it are to be suggested. Its text stays as it is until you accept them.";
const FROM_COMMENTS = "Revise the lesson from its readers' comments.";

/**
 * Says which of the lessons that are to be written are edited instead, and which are left as they are and get a
 * suggestion. The rules are in docs/revising.md.
 */
export function planEdits(judging: Judging, options: Options, items: readonly PlanItem[]): PlanItem[] {
  const { course, choices, damaged } = judging;
  const hasText = (item: PlanItem): item is Lesson =>
    item.kind === "lesson" &&
    item.verdict !== "removed" &&
    isWritten(item.head) &&
    !damaged.has(item.documentId);
  for (const asked of choices.suggest) refuseUnlessRevisable(judging, asked, items, hasText);

  const open = openSuggestions(course);
  const unfinished = unfinishedSuggestions(judging);
  return items.map((item) => {
    if (!hasText(item)) return item;
    if (item.write && !choices.suggest.some(({ lesson }) => lesson === item.key))
      return withEdit(judging, options, item);
    return withSuggestion(judging, item, unfinished.get(item.documentId), open.get(item.documentId) ?? []);
  });
}

function refuseUnlessRevisable(
  { course: { slug }, choices }: Judging,
  { lesson, instruction, comments }: PlanChoices["suggest"][number],
  items: readonly PlanItem[],
  hasText: (item: PlanItem) => boolean,
): void {
  const item = items.find(({ key }) => key === lesson);
  if (item?.kind !== "lesson") throw unknownLesson(slug, lesson);
  if (choices.drift !== "stop" || choices.rewrite.length > 0 || choices.only?.length) {
    const message = "A request for suggestions buys nothing else, and decides nothing about drift.";
    throw badInput("bad-usage", message, "Ask for the suggestions alone, and for the rest afterwards.");
  }
  if (choices.suggest.filter((each) => each.lesson === lesson).length > 1)
    throw badInput("bad-usage", `${item.label} is named twice.`, "Put all that it needs in one instruction.");
  if (!hasText(item))
    throw badInput("nothing-to-revise", `${item.label} has no text to revise.`, "Have it written first.");
  if (!instruction?.trim() && !comments?.length && item.changed.every((input) => input === "model")) {
    const message = `Nothing that ${item.label.toLowerCase()} was written from has changed.`;
    throw badInput("nothing-to-revise", message, "Give an instruction that says what should be different.");
  }
}

export function unknownLesson(slug: string, key: string) {
  const hint = `\`dogear plan ${slug}\` lists the lessons by their numbers.`;
  return badInput("unknown-lesson", `${slug} has no lesson "${key}".`, hint);
}

function withEdit({ choices, pendingTasks, small }: Judging, { review }: Options, item: Lesson): PlanItem {
  const named = choices.rewrite.includes(item.key);
  const hasInstruction = Boolean(item.instruction?.trim());
  const begun = item.carried ? pendingTasks.get(item.documentId) : undefined;
  // What was begun from scratch goes on that way, so that its draft is not lost, whichever release began it.
  const goesOn = begun !== undefined && begun.instruction === item.instruction;
  const isDemoText = item.changed.includes("model") && !isByPerson(item.head);
  if (choices.drift === "fresh" || isDemoText || (goesOn && !begun.edit)) return item;
  if (choices.fromScratch && (named || !goesOn)) return item;
  if (!hasInstruction && (named || !small?.has(item.documentId))) return item;
  const selection = named ? choices.selection : begun?.edit?.selection;
  // A review panel has the whole lesson written again, which it may do only to the model's own.
  if (review && !selection && !isByPerson(item.head)) return item;

  const how = hasInstruction
    ? "Its text is to be edited, as asked."
    : "The change is small, so its text is edited.";
  return {
    ...item,
    edit: { of: item.head.position, selection },
    reasons: [...item.reasons.filter((reason) => reason !== WRITTEN_AGAIN), how],
  };
}

/** Those that the unfinished run was confirmed to buy, and has not yet. By the document of their lesson. */
function unfinishedSuggestions({ course, pending, choices }: Judging): Map<string, SuggestionTask> {
  const tasks = choices.drift === "fresh" ? [] : (pending?.suggestions ?? []);
  const made = documentIds(tasks.length > 0 ? course.documents.filter((head) => !isUndone(head)) : []);
  return new Map(
    tasks.filter(({ suggestionId }) => !made.has(suggestionId)).map((task) => [task.documentId, task]),
  );
}

function withSuggestion(
  { course, choices, small, comments: commented }: Judging,
  item: Lesson,
  begun: SuggestionTask | undefined,
  open: readonly RevisionView[],
): PlanItem {
  const { key, id, documentId, head } = item;
  const asked = choices.suggest.find(({ lesson }) => lesson === key);
  if (!asked && !begun && item.changed.length === 0) return item;

  const basis = basisOf(item);
  const isKept = choices.drift === "keep" || choices.keep.includes(key);
  const isWaiting = open.some(({ provenance: { notes } }) => notes.updates === basis && !notes.failed);
  const isDue =
    choices.drift === "update" &&
    !choices.fromScratch &&
    isByPerson(head) &&
    small?.has(documentId) === true &&
    !item.changed.includes("model");

  function taskFor({
    instruction: given,
    selection,
  }: Partial<PlanChoices["suggest"][number]>): SuggestionTask {
    const comments = commented?.get(key);
    const instruction = given?.trim() || (comments && FROM_COMMENTS);
    const edit = { of: head.position, selection, ...(comments && { comments }) };
    if (begun && digest([askedOf(begun)]) === digest([askedOf({ instruction, edit })])) return begun;
    return {
      ...{ kind: "lesson", id, documentId, base: 0, path: head.path, instruction },
      suggestionId: idFor(course.id, ["suggestion", documentId], documentIds(course.documents)),
      edit,
    };
  }

  // To keep a lesson is to decline its update, and says nothing of an instruction that is under way.
  const goesOn = begun && !(isKept && begun.instruction === undefined) ? begun : undefined;
  const task = asked
    ? taskFor(asked)
    : (goesOn ?? (isDue && !isKept && !isWaiting ? taskFor({}) : undefined));
  const updates = task !== undefined && task.instruction === undefined;
  if (updates && item.changed.length === 0) return item;

  const awaitsReview = !isKept && item.changed.length > 0 && (updates || isWaiting);
  return {
    ...item,
    suggestion: task && { ...task, id, updates: updates ? basis : undefined },
    awaitsReview,
    drift: item.drift && !(awaitsReview && (isWaiting || task === begun)),
    reasons: [
      ...item.reasons,
      ...(task ? [TO_BE_SUGGESTED] : []),
      ...(isWaiting ? ["The changes that would update it are waiting for you."] : []),
    ],
  };
}
