import { groupBy } from "@dogear/basics";
import {
  type Box,
  commonest,
  heightOf,
  type Line,
  runsOf,
  type Span,
  type Tag,
  type Turn,
  widthOf,
} from "./layout.ts";
import { asRead, asSeen, RIGHT_TO_LEFT } from "./right-to-left.ts";

/** What the glyphs that are drawn together share. */
export interface Style {
  order: number;
  tag: Tag | undefined;
  artifact: boolean;
  size: number;
  turn: Turn;
  slanted: boolean;
  font: Font;
}

export interface Font {
  name: string;
  bold: boolean;
  monospaced: boolean;
  /** It is one that equations are set in. */
  math: boolean;
}

export interface Glyph {
  text: string;
  left: number;
  right: number;
  origin: number;
  baseline: number;
  style: Style;
  /** What PDFium saw between it and the glyph before it. */
  after: "space" | "break" | undefined;
}

/** What else is on the page, and bears on its text. */
export interface Surroundings {
  rules: Box[];
  links: (Box & { address: string })[];
}

/** In sizes of the font. A wider gap parts two cells or two columns. */
const WIDE_GAP = 0.95;
const WORD_GAP = 0.17;

/** Office programs draw bullets from fonts of symbols, whose codes are for private use. */
export const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑☒❖◆\ue000-\uf8ff\ufffd]\s*|[-–*]\s+)(?=\S)/u;
export const NUMBER = /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-z]|[ivx]{2,4})\.)\s+(?=\S)/;

/** TeX draws an accent, and then its letter in the same place. */
const ACCENTS: Record<string, string> = {
  "´": "\u0301",
  "`": "\u0300",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  "¸": "\u0327",
  ˇ: "\u030c",
  "˚": "\u030a",
};

export function makeLines(glyphs: Glyph[], { rules, links }: Surroundings): Line[] {
  const walls = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  const strokes = rules.filter((rule) => heightOf(rule) < widthOf(rule));
  // Where a file writes its spaces, a gap that has none is more than a gap between words.
  const writesSpaces =
    glyphs.filter(({ text }) => text === " ").length >
    2 * glyphs.filter(({ after }) => after === "space").length + 20;
  return withStraysPlaced(rowsOf(glyphs)).flatMap((drawn) => {
    const isMixed = drawn.some(({ text }) => RIGHT_TO_LEFT.test(text));
    const row = withAccents(
      isMixed
        ? asSeen(drawn).map((glyph): Glyph => ({ ...glyph, after: writesSpaces ? undefined : "break" }))
        : drawn,
    );
    mendHollowBullet(row);
    const { baseline = 0, style } = row[0] ?? {};
    const size = style?.size ?? 0;
    const isNear = (box: Box) => box.top < baseline + size && box.bottom > baseline - size;
    const near = { rules: strokes.filter(isNear), links: links.filter(isNear) };
    const crossing = walls.filter(({ top, bottom }) => top < baseline - size / 2 && bottom > baseline);
    const runs = runsOf(row, (last, next, run) => {
      const isCell =
        writesSpaces && next.after === "space" && last.style !== next.style && !last.style.font.monospaced;
      const gap = (next.left - last.right) / Math.max(last.style.size, next.style.size);
      if (isParted(last, next, crossing) || gap < -3) return false;
      return gap <= (isCell ? WORD_GAP : WIDE_GAP) || (gap <= 4 && takeAsMarker(run, next));
    });
    return runs.flatMap((run) => lineOf(run, near, isMixed) ?? []);
  });
}

/** Glyphs that are drawn one after another at one height, with those that are raised or lowered among them. */
function rowsOf(glyphs: Glyph[]): Glyph[][] {
  let main = glyphs[0];
  return runsOf(glyphs, (last, next) => {
    const [size, other] = [main?.style.size ?? 0, next.style.size];
    const offset = Math.abs(next.baseline - (main?.baseline ?? 0));
    const isLevel = offset <= Math.min(0.6 * Math.max(size, other), Math.min(size, other));
    const isAfterDropCap =
      !isLevel &&
      main === last &&
      size > 1.8 * other &&
      offset < size &&
      Math.abs(next.left - last.right) < other;
    if (isAfterDropCap && next.text !== " " && /\p{Lu}/u.test(last.text)) {
      Object.assign(last, { baseline: next.baseline, style: next.style });
      next.after = undefined;
    }
    if (!isLevel || other > size * 1.05) main = next;
    return isLevel || last.baseline === next.baseline;
  });
}

