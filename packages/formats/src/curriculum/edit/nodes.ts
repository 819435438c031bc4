import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  YAMLMap,
  type YAMLSeq,
} from "yaml";

export type Collection = YAMLMap | YAMLSeq;

/** What stands for an entry in its list: a value, or in a map its key and value. */
export type Item = Node | Pair;

/** Thrown where a file's layout allows no safe way to make an edit. Never shown: `editCurriculum` explains it. */
export class Unsupported extends Error {}

export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Unsupported(`No ${what}`);
  return value;
}

/** The node that carries the comment and the blank line above an item. */
export function headOf(item: unknown): Node | undefined {
  const head = isPair(item) ? item.key : item;
  return isNode(head) ? head : undefined;
}

/** Gives a collection these items. Its brackets give way where an item is written on lines. */
export function fill(collection: Collection, items: unknown[]): Collection {
  collection.items = items.map((item) => {
    if (isSeq(collection)) return isPair(item) && item.key ? mapOf([item], collection) : item;
    if (isPair(item)) return item;
    if (isMap(item) && item.items.length === 1) return item.items[0];
    throw new Unsupported("An entry with no key");
  });
  Object.assign(headOf(collection.items[0]) ?? {}, { spaceBefore: false });
  const isOnLines = (item: unknown): boolean =>
    isPair(item) ? isOnLines(item.value) : isCollection(item) && !item.flow;
  if (items.some(isOnLines)) delete collection.flow;
  return collection;
}

/** A map of these pairs, in brackets if `like` is. */
export function mapOf(items: Pair[], like?: Node): YAMLMap {
  return Object.assign(new YAMLMap(), { items }, isCollection(like) && like.flow && { flow: true });
}

export function addField(map: unknown, key: string, value: Node): void {
  if (!isMap(map)) throw new Unsupported("No map to add to");
  map.items.push(new Pair(textLike(key), value));
}

/** Text in the quotes of `like`, or in double quotes where it would otherwise be read as anything but itself. */
export function textLike(text: string, like?: unknown): Scalar {
  const type = (isScalar(like) && like.type) || "PLAIN";
  return Object.assign(new Scalar(text), {
    type: type === "PLAIN" && !isPlain(text) ? "QUOTE_DOUBLE" : type,
  });
}

/** Like `textLike`, except that a number stays bare where `like` is. */
export function valueLike(value: string, like?: unknown): Scalar {
  const isBare = isScalar(like) ? like.type === "PLAIN" : !value.includes(".");
  return isBare && /^\d[\d.]*$/.test(value) ? bare(value) : textLike(value, like);
}

export function bare(value: string): Scalar {
  return Object.assign(new Scalar(value), { type: Scalar.PLAIN });
}

// Other tools may read the file as YAML 1.1, where `No` is false and `1:30` is ninety.
function isPlain(text: string): boolean {
  return (["1.1", "1.2"] as const).every((version) => {
    const { contents, errors } = parseDocument(text, { version });
    return (
      errors.length === 0 && isScalar(contents) && contents.value === text && !/^(<<|=|```.*)$/.test(text)
    );
  });
}
