import { isCollection, isMap, isNode, isPair, type Node, type Pair, type YAMLMap, type YAMLSeq } from "yaml";
import type { Entry } from "../curriculum/entries.ts";
import { mergeDocuments } from "../curriculum/merge-documents.ts";
import { readYaml } from "../text/read-yaml.ts";
import type { YamlNode } from "../text/yaml-tree.ts";
import { required, Unsupported } from "./unsupported.ts";

export type Collection = YAMLMap | YAMLSeq;

/** Where a value is written: as which item of which list or map. */
export interface Holder {
  collection: Collection;
  index: number;
  pair: Pair | undefined;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** A YAML file's text, where each of its values is in it, and the changes to be made to it. */
export class Source {
  readonly text: string;
  readonly root: YamlNode;
  readonly #origins = new Map<YamlNode, Node>();
  readonly #holders = new Map<unknown, Holder>();
  #splices: Splice[] = [];

  constructor(text: string, fileName: string) {
    this.text = text;
    this.root = required(mergeDocuments(readYaml(text, fileName, this.#origins)), "document");
    for (const collection of this.#origins.values()) {
      if (!isCollection(collection)) continue;
      for (const [index, item] of collection.items.entries()) {
        const pair = isPair(item) ? item : undefined;
        this.#holders.set(pair ? pair.value : item, { collection, index, pair });
      }
    }
  }

  origin(node: YamlNode): Node {
    return required(this.#origins.get(node), "origin");
  }

  holder(node: Node): Holder | undefined {
    return this.#holders.get(node);
  }

  /** The key that a value is written under. */
  keyOf(node: Node): Node {
    const key = this.holder(node)?.pair?.key;
    return required(isNode(key) ? key : undefined, "key");
  }

  /** All that stands for an entry in its list: its value, or the map around it in `- 1.1: Clay` and `- lesson: {}`. */
  itemOf({ key, node }: Entry): Node {
    const value = this.origin(node);
    const holder = this.holder(value);
    if (!holder?.pair) return value;
    const outer = this.holder(holder.collection);
    const isListed = holder.collection.items.length === 1 && outer !== undefined && !outer.pair;
    return key === undefined || isListed ? holder.collection : value;
  }

  isInFlow(node: Node): boolean {
    return this.holder(node)?.collection.flow === true;
  }

  start(node: Node): number {
    return required(node.range, "range")[0];
  }

  /** Just after its last character, before any comment or blank line that the parser counts as part of it. */
  end(item: unknown): number {
    if (isPair(item)) return this.end(item.value ?? item.key);
    if (!isNode(item)) throw new Unsupported("No node");
    if (isCollection(item) && !this.hasBrackets(item)) return this.end(item.items.at(-1));
    let end = required(item.range, "range")[1];
    while (/[ \t\n]/.test(this.text[end - 1] ?? "")) end -= 1;
    return end;
  }

  hasBrackets(node: Node): boolean {
    return (
      isCollection(node) && node.flow === true && this.text[this.start(node)] === (isMap(node) ? "{" : "[")
    );
  }

  written(node: Node): string {
    return this.text.slice(this.start(node), this.end(node));
  }

  afterColon(value: Node): number {
    return this.text.indexOf(":", this.end(this.keyOf(value))) + 1;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  replace(start: number, end: number, text: string): void {
    this.#splices.push({ start, end, text });
  }

  /** A stretch of the text with the changes inside it made. They go with it, and are not made again. */
  take(from = 0, to = this.text.length): string {
    const isInside = ({ start, end }: Splice) => start >= from && end <= to;
    const inside = this.#splices.filter(isInside).sort((a, b) => a.start - b.start || a.end - b.end);
    if (inside.length > 0) this.#splices = this.#splices.filter((splice) => !isInside(splice));
    let taken = "";
    let position = from;
    for (const { start, end, text } of inside) {
      if (start < position) throw new Unsupported("Two changes to one value");
      taken += this.text.slice(position, start) + text;
      position = end;
    }
    return taken + this.text.slice(position, to);
  }
}
