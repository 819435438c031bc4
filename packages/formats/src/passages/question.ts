import { LONGEST_PASSAGE, likenessOf, type Mark } from "./passage.ts";

// A question has no id, and its number changes when the quiz is reordered. So it is known by what it says.

interface Question {
  question: string;
}

/** Less alike than this, it is another question. Unrelated ones in one language come to about a third. */
const LEAST_FIT = 0.55;

/** Undefined if the quiz has no question at that index. */
export function markQuestion(questions: readonly Question[], index: number): Mark | undefined {
  const question = questions[index];
  if (!question) return undefined;
  const words = wordsOf(question);
  const others = questions.filter((_, at) => at !== index).map((other) => fitOf(words, wordsOf(other)));
  return { ...words, prefix: "", rival: Math.max(0, ...others) };
}

export function followQuestion(
  questions: readonly Question[],
  mark: Mark,
): { index: number; changed: boolean } | undefined {
  const fits = questions.map((question) => fitOf(mark, wordsOf(question)));
  const best = Math.max(0, ...fits);
  const isIt = best === 1 || (best >= LEAST_FIT && best > mark.rival);
  return isIt ? { index: fits.indexOf(best), changed: best < 1 } : undefined;
}

type Words = Pick<Mark, "quote" | "suffix">;

function wordsOf({ question, ...rest }: Question): Words {
  const cut = (text: string) => text.slice(0, LONGEST_PASSAGE).toWellFormed().replaceAll("\0", "");
  return { quote: cut(question), suffix: cut(Object.values(rest).flat().join(" ")) };
}

function fitOf(a: Words, b: Words): number {
  return (3 * likenessOf(a.quote, b.quote) + 2 * likenessOf(a.suffix, b.suffix)) / 5;
}
