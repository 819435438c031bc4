import search from "approx-string-match";

/** Some words of a text, with those on either side that tell them from others like them. White space never counts. */
export interface Passage {
  quote: string;
  prefix: string;
  suffix: string;
}

/** A place to be followed through edits. */
export interface Mark extends Passage {
  /** How well the best of the other places would have fitted, had it been deleted at once, from 0 to 1. */
  rival: number;
}

interface Span {
  start: number;
  end: number;
}

interface Candidate extends Span {
  /** Each from 0 to 1: how like the quote its own words are, how well the better of its sides fits, and all together. */
  likeness: number;
  side: number;
  fit: number;
}

export const LONGEST_PASSAGE = 5000;
const CONTEXT = 32;
/** A quote of this length is known by its own words, wherever it is moved to. A shorter one needs a neighbour. */
const DISTINCTIVE = 20;
const MOST_CANDIDATES = 2000;

const squeeze = (text: string) => text.replace(/\s+/g, "");
const oneLine = (text: string) => text.replace(/\s+/g, " ").trim().toWellFormed();

/** The passage that some characters of a text make. */
export function passageAt(text: string, { start, end }: Span): Passage {
  const last = Math.min(end, start + LONGEST_PASSAGE);
  return {
    quote: oneLine(text.slice(start, last)),
    prefix: squeeze(text.slice(0, start)).slice(-CONTEXT).toWellFormed(),
    suffix: squeeze(text.slice(last)).slice(0, CONTEXT).toWellFormed(),
  };
}

/** Finds a passage in another rendering of the text that it is from, which may differ in a label or a title. */
export function locatePassage(text: string, passage: Passage): Span | undefined {
  const finder = new Finder(text, passage);
  const best = finder.verbatim()[0] ?? finder.alike()[0];
  return best && finder.inText(best);
}

/** Marks a passage in the text that it is from. One that is not there is marked as it was given. */
export function markPassage(text: string, given: Passage): Mark {
  const span = locatePassage(text, given);
  if (!span) return { ...given, quote: oneLine(given.quote), rival: 0 };
  const passage = passageAt(text, span);
  const finder = new Finder(text.slice(0, span.start) + text.slice(span.end), passage);
  const others = [...finder.verbatim(), ...finder.alike(), ...finder.between()];
  return { ...passage, rival: Math.max(0, ...others.map(({ fit }) => fit)) };
}

/**
 * Where a marked passage is after any edits: its own words, or what stands between its neighbours, or words much like
 * its own. When it has been deleted, a look-alike that was always there is not taken for it.
 */
export function followPassage(text: string, mark: Mark): { passage: Passage; changed: boolean } | undefined {
  const finder = new Finder(text, mark);
  const isDistinctive = squeeze(mark.quote).length >= DISTINCTIVE;
  const isIt = ({ likeness, side, fit }: Candidate) =>
    fit === 1 || (fit > mark.rival && (side >= 0.7 || (isDistinctive && likeness >= 0.75)));
  const found = finder.verbatim().find(isIt) ?? finder.between().find(isIt) ?? finder.alike().find(isIt);
  if (!found) return undefined;
  const changed = found.likeness < 1;
  const span = finder.inText(found);
  return { passage: passageAt(text, changed ? wholeWords(text, span) : span), changed };
}

/** From 0 to 1. It is 1 only for equal texts. */
export function likenessOf(a: string, b: string): number {
  if (a === b) return 1;
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return 1 - (search(shorter, longer, longer.length)[0]?.errors ?? longer.length) / longer.length;
}

/** The places in one text that could be one passage. Each list has the best fit first. */
class Finder {
  readonly #text: string;
  readonly #letters: string;
  readonly #wanted: Passage;

  constructor(text: string, { quote, prefix, suffix }: Passage) {
    this.#text = text;
    this.#letters = squeeze(text);
    this.#wanted = { quote: squeeze(quote), prefix: squeeze(prefix), suffix: squeeze(suffix) };
  }

  verbatim(): Candidate[] {
    const { quote, prefix, suffix } = this.#wanted;
    // Most are found with both their neighbours, which spares weighing every "the" of a lesson.
    const untouched = this.#starts(prefix + quote + suffix).map((at) => at + prefix.length);
    const starts = prefix && suffix && untouched.length > 0 ? untouched : this.#starts(quote);
    return this.#ranked(starts.map((start) => ({ start, end: start + quote.length })));
  }

  alike(): Candidate[] {
    const { quote } = this.#wanted;
    return this.#ranked(search(this.#letters, quote, Math.floor(quote.length * 0.4)).slice(0, 50));
  }

  /** Whatever has taken its place, if that is not far longer. */
  between(): Candidate[] {
    const { quote, prefix, suffix } = this.#wanted;
    const spans = (prefix ? this.#starts(prefix) : [0]).slice(0, 50).map((at) => {
      const start = at + prefix.length;
      return { start, end: suffix ? this.#letters.indexOf(suffix, start) : this.#letters.length };
    });
    return this.#ranked(
      spans.filter(({ start, end }) => end > start && end - start <= 2 * quote.length + 200),
    );
  }

  /** The same span, counting white space. */
  inText({ start, end }: Span): Span {
    const offsetOf = (letter: number) => {
      let offset = letter;
      for (const { index, 0: space } of this.#text.matchAll(/\s+/g)) {
        if (index > offset) break;
        offset += space.length;
      }
      return offset;
    };
    return { start: offsetOf(start), end: offsetOf(end - 1) + 1 };
  }

  #starts(part: string): number[] {
    const starts: number[] = [];
    let at = part ? this.#letters.indexOf(part) : -1;
    for (; at >= 0 && starts.length < MOST_CANDIDATES; at = this.#letters.indexOf(part, at + 1))
      starts.push(at);
    return starts;
  }

  #ranked(spans: Span[]): Candidate[] {
    const { quote, prefix, suffix } = this.#wanted;
    const letters = this.#letters;
    return spans
      .map(({ start, end }) => {
        const likeness = likenessOf(quote, letters.slice(start, end));
        const before = likenessOf(prefix, letters.slice(Math.max(0, start - CONTEXT), start));
        const after = likenessOf(suffix, letters.slice(end, end + CONTEXT));
        return {
          start,
          end,
          likeness,
          side: Math.max(before, after),
          fit: (2 * likeness + before + after) / 4,
        };
      })
      .sort((a, b) => b.fit - a.fit);
  }
}

/** A letter of a script that puts spaces between its words. */
const LETTER = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{sc=Arabic}\\p{sc=Hebrew}\\p{M}\\d]";
const [WORD_END, WORD_START] = [new RegExp(`${LETTER}*$`, "u"), new RegExp(`^${LETTER}*`, "u")];

/** A near match may begin or end inside a word. */
function wholeWords(text: string, { start, end }: Span): Span {
  const before = WORD_END.exec(text.slice(Math.max(0, start - CONTEXT), start + 1))?.[0].length || 1;
  const after = WORD_START.exec(text.slice(end - 1, end + CONTEXT))?.[0].length || 1;
  return { start: start + 1 - before, end: end - 1 + after };
}
