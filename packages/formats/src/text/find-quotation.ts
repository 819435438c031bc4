/** Where a quotation is in a text, and how the text itself has it. */
export interface Quoted {
  start: number;
  end: number;
  text: string;
}

/** What a model drops or changes as it copies: spacing, quotation marks, Markdown's marks and the targets of links. */
const UNSAID = /<!--[^>]{0,200}-->|\]\([^()\s]{0,500}\)|[\s\u00ad\u200b*_`\\>#|[\]"'‘’“”„«»]/gu;
const BETWEEN = `(?:${UNSAID.source}){0,80}?`;
const DASH = /[-‐‑‒–—−]/u;
const ELLIPSIS = /\[?(?:…|\.\.\.)\]?/;
const OMITTED = "[^]{0,400}?";
const MOST_PIECES = 3;
/** Less than this is found by chance. In bytes, since one Chinese character says as much as several letters. */
const SHORTEST = 8;
const LONGEST = 1_500;

/**
 * Finds what a model says that it copied from a text. Every letter, digit and sign must be there, in order, so "5 mg"
 * is not found in "15 mg". Only the form may differ, and a short stretch may be left out at an ellipsis.
 */
export function findQuotation(text: string, quotation: string): Quoted | undefined {
  const pieces = quotation.split(ELLIPSIS).filter((piece) => piece.trim() !== "");
  const isShortened = pieces[0] !== quotation && pieces.length <= MOST_PIECES;
  return search(text, [quotation]) ?? (isShortened ? search(text, pieces) : undefined);
}

function search(text: string, pieces: string[]): Quoted | undefined {
  const said = pieces.map((piece) =>
    piece
      .toWellFormed()
      .replace(UNSAID, "")
      .replace(/[.,;:!?。]+$/, ""),
  );
  const whole = said.join("");
  if (Buffer.byteLength(whole) < SHORTEST || whole.length > LONGEST) return undefined;
  const body = said.map((piece) => Array.from(piece.normalize(), patternOf).join(BETWEEN)).join(OMITTED);
  const before = /^\d/.test(whole) ? "(?<!\\d[.,]?)" : "";
  const after = /\d$/.test(whole) ? "(?![.,]?\\d)" : "";
  const found = new RegExp(`${before}${body}${after}[*_\`"”’>]*[.!?。]?`, "iu").exec(text);
  if (!found) return undefined;
  const opening = /[*_`"“‘]*$/.exec(text.slice(Math.max(0, found.index - 4), found.index))?.[0] ?? "";
  const [start, end] = [found.index - opening.length, found.index + found[0].length];
  return { start, end, text: text.slice(start, end) };
}

function patternOf(character: string): string {
  if (DASH.test(character)) return DASH.source;
  const apart = character.normalize("NFD");
  return apart === character ? character.replace(/[$()*+./?^{}]/, "\\$&") : `(?:${character}|${apart})`;
}

/** Whether two quotations from one text are about the same words: they share at least half of the shorter. */
export function isSamePassage(a: Quoted, b: Quoted): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared * 2 >= Math.min(a.text.length, b.text.length);
}
