import {
  around,
  commonest,
  type Item,
  type Line,
  onOneBaseline,
  overlapAcross,
  type Picture,
  runsOf,
  type Table,
  widthOf,
} from "./layout.ts";
import { BULLET, NUMBER } from "./make-lines.ts";
import { readsRightToLeft } from "./right-to-left.ts";

/** Lines that belong together. */
export interface Passage {
  kind: "paragraph" | "heading" | "item" | "code" | "footnote";
  lines: Line[];
  /** Of a footnote. */
  label?: string;
}

export type Block = Passage | Picture | Table;

/** How the document's ordinary text is set. */
export interface Body {
  size: number;
  /** From one baseline to the next, in sizes of the font. */
  leading: number;
  bold: boolean;
  monospaced: boolean;
}

const ENDS_SENTENCE = /[.!?:。！？؟][)"'”’»」]?$/;
/** As in a table of contents. */
const LEADS_TO_A_PAGE = /(?:\. ?){4} ?\w+$/;
const NOTE_MARK = /^(?:\d{1,3}|[*∗†‡§]+)/;

export function bodyOf(lines: Line[]): Body {
  const most = <Value>(of: (line: Line) => Value) => commonest(lines, (line) => [of(line), line.text.length]);
  const size = most((line) => Math.round(line.size * 2) / 2) ?? 10;
  const drops = lines.flatMap((line, at) => {
    const last = lines[at - 1];
    const drop = (line.baseline - (last?.baseline ?? 0)) / size;
    // Only inside a sentence is it sure that the next line is of the same paragraph.
    const runsOn =
      last && !ENDS_SENTENCE.test(last.text) && widthOf(last) > 12 * size && Math.abs(line.size - size) < 0.5;
    return runsOn && drop > 0.9 && drop < 2.6 ? [Math.round(drop * 20) / 20] : [];
  });
  const share = lines.filter((line) => line.monospaced).length / lines.length;
  return {
    size,
    leading: commonest(drops, (drop) => [drop, 1]) ?? 1.3,
    bold: most((line) => line.bold) ?? false,
    monospaced: share > 0.9,
  };
}

/** Gathers a page's lines, in reading order, into paragraphs, and says what each is. */
export function findBlocks(items: Item[], body: Body): Block[] {
  const all = items.filter((item) => item.kind === "line");
  return runsOf(items, (last, next) => last.kind === "line" && next.kind === "line").flatMap(
    (run): Block[] => {
      const lines = run.filter((item) => item.kind === "line");
      if (lines.length === 0) return run.filter((item) => item.kind !== "line");
      const rows = runsOf(lines, (last, next) => onOneBaseline(last, next) && sameTag(last, next)).flatMap(
        (row) => joinRow(row) ?? [],
      );
      const notes = new Set(rows.filter((row) => opensFootnote(row, all, body)));
      const edges = rightEdges(rows);
      return runsOf(
        rows,
        (last, next, passage) => !notes.has(next) && goesOn(last, next, passage, body, edges.get(last) ?? 0),
      ).map((passage) => ({
        kind: passage[0] && notes.has(passage[0]) ? "footnote" : kindOf(passage, body),
        lines: passage,
      }));
    },
  );
}

function sameTag({ tag }: Line, other: Line): boolean {
  return (
    tag === other.tag || ((tag?.role ?? "other") === "other" && (other.tag?.role ?? "other") === "other")
  );
}

/** One line from those that stand side by side. Code keeps the width of its gaps. */
function joinRow(row: Line[]): Line | undefined {
  if (row.length === 1) return row[0];
  const parts = readsRightToLeft(row.map(({ text }) => text).join(""))
    ? row.toSorted((a, b) => b.left - a.left)
    : row;
  const monospaced = parts.every((part) => part.monospaced);
  const spans = parts.flatMap((part, at) => {
    const gap = part.left - (parts[at - 1]?.right ?? 0);
    return at === 0
      ? part.spans
      : [{ text: " ".repeat(monospaced ? Math.max(1, charactersAcross(gap, part)) : 1) }, ...part.spans];
  });
  const main = commonest(parts, (part) => [part, part.text.length]);
  const bold = parts.every((part) => part.bold);
  return (
    main && {
      ...main,
      ...around(parts),
      spans,
      text: spans.map(({ text }) => text).join(""),
      monospaced,
      bold,
    }
  );
}

/** How many of a monospaced line's characters would fill a width. */
export function charactersAcross(width: number, line: Line): number {
  return Math.min(80, Math.max(0, Math.round((width * line.text.length) / widthOf(line)) || 0));
}

/** For each line, how far the lines around it in its column reach. */
function rightEdges(rows: Line[]): Map<Line, number> {
  const near = (row: Line, at: number) =>
    rows.slice(Math.max(0, at - 3), at + 4).filter((other) => Math.abs(other.left - row.left) < 4 * row.size);
  return new Map(rows.map((row, at) => [row, around(near(row, at)).right]));
}