/** An exponent that is set very high, or drawn after the rest of the page, is a row of its own that touches another. */
function withStraysPlaced(rows: Glyph[][]): Glyph[][] {
  const bandOf = ([first]: Glyph[]) => Math.round((first?.baseline ?? 0) / 20);
  const bands = groupBy(rows, bandOf);
  return rows.filter((row) => {
    const [first] = row;
    if (!first || row.length > 6) return true;
    const isBase = ({ text, right, baseline, style: { size } }: Glyph) =>
      first.style.size < 0.85 * size &&
      Math.abs(first.left - right) < WORD_GAP * size &&
      Math.abs(baseline - 0.2 * size - first.baseline) < 0.55 * size &&
      text !== " ";
    const near = [-1, 0, 1].flatMap((step) => bands.get(bandOf(row) + step) ?? []);
    const host = near.find((other) => other !== row && other.some(isBase));
    first.after = host ? undefined : first.after;
    host?.splice(host.findIndex(isBase) + 1, 0, ...row.splice(0));
    return !host;
  });
}

function withAccents(row: Glyph[]): Glyph[] {
  return row.filter((glyph, at) => {
    const accent = ACCENTS[glyph.text];
    const middle = (glyph.left + glyph.right) / 2;
    const letter =
      accent && [row[at + 1], row[at - 1]].find((each) => each && each.left < middle && middle < each.right);
    if (!letter || !/\p{L}/u.test(letter.text)) return true;
    letter.text = letter.text.replace("ı", "i") + accent;
    if (letter === row[at + 1]) letter.after = glyph.after;
    return false;
  });
}

/** Word's second bullet is the letter o in Courier. */
function mendHollowBullet(row: Glyph[]): void {
  const [first, next] = row[0]?.text === "o" ? row.filter(({ text }) => text !== " ") : [];
  if (!first?.style.font.monospaced || !next || next.style.font.monospaced) return;
  if (next.left - first.right > 0.5 * next.style.size) first.text = "◦";
}

function isParted(last: Glyph, next: Glyph, walls: Box[]): boolean {
  const [one, other] = [last.style.tag, next.style.tag];
  if (one !== other && (one?.role !== "other" || other?.role !== "other")) return true;
  // A word that is too long for its cell runs over the rule.
  if (last.style === next.style && last.text !== " " && next.left - last.right < WORD_GAP * last.style.size)
    return false;
  const [from, to] = [(last.left + last.right) / 2, (next.left + next.right) / 2];
  return walls.some(({ left }) => left > from && left < to);
}

/** The bullet or number of a list's item stays with its text, and is set as that is, whatever its own size. */
function takeAsMarker(run: Glyph[], { baseline, style }: Glyph): boolean {
  const marker =
    run.length > 6
      ? ""
      : `${run
          .map(({ text }) => text)
          .join("")
          .trim()} x`;
  if (marker.replace(BULLET, "") !== "x" && marker.replace(NUMBER, "") !== "x") return false;
  for (const glyph of run) Object.assign(glyph, { baseline, style });
  return true;
}

function lineOf(run: Glyph[], near: Surroundings, isMixed: boolean): Line | undefined {
  const inked = run.filter(({ text }) => text !== " ");
  const largest = inked.reduce((most, { style }) => Math.max(most, style.size), 0);
  const full = inked.filter(({ style }) => style.size > 0.87 * largest);
  // One large bracket or bullet must not make the rest of its line look raised.
  const main = full.length * 8 < inked.length ? inked : full;
  const [first, last] = [inked[0], inked.at(-1)];
  if (!first || !last) return undefined;
  const baseline = commonest(main, (glyph) => [glyph.baseline, 1]) ?? 0;
  const size = commonest(main, ({ style }) => [style.size, 1]) ?? largest;
  const box = {
    left: first.left,
    right: Math.max(last.right, first.right),
    top: baseline - 0.8 * size,
    bottom: baseline + 0.2 * size,
  };
  // A line through text ends where its words do. That of a chart or a table runs on.
  const strikes = near.rules.filter(
    ({ left, right, top, bottom }) =>
      Math.abs(baseline - 0.3 * size - (top + bottom) / 2) < 0.15 * size &&
      left > box.left - size &&
      right < box.right + size,
  );

  const pieces: Span[] = [];
  let before: Glyph | undefined;
  for (const glyph of run.slice(run.indexOf(first), run.lastIndexOf(last) + 1)) {
    const gap = before ? glyph.left - before.right : 0;
    const isApart = glyph.after === "space" || gap > (glyph.after === "break" ? WORD_GAP : 0.5) * size;
    // PDFium makes one space of several, and in code each counts.
    const isPadded = glyph.style.font.monospaced && gap > 0.5 * size;
    if (before && isApart && (before.text !== " " || isPadded) && glyph.text !== " ")
      pieces.push({ text: " " });
    const middle = (glyph.left + glyph.right) / 2;
    const covers = ({ left, right }: Box) => left <= middle && middle <= right;
    const height = baseline - 0.3 * size;
    pieces.push({
      text: /[◦∘]/.test(glyph.text) && baseline - glyph.baseline > 0.2 * size ? "°" : glyph.text,
      shift: shiftOf(glyph, baseline, size),
      link: near.links.find((link) => covers(link) && link.top <= height && height <= link.bottom)?.address,
      struck: strikes.some(covers) || undefined,
    });
    before = glyph;
  }
  const spans = withSignsMended(joinSpans(isMixed ? asRead(pieces) : pieces));
  const { order, tag, artifact } = first.style;
  return {
    kind: "line",
    ...box,
    spans,
    text: spans.map(({ text }) => text).join(""),
    baseline,
    size,
    order,
    tag,
    artifact,
    bold: inked.filter(({ style }) => style.font.bold).length > 0.9 * inked.length,
    monospaced: inked.filter(({ style }) => style.font.monospaced).length > 0.95 * inked.length,
    math: inked.some(isMath),
  };
}

