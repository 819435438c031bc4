import { badInput } from "@dogear/errors";
import { isSimulated, type Model } from "@dogear/llm";
import type { PlanItem } from "../kinds/kind.ts";
import { isWritten, writtenAt } from "../model/documents.ts";
import { checksIn, stateOfCheck } from "../model/findings.ts";
import { sourcesDigest } from "../model/inputs.ts";
import { type Options, orderOf, type PlanChoices } from "../model/order.ts";
import { isPassedBy } from "../model/stages.ts";
import type { Plan, Situation } from "./plan.ts";
import { unknownLesson } from "./plan-edits.ts";
import { isSuggestionsAlone } from "./scope.ts";

interface Terms {
  choices: PlanChoices;
  options: Options;
  model: Model;
}

/**
 * The lessons whose facts a run would check: those that it writes, those that a person names, and those that the run
 * before it wrote and left for later. A lesson is checked once for its text and its sources.
 */
export function planChecks(situation: Situation, plan: Plan, { choices, options, model }: Terms): PlanItem[] {
  const { course, damaged, pending } = situation;
  const lessons = plan.items.filter(({ kind, verdict }) => kind === "lesson" && verdict !== "removed");
  const named = choices.check;
  const unknown = named.find((key) => key !== "all" && !lessons.some((lesson) => lesson.key === key));
  if (unknown !== undefined) throw unknownLesson(course.slug, unknown);
  if (named.length > 0 && !lessons.some(({ head }) => isWritten(head)))
    throw badInput(
      "nothing-to-check",
      `${course.slug} has no written lesson to check.`,
      "Write the lessons first.",
    );
  if (plan.only && !isChecksAlone(plan)) return [];

  const sources = sourcesDigest(course);
  const isPutOff = options.onlyLessons && !pending?.options.onlyLessons;
  const isTurnedOff = !options.factCheck && pending?.options.factCheck;
  const listed = new Set(isPutOff || isTurnedOff || named.length > 0 ? [] : pending?.checks);
  const owedSince = pending || plan.items.some(({ write }) => write) ? checksOwedSince(situation) : undefined;
  const checksItsOwn = !plan.only && !isPassedBy("facts", options);
  return lessons.filter((lesson) => {
    const { write, head, documentId, key } = lesson;
    if (write) return checksItsOwn;
    if (!isWritten(head) || damaged.has(documentId)) return false;
    const check = checksIn(course.documents).get(documentId);
    const today = { text: head.provenance.notes.text, sources };
    // A person who names a lesson may know of a new passage that bears on it.
    const state = stateOfCheck(check, today, named.includes(key) ? undefined : situation.unaffectedChecks);
    const isSameText = check?.provenance.inputs.text === today.text;
    if (state === "checked" || (state === "simulated" && isSameText && isSimulated(model))) return false;
    if (named.includes("all") || named.includes(key)) return true;
    // The run has made this check, and nobody has agreed to pay for it twice.
    if (state === "sources-changed" && check && check.position > (pending?.position ?? 0)) return false;
    const isOwed = owedSince !== undefined && head.origin === "model" && writtenAt(head) > owedSince;
    return (
      state !== "failed" &&
      (listed.has(documentId) || (checksItsOwn && isOwed && state !== "sources-changed"))
    );
  });
}

/**
 * The position since which lessons have been written with their checks left for later, through any number of resumes
 * and of runs for lessons only. An order of an earlier release has no fact check, and so owes none.
 */
export function checksOwedSince({ run, pending }: Situation): number | undefined {
  const last = pending ?? (run && orderOf(run));
  const owes = last?.options.factCheck && (pending !== undefined || last.options.onlyLessons);
  return owes ? (last.checksSince ?? last.position) : undefined;
}

/** It buys checks and nothing else, so it changes no lesson and needs no decision on drift. */
export function isChecksAlone(plan: Plan): boolean {
  return isSuggestionsAlone(plan) && !plan.items.some(({ suggestion }) => suggestion);
}
