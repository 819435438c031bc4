import { isSeq, type Node } from "yaml";
import type { Collection, Source } from "./source.ts";

/** One entry's place in the text. */
export interface Slot {
  /** Undefined for an entry that is a whole document. */
  collection: Collection | undefined;
  /** The entry itself, from its dash or key. */
  start: number;
  end: number;
  /** With the comments that travel with it. The same as `start` and `end` where it shares its line. */
  from: number;
  to: number;
  ownsLines: boolean;
}

/** An entry's text, lifted out so that it can be put down in any list. */
export interface Piece {
  /** Comment lines, each with its line end. */
  above: string;
  text: string;
  beside: string;
  /** The column that `text` started in, to which the other lines are relative. */
  column: number;
  dashed: boolean;
  /** Whether `text` can stand between brackets as it is. */
  flow: boolean;
}

const BETWEEN_ITEMS = /(?:[\s,]|#.*)*/y;

export function slotOf(source: Source, item: Node): Slot {
  const { text } = source;
  const { collection, index = 0 } = source.holder(item) ?? {};
  const previous = collection && index > 0 ? source.end(collection.items[index - 1]) : undefined;
  const opening = collection && source.start(collection) + (source.hasBrackets(collection) ? 1 : 0);
  BETWEEN_ITEMS.lastIndex = previous ?? opening ?? source.start(item);
  BETWEEN_ITEMS.test(text);
  const start = BETWEEN_ITEMS.lastIndex;
  const end = source.end(item);
  const ownsLines =
    text.slice(source.lineStart(start), start).trim() === "" &&
    /^\s*,?\s*(#.*)?$/.test(text.slice(end, source.lineEnd(end)));
  if (!ownsLines) return { collection, start, end, from: start, to: end, ownsLines };

  const column = source.column(start);
  const floor = previous === undefined ? 0 : endOfComments(source, previous, column);
  const from = startOfComments(source, start, floor);
  return { collection, start, end, from, to: endOfComments(source, end, column), ownsLines };
}

function startOfComments(source: Source, start: number, floor: number): number {
  let from = source.lineStart(start);
  while (from > 0) {
    const above = source.lineStart(from - 1);
    if (above < floor || !/^\s*#/.test(source.text.slice(above, from))) return from;
    from = above;
  }
  // A comment that opens the file is about the file.
  return source.lineStart(start);
}

/** Comments below an entry are its own while they are indented further than it is. */
function endOfComments(source: Source, end: number, column: number): number {
  const deeper = new RegExp(`(?:(?:\\n *)*\\n {${column + 1},}#.*)*`, "y");
  deeper.lastIndex = source.lineEnd(end);
  deeper.test(source.text);
  return deeper.lastIndex;
}

/** Takes an entry out of the text, with the changes made inside it so far. */
export function liftPiece(source: Source, { collection, start, end, from, to }: Slot): Piece {
  const flow = collection?.flow === true;
  return {
    above: source.text.slice(from, Math.max(from, source.lineStart(start))),
    text: source.take(start, flow ? end : to),
    beside: flow ? source.text.slice(end, to).replace(/^\s*,/, "") : "",
    column: source.column(start),
    dashed: isSeq(collection) && !flow,
    flow,
  };
}

/** Moves every line but the first to the right, or to the left. */
export function shift(text: string, columns: number): string {
  if (columns === 0) return text;
  return text.replace(/\n( *)(?=[^\n])/g, (_, indent: string) => {
    return `\n${" ".repeat(Math.max(0, indent.length + columns))}`;
  });
}
