import { wordSet } from "../../../text/words.ts";
import type { Line, Span } from "./layout.ts";
import { joinSpans } from "./make-lines.ts";

const WORD = /[\p{L}\p{M}]+(?:[-\u2010][\p{L}\p{M}]+)*/gu;
const BROKEN = /[\p{L}\p{N}\p{M}][-\u2010\u00ad]$/u;
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\uff00-\uffef]/u;
/** As in "pre- and post-war", where the hyphen waits for a later word. */
const CONJUNCTIONS = wordSet("and or und oder bzw sowie och");
/** English words that are nearly always followed by a real hyphen, when they are followed by one at all. */
const FIRST_HALVES = wordSet(
  "self well half non cross all high low long short full old first second third two three five",
  "twenty thirty forty fifty sixty seventy eighty ninety",
);
const SECOND_HALVES = wordSet("based free known term friendly related specific level scale made proof like");
const ENDINGS = /^(?:ing|ed|er|ers|est|ly|ness|ish|way|ways|word)$/;

/** Joins wrapped lines. Whether a hyphen at a line's end is part of the word is judged by how the document spells it elsewhere. */
export class LineJoiner {
  readonly #words = new Map<string, number>();
  /** Whether the document breaks words at all. Word processors and browsers mostly break only at real hyphens. */
  readonly #breaksWords: boolean;

  constructor(lines: Line[]) {
    const breaks: [string, string][] = [];
    let pending: string | undefined;
    for (const { text } of lines) {
      const words: string[] = text.replaceAll("\u2010", "-").match(WORD) ?? [];
      const rest = pending === undefined ? undefined : words.shift();
      if (pending && rest) breaks.push([pending, rest]);
      pending = BROKEN.test(text.slice(-3)) ? words.pop() : undefined;
      for (const word of words) this.#words.set(word, (this.#words.get(word) ?? 0) + 1);
    }
    const spelt = (hyphen: string) =>
      breaks.filter(([start, rest]) => this.#count(start + hyphen + rest) > 0).length;
    this.#breaksWords = spelt("") > 0 || spelt("-") < 2;
  }

  join(lines: Line[]): Span[] {
    const spans: Span[] = [];
    for (const [at, line] of lines.entries()) {
      const [before, last] = [lines[at - 1], spans.at(-1)];
      if (before && last) {
        const seam = this.#seam(before, line);
        if (seam === "mend") last.text = last.text.slice(0, -1);
        if (seam === "space") spans.push({ text: " " });
      }
      spans.push(...line.spans.map((span) => ({ ...span })));
    }
    return joinSpans(spans);
  }

  /** What goes between two lines: a space, nothing, or nothing and no hyphen either. */
  #seam(before: Line, after: Line): "space" | "close" | "mend" {
    const [ending, opening] = [before.text.slice(-80), after.text];
    const token = ending.slice(ending.lastIndexOf(" ") + 1);
    const link = before.spans.at(-1)?.link;
    if (
      /^\W?(?:https?:|www\.)/.test(token) &&
      (/[-/_=?&:]$/.test(token) || link?.includes(token.slice(-8) + opening.slice(0, 2)))
    )
      return "close";
    if (!BROKEN.test(ending)) {
      const isUnspaced = UNSPACED.test(ending.slice(-1)) && UNSPACED.test(opening.charAt(0));
      return isUnspaced || /\S[–—]$/.test(ending) ? "close" : "space";
    }
    // Portuguese and Polish repeat a real hyphen on the next line.
    if (ending.endsWith("\u00ad") || /^-\p{L}/u.test(opening)) return "mend";
    const start = /[\p{L}\p{M}-]*(?=.$)/u.exec(token)?.[0] ?? "";
    const rest = /^[\p{L}\p{M}-]*/u.exec(opening)?.[0] ?? "";
    const [whole, hyphenated] = [this.#count(start + rest), this.#count(`${start}-${rest}`)];
    if (start === "" || rest === "") return "close";
    if (whole + hyphenated > 0) return whole > hyphenated ? "mend" : "close";
    if (CONJUNCTIONS.has(rest) && opening.startsWith(`${rest} `)) return "space";
    return this.#isCompound(start, rest) ? "close" : "mend";
  }

  #isCompound(start: string, rest: string): boolean {
    const changesCase = /^\p{Lu}/u.test(rest) !== /\p{Lu}$/u.test(start);
    if (changesCase || start.length === 1 || `${start}${rest}`.includes("-") || !this.#breaksWords)
      return true;
    if (ENDINGS.test(rest)) return false;
    if (
      (FIRST_HALVES.has(start.toLowerCase()) && rest.length > 2) ||
      (SECOND_HALVES.has(rest) && start.length > 3)
    )
      return true;
    return start.length > 3 && rest.length > 3 && this.#count(start) > 0 && this.#words.has(rest);
  }

  #count(word: string): number {
    const other =
      word.charAt(0) === word.charAt(0).toLowerCase()
        ? word.charAt(0).toUpperCase()
        : word.charAt(0).toLowerCase();
    return (this.#words.get(word) ?? 0) + (this.#words.get(other + word.slice(1)) ?? 0);
  }
}
