import type { Element, ElementContent } from "hast";
import { h } from "hastscript";

// The readers of documents all build a tree of HTML from these parts, and `to-markdown.ts` writes it.

export type Content = ElementContent[];

export interface Marks {
  struck?: boolean | undefined;
  raised?: boolean | undefined;
  lowered?: boolean | undefined;
  bold?: boolean | undefined;
  italic?: boolean | undefined;
  code?: boolean | undefined;
}

/** From the innermost to the outermost. */
const TAGS = { code: "code", italic: "em", bold: "strong", lowered: "sub", raised: "sup", struck: "del" };

export const FIXED_WIDTH_FONT = /courier|consolas|menlo|monaco|\bmono\b|lucida console|\bcode\b/i;

export function text(value: string): ElementContent {
  return { type: "text", value };
}

export function marked(content: Content, marks: Marks): Content {
  // A footnote's sign is raised too, and must not be joined to an exponent before it.
  if (content.every((node) => isTag(node, "x-footnote"))) return content;
  return Object.entries(TAGS).reduce(
    (inner, [mark, tag]) => (marks[mark as keyof Marks] ? [h(tag, inner)] : inner),
    content,
  );
}

export function linked(content: Content, href: string | undefined): Content {
  return href ? [h("a", { href }, content)] : content;
}

/** Markdown within a line, which is not escaped. */
function verbatim(markdown: string): Element {
  return h("x-verbatim", markdown);
}

export function formula(tex: string, isDisplayed: boolean): Content {
  const fence = isDisplayed ? "$$" : "$";
  return tex.trim() === "" ? [] : [verbatim(`${fence}${tex.trim()}${fence}`)];
}

/** A footnote, at the place that refers to it. Its blocks are no children, or they would end the paragraph. */
export function footnote(blocks: Content): Element {
  return { ...h("x-footnote", "*"), content: { type: "root", children: blocks } };
}

/** A picture that `Reading` has kept at `path`. Of one that is lost, the description remains. */
export function picture(path: string | undefined, description = ""): Content {
  // Some programs fill in the file's name.
  const alt = /^\S+\.(?:png|jpe?g|gif|svg|webp|[ew]mf|tiff?|bmp)$/i.test(description)
    ? ""
    : description.trim();
  if (path !== undefined) return [h("img", { src: path, alt })];
  return alt === "" ? [] : [text(` (Picture: ${alt}) `)];
}

/** Lines of code, each a `pre` of its own, as one block. */
export function joinCode(blocks: Content): Content {
  const joined: Content = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (isTag(block, "pre") && isTag(last, "pre")) last.children.push(text("\n"), ...block.children);
    else joined.push(block);
  }
  return joined;
}

export function isTag<Tag extends string>(
  node: { type: string } | undefined,
  ...tags: Tag[]
): node is Element & { tagName: Tag } {
  return node?.type === "element" && tags.includes((node as Element).tagName as Tag);
}
