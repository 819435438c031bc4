import { normaliseText } from "../text/normalise-text.ts";
import { lineOf, parseMarkdown } from "./parse-markdown.ts";

export interface Heading {
  text: string;
  level: number;
  /** Its first line and the line after its last, counted from 0. */
  start: number;
  end: number;
}

/** A heading's words are kept as they are written, and neither HTML nor a table hides one. */
const NOT_READ = [
  ...["htmlFlow", "table", "gfmFootnoteDefinition", "attention", "strikethrough", "codeText", "htmlText"],
  ...["labelStartLink", "labelStartImage", "gfmFootnoteCall", "characterEscape", "characterReference"],
  ...["hardBreakEscape", "autolink", "wwwAutolink", "protocolAutolink", "emailAutolink"],
];

/** The headings of a Markdown page, but for those in code, quotations and lists. */
export function findHeadings(markdown: string): Heading[] {
  return parseMarkdown(markdown, NOT_READ).children.flatMap((node) => {
    if (node.type !== "heading") return [];
    const written = node.children.map((part) => (part.type === "text" ? part.value : "\n")).join("");
    // The position of an underlined heading takes in any link definitions straight above it.
    const [start, end] = [lineOf(node.children[0] ?? node), node.position?.end.line ?? 0];
    const isRuled = node.depth === 2 && end > start + 1;
    // People put a rule straight under a paragraph or a "Price: 20" line, and do not mean a heading by it.
    if (isRuled && /\n|[.!]$|\p{L}\**:\**\s+\S|.{80}/u.test(written)) return [];
    return [{ text: normaliseText(written.replace(/\*+|`/g, "")), level: node.depth, start, end }];
  });
}

/** Most pages open with their heading, and then the rest of the page is not parsed. */
export function firstHeading(markdown: string): Heading | undefined {
  return findHeadings(/^\n*#{1,6} [^\n]*/.exec(markdown)?.[0] ?? markdown)[0];
}
