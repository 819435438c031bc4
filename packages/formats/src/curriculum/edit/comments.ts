import { isCollection, isNode, isPair, isScalar, type Node, Pair } from "yaml";
import { type Collection, headOf } from "./nodes.ts";

/** A comment that a blank line sets apart from the entries. It is an item of their list, so it stays when they move. */
class LooseComment extends Pair {
  readonly text: string;

  constructor(text: string) {
    super(null);
    this.text = text;
  }
}

/**
 * Gives each item the comment directly above it. The parser gives the first one to the collection, and others to the
 * item before, if that ends in a comment or an empty value. `key` is the key that the collection is under.
 */
export function attachComments(text: string, collection: Collection, key: unknown): void {
  const first = headOf(collection.items[0]);
  if (isScalar(key) && first && collection.commentBefore) {
    const lines = collection.commentBefore.split("\n");
    const isOnKeyLine = /^[^\n]*#/.test(text.slice(key.range?.[1], collection.range?.[0]));
    if (isOnKeyLine) key.comment = lines.shift() ?? null;
    const [loose, own] = splitAtBlankLine(lines.join("\n"));
    collection.commentBefore = loose;
    first.commentBefore = [own, first.commentBefore].filter(Boolean).join("\n");
  }
  if (collection.flow) return;
  collection.items = collection.items.flatMap((item, index) => {
    const head = headOf(item);
    if (!head || index === 0) return [item];
    if (!head.commentBefore) reclaimComment(text, head, collection.items[index - 1]);
    const [loose, own] = splitAtBlankLine(head.commentBefore ?? "");
    head.commentBefore = own;
    return loose ? [new LooseComment(loose), item] : [item];
  });
}

function splitAtBlankLine(comment: string): [loose: string, own: string] {
  const at = comment.endsWith("\n") ? comment.length : comment.lastIndexOf("\n\n") + 1;
  return [comment.slice(0, at), comment.slice(at).replace(/^\n/, "")];
}

function reclaimComment(text: string, head: Node, previous: unknown): void {
  let start = text.lastIndexOf("\n", head.range?.[0]) + 1;
  const depth = text.slice(start, start + 200).search(/\S/);
  const above: string[] = [];
  while (start > 1) {
    const line = text.slice(text.lastIndexOf("\n", start - 2) + 1, start - 1);
    const column = line.search(/\S/);
    if (column >= 0 && (line[column] !== "#" || column > depth)) break;
    above.unshift(column < 0 ? "" : line.slice(column + 1) || " ");
    start -= line.length + 1;
  }
  const comment = above.join("\n").replace(/^\n+/, "");
  const own = comment.trimEnd();
  for (let node = previous; own && node; node = lastIn(node)) {
    if (!isNode(node) || !node.comment?.trimEnd().endsWith(own)) continue;
    node.comment = node.comment.trimEnd().slice(0, -own.length).trimEnd();
    Object.assign(head, { commentBefore: comment, spaceBefore: above[0] === "" });
    return;
  }
}

function lastIn(node: unknown): unknown {
  return isPair(node) ? node.value : isCollection(node) && node.items.at(-1);
}

/** Hands each loose comment to whatever now follows it, so that the collection can be written. */
export function settleComments(collection: Collection): void {
  let loose = "";
  collection.items = collection.items.filter((item) => {
    if (item instanceof LooseComment) loose += `${loose && "\n"}${item.text}`;
    const head = headOf(item);
    if (head && loose) {
      head.commentBefore = [loose, head.commentBefore].filter(Boolean).join("\n");
      head.spaceBefore = true;
      loose = "";
    }
    return !(item instanceof LooseComment);
  });
  if (loose) collection.comment = [`\n${loose.trimEnd()}`, collection.comment].filter(Boolean).join("\n");
}
