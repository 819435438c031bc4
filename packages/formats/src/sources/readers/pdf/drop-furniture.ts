import { groupBy } from "@dogear/basics";
import type { Reading } from "../reading.ts";
import type { Body } from "./find-blocks.ts";
import { around, heightOf, type Line, onOneBaseline, overlapAcross, type Page, runsOf } from "./layout.ts";

/** The part of a page's height, at its top and at its bottom, in which a header or a footer can stand. */
const MARGIN = 0.17;
const PAGE_NUMBER = /^[-–—\s]*(?:\p{L}+\.?\s+)?(\d{1,4})(?:\s*(?:\/|\p{L}{1,4})\s*\d{1,4})?[-–—\s]*$/u;
const MOST_QUOTED = 5;
const ROMAN = /^(?=.)x{0,3}(?:ix|iv|v?i{0,3})$/;

interface Candidate {
  page: Page;
  lines: Line[];
  /** What it would share with the same header on another page. */
  signs: string[];
}

/** Takes out what is on a page only because it is a page: running headers and footers, page numbers, logos and watermarks. */
export function dropFurniture(pages: Page[], body: Body, reading: Reading): Page[] {
  const candidates = pages.flatMap((page) => [
    ...marginRows(page, body).map((lines) => ({ page, lines, signs: signsOf(lines, page) })),
    ...page.turned.map((line) => ({
      page,
      lines: [line],
      signs: line.size > 2 * body.size || line.text.length > 25 ? [line.text] : [],
    })),
  ]);
  const seen = new Map<string, Set<number>>();
  const see = (sign: string, { number }: Page) =>
    seen.set(sign, (seen.get(sign) ?? new Set<number>()).add(number));
  for (const { page, signs } of candidates) for (const sign of signs) see(sign, page);
  for (const page of pages) for (const { identity } of page.pictures) if (identity) see(identity, page);

  const recurs = (sign: string, { number }: Page) => {
    const on = seen.get(sign);
    const isNear = [-2, -1, 1, 2].some((step) => on?.has(number + step));
    return (
      on !== undefined && (on.size >= 6 || (isNear && on.size >= Math.min(3, Math.max(2, pages.length - 1))))
    );
  };
  const isFurniture = ({ page, lines, signs }: Candidate) =>
    signs.some((sign) => recurs(sign, page)) ||
    lines.every((line) => line.artifact || isPageNumber(line, page));
  const dropped = new Set(candidates.filter(isFurniture).flatMap(({ lines }) => lines));
  nameDropped([...dropped], reading);
  return pages.map((page) => ({
    ...page,
    lines: page.lines.filter((line) => !dropped.has(line)),
    turned: page.turned.filter((line) => !dropped.has(line)),
    pictures: page.pictures.filter(
      ({ identity, caption }) => !identity || caption?.length || !recurs(identity, page),
    ),
  }));
}

/** A warning at the foot of every page looks like a footer, so a person is shown what went. */
function nameDropped(lines: Line[], reading: Reading): void {
  const worded = lines.filter(
    ({ text }) => /\p{L}/u.test(text) && !ROMAN.test(text) && !/^(?:p\S*|seite) \d/i.test(text),
  );
  const kinds = [...groupBy(worded, ({ text }) => text.replace(/\d+/g, "")).values()];
  const quoted = kinds.slice(0, MOST_QUOTED).map(([first]) => `"${first?.text.slice(0, 80)}"`);
  const more = kinds.length > MOST_QUOTED ? ` and ${kinds.length - MOST_QUOTED} more` : "";
  if (quoted.length > 0)
    reading.lose(`Running headers and footers were left out: ${quoted.join(", ")}${more}`);
}

/** The first and last few rows, where they are in the margin, are no headings, and stand clear of the rest. */
function marginRows({ box, lines, tables, pictures }: Page, { size: bodySize, leading }: Body): Line[][] {
  const rows = runsOf(
    lines.toSorted((a, b) => a.baseline - b.baseline),
    onOneBaseline,
  );
  const reach = MARGIN * heightOf(box);
  const outermost = (inwards: Line[][], depthOf: (line: Line[]) => number) => {
    const clear = inwards.slice(0, 3).findLastIndex((row, at) => {
      const next = inwards[at + 1];
      const gap = next ? depthOf(next) - depthOf(row) : tables.length + pictures.length > 0 ? Infinity : 0;
      const isSmall = row.every(({ size }) => size < 0.8 * bodySize);
      return depthOf(row) < reach && (gap > 1.3 * leading * bodySize || (isSmall && at === 0));
    });
    return inwards
      .slice(0, clear + 1)
      .filter((_, at) => !isInTable(inwards.slice(at, at + 3)))
      .filter((row) => row.every(({ size, artifact }) => artifact || size < 1.12 * bodySize || size <= 12));
  };
  return [
    ...outermost(rows, (row) => around(row).bottom - box.top),
    ...outermost(rows.toReversed(), (row) => box.bottom - around(row).top),
  ].filter((row) => row.every(({ tag }) => tag?.role !== "heading" && tag?.role !== "cell"));
}

/** A table repeats its header on every page too, but in the columns of its rows, and no further off than they are. */
function isInTable([row = [], next = [], third = []]: Line[][]): boolean {
  if (row.length < 2 || next.length < 2 || third.length === 0 || row[0]?.artifact) return false;
  const step = (one: Line[], other: Line[]) => Math.abs(around(one).bottom - around(other).bottom);
  const isInLine = next.every((cell) => row.some((name) => overlapAcross(cell, name) > 0));
  return isInLine && step(row, next) < 1.3 * step(next, third);
}

/** Its text at its height. A number in it may rise with the page's, and beside a page number that stands alone anything may change. */
function signsOf(row: Line[], { number, box }: Page): string[] {
  const height = Math.round(((row[0]?.baseline ?? 0) - box.top) / 4);
  const text = row.map((line) => line.text).join(" ");
  const counting = [...text.matchAll(/\d+/g)].map(
    ({ index, 0: digits }) =>
      `${text.slice(0, index)}#${Number(digits) - number}${text.slice(index + digits.length)}`,
  );
  const alone = row
    .filter((line) => /^\d{1,4}$/.test(line.text))
    .map((line) => `#${Number(line.text) - number}`);
  // "Step 1" on the first page and "Step 2" on the next are headings, and a sentence that counts is content too.
  const isHeading = row.length === 1 && row[0]?.bold && height * 4 < heightOf(box) / 2 && alone.length === 0;
  return [text, ...(isHeading || /\p{L}[.!?]$/u.test(text) ? [] : counting), ...alone].map(
    (sign) => `${height} ${sign}`,
  );
}

function isPageNumber({ text, top }: Line, { number, box }: Page): boolean {
  const isBare = !/\p{L}/u.test(text) || /^p|^seite/i.test(text);
  return (
    ROMAN.test(text) ||
    (Number(PAGE_NUMBER.exec(text)?.[1]) === number && (isBare || top > box.top + heightOf(box) / 2))
  );
}
