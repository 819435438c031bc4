import markdownIt from "markdown-it";
import { normaliseText } from "./normalise-text.ts";

export interface Heading {
  text: string;
  level: number;
  /** Its first line and the line after its last, counted from 0. */
  start: number;
  end: number;
}

const parser = markdownIt("commonmark", { html: false }).disable("inline");

/** The headings of a Markdown page, but for those in code, quotations and lists. */
export function findHeadings(markdown: string): Heading[] {
  const tokens = parser.parse(markdown, {});
  return tokens.flatMap(({ type, level, map, tag, markup }, index) => {
    if (type !== "heading_open" || level !== 0 || !map) return [];
    const written = tokens[index + 1]?.content ?? "";
    // People put a rule straight under a paragraph or a "Price: 20" line, and do not mean a heading by it.
    if (markup === "-" && /\n|[.!]$|\p{L}\**:\**\s+\S|.{80}/u.test(written)) return [];
    const text = normaliseText(written.replace(/\*+|`/g, ""));
    return [{ text, level: Number(tag.slice(1)), start: map[0], end: map[1] }];
  });
}
