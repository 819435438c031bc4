import { groupBy } from "@dogear/basics";
import { hasAxis } from "./find-pictures.ts";
import {
  around,
  type Box,
  clustersOf,
  heightOf,
  holdsMiddleOf,
  type Item,
  type Line,
  onOneBaseline,
  overlapAcross,
  type Page,
  runsOf,
  type Table,
  widthOf,
} from "./layout.ts";
import { readsRightToLeft } from "./right-to-left.ts";

/** In points: rules that are this close are one. */
const SLACK = 3;
const MOST_CELLS = 5_000;
const MOST_LINES_IN_A_CELL = 8;

/** Takes the tables that are drawn as a grid out of a page's lines. */
export function ruledTables(page: Page, rules: Box[]): Page {
  const tables = clustersOf(rules, SLACK).flatMap((grid) => gridTable(grid, grid.members, page.lines) ?? []);
  return {
    ...page,
    tables,
    lines: page.lines.filter((line) => !tables.some((table) => holdsMiddleOf(table, line))),
  };
}

function gridTable(box: Box, rules: Box[], all: Line[]): Table | undefined {
  const lines = rules.length < 3 ? [] : all.filter((line) => holdsMiddleOf(box, line));
  const walls = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  const floors = rules.filter((rule) => heightOf(rule) < widthOf(rule));
  const xs = stops([box.left, box.right, ...walls.map(({ left }) => left)]);
  const ys = stops([box.top, box.bottom, ...floors.map(({ top }) => top)]);
  if (
    lines.length < 3 ||
    xs.length < 3 ||
    ys.length < 3 ||
    xs.length * ys.length > MOST_CELLS ||
    hasAxis(lines)
  )
    return undefined;

  const isRuled = (among: Box[], x: number, y: number) =>
    among.some(
      ({ left, right, top, bottom }) =>
        x > left - SLACK && x < right + SLACK && y > top - SLACK && y < bottom + SLACK,
    );
  // A place with no rule to its left, or above it, is part of the cell there.
  const rows: Line[][][] = [];
  for (const [down, top] of ys.slice(0, -1).entries()) {
    const row: Line[][] = [];
    for (const [across, left] of xs.slice(0, -1).entries()) {
      const [x, y] = [(left + (xs[across + 1] ?? 0)) / 2, (top + (ys[down + 1] ?? 0)) / 2];
      const beside = isRuled(walls, left, y) ? undefined : row.at(-1);
      row.push(beside ?? (isRuled(floors, x, top) ? undefined : rows.at(-1)?.[across]) ?? []);
    }
    rows.push(row);
  }
  const placeIn = (edges: number[], at: number) =>
    Math.min(
      edges.length - 2,
      Math.max(
        0,
        edges.findLastIndex((edge) => edge <= at),
      ),
    );
  for (const line of lines)
    rows[placeIn(ys, (line.top + line.bottom) / 2)]?.[placeIn(xs, (line.left + line.right) / 2)]?.push(line);

  const filled = rows.filter((row) => row.some((cell) => cell.length > 0));
  const used = xs.filter((_, across) => filled.some((row) => row[across]?.length)).length;
  // A chart's grid is mostly empty. Where only the heading is ruled off, the text's own rows say more than the rules.
  const isChart = filled.length < Math.max(2, 0.4 * rows.length) || used < Math.max(2, 0.5 * (xs.length - 1));
  const hidesRows = filled.length <= 3 && filled.some(isSeveralRows);
  return isChart || hidesRows ? undefined : { ...tableOf(filled), ...around([box]) };
}

/** Whether the lines of a row's cells are rows of their own, perhaps with blanks, and not texts that are wrapped. */
function isSeveralRows([first = [], ...cells]: Line[][]): boolean {
  const rest = cells.filter((cell) => cell !== first);
  if (first.length > 2 && rest.some((cell) => cell.length === first.length)) return true;
  const levels = rest.flat().map((line) => first.findIndex((name) => onOneBaseline(name, line)));
  const areNames = first.every(({ text }) => !/^\p{Ll}|[-,]$/u.test(text));
  return areNames && !levels.includes(-1) && new Set(levels).size > 1;
}

function stops(places: number[]): number[] {
  return runsOf(
    places.toSorted((a, b) => a - b),
    (last, next) => next - last <= SLACK,
  ).map(([first = 0]) => first);
}

function tableOf(rows: Line[][][]): Table {
  const lines = rows.flat(2);
  const { order = 0, tag } = lines[0] ?? {};
  const isBackwards = readsRightToLeft(lines.map(({ text }) => text).join(""));
  return {
    kind: "table",
    ...around(lines),
    order,
    tag,
    rows: isBackwards ? rows.map((row) => row.toReversed()) : rows,
  };
}

/** The stretches across the page that these boxes cover, from the left. */
function columnsOf(boxes: Box[], gutter: number): Box[] {
  const columns: Box[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && box.left < last.right + gutter) last.right = Math.max(last.right, box.right);
    else columns.push(around([box]));
  }
  return columns;
}

