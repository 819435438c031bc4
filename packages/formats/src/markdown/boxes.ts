import { visit } from "unist-util-visit";
import { lineOf, parseMarkdown } from "./parse-markdown.ts";

// Boxes whose insides are Markdown: Notion's <aside> and toggles, ":::tip" and MkDocs' "!!! tip". As they are
// written, a parser takes their insides for raw HTML or for code. So they are rewritten as what it does read.

const TAG = /^(?<margin>[ \t>*+\d.)-]*)<(?<tag>aside|details)(?=[\s>])[^<>]*>/i;
const COLONS = /^(?<margin>[ \t>]*):{3,} ?(?<type>[a-z]+)(?:\[(?<bracketed>.*)\]| +(?<title>.*))?\s*$/i;
const BANGS = /^(?<margin>[ \t>]*)(?<sign>!!!|\?\?\?\+?) (?<type>[a-z]+)(?: +"(?<title>.*)")?\s*$/;
const MAY_HAVE_ONE = /<(?:aside|details)|^[ \t>]*(?::::|!!! |\?\?\?)/im;
const NOTION_ICON = /^\s*<img src="(?:https:\/\/www\.notion\.so)?\/icons\/[^<>]*>/;
/** Each level is parsed again. */
const DEEPEST = 6;
/** The search for the end of a box that has none is given up after this many. */
const MOST_UNCLOSED = 20;

interface Box {
  /** What its first line begins with, as in a list or a quotation. */
  margin: string;
  lines: number;
  rewrite(open: (inside: string) => string): string;
}

export function openBoxes(markdown: string, depth = 0): string {
  if (depth === DEEPEST || !MAY_HAVE_ONE.test(markdown)) return markdown;
  const lines = markdown.split(/\r\n?|\n/);
  const code = linesOfCode(markdown);
  const result: string[] = [];
  for (let at = 0, unclosed = 0; at < lines.length; ) {
    const line = lines[at] ?? "";
    const opens =
      !code.has(at) && unclosed < MOST_UNCLOSED && [TAG, COLONS, BANGS].some((each) => each.test(line));
    const box = opens ? boxAt(lines, at) : undefined;
    at += box?.lines ?? 1;
    if (!box) {
      result.push(line);
      if (opens) unclosed++;
      continue;
    }
    const below = box.margin.replace(/[^\t>]/g, " ");
    const rewritten = `${box.rewrite((inside) => openBoxes(dedent(inside), depth + 1))}\n`;
    result.push(box.margin + rewritten.replaceAll("\n", `\n${below}`));
  }
  return result.join("\n");
}

function linesOfCode(markdown: string): Set<number> {
  const lines = new Set<number>();
  visit(parseMarkdown(markdown), (node) => {
    if (node.type !== "code" && !(node.type === "html" && /^\s*<(?:!--|pre\b)/i.test(node.value))) return;
    for (let line = lineOf(node); line < (node.position?.end.line ?? 0); line++) lines.add(line);
  });
  return lines;
}

function boxAt(all: string[], at: number): Box | undefined {
  const first = all[at] ?? "";
  const { groups = {} } = TAG.exec(first) ?? COLONS.exec(first) ?? BANGS.exec(first) ?? {};
  const { margin = "", tag, sign, type, bracketed, title = bracketed ?? "" } = groups;
  const indent = new RegExp(`^[ \\t${margin.includes(">") ? ">" : ""}]{0,${margin.length}}`);
  const lineAt = (index: number) =>
    index === 0 ? first.slice(margin.length) : all[at + index]?.replace(indent, "");
  const textOf = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => lineAt(from + index)).join("\n");

  /** How many lines it takes for as many boxes to end as have begun. */
  function linesToEnd(opening: RegExp, closing: RegExp): number | undefined {
    for (let index = 0, open = 0, line = lineAt(0); line !== undefined; line = lineAt(++index)) {
      open += (line.match(opening)?.length ?? 0) - (line.match(closing)?.length ?? 0);
      if (open <= 0) return index + 1;
    }
    return undefined;
  }

  if (tag) {
    const lines = linesToEnd(new RegExp(`(?<!\`)<${tag}[\\s>]`, "gi"), new RegExp(`(?<!\`)</${tag}>`, "gi"));
    return lines ? { margin, lines, rewrite: (open) => rewriteTag(textOf(0, lines), tag, open) } : undefined;
  }
  const fold = sign === "???+" ? "+" : sign === "???" || type === "details" ? "-" : "";
  const callout = (inside: string) => `[!${type}]${fold} ${title}\n${inside}`.replace(/^/gm, "> ");
  if (!sign) {
    const lines = linesToEnd(/^\s*:{3,} ?[a-z]/gi, /^\s*:{3,}\s*$/g);
    return lines ? { margin, lines, rewrite: (open) => callout(open(textOf(1, lines - 1))) } : undefined;
  }
  let lines = 1;
  while (/^(?: {4}|\t|\s*$)/.test(lineAt(lines) ?? "end")) lines++;
  return { margin, lines, rewrite: (open) => callout(open(textOf(1, lines)).trimEnd()) };
}

function rewriteTag(html: string, tag: string, open: (inside: string) => string): string {
  const start = html.indexOf(">") + 1;
  const end = [...html.matchAll(new RegExp(`</${tag}>`, "gi"))].at(-1)?.index ?? html.length;
  const [inside, after] = [html.slice(start, end), html.slice(end + `</${tag}>`.length)];
  if (tag.toLowerCase() === "aside") {
    const words = open(inside.replace(NOTION_ICON, "").replace(/^ +/, "")).trim();
    // Notion gives the icon a paragraph of its own.
    const joined = words.replace(/^(\p{Extended_Pictographic}\uFE0F?)\s+(?=\p{L}|\*\*)/u, "$1 ");
    return `<blockquote data-callout="note">\n\n${joined}\n\n</blockquote>${after}`;
  }
  const [whole = "", summary] = /^\s*<summary[^<>]*>([\s\S]*?)<\/summary> */i.exec(inside) ?? [];
  // The empty tag keeps a summary such as "1. Why?" from being read as a list.
  const heading =
    summary &&
    `\n<summary>\n\n${summary.trim().replace(/^(?=\d+[.)]|[-+>])/, "<span></span>")}\n\n</summary>`;
  return `${html.slice(0, start)}${heading ?? ""}\n\n${open(inside.slice(whole.length))}\n\n</${tag}>${after}`;
}

function dedent(text: string): string {
  const lines = text.split("\n");
  const least = lines
    .filter((line) => line.trim() !== "")
    .reduce((least, line) => Math.min(least, line.search(/[^ \t]/)), Number.POSITIVE_INFINITY);
  return lines.map((line) => line.slice(least)).join("\n");
}
