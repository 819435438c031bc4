import { AWAITING_ANSWER } from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { isWritten } from "../model/documents.ts";
import { checksIn } from "../model/findings.ts";
import type { Order } from "../model/order.ts";
import { asksForBlueprint, lessonsAmong, PARTLY_WRITTEN } from "../model/stages.ts";
import type { Judging } from "./judge.ts";
import type { Plan } from "./plan.ts";
import { TO_BE_SUGGESTED, unknownLesson } from "./plan-edits.ts";

/** Narrows a plan to the lessons that were chosen, or to suggestions or checks alone, and leaves the rest for a later resume. */
export function narrow(
  judging: Judging,
  all: readonly PlanItem[],
): Pick<Plan, "items" | "only" | "stopsShort"> {
  const only = chosenKeys(judging, all);
  if (!only) return { items: [...all], only, stopsShort: false };

  const { choices, pending } = judging;
  const chosen = new Set([...only, ...choices.rewrite]);
  const begun = new Set(pending?.suggestions?.map(({ suggestionId }) => suggestionId));
  const items = all.map((item): PlanItem => {
    const { key, write, verdict, suggestion } = item;
    if (chosen.has(key)) return item;
    if (write) return { ...item, write: false, later: true };
    const isKept = choices.drift === "keep" || choices.keep.includes(key);
    if (only.length === 0 || verdict !== "stale" || isKept) return item;
    if (suggestion && begun.has(suggestion.suggestionId)) return { ...item, passedBy: true };
    const reasons = item.reasons.filter((reason) => reason !== TO_BE_SUGGESTED);
    return { ...item, passedBy: true, suggestion: undefined, reasons };
  });
  const left = items.filter(
    ({ later, head, carried, verdict }) => later && (!isWritten(head) || carried || verdict === "stale"),
  );
  if (only.length > 0) return { items, only, stopsShort: left.length > 0 || all.length === 0 };

  // A course that does without quizzes is no less finished for a suggestion, and a run that had more to do still has.
  const wasUnfinished = pending !== undefined && (pending.only === undefined || pending.stopsShort === true);
  return { items, only, stopsShort: wasUnfinished || left.some(({ kind }) => kind === "lesson") };
}

/** Null is the whole course, and none is suggestions or checks alone. */
function chosenKeys(judging: Judging, items: readonly PlanItem[]): string[] | null {
  const { course, choices, pending } = judging;
  const decidesNothing = choices.drift === "stop" && choices.rewrite.length === 0;
  if (choices.suggest.length > 0 || (choices.check.length > 0 && decidesNothing)) return [];
  if (!choices.only) return pending && decidesNothing ? stillChosen(judging, pending, items) : null;

  const known = new Set(course.entries.map(({ id }) => id));
  // Of a curriculum that is yet to be drafted, all that is known is the form of its numbers.
  const unknown = lessonsAmong(choices.only).find((key) =>
    known.size > 0 ? !known.has(key) : !/^\d+\.\d+$/.test(key),
  );
  if (unknown !== undefined) throw unknownLesson(course.slug, unknown);
  return choices.only.length > 0 ? [...new Set(choices.only)] : null;
}

/** A resume finishes what was chosen before it offers the rest, so that a pause never turns a trial into the course. */
function stillChosen({ course, run }: Judging, pending: Order, items: readonly PlanItem[]): string[] | null {
  const { only, tasks, checks } = pending;
  if (!only) return null;
  const isOver = run?.reasonCode === PARTLY_WRITTEN;
  const isAtLessons = run?.phase === "lessons";
  if (asksForBlueprint(only)) {
    const wasRead = isOver || run?.reasonCode === AWAITING_ANSWER;
    if (!wasRead && !isAtLessons) return only;
    if (wasRead && !tasks) return null;
  }
  if (!tasks) {
    // The lessons were chosen before there was a curriculum, so the order has only their numbers.
    const numbers = lessonsAmong(only);
    const chosen = items.filter(({ key }) => numbers.includes(key));
    const isFound = course.entries.length === 0 || chosen.length === numbers.length;
    const isDone = isOver || (isAtLessons && !chosen.some(({ write }) => write));
    return pending.options.autoApprove && isFound && !isDone ? only : null;
  }

  const begun = new Set(tasks.map(({ documentId }) => documentId));
  const unfinished = items.filter(
    ({ carried, write, documentId }) => carried && write && begun.has(documentId),
  );
  if (unfinished.length > 0) return unfinished.map(({ key }) => key);
  const isUnchecked = (id: string) => (checksIn(course.documents).get(id)?.position ?? 0) < pending.position;
  const isChecking = checks.length > 0 && (!pending.stopsShort || checks.some(isUnchecked));
  return isChecking || items.some(({ suggestion }) => suggestion) ? [] : null;
}

/** It buys only suggestions or checks, so it leaves every document, and all drift, as it finds them. */
export function isSuggestionsAlone({ only }: Pick<Plan, "only">): boolean {
  return only?.length === 0;
}
