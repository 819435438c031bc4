import { AWAITING_ANSWER } from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { isWritten } from "../model/documents.ts";
import { checksIn } from "../model/findings.ts";
import { asksForBlueprint, lessonsAmong, PARTLY_WRITTEN } from "../model/stages.ts";
import type { Judging } from "./judge.ts";
import type { Plan } from "./plan.ts";
import { unknownLesson } from "./plan-edits.ts";

/** Narrows a plan to the lessons that were chosen, or to suggestions or checks alone, and leaves the rest for a later resume. */
export function narrow(
  judging: Judging,
  all: readonly PlanItem[],
): Pick<Plan, "items" | "only" | "stopsShort"> {
  const only = chosenKeys(judging, all);
  if (!only) return { items: [...all], only, stopsShort: false };

  const chosen = new Set([...only, ...judging.choices.rewrite]);
  const items = all.map((item) =>
    item.write && !chosen.has(item.key) ? { ...item, write: false, later: true } : item,
  );
  const left = items.filter(
    ({ later, head, carried, verdict }) => later && (!isWritten(head) || carried || verdict === "stale"),
  );
  if (only.length > 0) return { items, only, stopsShort: left.length > 0 || all.length === 0 };

  // A course that does without quizzes is no less finished for a suggestion, and a run that had more to do still has.
  const { pending } = judging;
  const wasUnfinished = pending !== undefined && (pending.only === undefined || pending.stopsShort === true);
  return { items, only, stopsShort: wasUnfinished || left.some(({ kind }) => kind === "lesson") };
}

function chosenKeys({ course, choices, pending, run }: Judging, items: readonly PlanItem[]): string[] | null {
  if (choices.suggest.length > 0) return [];
  if (choices.check.length > 0 && choices.drift === "stop" && choices.rewrite.length === 0) return [];
  if (choices.only) {
    const known = new Set(course.entries.map(({ id }) => id));
    // Of a curriculum that is yet to be drafted, all that is known is the form of its numbers.
    const unknown = lessonsAmong(choices.only).find((key) =>
      known.size > 0 ? !known.has(key) : !/^\d+\.\d+$/.test(key),
    );
    if (unknown !== undefined) throw unknownLesson(course.slug, unknown);
    return choices.only.length > 0 ? [...new Set(choices.only)] : null;
  }

  // A resume finishes what was chosen before it offers the rest, so that a pause never turns a trial into the course.
  if (!pending?.only || choices.drift !== "stop" || choices.rewrite.length > 0) return null;
  const wasRead = run?.reasonCode === PARTLY_WRITTEN || run?.reasonCode === AWAITING_ANSWER;
  if (asksForBlueprint(pending.only) && run?.phase !== "lessons" && !wasRead) return pending.only;
  if (!pending.tasks && wasRead && asksForBlueprint(pending.only)) return null;
  if (!pending.tasks) {
    const { entries } = course;
    const isFound = lessonsAmong(pending.only).every(
      (key) => entries.length === 0 || entries.some(({ id }) => id === key),
    );
    return pending.options.autoApprove && isFound ? pending.only : null;
  }
  const begun = new Set(pending.tasks.map(({ documentId }) => documentId));
  const unfinished = items.filter(
    ({ carried, write, documentId }) => carried && write && begun.has(documentId),
  );
  if (unfinished.length > 0) return unfinished.map(({ key }) => key);
  const isUnchecked = (id: string) => (checksIn(course.documents).get(id)?.position ?? 0) < pending.position;
  const isChecking = pending.checks.length > 0 && (!pending.stopsShort || pending.checks.some(isUnchecked));
  return isChecking || items.some(({ suggestion }) => suggestion) ? [] : null;
}

/** It buys only suggestions or checks, so it leaves every document, and all drift, as it finds them. */
export function isSuggestionsAlone({ only }: Pick<Plan, "only">): boolean {
  return only?.length === 0;
}
