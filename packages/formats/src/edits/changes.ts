import { diffArrays } from "diff";
import { blankCode } from "../text/fenced-code.ts";

/** A run of lines that differs between a text and its edited form: what a person accepts or refuses. */
export interface Change {
  before: string;
  after: string;
  /** The heading that it falls under, if there is one. */
  heading: string | undefined;
  /** The nearest line above it that says something. */
  above: string | undefined;
  /** Where it begins in today's text, from 1. Undefined if the lines that it changes have been edited since. */
  line: number | undefined;
}

interface Hunk {
  from: number;
  to: number;
  lines: string[];
}

/** An edit of `before` into `after`, to be made in `current`, which may have been edited since. */
interface Texts {
  before: string;
  after: string;
  current: string;
}

const isBlank = (line: string | undefined) => !line?.trim();

export function changesBetween(texts: Texts): Change[] {
  const old = texts.before.split("\n");
  const headings = headingsOver(old);
  return placedHunks(texts).map(({ from, to, lines, at }) => ({
    before: old.slice(from, to).join("\n"),
    after: lines.join("\n"),
    heading: headings[from - 1],
    above: old.slice(0, from).findLast((line) => !isBlank(line)),
    line: at === undefined ? undefined : at + 1,
  }));
}

/** Today's text with the changes at these indexes made. Undefined if one of them does not exist, or no longer fits. */
export function applyChanges(texts: Texts, indexes: readonly number[]): string | undefined {
  const hunks = placedHunks(texts);
  const lines = texts.current.split("\n");
  for (const index of [...new Set(indexes)].sort((a, b) => b - a)) {
    const hunk = hunks[index];
    if (hunk?.at === undefined) return undefined;
    lines.splice(hunk.at, hunk.to - hunk.from, ...hunk.lines);
  }
  return lines.join("\n");
}

function hunksOf(old: string[], fresh: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(old, fresh)) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.to === at ? last : { from: at, to: at, lines: [] };
      if (hunk !== last) hunks.push(hunk);
      if (added) hunk.lines.push(...value);
      else hunk.to += value.length;
    }
    if (!added) at += value.length;
  }
  return hunks;
}

function placedHunks({ before, after, current }: Texts): (Hunk & { at: number | undefined })[] {
  const [old, today] = [before.split("\n"), current.split("\n")];
  /** For each old line, where it is today. */
  const places: (number | undefined)[] = [];
  let next = 0;
  for (const { added, removed, count } of diffArrays(old, today)) {
    for (let line = 0; line < count; line++, next += removed ? 0 : 1)
      if (!added) places.push(removed ? undefined : next);
  }

  function placeOfNewLines({ from, lines }: Hunk): number | undefined {
    // A blank line matches any other, so the place is known only by a line that says something.
    const above = old.findLastIndex((line, index) => index < from && !isBlank(line));
    const below = old.findIndex((line, index) => index >= from && !isBlank(line));
    const at = [above, below].flatMap((index) => {
      const place = places[index];
      return place === undefined ? [] : place + from - index;
    });
    const [first, last] = [places[above] ?? -1, places[below] ?? today.length];
    const between = today.slice(first + 1, last);
    const said = lines.filter((line) => !isBlank(line));
    const isThere = said.length > 0 && said.every((line) => between.includes(line));
    return at[0] === undefined || isThere ? undefined : Math.max(first + 1, Math.min(at[0], last));
  }

  return hunksOf(old, after.split("\n")).map((hunk) => {
    const { from, to } = hunk;
    if (before === current) return { ...hunk, at: from };
    if (from === to) return { ...hunk, at: placeOfNewLines(hunk) };
    const at = places[from];
    const isIntact = at !== undefined && places.slice(from, to).every((place, line) => place === at + line);
    return { ...hunk, at: isIntact ? at : undefined };
  });
}

/** For each line, the last heading at or before it. A comment in a block of code is none. */
function headingsOver(lines: readonly string[]): (string | undefined)[] {
  let heading: string | undefined;
  const prose = blankCode(lines.join("\n")).split("\n");
  return prose.map((line) => {
    heading = /^#{1,6} +(.+)/.exec(line)?.[1] ?? heading;
    return heading;
  });
}

/** The lines that only one of two texts has. */
export function changedLines(before: string, after: string): { removed: string[]; added: string[] } {
  const old = before.split("\n");
  const hunks = hunksOf(old, after.split("\n"));
  return {
    removed: hunks.flatMap(({ from, to }) => old.slice(from, to)).filter((line) => !isBlank(line)),
    added: hunks.flatMap(({ lines }) => lines).filter((line) => !isBlank(line)),
  };
}

const WORDS = new Intl.Segmenter("en", { granularity: "word" });

/** Line by line, because the segmenter takes quadratic time on a long text. */
function wordsIn(text: string): string[] {
  const segments = text.split("\n").flatMap((line) => Array.from(WORDS.segment(line)));
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

/** How many words an edit removed and added, of the `total` in both texts. Undefined if that is more than `most`. */
export function countChangedWords(before: string, after: string, most: number) {
  const [old, fresh] = [wordsIn(before), wordsIn(after)];
  const parts = diffArrays(old, fresh, { maxEditLength: most });
  if (!parts) return undefined;
  const shared = parts.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0);
  return { removed: old.length - shared, added: fresh.length - shared, total: old.length + fresh.length };
}
