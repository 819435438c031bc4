import { isCollection, isMap, type Node } from "yaml";
import { type Piece, shift, slotOf } from "./slots.ts";
import type { Collection, Source } from "./source.ts";
import { Unsupported } from "./unsupported.ts";
import { FLOW_MARKS } from "./write-scalar.ts";

export interface ListStyle {
  keyed: boolean;
  flow: boolean;
  /** The space just inside its brackets. */
  padding: string;
  /** How far its entries are to the right of the key it is under. */
  indent: number;
  dash: string;
}

/** What follows a key: text on the same line, or lines below it, indented from the key's column. */
export type Value = { inline: string } | { lines: string };

export function styleOf(source: Source, collection: Collection | undefined): ListStyle {
  if (!collection) return { keyed: false, flow: false, padding: "", indent: 2, dash: "- " };
  const flow = collection.flow === true;
  const start = source.start(collection);
  const key = !flow && source.holder(collection)?.pair ? source.keyOf(collection) : undefined;
  const opening = source.text.slice(start, start + 8);
  return {
    keyed: isMap(collection),
    flow,
    padding: /^[[{]\s/.test(opening) ? " " : "",
    indent: key ? source.column(start) - source.column(source.start(key)) : 2,
    dash: opening.match(/^- +(?=[^\s#])/)?.[0] ?? "- ",
  };
}

/** A piece on lines of its own. `dash` is empty in a map, and `comma` outside brackets. */
export function asLines(piece: Piece, column: number, dash: string, comma = ""): string {
  const added = piece.dashed ? "" : dash;
  const text = dash === "" ? undashed(piece) : piece.text;
  const moved = column - piece.column;
  const body = shift(text, moved + added.length - (piece.text.length - text.length));
  const above = shift(`\n${piece.above}`, moved).slice(1);
  return `${above}${" ".repeat(column)}${added}${body}${comma}${shift(piece.beside, moved)}`;
}

function undashed({ text, dashed }: Piece): string {
  return dashed ? text.replace(/^- */, "") : text;
}

/** A piece as it is written between brackets, or undefined if it cannot be. */
export function forFlow(piece: Piece): Piece | undefined {
  if (piece.flow) return piece;
  const [, body, beside = ""] = undashed(piece).match(/^([[{].*?[\]}]|".*"|'.*'|[^#\n]*?)( +#.*)?$/) ?? [];
  if (body === undefined) return undefined;
  const needsQuotes = !/^[[{"']/.test(body) && FLOW_MARKS.test(body);
  if (needsQuotes && body.includes(": ")) return undefined;
  return { ...piece, text: needsQuotes ? JSON.stringify(body) : body, beside, dashed: false, flow: true };
}

/** The pieces' texts, if all of them can share a line. */
export function forOneLine(pieces: Piece[]): string[] | undefined {
  const texts = pieces
    .map(forFlow)
    .map((piece) => (piece?.above || piece?.beside.trim() ? undefined : piece?.text));
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

/** In the given style, except that brackets give way to lines where an entry needs them. */
export function writeList(pieces: Piece[], style: ListStyle, inFlow: boolean): Value {
  const [open, close] = style.keyed ? "{}" : "[]";
  if (pieces.length === 0) return { inline: `${open}${close}` };
  const texts = style.flow || inFlow ? forOneLine(pieces) : undefined;
  if (texts) return { inline: `${open}${style.padding}${texts.join(", ")}${style.padding}${close}` };
  if (inFlow) throw new Unsupported("Lines between brackets");
  return {
    lines: pieces.map((piece) => asLines(piece, style.indent, style.keyed ? "" : style.dash)).join("\n"),
  };
}

export function writePair(key: string, value: Value): string {
  return "inline" in value ? `${key}: ${value.inline}`.trimEnd() : `${key}:\n${value.lines}`;
}

/** Replaces a value that is on its key's line. A comment beside it stays there. */
export function setList(source: Source, node: Node, value: Value): void {
  const end = source.end(node);
  if ("inline" in value && isCollection(node)) source.replace(source.start(node), end, value.inline);
  else if ("inline" in value) source.replace(source.afterColon(node), end, ` ${value.inline}`);
  else {
    const lines = shift(`\n${value.lines}`, source.column(source.start(source.keyOf(node))));
    const lineEnd = source.lineEnd(end);
    source.replace(source.afterColon(node), lineEnd, source.text.slice(end, lineEnd) + lines);
  }
}

export function addField(source: Source, map: Node, key: string, value: Value): void {
  const last = isMap(map) ? map.items.at(-1)?.value : undefined;
  if (!isMap(map) || !last) throw new Unsupported("No map to add to");
  const end = source.end(last);
  if (map.flow) source.replace(end, end, `, ${writePair(key, value)}`);
  else {
    const { start, to } = slotOf(source, last as Node);
    const at = Math.max(to, source.lineEnd(end));
    source.replace(at, at, shift(`\n${writePair(key, value)}`, source.column(start)));
  }
}
