/// <reference path="./markdown-it-footnote.d.ts" />
import markdownIt, { type StateCore } from "markdown-it";
import footnote from "markdown-it-footnote";
import { markup } from "../markup.ts";
import { BLOCK_TAGS, INLINE_TAGS } from "./tags.ts";

// remark, which the dashboard uses, took half of an export's time. x^[2] is not a footnote there.
const parser = markdownIt({ html: true, linkify: true }).use(footnote).disable("footnote_inline");
// Every address is resolved or dropped as the tree is rendered, and the words of a link are kept either way.
parser.validateLink = () => true;
parser.linkify.add("www.", {
  validate: (text, at, links) => Math.max(0, links.testSchemaAt(`//${text.slice(at)}`, "http:", 0) - 2),
  normalize: (match) => {
    match.url = `http://${match.url}`;
  },
});
parser.core.ruler.before("inline", "task_lists", ({ tokens }: StateCore) => {
  for (const [index, token] of tokens.entries()) {
    if (tokens[index - 2]?.type !== "list_item_open" || tokens[index - 1]?.type !== "paragraph_open")
      continue;
    token.content = token.content.replace(/^\[([ xX])\](?=\s)/, (_, tick) => (tick === " " ? "☐" : "☑"));
  }
});

const { rules } = parser.renderer;
rules.footnote_caption = (tokens, index) => String(Number(tokens[index]?.meta?.id) + 1);
rules.html_block = (tokens, index) => quoteOtherHtml(tokens[index]?.content ?? "", true);
rules.html_inline = (tokens, index) => quoteOtherHtml(tokens[index]?.content ?? "", false);
for (const tag of ["th", "td"]) {
  rules[`${tag}_open`] = (tokens, index) => {
    const [, side] = String(tokens[index]?.attrGet("style")).split(":");
    return side ? `<${tag} align="${side}">` : `<${tag}>`;
  };
}

/** GitHub's Markdown as HTML that has yet to be sanitised. `notes` is the heading above any footnotes. */
export function markdownToHtml(text: string, notes: string): string {
  rules.footnote_block_open = () => markup`<section><h2>${notes}</h2>\n<ol>\n`.text;
  return parser.render(text);
}

/** A sanitiser alone would drop `List<String>` and "the <script> tag" from a lesson. They stay, as text. */
function quoteOtherHtml(raw: string, isBlock: boolean): string {
  const isAllowed = (tag: string) => INLINE_TAGS.has(tag) || (isBlock && BLOCK_TAGS.has(tag));
  const html = raw.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  if (/^\s*<svg\s[\s\S]*<\/svg>\s*$/.test(html))
    return `<img src="data:image/svg+xml,${markup`${html.trim().replaceAll("%", "%25")}`.text}">\n`;
  return html.replace(/<(\/?([a-z][a-z\d]*)(?=[\s/>]))?/gi, (whole, _, tag = "") =>
    isAllowed(tag.toLowerCase()) ? whole : `&lt;${whole.slice(1)}`,
  );
}
