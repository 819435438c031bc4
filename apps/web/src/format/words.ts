import { count } from "@dogear/basics";

export { capitalise, count, list } from "@dogear/basics";
export { formatMoney } from "@dogear/state/money";

export function formatTokens(tokens: number): string {
  return tokens.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 });
}

/** What a view says of a document's kind. One that a course has only one of has no plural. */
interface Nouns {
  noun: string;
  plural?: string | undefined;
  rank: number;
}

/** "10 lessons", "5 quizzes", "the final project": whichever of them there are. */
export function countByKind(documents: readonly Nouns[]): string[] {
  const kinds = new Map(documents.toSorted((a, b) => a.rank - b.rank).map((each) => [each.rank, each]));
  return [...kinds.values()].map(({ noun, plural, rank }) =>
    plural ? count(documents.filter((each) => each.rank === rank).length, noun, plural) : noun,
  );
}

/** A page or a run from the address, where anything at all may have been typed. */
export function parsePageNumber(text: string | null, highest: number): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && number >= 1 && number <= highest ? number : undefined;
}
