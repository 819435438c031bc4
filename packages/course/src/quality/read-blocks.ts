import markdownIt from "markdown-it";
import { splitFrontMatter } from "../text/front-matter.ts";

export interface Block {
  kind: "heading" | "paragraph" | "bullet" | "numbered" | "quote" | "code" | "diagram";
  /** Without markup. A list gives one block for each item. */
  text: string;
  /** A heading's level, or 0. */
  level: number;
  /** The bold words that it opens with, or "". */
  lead: string;
}

const parser = markdownIt({ html: true });
type Token = ReturnType<typeof parser.parse>[number];

const DIAGRAM_LANGUAGE = /^(?:mermaid|dot|graphviz|plantuml|svg)\b/i;
const PLAIN_LANGUAGE = /^(?:text|txt|plain\w*|ascii)?$/i;
const DRAWING = /[\u2190-\u21ff\u2500-\u25ff\u27f5-\u27ff➔➜➡]|[-=]>|<-|\+--|--\+|\|/gu;
const ARROWS = /[→←⇒➔➜➡⟶]|->/gu;

/** A lesson as a flat list of blocks, without its front matter or comments. */
export function readBlocks(markdown: string): Block[] {
  const { body } = splitFrontMatter(markdown.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  const open: Token[] = [];
  const blocks: Block[] = [];
  const add = (kind: Block["kind"], text = "") => blocks.push({ kind, text, level: 0, lead: "" });

  for (const token of parser.parse(body, {})) {
    if (token.nesting === 1) open.push(token);
    if (token.nesting === -1) open.pop();
    if (token.type === "table_open") add("diagram");
    if (token.type === "fence" || token.type === "code_block")
      add(isDrawn(token) ? "diagram" : "code", token.content);
    if (token.type === "html_block") {
      const html = token.content.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
      const text = html.replace(/<[^<>]*>/g, " ").trim();
      if (/<(?:img|svg|table)\b/i.test(html)) add("diagram");
      else if (text) add("paragraph", text);
    }
    if (token.type !== "inline") continue;
    const children = token.children ?? [];
    const text = textOf(children);
    if (children.some(({ type }) => type === "image") || (text.match(ARROWS)?.length ?? 0) >= 2)
      add("diagram");
    if (!text || open.some(({ tag }) => tag === "table")) continue;
    const kind = kindWithin(open);
    const level = kind === "heading" ? Number(open[0]?.tag.slice(1)) : 0;
    blocks.push({ kind, text, level, lead: boldLead(children) });
  }
  return blocks;
}

function kindWithin(open: Token[]): Block["kind"] {
  const outer = open[0]?.tag ?? "";
  if (/^h\d$/.test(outer)) return "heading";
  if (open.some(({ tag }) => tag === "blockquote")) return "quote";
  if (outer === "ol") return "numbered";
  return outer === "ul" ? "bullet" : "paragraph";
}

function isDrawn({ info, content }: Token): boolean {
  if (DIAGRAM_LANGUAGE.test(info.trim())) return true;
  return PLAIN_LANGUAGE.test(info.trim()) && (content.match(DRAWING)?.length ?? 0) >= 2;
}

function textOf(children: Token[]): string {
  const piece = ({ type, content }: Token) => {
    if (type.endsWith("break")) return "\n";
    return type === "text" || type === "code_inline" ? content : "";
  };
  return children.map(piece).join("").trim();
}

function boldLead(children: Token[]): string {
  const start = children.findIndex(({ type }) => type === "strong_open");
  if (start < 0 || /\p{L}/u.test(textOf(children.slice(0, start)))) return "";
  const end = children.findIndex(({ type }) => type === "strong_close");
  return textOf(children.slice(0, end));
}
