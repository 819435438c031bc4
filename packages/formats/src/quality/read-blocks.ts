import type { Code, Nodes, PhrasingContent } from "mdast";
import { parseMarkdown } from "../markdown/parse-markdown.ts";
import { splitFrontMatter } from "../text/read-yaml.ts";

export interface Block {
  kind: "heading" | "paragraph" | "bullet" | "numbered" | "quote" | "code" | "diagram";
  /** Without markup. A list gives one block for each item. */
  text: string;
  /** A heading's level, or 0. */
  level: number;
  /** The bold words that it opens with, or "". */
  lead: string;
}

/** A footnote counts as the prose that it is, and a tick or a bare address as its characters. */
const NOT_READ = [
  ...["gfmFootnoteDefinition", "gfmFootnoteCall", "tasklistCheck"],
  ...["wwwAutolink", "protocolAutolink", "emailAutolink"],
];

/** A link or an image with such an address counts as the text that it is written in. */
const UNSAFE_ADDRESS = /^(?:vbscript:|javascript:|file:|data:(?!image\/(?:gif|png|jpeg|webp);))/i;

const DIAGRAM_LANGUAGE = /^(?:mermaid|dot|graphviz|plantuml|svg)\b/i;
const PLAIN_LANGUAGE = /^(?:text|txt|plain\w*|ascii)?$/i;
const DRAWING = /[\u2190-\u21ff\u2500-\u25ff\u27f5-\u27ff➔➜➡]|[-=]>|<-|\+--|--\+|\|/gu;
const ARROWS = /[→←⇒➔➜➡⟶]|->/gu;

/** A lesson as a flat list of blocks, without its front matter or comments. */
export function readBlocks(markdown: string): Block[] {
  const { body } = splitFrontMatter(markdown.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  return parseMarkdown(body, NOT_READ).children.flatMap((node) => blocksOf(node, kindOf(node)));
}

/** What a block at the top of a lesson makes of the text inside it. */
function kindOf(node: Nodes): Block["kind"] {
  if (node.type === "list") return node.ordered ? "numbered" : "bullet";
  return node.type === "heading" ? "heading" : "paragraph";
}

function blocksOf(node: Nodes, kind: Block["kind"]): Block[] {
  const block = (kind: Block["kind"], text = ""): Block => ({ kind, text, level: 0, lead: "" });
  const inside = (kind: Block["kind"]) =>
    "children" in node ? node.children.flatMap((child) => blocksOf(child, kind)) : [];

  switch (node.type) {
    case "code":
      return [block(isDrawn(node) ? "diagram" : "code", node.value && `${node.value}\n`)];
    case "html": {
      const html = node.value.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
      const text = html.replace(/<[^<>]*>/g, " ").trim();
      if (/<(?:img|svg|table)\b/i.test(html)) return [block("diagram")];
      return text ? [block("paragraph", text)] : [];
    }
    case "table":
      return [block("diagram"), ...inside(kind).filter((each) => each.kind === "diagram")];
    case "heading":
    case "paragraph":
    case "tableCell": {
      const parts = node.children.flatMap(flatten);
      const text = textOf(parts);
      const isShown =
        parts.some(({ type }) => type.startsWith("image")) || (text.match(ARROWS)?.length ?? 0) >= 2;
      const level = kind === "heading" && node.type === "heading" ? node.depth : 0;
      return [
        ...(isShown ? [block("diagram")] : []),
        ...(text ? [{ kind, text, level, lead: boldLead(parts) }] : []),
      ];
    }
    default:
      return inside(node.type === "blockquote" ? "quote" : kind);
  }
}

function isDrawn({ lang, meta, value }: Code): boolean {
  const info = `${lang ?? ""} ${meta ?? ""}`.trim();
  return (
    DIAGRAM_LANGUAGE.test(info) || (PLAIN_LANGUAGE.test(info) && (value.match(DRAWING)?.length ?? 0) >= 2)
  );
}

/** A line's nodes in reading order, each parent after its children. */
function flatten(node: PhrasingContent): PhrasingContent[] {
  if ("url" in node && UNSAFE_ADDRESS.test(node.url)) {
    const words = node.type === "link" ? `[${textOf(node.children.flatMap(flatten))}]` : `![${node.alt}]`;
    return [{ type: "text", value: `${words}(${node.url})` }];
  }
  return "children" in node ? [...node.children.flatMap(flatten), node] : [node];
}

function textOf(parts: PhrasingContent[]): string {
  const piece = (part: PhrasingContent) => {
    if (part.type === "inlineCode") return part.value.replaceAll("\n", " ");
    return part.type === "text" ? part.value : part.type === "break" ? "\n" : "";
  };
  return parts.map(piece).join("").trim();
}

function boldLead(parts: PhrasingContent[]): string {
  const end = parts.findIndex(({ type }) => type === "strong");
  const bold = parts[end];
  if (!bold) return "";
  const before = parts.slice(0, end + 1 - flatten(bold).length);
  return /\p{L}/u.test(textOf(before)) ? "" : textOf(parts.slice(0, end));
}
