import { alignedTables, taggedTable } from "./find-tables.ts";
import {
  around,
  type Box,
  type Item,
  type Line,
  overlapAcross,
  overlapDown,
  type Page,
  runsOf,
} from "./layout.ts";
import { readsRightToLeft } from "./right-to-left.ts";

/** With more blocks than this, a page is a chart or a form, and is read as it was drawn. */
const MOST_BLOCKS = 60;

/** All that is on a page, in the order that it is read. */
export function readingOrder(page: Page): Item[] {
  const others = [...page.tables, ...page.pictures];
  const inOrder = page.tagged ? byTags(page.lines, others) : byPlace(page.lines, others);
  // However large it is, what runs up the side or across the page is no heading.
  const asides = page.turned.map((line): Line => ({ ...line, tag: { role: "caption", order: 0 } }));
  return [...inOrder, ...asides];
}

function byTags(lines: Line[], others: Item[]): Item[] {
  // What has no tag stays behind whatever was drawn before it.
  let order = 0;
  const placed = [...lines, ...others]
    .sort((a, b) => a.order - b.order)
    .map((item) => {
      order = item.tag?.order ?? order;
      return { item, order };
    });
  const items = placed.sort((a, b) => a.order - b.order).map(({ item }) => item);
  const tableOf = (item: Item) => (item.kind === "line" ? item.tag?.cell?.table : undefined);
  const isLoose = (item: Item) => item.kind === "line" && (item.tag?.role ?? "other") === "other";
  const runs = runsOf(items, (last, next) =>
    tableOf(last) ? tableOf(last) === tableOf(next) : isLoose(last) && isLoose(next),
  );
  return runs.flatMap((run) => {
    const own = run.filter((item) => item.kind === "line");
    if (run.every(isLoose)) return alignedTables(own);
    const table = run.every(tableOf) ? taggedTable(own) : undefined;
    // A table of one column only lays out the page.
    return table?.rows.some((row) => row.length > 1) ? [table] : run;
  });
}

/**
 * Nearly every program draws text in the order that it is read, so that order stands, except where the page's layout
 * contradicts it: a block comes after those above it in its column, and after a column beside it that is read first.
 */
function byPlace(lines: Line[], others: Item[]): Item[] {
  const drawn = alignedTables(lines);
  const blocks = runsOf(drawn, (last, next) => {
    const size = next.kind === "line" ? next.size : 10;
    const isBelow = next.top >= last.top - size / 2 && next.top - last.bottom < 2 * size;
    return isBelow && (overlapAcross(last, next) > -2 * size || overlapDown(last, next) > 0);
  });
  const waiting = [...blocks, ...others.map((item) => [item])]
    .map((items) => ({ ...around(items), items, order: items[0]?.order ?? 0 }))
    .sort((a, b) => a.order - b.order);
  if (waiting.length > MOST_BLOCKS) return waiting.flatMap(({ items }) => items);

  const isBackwards = readsRightToLeft(lines.map(({ text }) => text).join(""));
  const precedes = (a: Box, b: Box) =>
    overlapAcross(a, b) > 0
      ? a.bottom <= b.top + 2 && a.top < b.top
      : overlapDown(a, b) > 0 && a.left < b.left !== isBackwards;
  const items: Item[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex(
      (block) => !waiting.some((other) => other !== block && precedes(other, block)),
    );
    items.push(...(waiting.splice(Math.max(0, next), 1)[0]?.items ?? []));
  }
  return items;
}