/** A table from the cells of a tagged PDF. It may leave out blank cells, so each is placed by where it stands. */
export function taggedTable(lines: Line[]): Table {
  const rows = [...groupBy(lines, ({ tag }) => tag?.cell?.row).values()].map((row) => [
    ...groupBy(row, ({ tag }) => tag).values(),
  ]);
  const boxes = rows.map((row) => row.map(around));
  // A cell that lies over two of another row is a merged one, and marks out no column.
  const isMerged = (cell: Box) =>
    boxes.some((row) => row.filter((other) => overlapAcross(cell, other) > 0).length > 1);
  const columns = columnsOf(
    boxes.flat().filter((cell) => !isMerged(cell)),
    0,
  );
  const nearest = (cell: Box) =>
    Math.max(...columns.map((column) => Math.min(1, overlapAcross(cell, column))));
  return tableOf(
    rows.map((row) =>
      columns.map((column) =>
        row.filter((cell) => overlapAcross(around(cell), column) >= nearest(around(cell))).flat(),
      ),
    ),
  );
}

/**
 * Finds the tables that have no grid, from rows whose gaps line up. Two columns of prose that are drawn a line of each
 * at a time look the same, and are put in reading order instead.
 */
export function alignedTables(lines: Line[]): Item[] {
  const rows = rowsOf(lines);
  const items: Item[] = [];
  for (let start = 0; start < rows.length; ) {
    const { end, columns } = alignedFrom(rows, start);
    const run = rows.slice(start, end);
    const cells = run.map((row) =>
      columns.map((column) => row.filter((line) => overlapAcross(line, column) >= 0)),
    );
    if (run.length < 2) items.push(...run.flat());
    else if (isProse(cells))
      items.push(...columns.flatMap((_, across) => cells.flatMap((row) => row[across] ?? [])));
    else items.push(tableOf(cells));
    start = end;
  }
  return items;
}

/** Lines that stand side by side, where each may be wrapped over a few more. */
function rowsOf(lines: Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines) {
    const row = rows.at(-1) ?? [];
    const last = row.at(-1);
    const isBeside = last && overlapAcross(last, line) < 0 && line.top < last.bottom - 0.2 * line.size;
    const level = isBeside
      ? rows
          .slice(-MOST_LINES_IN_A_CELL - 1)
          .filter((each) => around(each).bottom > line.top + 0.2 * line.size)
      : [];
    const wraps =
      last &&
      row.some((other) => overlapAcross(other, line) < 0) &&
      overlapAcross(last, line) > 0 &&
      row.every((other) => overlapAcross(other, last) > 0 || overlapAcross(other, line) < 0) &&
      Math.abs(last.left - (row[0]?.left ?? 0)) > line.size &&
      line.baseline > last.baseline &&
      line.baseline - last.baseline < 1.35 * line.size;
    if (level.length > 0 && level.length <= MOST_LINES_IN_A_CELL && row.length < 200)
      rows.push([...rows.splice(-level.length).flat(), line]);
    else if (wraps) row.push(line);
    else rows.push([line]);
  }
  return rows;
}

function alignedFrom(rows: Line[][], start: number): { end: number; columns: Box[] } {
  const first = rows[start] ?? [];
  const size = first[0]?.size ?? 0;
  const isCode = (row: Line[]) => row.every(({ monospaced }) => monospaced);
  let columns = columnsOf(first, 0);
  let found = { end: start + 1, columns };
  if (columns.length < 2 || isCode(first)) return found;
  for (let at = start + 1; at < rows.length && at - found.end < 3; at++) {
    const row = rows[at] ?? [];
    const gap = around(row).top - around(rows[at - 1] ?? []).bottom;
    const own = columnsOf(row, 0);
    const joined = columnsOf([...columns, ...own], 0.1 * size);
    const merges = (these: Box[]) =>
      joined.some((column) => these.filter((each) => overlapAcross(each, column) > 0).length > 1);
    const shared = own.filter((each) => columns.some((column) => overlapAcross(each, column) > 0)).length;
    if (gap < -size || gap > 2.5 * size || merges(columns) || merges(own) || shared * 2 < own.length) break;
    columns = joined;
    // A line alone belongs to the table only if a fuller row follows it.
    if (own.length > 1) found = { end: at + 1, columns };
  }
  return found;
}

function isProse(rows: Line[][][]): boolean {
  const isLong = ({ text, size, ...box }: Line) =>
    widthOf(box) > 8 * size && (text.split(" ").length >= 4 || !/[a-z]/i.test(text));
  return (rows[0] ?? []).every((_, across) => {
    const column = rows.flatMap((row) => row[across] ?? []);
    const runsOn = column.filter(({ text }) => /^\p{Ll}/u.test(text)).length * 3 > column.length;
    const isWrapped = rows.some((row) =>
      row[across]?.some((line, _at, [top]) => top && !onOneBaseline(top, line)),
    );
    const opensAsProse = column[0] !== undefined && isLong(column[0]);
    return (
      column.filter(isLong).length * 2 > column.length &&
      (opensAsProse || (runsOn && !isWrapped && rows.length > 5))
    );
  });
}
