import { isNode, type Node } from "yaml";
import { liftPiece, type Piece, type Slot, slotOf } from "./slots.ts";
import type { Collection, Source } from "./source.ts";
import { required, Unsupported } from "./unsupported.ts";
import { asLines, forFlow, forOneLine, setList, styleOf, writeList } from "./write-list.ts";

/** An entry of the list as it should be. */
export interface Wanted {
  /** One of the list's present entries, or the text of one that is new or comes from another list. */
  item: Node | Piece;
  /** A blank line that set a module's lessons apart stays above whichever of them is now first. */
  opensGroup?: boolean;
}

interface Placed extends Wanted {
  /** Its index among its collection's old entries, if it stays in order there. */
  stays: number | undefined;
}

/** Makes a list of entries, which may be spread over several collections, into the wanted one. */
export function arrange(source: Source, items: Node[], wanted: Wanted[]): void {
  const collectionOf = (item: unknown) => (isNode(item) ? source.holder(item)?.collection : undefined);
  const runs = new Map<Collection | undefined, { old: Node[]; placed: Placed[] }>();
  for (const item of items) {
    const run = runs.get(collectionOf(item)) ?? { old: [], placed: [] };
    runs.set(collectionOf(item), run);
    run.old.push(item);
  }
  const indexes = new Map<Node | Piece, number>(items.map((item, index) => [item, index]));
  const staying = longestRising(wanted.map(({ item }) => indexes.get(item)));
  let run = runs.get(collectionOf(wanted.find((_, index) => staying.has(index))?.item ?? items[0]));
  for (const [index, each] of wanted.entries()) {
    const item = staying.has(index) && isNode(each.item) ? each.item : undefined;
    if (item) run = runs.get(collectionOf(item));
    required(run, "list").placed.push({ ...each, stays: item && run?.old.indexOf(item) });
  }
  // Every piece is lifted before any list is replaced, since one may move from a list to the next.
  const changes = [...runs.values()]
    .filter(
      ({ old, placed }) => old.length !== placed.length || placed.some(({ stays }) => stays === undefined),
    )
    .map((run) => ({ ...run, pieces: run.placed.map(({ item }) => pieceOf(source, item)) }));
  for (const { old, placed, pieces } of changes) {
    rewrite(
      source,
      old.map((item) => slotOf(source, item)),
      placed,
      pieces,
    );
  }
}

export function pieceOf(source: Source, item: Node | Piece): Piece {
  return isNode(item) ? liftPiece(source, slotOf(source, item)) : item;
}

/** The positions of the longest rising sequence: the entries that did not move. */
function longestRising(values: (number | undefined)[]): Set<number> {
  interface Link {
    index: number;
    value: number;
    before: Link | undefined;
  }
  const tails: Link[] = [];
  for (const [index, value] of values.entries()) {
    if (value === undefined) continue;
    const length = tails.findLastIndex((tail) => tail.value < value) + 1;
    tails[length] = { index, value, before: tails[length - 1] };
  }
  const positions = new Set<number>();
  for (let link = tails.at(-1); link; link = link.before) positions.add(link.index);
  return positions;
}

function rewrite(source: Source, slots: Slot[], placed: Placed[], pieces: Piece[]): void {
  const [first, last] = [required(slots[0], "entry"), required(slots.at(-1), "entry")];
  const { collection } = first;
  const style = styleOf(source, collection);
  const column = source.column(first.start);
  const isLined = slots.every(({ ownsLines }) => ownsLines);

  if (!collection?.flow) {
    if (!isLined) throw new Unsupported("Entries share a line");
    const dash = collection && !style.keyed ? style.dash : "";
    const lines = pieces.map((piece) => asLines(piece, column, dash));
    if (pieces.length === 0 && collection?.items.length === slots.length && source.holder(collection)?.pair) {
      const colon = source.afterColon(collection);
      source.replace(colon, colon, style.keyed ? " {}" : " []");
    }
    putLines(source, slots, placed, lines);
    return;
  }

  const flowing = pieces.flatMap((piece) => forFlow(piece) ?? []);
  if (isLined && pieces.length > 0 && flowing.length === pieces.length) {
    const lastComma = /^\s*,/.test(source.text.slice(last.end, last.to)) ? "," : "";
    const lines = flowing.map((piece, index) =>
      asLines(piece, column, "", index < pieces.length - 1 ? "," : lastComma),
    );
    putLines(source, slots, placed, lines);
    return;
  }

  const gaps = slots.slice(1).map(({ start }, index) => source.text.slice(slots[index]?.end, start));
  if (!isLined && !gaps.every((gap) => /^\s*,\s*$/.test(gap)))
    throw new Unsupported("Comments between brackets");
  const texts = pieces.length > 0 ? forOneLine(pieces) : undefined;
  if (texts) {
    const joined = texts.map(
      (text, index) => (index === 0 ? "" : (gaps[index - 1] ?? gaps.at(-1) ?? ", ")) + text,
    );
    source.take(first.start, last.end);
    source.replace(first.start, last.end, joined.join(""));
    return;
  }
  if (collection.items.length > slots.length) throw new Unsupported("Other values between the brackets");
  source.take(first.start, last.end);
  setList(source, collection, writeList(pieces, style, source.isInFlow(collection)));
}

/** Blank lines, loose comments and other keys between the old entries stay between the same neighbours. */
function putLines(source: Source, slots: Slot[], placed: Placed[], lines: string[]): void {
  const [first, last] = [required(slots[0], "entry"), required(slots.at(-1), "entry")];
  const gaps = slots.slice(1).map(({ from }, index) => source.take(slots[index]?.to, from));
  const usual = commonest(gaps.filter(isSpacing)) ?? (first.collection ? "\n" : "\n---\n");
  const before = lines.map((_, index) => (index === 0 ? "" : usual));
  let after = "";
  let [settled, passed] = [-1, 0];
  for (const [index, { stays }] of [...placed, { stays: slots.length }].entries()) {
    if (stays === undefined) continue;
    const opener = placed.findIndex((each, at) => at > settled && at <= index && each.opensGroup);
    const at = opener < 0 ? index : opener;
    const isAtEdge = at === 0 || at === placed.length;
    const kept = gaps.slice(passed, stays).filter((gap) => !isSpacing(gap) || (gap !== usual && !isAtEdge));
    const merged = kept
      .filter((gap) => !isSpacing(gap))
      .map((gap) => gap.slice(0, -1))
      .join("");
    if (at === placed.length) after = merged.trimEnd();
    else if (at === 0) before[0] = merged && `${merged.replace(/^\n+/, "")}\n`;
    else before[at] = merged ? `${merged}\n` : (kept.at(-1) ?? usual);
    [settled, passed] = [index, stays];
  }
  source.take(first.from, last.to);
  const text = lines.map((line, index) => before[index] + line).join("") + after;
  source.replace(lines.length === 0 ? Math.max(0, first.from - 1) : first.from, last.to, text);
}

function isSpacing(gap: string): boolean {
  return /^(\s|---)*$/.test(gap);
}

function commonest(texts: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([a, first], [b, second]) => second - first || a.length - b.length)[0]?.[0];
}
