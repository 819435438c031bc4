import { SMALL_WORDS } from "@dogear/formats/recognise";
import { wordSet, wordsOf } from "@dogear/formats/text";

const FILLERS = wordSet(
  "a o e y on at by with from your our my its is are how what why com para con seu sua",
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const STEM_LENGTH = 6;

let segmenter: Intl.Segmenter | undefined;

function split(word: string): string[] {
  if (!UNSPACED.test(word)) return [word];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}

/** The words of a text that say what it is about, cut so that "glazes" and "glazing" are one. */
export function stemsOf(text: string): Set<string> {
  const words = wordsOf(text).flatMap(split);
  return new Set(
    words
      .filter((word) => !SMALL_WORDS.has(word) && !FILLERS.has(word))
      .map((word) => word.replace(/(?<=\p{L}{3})(?:ing|ed|es|s|e)$/u, "").slice(0, STEM_LENGTH)),
  );
}

/** For one row's title before and after. With half of its words alike, "Introduction to firing" is not "Introduction to glazing". */
export function isRewording(before: string, after: string): boolean {
  const [was, is] = [stemsOf(before), stemsOf(after)];
  return before.trim() === after.trim() || new Scales([was], [is]).likeness(was, is) > 0.55;
}

type Stems = ReadonlySet<string>;

/** Compares the texts of two lists. A word counts for less the more rows have it, so boilerplate makes no likeness. */
export class Scales {
  readonly #rows = new Map<string, number>();

  constructor(...lists: Stems[][]) {
    for (const list of lists) {
      const counts = new Map<string, number>();
      for (const stems of list) for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
      for (const [stem, count] of counts) this.#rows.set(stem, Math.max(count, this.rowsWith(stem)));
    }
  }

  rowsWith(stem: string): number {
    return this.#rows.get(stem) ?? 0;
  }

  /** About how many words of its own a text has. */
  weigh(stems: Iterable<string>): number {
    let weight = 0;
    for (const stem of stems) weight += 1 / this.rowsWith(stem);
    return weight;
  }

  /** From 0 to 1. */
  likeness(a: Stems, b: Stems): number {
    const shared = this.weigh([...a].filter((stem) => b.has(stem)));
    return shared === 0 ? 0 : (2 * shared) / (this.weigh(a) + this.weigh(b));
  }
}
