// An entry of its own, so that a browser can load it without a parser.

import type { QuizQuestion } from "./question.ts";

/** Of a typed answer. SCORM 1.2 reports no more. */
export const LONGEST_ANSWER = 255;

/**
 * What is left of a typed answer without what a keyboard or a habit decides: letter case, spacing, curly quotes,
 * full-width forms and a closing full stop. Accents count. The SCORM player has this function again, as a script.
 */
export function comparable(typed: string): string {
  return typed
    .normalize("NFC")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim()
    .replace(/([^. ])[.。]$/, "$1")
    .toUpperCase()
    .replace(/İ/g, "I");
}

/** What a learner chooses among, and the indexes of those that are right. A short answer has none. */
export function optionsOf(
  question: QuizQuestion,
  labels = { true: "True", false: "False" },
): { options: string[]; right: number[] } {
  if (question.kind === "true-false")
    return { options: [labels.true, labels.false], right: [question.answer ? 0 : 1] };
  if (question.kind === "choice") return { options: question.options, right: [question.answer] };
  if (question.kind === "several") return { options: question.options, right: question.answers };
  return { options: [], right: [] };
}

/** What a learner sees before an option: A to Z, and then its number. */
export function optionLetter(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}
