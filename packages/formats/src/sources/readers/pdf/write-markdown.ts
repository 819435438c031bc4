import { groupBy } from "@dogear/basics";
import { TICK } from "../lists.ts";
import { placeMark } from "../reading.ts";
import { escaped, Grid } from "../tables.ts";
import { type Block, charactersAcross, noteMarkOf, type Passage } from "./find-blocks.ts";
import type { LineJoiner } from "./join-lines.ts";
import { around, type Line, type Picture, type Span, type Table } from "./layout.ts";
import { BULLET, NUMBER } from "./make-lines.ts";

export interface PageOfBlocks {
  number: number;
  blocks: Block[];
}

interface Writing {
  joiner: LineJoiner;
  levelOf(heading: Passage): number;
  /** Keeps a picture, and gives the Markdown that shows it. */
  show(picture: Picture, caption: string): string;
}

const isPassage = (block: Block): block is Passage => "lines" in block;

export function writeMarkdown(pages: PageOfBlocks[], joiner: LineJoiner, show: Writing["show"]): string {
  const writing = { joiner, show, levelOf: headingLevels(pages) };
  const labels = new Set<string>();
  for (const [at, page] of pages.entries()) {
    linkFootnotes(page, labels);
    mendLastWord(page, pages[at + 1]);
  }
  return pages
    .map(({ number, blocks }) => [number, writePage(blocks, writing)] as const)
    .flatMap(([number, text]) => (text === "" ? [] : [placeMark("page", number), text]))
    .join("\n\n");
}

/** The larger a heading, the higher its level. In a long document, a size that is used once, as on its cover, takes up no level. */
function headingLevels(pages: PageOfBlocks[]): Writing["levelOf"] {
  const sizeOf = ({ lines: [first] }: Passage) => Math.round(first?.size ?? 0);
  const headings = pages.flatMap(({ blocks }) =>
    blocks.filter(isPassage).filter(({ kind }) => kind === "heading"),
  );
  const sizes = [...groupBy(headings, sizeOf)]
    .filter(([, { length }]) => length > 1 || headings.length < 15)
    .map(([size]) => size);
  return (heading) =>
    heading.lines[0]?.tag?.level ?? Math.min(6, 1 + sizes.filter((size) => size > sizeOf(heading)).length);
}

/** Ties each footnote to its mark in the text. Marks start again on each page or in each chapter, and labels may not. */
function linkFootnotes({ number, blocks }: PageOfBlocks, labels: Set<string>): void {
  const passages = blocks.filter(isPassage);
  const lines = passages.flatMap((passage) => passage.lines);
  for (const footnote of passages.filter(({ kind }) => kind === "footnote")) {
    const mark = footnote.lines[0] && noteMarkOf(footnote.lines[0]);
    const uses = lines.flatMap(({ spans }) =>
      spans.flatMap((span, at) =>
        at > 0 && span.shift === "raised" && !span.note && span.text.trim() === mark
          ? [{ span, after: spans[at - 1]?.text ?? "" }]
          : [],
      ),
    );
    // In 10² and m², the same figure is a power.
    const use = uses.find(({ after }) => !/(?:\d|(?:^|[\s\d/])\p{L}{1,2})$/u.test(after)) ?? uses.at(-1);
    if (!use || mark === undefined) {
      footnote.kind = "paragraph";
      continue;
    }
    const label = /^\w+$/.test(mark) && !labels.has(mark) ? mark : `p${number}-${labels.size + 1}`;
    labels.add(label);
    use.span.note = label;
    footnote.label = label;
  }
}

/** A word that is broken over two pages is given whole on the first. */
function mendLastWord(page: PageOfBlocks, next: PageOfBlocks | undefined): void {
  const isText = (block: Block): block is Passage => isPassage(block) && block.kind !== "footnote";
  const [before, after] = [page.blocks.findLast(isText), next?.blocks.find(isText)];
  const [last, first] = [before?.lines.at(-1), after?.lines[0]];
  const span = first?.spans[0];
  if (!last || !first || !span || before?.kind === "code" || after?.kind !== "paragraph") return;
  const rest = /^\p{Ll}\S*/u.exec(span.text)?.[0];
  if (!rest || !/[-\u2010\u00ad]$/.test(last.text)) return;
  before?.lines.push({ ...first, text: rest, spans: [{ ...span, text: rest }] });
  after.lines[0] = {
    ...first,
    text: first.text.slice(rest.length),
    spans: [{ ...span, text: span.text.slice(rest.length) }, ...first.spans.slice(1)],
  };
}

