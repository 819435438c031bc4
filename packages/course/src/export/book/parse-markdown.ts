import { setImmediate as nextTurn } from "node:timers/promises";
import type { Nodes, Root } from "hast";
import type { Parents } from "mdast";
import rehypeRaw from "rehype-raw";
import rehypeSanitize, { type Options } from "rehype-sanitize";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import type { Labels } from "../language/labels.ts";
import { BLOCK_TAGS, INLINE_TAGS } from "./tags.ts";

const SCHEMA: Options = {
  tagNames: [...INLINE_TAGS, ...BLOCK_TAGS, "input"],
  attributes: {
    "*": ["id", ["dir", "ltr", "rtl", "auto"]],
    a: ["href", "name", "title"],
    abbr: ["title"],
    code: [["className", /^language-/]],
    details: ["open"],
    img: ["src", "alt", "title", ["width", /^\d{1,4}$/]],
    input: ["checked"],
    ol: ["start"],
    td: ["align", "colSpan", "rowSpan"],
    th: ["align", "colSpan", "rowSpan"],
  },
  // Every id is replaced, and every address is resolved or dropped, as the tree is rendered.
  clobber: [],
  protocols: {},
};

const HOLDS_BLOCKS = ["root", "blockquote", "listItem", "footnoteDefinition"];

/** Markdown as the dashboard reads it, with the harmless part of any raw HTML. */
export async function parseMarkdown(text: string, labels: Labels): Promise<Root> {
  // A dashboard has other people to answer between the pages of a long course.
  await nextTurn();
  const processor = unified()
    .use(remarkParse)
    .use(remarkGfm)
    .use(() => quoteOtherHtml)
    .use(remarkRehype, { allowDangerousHtml: true, footnoteLabel: labels.notes })
    .use(rehypeRaw)
    .use(rehypeSanitize, SCHEMA);
  return processor.run(processor.parse(text));
}

/** A sanitiser alone would drop `List<String>` and "the <script> tag" from a lesson. They stay, as text. */
function quoteOtherHtml(parent: Parents): void {
  const isAllowed = (tag: string) =>
    INLINE_TAGS.has(tag) || (BLOCK_TAGS.has(tag) && HOLDS_BLOCKS.includes(parent.type));
  for (const node of parent.children) {
    if ("children" in node) quoteOtherHtml(node);
    if (node.type !== "html") continue;
    const html = node.value.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
    node.value = /^\s*<svg\s[\s\S]*<\/svg>\s*$/.test(html)
      ? `<img src="data:image/svg+xml;base64,${Buffer.from(html).toString("base64")}">`
      : html.replace(/<(\/?([a-z][a-z\d]*)(?=[\s/>]))?/gi, (whole, _, tag = "") =>
          isAllowed(tag.toLowerCase()) ? whole : `&lt;${whole.slice(1)}`,
        );
  }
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
