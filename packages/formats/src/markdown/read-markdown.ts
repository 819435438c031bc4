import type { Root } from "hast";
import type { Root as MarkdownRoot } from "mdast";
import { cjkFriendlyExtension } from "micromark-extension-cjk-friendly";
import { gfmStrikethroughCjkFriendly } from "micromark-extension-cjk-friendly-gfm-strikethrough";
import rehypeRaw from "rehype-raw";
import rehypeSanitize, { type Options as Schema } from "rehype-sanitize";
import rehypeSlug from "rehype-slug";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { openBoxes } from "./boxes.ts";
import { CALLOUTS, type Callout, markCallouts } from "./callouts.ts";
import { svgAddress } from "./clean-svg.ts";
import { takeOutComments } from "./comments.ts";
import { setFormulasAside } from "./formulas.ts";
import { markPlayers } from "./media.ts";
import { NOTE_NODES, NOTE_SYNTAX, settleNoteMarks } from "./note-marks.ts";
import { parseMarkdown } from "./parse-markdown.ts";
import { BLOCK_TAGS, INLINE_TAGS } from "./valid-tag.ts";

const SCHEMA: Schema = {
  tagNames: [...INLINE_TAGS, ...BLOCK_TAGS],
  attributes: {
    "*": ["id", ["dir", "ltr", "rtl", "auto"], ["dataCallout", "title", ...CALLOUTS]],
    a: ["href", "name", "title"],
    abbr: ["title"],
    code: [["className", /^language-/]],
    details: ["open"],
    img: ["src", "alt", "title", "dataPlayer", ["width", /^\d{1,4}$/]],
    ol: ["start"],
    td: ["align", "colSpan", "rowSpan"],
    th: ["align", "colSpan", "rowSpan"],
  },
  // `renderTree` replaces every id, and resolves or drops every address.
  clobber: [],
  protocols: {},
};

/** Only for showing a text. The quality check and the search for headings feed fingerprints, and read none of it. */
const MORE = {
  syntax: [cjkFriendlyExtension(), gfmStrikethroughCjkFriendly({ singleTilde: false }), NOTE_SYNTAX],
  nodes: [NOTE_NODES],
};

const MOST_COLUMNS = 100;
/** How often a tag may be open at once. Thousands that are never closed would overflow the stack. */
const MOST_OPEN = 30;
/** These end without a closing tag, so they do not pile up. */
const ENDS_ITSELF = /^(?:a|br|hr|img|p|li|dt|dd|tr|td|th|thead|tbody|tfoot)$/;
const HOLDS_BLOCKS = ["root", "blockquote", "listItem", "footnoteDefinition"];

/**
 * Markdown as a tree of HTML, with the harmless part of any raw HTML. It is not safe to show until `renderTree` has
 * resolved its addresses. `notes` is the heading above any footnotes, and the other labels are callouts' titles.
 */
export function readMarkdown(
  markdown: string,
  labels: { notes: string } & Partial<Record<Callout, string>>,
): Root {
  const { text: shown, doubts } = takeOutComments(markdown, { page: true });
  const { text, putBack } = setFormulasAside(openBoxes(shown));
  const tree = unified()
    .use(() => settleNoteMarks)
    .use(() => (tree: MarkdownRoot) => markCallouts(tree, labels))
    .use(() => markPlayers)
    .use(() => keepAsText)
    .use(remarkRehype, {
      allowDangerousHtml: true,
      footnoteLabel: labels.notes,
      footnoteBackContent: "↩\uFE0E",
    })
    .use(rehypeRaw)
    .use(rehypeSanitize, SCHEMA)
    .use(() => (tree: Root) => putBack(tree))
    .use(rehypeSlug)
    .runSync(parseMarkdown(text, [], MORE));
  return { ...tree, data: { doubts } };
}

/** A sanitiser alone would drop a task's box, `List<String>` and "the <script> tag" from a lesson. They stay, as text. */
function keepAsText(tree: MarkdownRoot): void {
  const open = new Map<string, number>();
  visit(tree, (node, _, parent) => {
    if (node.type === "html")
      node.value = quoteOtherHtml(node.value, HOLDS_BLOCKS.includes(parent?.type ?? ""), open);
    // Short rows are filled out to the number of columns, which could square a table's size.
    if (node.type === "table" && (node.align?.length ?? 0) > MOST_COLUMNS) node.align = null;
    if (node.type !== "listItem" || typeof node.checked !== "boolean") return;
    const [first] = node.children;
    if (first?.type === "paragraph")
      first.children.unshift({ type: "text", value: node.checked ? "☑ " : "☐ " });
    node.checked = null;
  });
}

function quoteOtherHtml(raw: string, isBlock: boolean, open: Map<string, number>): string {
  function admit(tag: string, closes: boolean): boolean {
    if (!INLINE_TAGS.has(tag) && !(isBlock && BLOCK_TAGS.has(tag))) return false;
    if (ENDS_ITSELF.test(tag)) return true;
    const depth = Math.max(0, (open.get(tag) ?? 0) + (closes ? -1 : 1));
    if (depth <= MOST_OPEN) open.set(tag, depth);
    return depth <= MOST_OPEN;
  }
  const html = raw.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  if (/^\s*<svg\s[\s\S]*<\/svg>\s*$/.test(html)) return `<img src="${svgAddress(html)}">`;
  return html.replace(/<(\/?([a-z][a-z\d]*)(?=[\s/>]))?/gi, (whole, _, tag = "") =>
    admit(tag.toLowerCase(), whole.startsWith("</")) ? whole : `&lt;${whole.slice(1)}`,
  );
}
