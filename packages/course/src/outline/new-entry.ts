import { isMap, type Node } from "yaml";
import { type Entry, nameOf, type Role } from "../curriculum/entries.ts";
import { fieldsOf } from "../text/yaml-tree.ts";
import { titlePlace } from "./change-entry.ts";
import type { Content } from "./entry-content.ts";
import { OWN_KEY } from "./marks.ts";
import { type Piece, shift } from "./slots.ts";
import type { Source } from "./source.ts";
import { type ListStyle, styleOf, type Value, writeList, writePair } from "./write-list.ts";
import { writeText, writeValue } from "./write-scalar.ts";

/** The lessons to list inside a new module. */
export interface Listing {
  /** The key to put them under, as parsed and as written. */
  key: string;
  writtenKey: string;
  pieces: Piece[];
  style: ListStyle;
}

/** An entry with the keys and style of `like`, and of its fields only the title and those in `content`. */
export function newEntry(
  source: Source,
  like: Entry,
  role: Role,
  content: Content,
  listing?: Listing,
): Piece {
  const node = source.origin(like.node);
  const item = source.itemOf(like);
  const inFlow = source.isInFlow(item);
  const place = titlePlace(like, role);
  const isKeyed = source.holder(node)?.pair !== undefined;
  if (role === "lesson" && place === "both") {
    return toPiece(writeText(source, content.title, source.keyOf(node)) + (item === node ? ":" : ""), inFlow);
  }

  const value = entryValue(source, like, role, content, listing);
  if (!isKeyed) return toPiece("inline" in value ? value.inline : value.lines, inFlow);
  const likeKey = source.keyOf(node);
  const id = content.values.get(OWN_KEY);
  const unchanged = id === undefined ? source.written(likeKey) : writeValue(source, id, likeKey);
  const key = place === "key" ? writeText(source, content.title, likeKey) : unchanged;
  const indent = isMap(node) ? styleOf(source, node).indent : 0;
  const pair = writePair(
    key,
    "lines" in value ? { lines: shift(`\n${value.lines}`, indent).slice(1) } : value,
  );
  return toPiece(item !== node && source.hasBrackets(item) ? braced(source, item, [pair]) : pair, inFlow);
}

/** For the first entry of its kind, which has no neighbour to copy. */
export function firstEntry(source: Source, fields: Record<string, string>, flow: boolean): Piece {
  const pairs = Object.entries(fields).map(([key, value]) => {
    return `${key}: ${key === "title" ? writeText(source, value, undefined, flow) : writeValue(source, value, undefined)}`;
  });
  return toPiece(flow ? `{ ${pairs.join(", ")} }` : pairs.join("\n"), flow);
}

export function toPiece(text: string, flow: boolean): Piece {
  return { above: "", text, beside: "", column: 0, dashed: false, flow };
}

function entryValue(
  source: Source,
  like: Entry,
  role: Role,
  content: Content,
  listing: Listing | undefined,
): Value {
  const node = source.origin(like.node);
  const place = titlePlace(like, role);
  if (place === "value") return { inline: writeText(source, content.title, node) };
  if (like.node.kind !== "map") {
    if (listing) return writeList(listing.pieces, listing.style, source.isInFlow(node));
    return { inline: like.node.kind === "list" ? "[]" : "" };
  }

  const flow = isMap(node) && node.flow === true;
  const { titleField } = nameOf(like, role);
  const list = listing && writeList(listing.pieces, listing.style, flow);
  const pairs = fieldsOf(like.node).flatMap((field) => {
    const origin = source.origin(field.value);
    const value = field.key === listing?.key ? undefined : content.values.get(field.key);
    if (field !== titleField && value === undefined) return [];
    const inline =
      value === undefined
        ? writeText(source, content.title, origin, flow)
        : writeValue(source, value, origin);
    return [writePair(source.written(source.keyOf(origin)), { inline })];
  });
  if (place === "nowhere") pairs.push(`title: ${writeText(source, content.title, undefined, flow)}`);
  pairs.push(...(content.added ?? []));
  if (list) pairs.push(writePair(listing.writtenKey, list));
  return flow || pairs.length === 0 ? { inline: braced(source, node, pairs) } : { lines: pairs.join("\n") };
}

function braced(source: Source, like: Node, pairs: string[]): string {
  const { padding } = styleOf(source, isMap(like) ? like : undefined);
  return `{${padding}${pairs.join(", ")}${padding}}`;
}