const isCode = (line: Line, body: Body) => line.monospaced && !body.monospaced;
const opensItem = ({ text, math }: Line) => (BULLET.test(text) && !math) || NUMBER.test(text);

function goesOn(last: Line, next: Line, passage: Line[], body: Body, edge: number): boolean {
  const [first = last, second] = passage;
  // Each line of code may be tagged as a paragraph of its own.
  const areLines = [last, next].every(
    (line) => isCode(line, body) && /^(?:paragraph|other)$/.test(line.tag?.role ?? ""),
  );
  if (!sameTag(last, next) && !areLines) return false;
  const drop = (next.baseline - last.baseline) / last.size;
  if (isCode(first, body))
    return isCode(next, body) && drop > 0 && drop < (areLines ? 3.2 : 2.2) * body.leading;
  if (last.tag && last.tag.role !== "other" && last.tag.role !== "cell") return true;
  // The parts of an equation stand above and below each other, in several sizes.
  const isNearMath = next.math || passage.slice(-3).some(({ math }) => math);
  if (isNearMath && Math.abs(next.baseline - last.baseline) < 2.2 * body.size && !opensItem(next))
    return true;
  if (LEADS_TO_A_PAGE.test(last.text)) return false;
  if (Math.abs(last.size - next.size) > 0.07 * last.size) return false;

  const runsOn = !ENDS_SENTENCE.test(last.text) && /^\p{Ll}/u.test(next.text);
  // The next word would have fitted, so the line was ended on purpose.
  const word =
    (widthOf(next) *
      (/^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\P{L}]*?(?:\s|$)/u.exec(next.text)?.[0].length ?? 2)) /
    next.text.length;
  const isShort = last.right + word + 2 * last.size < edge && !readsRightToLeft(last.text);
  if (
    opensItem(next) &&
    (opensItem(first) || isShort || ENDS_SENTENCE.test(last.text) || !/^[-–\w(]/.test(next.text) || last.bold)
  )
    return false;
  if (drop <= 0 || overlapAcross(last, next) < 0) return runsOn && !isCode(next, body);
  if (drop > Math.max(body.leading, 1.2) + 0.17)
    return runsOn && drop < 2.1 && !isShort && !isCode(next, body) && !last.bold;
  if (isCode(next, body)) return !isShort && !last.text.endsWith(":");
  if (runsOn || /[\p{L}\d][-\u00ad\u2010]$/u.test(last.text)) return true;
  if (last.bold !== next.bold && (isShort || ENDS_SENTENCE.test(last.text) || !second)) return false;
  if (last.size > 1.12 * body.size) return true;
  const indent = (next.left - last.left) / last.size;
  if (opensItem(first))
    return next.left > first.left + 0.3 * last.size || !(isShort || ENDS_SENTENCE.test(last.text));
  return (
    !isShort && !(ENDS_SENTENCE.test(last.text) && (indent > 0.8 || (indent < -0.8 && second !== undefined)))
  );
}

function kindOf(lines: Line[], body: Body): Passage["kind"] {
  const [first] = lines;
  const role = first?.tag?.role;
  if (!first || role === "heading" || role === "item") return role === "item" ? "item" : "heading";
  if (lines.every((line) => isCode(line, body))) return "code";
  const text = lines.map((line) => line.text).join(" ");
  const mayBeHeading =
    lines.length <= 3 &&
    text.length <= 160 &&
    /\p{L}{2}|\p{sc=Han}/u.test(text) &&
    !BULLET.test(text) &&
    !/(?:\. ?){4}|[,;]$/.test(text);
  const isLarger = first.size > 1.12 * body.size && !(text.length > 60 && text.endsWith("."));
  const isBolder =
    !body.bold &&
    lines.every(({ bold }) => bold) &&
    first.size > 0.95 * body.size &&
    text.length <= 90 &&
    !/[.:!]$|\D \d+$(?<=.{25})/.test(text);
  if (mayBeHeading && role !== "caption" && (isLarger || isBolder)) return "heading";
  return opensItem(first) ? "item" : "paragraph";
}

export function noteMarkOf({ spans: [first], text }: Line): string | undefined {
  return first?.shift === "raised" ? first.text.trim() : NOTE_MARK.exec(text)?.[0];
}

/** It is small, opens with a mark that is raised somewhere above it, and has no ordinary text below it. */
function opensFootnote(line: Line, rows: Line[], body: Body): boolean {
  const isSmall = ({ size }: Line) => size < 0.95 * body.size;
  const mark = isSmall(line) || line.spans[0]?.shift === "raised" ? noteMarkOf(line) : undefined;
  if (mark === undefined || line.math || !/\p{L}{2}/u.test(line.text)) return false;
  const refers = (row: Line) =>
    row !== line &&
    row.spans.some(({ shift, text }, at) => at > 0 && shift === "raised" && text.trim() === mark);
  const isBelow = (row: Line) =>
    row.top > line.top && overlapAcross(row, line) > 0 && row.size > 1.05 * line.size && row.text.length > 20;
  return rows.some(refers) && !rows.some(isBelow);
}