function writePage(blocks: Block[], writing: Writing): string {
  const { joiner } = writing;
  /** How far in each open list stands, on the page or by its tags. */
  let indents: number[] = [];
  let page = "";
  for (const block of blocks) {
    const wasInList = indents.length > 0;
    let text: string;
    if (block.kind === "item") {
      const { left = 0, size = 0, tag } = block.lines[0] ?? {};
      const indent = tag?.level ? tag.level * 100 : left;
      indents = [...indents.filter((outer) => outer < indent - 0.8 * size), indent];
      text = "    ".repeat(indents.length - 1) + writeItem(joiner.join(block.lines));
    } else {
      indents = [];
      text = writeBlock(block, writing);
    }
    if (text !== "") page += (page === "" ? "" : wasInList && block.kind === "item" ? "\n" : "\n\n") + text;
  }
  return page;
}

function writeBlock(block: Block, writing: Writing): string {
  const { joiner, levelOf, show } = writing;
  if (block.kind === "table") return writeTable(block, joiner);
  if (block.kind === "picture") {
    const caption = joiner
      .join(block.caption ?? [])
      .map(({ text }) => text)
      .join("");
    const labels = (block.labels ?? []).map(({ spans }) => inline(spans)).join(" · ");
    const words = [...new Set([caption, block.tag?.description].filter(Boolean))].join(" – ");
    return [show(block, words), asParagraph(labels)].filter(Boolean).join("\n\n");
  }
  if (block.kind === "code") return writeCode(block.lines);
  const spans = joiner.join(block.lines);
  if (block.kind === "heading") return `${"#".repeat(levelOf(block))} ${inline(spans)}`;
  if (block.kind !== "footnote") return asParagraph(inline(spans));
  const mark = (block.lines[0] && noteMarkOf(block.lines[0])) ?? "";
  return `[^${block.label}]: ${inline(withoutStart(spans, mark.length)).replace(/^[.)]\s*/, "")}`;
}

function withoutStart(spans: Span[], length: number): Span[] {
  let left = length;
  return spans.flatMap((span) => {
    const text = span.text.slice(left);
    left = Math.max(0, left - span.text.length);
    return text === "" ? [] : [{ ...span, text }];
  });
}

/** Markdown has no lists that count in letters, so those keep their own marks behind a bullet. */
function writeItem(spans: Span[]): string {
  const text = spans.map((span) => span.text).join("");
  const number = /^\d+(?=[.)])/.exec(NUMBER.exec(text)?.[0] ?? "");
  const marker = number?.input ?? BULLET.exec(text)?.[0] ?? "";
  const tick = TICK.test(marker) ? `${marker.trim()} ` : "";
  return `${number ? `${number[0]}.` : "-"} ${tick}${asParagraph(inline(withoutStart(spans, marker.length)))}`;
}

function writeCode(lines: Line[]): string {
  const { left } = around(lines);
  const code = lines
    .map((line, at) => {
      const isApart = line.baseline - (lines[at - 1]?.baseline ?? Infinity) > 1.9 * line.size;
      return `${isApart ? "\n" : ""}${" ".repeat(charactersAcross(line.left - left, line))}${line.text}`;
    })
    .join("\n");
  const fence = "`".repeat(
    (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3),
  );
  return `${fence}\n${code}\n${fence}`;
}

function writeTable({ rows }: Table, joiner: LineJoiner): string {
  const grid = new Grid();
  for (const [row, cells] of rows.entries())
    for (const [column, cell] of cells.entries()) grid.set(row, column, inline(joiner.join(cell)));
  return grid.asTable();
}

function inline(spans: Span[]): string {
  const written = spans.map(({ text, shift, link, struck, note }, at) => {
    const words = text.trim();
    if (words === "") return text;
    let marked = escaped(words).replace(/(?:\. ?){5,}/g, "… ");
    if (note) marked = `[^${note}]`;
    else if (shift) marked = shifted(marked, shift, spans[at - 1]?.text ?? "", spans[at + 1]?.text ?? "");
    if (struck) marked = `~~${marked}~~`;
    if (link && !note) {
      const address = link.replace(/[\s<>()\\]/g, (sign) =>
        /[()]/.test(sign) ? `\\${sign}` : encodeURIComponent(sign),
      );
      marked =
        words === link ? `<${link.replace(/[\s<>]/g, encodeURIComponent)}>` : `[${marked}](${address})`;
    }
    return text.replace(words, () => marked);
  });
  return written.join("").replace(/ {2,}/g, " ").replaceAll("\u00ad", "").trim();
}

function shifted(text: string, shift: Span["shift"], before: string, after: string): string {
  if (/\d$/.test(before) && /^(?:st|nd|rd|th)$/.test(text)) return text;
  const figure = text.replace(/^[−–]/, "-");
  const isClear = /^[-+]?\d+$/.test(figure)
    ? !/^[.,]?\d/.test(after)
    : /^\p{L}$/u.test(figure) && !/^[\p{L}\d]/u.test(after);
  return `${shift === "raised" ? "^" : "_"}${isClear ? figure : `{${figure}}`}`;
}

function asParagraph(text: string): string {
  return text.replace(/^(?:[#>|]|[-+=](?=[\s=-]|$))/, "\\$&").replace(/^(\d+)([.)]\s)/, "$1\\$2");
}
