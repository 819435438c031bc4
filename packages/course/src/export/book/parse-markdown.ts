import { setImmediate as nextTurn } from "node:timers/promises";
import type { Nodes, Root } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { type Schema, sanitize } from "hast-util-sanitize";
import { defaultTreeAdapter, html, parseFragment } from "parse5";
import { setFormulasAside } from "../../formulas/find-formulas.ts";
import type { Labels } from "../language/labels.ts";
import { markdownToHtml } from "./markdown-to-html.ts";
import { BLOCK_TAGS, INLINE_TAGS } from "./tags.ts";

const SCHEMA: Schema = {
  tagNames: [...INLINE_TAGS, ...BLOCK_TAGS],
  attributes: {
    "*": ["id", ["dir", "ltr", "rtl", "auto"]],
    a: ["href", "name", "title"],
    abbr: ["title"],
    code: [["className", /^language-/]],
    details: ["open"],
    img: ["src", "alt", "title", ["width", /^\d{1,4}$/]],
    ol: ["start"],
    td: ["align", "colSpan", "rowSpan"],
    th: ["align", "colSpan", "rowSpan"],
  },
  // Every id is replaced, and every address is resolved or dropped, as the tree is rendered.
  clobber: [],
  protocols: {},
};

const WITHIN = defaultTreeAdapter.createElement("div", html.NS.HTML, []);

/** Markdown as the dashboard reads it, with the harmless part of any raw HTML. */
export async function parseMarkdown(markdown: string, labels: Labels): Promise<Root> {
  // A dashboard has other people to answer between the pages of a long course.
  await nextTurn();
  const { text, putBack } = setFormulasAside(markdown);
  const parsed = parseFragment(WITHIN, markdownToHtml(text, labels.notes), {});
  const clean = sanitize(fromParse5(parsed), SCHEMA);
  const tree: Root = clean.type === "root" ? clean : { type: "root", children: [clean] };
  putBack(tree);
  return tree;
}

export function plainText(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(plainText).join("") : "";
}

/** Takes the heading that opens a text out of it, if it is a title that is `wanted`. */
export function takeTitle({ children }: Root, wanted: (title: string) => boolean): string | undefined {
  const index = children.findIndex((node) => node.type === "element" || plainText(node).trim() !== "");
  const first = children[index];
  const title = first?.type === "element" && first.tagName === "h1" ? plainText(first).trim() : "";
  if (!title || !wanted(title)) return undefined;
  children.splice(index, 1);
  return title;
}