/** LibreOffice sets equations in the font that it also has for bullets. */
export function isMath({ text, style: { font } }: Glyph): boolean {
  return font.math || "√∑∏∫".includes(text) || (font.name === "OpenSymbol" && "=+−".includes(text));
}

/** A fraction's bar looks like a stroke through a power and an index. TeX draws ≠ and ° from other signs. */
function withSignsMended(spans: Span[]): Span[] {
  const term = ({ text }: Span) =>
    /^\s*(?:[\d.]+|\p{L})\s*$/u.test(text) ? text.trim() : `(${text.trim()})`;
  const isFraction = (one: Span, other: Span) =>
    Boolean(one.struck && other.struck && one.shift && other.shift) && one.shift !== other.shift;
  return runsOf(spans, (last, next, run) => run.length === 1 && isFraction(last, next)).flatMap((run) => {
    const [first, second] = run;
    if (!first) return [];
    if (!second) return { ...first, text: first.text.replace(/\u0338 ?([=<>∈≡⊂≈])/g, "$1\u0338") };
    const [above, below] = first.shift === "raised" ? [first, second] : [second, first];
    return { text: ` ${term(above)}/${term(below)} ` };
  });
}

function shiftOf({ text, baseline, style }: Glyph, lineBaseline: number, size: number): Span["shift"] {
  const rise = (lineBaseline - baseline) / size;
  const isSmall = style.size < 0.9 * size;
  const canShift = /[\p{L}\p{N}+−–\-=(),./*∗†‡§]/u.test(text) || (isSmall && /[×±·⋅∞]/.test(text));
  if (Math.abs(rise) < (isSmall ? 0.08 : 0.23) || !canShift) return undefined;
  return rise > 0 ? "raised" : "lowered";
}

/** Text that runs at a slant, as level lines that begin where it does. */
export function slantedLines(glyphs: Glyph[]): Line[] {
  const isNext = (last: Glyph, next: Glyph) =>
    Math.hypot(next.origin - last.origin, next.baseline - last.baseline) < 1.5 * last.style.size;
  return runsOf(glyphs, isNext).flatMap((run) => {
    const { left = 0, right = 0, baseline = 0 } = run[0] ?? {};
    const level = run.map((glyph): Glyph => ({ ...glyph, left, right, baseline, after: undefined }));
    return lineOf(level, { rules: [], links: [] }, false) ?? [];
  });
}

/** A browser draws a list's bullets as shapes. */
export function withDrawnBullets(lines: Line[], shapes: Box[]): Line[] {
  const dots = shapes.filter(
    (shape) => widthOf(shape) > 2 && widthOf(shape) < 9 && Math.abs(widthOf(shape) - heightOf(shape)) < 1,
  );
  return lines.map((line) => {
    const { left, top, baseline, size, text, spans } = line;
    const dot = dots.find(
      (each) =>
        each.right < left && each.left > left - 1.6 * size && each.top > top && each.bottom < baseline + 1,
    );
    return dot && !line.tag
      ? { ...line, left: dot.left, text: `• ${text}`, spans: [{ text: "• " }, ...spans] }
      : line;
  });
}

/** Joins neighbours that are alike. A space between two that are takes after them. */
export function joinSpans(pieces: Span[]): Span[] {
  const alike = (a: Span, b: Span) =>
    a.shift === b.shift && a.link === b.link && a.struck === b.struck && a.note === b.note;
  const spans: Span[] = [];
  for (const [at, piece] of pieces.entries()) {
    const [last, next] = [spans.at(-1), pieces[at + 1]];
    const bridges = piece.text === " " && last && next && alike(last, next);
    if (last && (bridges || alike(last, piece))) last.text += piece.text;
    else spans.push({ ...piece });
  }
  return spans;
}
