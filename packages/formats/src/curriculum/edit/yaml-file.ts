import type { Node, Pair, ToStringOptions } from "yaml";
import { Document, isCollection, isMap, isNode, isPair, isScalar, isSeq, Scalar, visit, YAMLSeq } from "yaml";
import { cleanPasted } from "../../text/normalise-text.ts";
import { CODE_FENCE, readYaml } from "../../text/read-yaml.ts";
import type { YamlNode } from "../../text/yaml-tree.ts";
import type { Entry } from "../entries.ts";
import { mergeDocuments } from "../merge-documents.ts";
import { attachComments, settleComments } from "./comments.ts";
import { type Collection, fill, headOf, type Item, required } from "./nodes.ts";

/** The comments, directive and code fence that open a file. They are about the file, not its first entry. */
const OPENING = /^(?:(?:#.*|%YAML.*|```(?:ya?ml)? *| *)\n)*/i;

/**
 * A YAML file that is being changed. `root` is the tree that the parser of curricula reads, and stays as it was read;
 * changes are made to the library's nodes behind it. Every scalar is text there, so 007 is never written as 7.
 */
export class YamlFile {
  readonly root: YamlNode;
  readonly #original: string;
  readonly #opening: string;
  readonly #documents: Document[] = [];
  /** The documents' contents, as a list, since each may be a module. */
  readonly #stream = new YAMLSeq<unknown>();
  readonly #origins = new Map<YamlNode, Node>();
  readonly #holders = new Map<unknown, { collection: Collection; pair?: Pair }>();
  readonly #replaced = new Map<Node, Node>();
  readonly #style: ToStringOptions = {};
  readonly #json: { indent: string } | undefined;

  constructor(original: string, fileName: string) {
    const clean = cleanPasted(original);
    this.#original = original;
    this.#opening = OPENING.exec(clean)?.[0] ?? "";
    const text = clean.slice(this.#opening.length).replace(CODE_FENCE, "");
    const read = readYaml(text, fileName, { documents: this.#documents, origins: this.#origins });
    this.root = required(mergeDocuments(read), "document");
    this.#json = isJson(text) ? { indent: /\n([ \t]+)\S/.exec(text)?.[1] ?? "" } : undefined;
    this.#stream.items = this.#documents.map(({ contents }) => contents);
    this.#hold(this.#stream);
    for (const document of this.#documents) {
      visit(document, {
        Collection: (place, collection, path) => {
          const parent = path.at(-1);
          const key = place === "value" && isPair(parent) ? parent.key : undefined;
          this.#hold(collection);
          this.#learnStyle(text, collection, key);
          attachComments(text, collection, key);
        },
        // The library miscounts the indent of a block that opens with a space, unless the file's is two.
        Scalar(_, scalar) {
          if (scalar.type?.startsWith("BLOCK") && /^\n* /.test(String(scalar.value)))
            scalar.type = "QUOTE_DOUBLE";
        },
      });
    }
  }

  #hold(collection: Collection): void {
    for (const item of collection.items) {
      this.#holders.set(item, { collection });
      if (isPair(item)) this.#holders.set(item.value, { collection, pair: item });
    }
  }

  /** The library writes a whole file in one style, so the first indent, dash and bracket set it. */
  #learnStyle(text: string, collection: Collection, key: unknown): void {
    const [start = 0, end] = collection.range ?? [];
    const column = (offset = 0) => offset - text.lastIndexOf("\n", offset);
    // Brackets would be written on one line, however long.
    if (collection.flow && text.slice(start, end).includes("\n")) delete collection.flow;
    else if (collection.flow) {
      if (collection.items.length > 0) this.#style.flowCollectionPadding ??= text[start + 1] === " ";
    } else if (isNode(key)) {
      const indent = column(start) - column(key.range?.[0]);
      this.#style.indent ??= Math.max(indent, 2);
      if (isSeq(collection)) this.#style.indentSeq ??= indent > 0;
    }
  }

  origin(node: YamlNode): Node {
    const origin = required(this.#origins.get(node), "origin");
    return this.#replaced.get(origin) ?? origin;
  }

  /** The list or map that an item, or a value, was read from. */
  collectionOf(item: Item): Collection {
    return required(this.#holders.get(item), "list").collection;
  }

  pairOf(value: Node): Pair | undefined {
    return this.#holders.get(value)?.pair;
  }

  keyOf(value: Node): Node {
    return required(headOf(this.pairOf(value)), "key");
  }

  /** An entry's value, or its pair, or the map around that in `- 1.1: Clay` and `- lesson: {}`. */
  itemOf({ key, node }: Entry): Item {
    const value = this.origin(node);
    const pair = this.pairOf(value);
    if (!pair) return value;
    const map = this.collectionOf(pair);
    const outer = this.collectionOf(map);
    const isListed = map.items.length === 1 && isSeq(outer) && outer !== this.#stream;
    return key === undefined || isListed ? (this.#replaced.get(map) ?? map) : pair;
  }

  /** Puts a node in another's place, with that one's comments. */
  replace(old: Node, node: Node): void {
    const holder = required(this.#holders.get(old), "place");
    const { commentBefore, spaceBefore } = old;
    // In `- Knots: the basics # note`, the comment is the inner value's.
    const inner = isMap(old) && old.items[0]?.value;
    const comment = [isNode(inner) && inner.comment, old.comment].filter(Boolean).join("\n");
    Object.assign(node, { comment, commentBefore, spaceBefore });
    const items: unknown[] = holder.collection.items;
    if (holder.pair) holder.pair.value = node;
    else items[items.indexOf(old)] = node;
    this.#holders.set(node, holder);
    this.#replaced.set(old, node);
  }

  /** Changes a scalar in place, so that its anchor stays. An alias gives way to the scalar. */
  set(node: Node, { value, type }: Scalar): void {
    if (isScalar(node)) Object.assign(node, { value, type });
    else this.replace(node, Object.assign(new Scalar(value), { type }));
  }

  /** Makes a list of entries, which may be spread over several collections and among other keys, into the wanted one. */
  arrange(old: Item[], wanted: Item[]): void {
    const staying = inOrder(old, wanted);
    if (staying.size === old.length && old.length === wanted.length) return;
    const inPlaceOf = new Map<unknown, Item[]>(old.map((item) => [item, []]));
    let place = wanted.find((item) => staying.has(item)) ?? old[0];
    for (const item of wanted) {
      if (staying.has(item)) place = item;
      inPlaceOf.get(place)?.push(item);
    }
    const isSpaced = old.length > 1 && old.slice(1).every((item) => headOf(item)?.spaceBefore);
    for (const item of isSpaced ? wanted : []) Object.assign(headOf(item) ?? {}, { spaceBefore: true });
    for (const collection of new Set(old.map((item) => this.collectionOf(item))))
      fill(
        collection,
        collection.items.flatMap((item) => inPlaceOf.get(item) ?? [item]),
      );
  }

  toString(): string {
    const lines = `${this.#opening}${this.#json ? `${writeJson(this.#stream.items[0], this.#json.indent)}\n` : this.#writeYaml()}`;
    const fence = this.#opening.match(CODE_FENCE) ? "```\n" : "";
    return asSaved(lines + fence, this.#original);
  }

  #writeYaml(): string {
    const documents = new Map<unknown, Document>(this.#documents.map((each) => [each.contents, each]));
    const opensWithMarker = this.#documents[0]?.directives?.docStart === true;
    const texts = this.#stream.items.map((contents, index) => {
      const document = documents.get(contents) ?? new Document(contents, { schema: "failsafe" });
      if (document.directives) document.directives.docStart = index > 0 || opensWithMarker || null;
      visit(document, { Collection: (_, collection) => settleComments(collection) });
      // An alias that now comes before its anchor is refused when the result is read back.
      const options = { lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity, verifyAliasOrder: false };
      return document
        .toString({ flowCollectionPadding: false, ...this.#style, ...options })
        .replace(/^---\n+$/, "---\n");
    });
    return texts.join("");
  }
}

/** The most entries that are still in their old order: those that did not move. */
function inOrder(old: Item[], wanted: Item[]): Set<Item> {
  type Link = { item: Item; index: number; before: Link | undefined };
  const indexes = new Map(old.map((item, index) => [item, index]));
  const tails: Link[] = [];
  for (const item of wanted) {
    const index = indexes.get(item);
    if (index === undefined) continue;
    const length = tails.findLastIndex((tail) => tail.index < index) + 1;
    tails[length] = { item, index, before: tails[length - 1] };
  }
  const staying = new Set<Item>();
  for (let link = tails.at(-1); link; link = link.before) staying.add(link.item);
  return staying;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** JSON stays JSON, and its numbers stay as written: `JSON.stringify` would make 1.10 into 1.1. */
function writeJson(node: unknown, step: string, margin = step && "\n"): string {
  if (isPair(node)) return `${JSON.stringify(String(node.key))}: ${writeJson(node.value, step, margin)}`;
  if (!isCollection(node)) {
    const text = String(node);
    return isScalar(node) && node.type === "PLAIN" && isJson(text) ? text : JSON.stringify(text);
  }
  const items = node.items.map((item) => writeJson(item, step, margin + step));
  const inside = items.length > 0 ? margin + step + items.join(`,${margin + step || " "}`) + margin : "";
  return isMap(node) ? `{${inside}}` : `[${inside}]`;
}

/** With the original's byte-order mark and line ends, and the no-break spaces of each line that is still in it. */
function asSaved(text: string, original: string): string {
  const mark = original.startsWith("\ufeff") ? "\ufeff" : "";
  const written = new Map(
    original
      .slice(mark.length)
      .split(/\r\n?|\n/)
      .map((line) => [cleanPasted(line).trimStart(), line.trimStart()]),
  );
  const lines = (/[\r\n]$/.test(original) ? text : text.replace(/\n$/, "")).split("\n");
  return (
    mark +
    lines
      .map((line) => line.replace(/\S.*/, (words) => written.get(words) ?? words))
      .join(/\r\n?|\n/.exec(original)?.[0] ?? "\n")
  );
}
