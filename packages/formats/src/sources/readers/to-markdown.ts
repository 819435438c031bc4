import type { Element, ElementContent, Parents } from "hast";
import { select, selectAll } from "hast-util-select";
import { defaultHandlers, type Handle, type State, toMdast } from "hast-util-to-mdast";
import { toString as wordsOf } from "hast-util-to-string";
import type { FootnoteDefinition, Literal, RootContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import {
  type Options,
  toMarkdown,
  type Handle as Write,
  defaultHandlers as writers,
} from "mdast-util-to-markdown";
import { splitFormulas } from "../../markdown/formulas.ts";
import { type Content, isTag, text } from "./markup.ts";
import { Grid } from "./tables.ts";

declare module "mdast" {
  interface PhrasingContentMap {
    inlineMath: Literal & { type: "inlineMath" };
  }
  interface RootContentMap {
    inlineMath: Literal & { type: "inlineMath" };
  }
}

/** The one node that these libraries let stand in a line, and do not escape. */
const asWritten = (value: string) => ({ type: "inlineMath" as const, value });

/** The library would turn the letters beside a mark into character references, which hides a word from search. */
function between(mark: string): Write {
  return (node, _, state, info) => {
    const inner = state.containerPhrasing(node, { ...info, before: "*", after: "*" });
    const words = inner.trim();
    return words === "" ? inner : inner.replace(words, () => `${mark}${words}${mark}`);
  };
}

/** "R&D" and a link's query need no escape, and are found and copied better without one. */
function sparing(write: Write): Write {
  return (...given) => write(...given).replace(/\\&(?!#?\w+;)/g, "&");
}

// The first of GitHub's extensions only escapes bare addresses.
const [, ...GITHUB] = gfmToMarkdown().extensions ?? [];
const STYLE: Options = {
  bullet: "-",
  rule: "-",
  extensions: GITHUB,
  handlers: {
    inlineMath: ({ value }: Literal) => value,
    text: sparing(writers.text),
    link: sparing(writers.link),
    image: sparing(writers.image),
    strong: between("**"),
    emphasis: between("*"),
    delete: between("~~"),
  },
  join: [
    (_, right, parent) =>
      parent.type === "list" ||
      (parent.type === "listItem" && right.type === "list" && (right.start ?? 1) === 1)
        ? 0
        : undefined,
  ],
};

function written(children: RootContent[]): string {
  return toMarkdown({ type: "root", children }, STYLE).trim();
}

/** A tree of HTML as GitHub Markdown. Each footnote follows the block that refers to it, and so stays in its section. */
export function markdownOf(blocks: Content): string {
  const footnotes: FootnoteDefinition[] = [];
  let count = 0;
  const handlers: Record<string, Handle> = {
    ...HANDLERS,
    "x-footnote"(_, { content }) {
      const identifier = String(++count);
      const children = convert((content?.children ?? []) as Content) as FootnoteDefinition["children"];
      footnotes.push({ type: "footnoteDefinition", identifier, children });
      return { type: "footnoteReference", identifier };
    },
  };
  function convert(children: Content): RootContent[] {
    const tree = toMdast(
      { type: "element", tagName: "div", properties: {}, children },
      { handlers, nodeHandlers: NODE_HANDLERS },
    );
    return tree.type === "root" ? tree.children : [tree];
  }
  const root: Parents = { type: "root", children: blocks };
  tidy(root);
  // One at a time, since the library's time grows with the square of a node's children.
  return written(
    (root.children as Content).flatMap((block) => [...convert([block]), ...footnotes.splice(0)]),
  );
}

const JOINED = ["sup", "sub", "del", "strong", "em", "code", "a"];

/** Word cuts a run wherever someone once typed, so that an exponent of -3 may come as two. */
function tidy(parent: Parents, inHeading = false): void {
  const children: Content = [];
  for (const node of parent.children as Content) {
    const last = children.at(-1);
    if (isTag(node, ...JOINED) && isTag(last, node.tagName) && last.properties.href === node.properties.href)
      last.children.push(...node.children);
    else if (node.type === "text" && last?.type === "text") last.value += node.value;
    else if (inHeading && isTag(node, "br", "p", "div"))
      children.push({ ...node, tagName: "span" }, text(" "));
    else children.push(node);
    if (isTag(node, "figcaption"))
      caption(isTag(parent, "figure") ? parent : last, wordsOf(withMarksTyped(node)).trim());
  }
  // People make a fraction by raising and lowering its figures, and 1½ is not 1^1/_2.
  for (const [at, above] of children.entries()) {
    const [bar, below] = [children[at + 1], children[at + 2]];
    if (!isTag(above, "sup") || !isTag(below, "sub") || !bar) continue;
    const fraction = [above, bar, below].map(wordsOf).join("").replace("⁄", "/");
    const lead = /\d$/.test(wordsOf(children[at - 1] ?? text(""))) ? " " : "";
    if (/^\d+\/\d+$/.test(fraction)) children.splice(at, 3, text(lead + fraction));
  }
  parent.children = children;
  for (const node of children)
    if (node.type === "element") tidy(node.content ?? node, inHeading || /^h\d$/.test(node.tagName));
}

function caption(figure: ElementContent | undefined, words: string): void {
  for (const { properties } of selectAll("img", figure)) properties.alt ||= words;
}

const NODE_HANDLERS = {
  comment: () => undefined,
  // People type TeX into pages and documents too.
  text: (_: State, node: ElementContent | { type: string }) =>
    splitFormulas(wordsOf(node as ElementContent)).map((part) =>
      typeof part === "string" ? { type: "text" as const, value: part } : asWritten(part.source),
    ),
};

const HANDLERS: Record<string, Handle> = {
  "x-verbatim": (_, node) => asWritten(wordsOf(node)),
  sup: script("^"),
  sub: script("_"),
  table,
  // In an old page a paragraph may hold a table.
  p: defaultHandlers.div,
  menu: defaultHandlers.ul,
  rp: () => undefined,
  rt: (_, node) => ({ type: "text", value: `(${wordsOf(node)})` }),
  a: (state, node) => (node.properties.href ? defaultHandlers.a(state, node) : state.all(node)),
  ...Object.fromEntries(["code", "kbd", "samp", "tt", "var"].map((tag) => [tag, code])),
  pre: (state, node) => defaultHandlers.pre(state, withMarksTyped(node)),
};

/** Code cannot be marked inside, so a struck word or an exponent there is worth more than the font. */
function code(state: State, node: Element): ReturnType<Handle> {
  return holds(node, "del, sup, sub, x-footnote") ? state.all(node) : defaultHandlers.code(state, node);
}

const TYPED: Record<string, [string, string]> = { sup: ["^{", "}"], sub: ["_{", "}"], del: ["~~", "~~"] };

/** For where only plain text can stand: a block of code, and a picture's caption. */
function withMarksTyped(node: Element): Element {
  const children = node.children.map((child) => (child.type === "element" ? withMarksTyped(child) : child));
  const [open, close] = TYPED[node.tagName] ?? [];
  return { ...node, children: open && close ? [text(open), ...children, text(close)] : children };
}

/** 10^7 and H_2O, with braces where it would not be clear how far the script reaches. */
function script(sign: "^" | "_"): Handle {
  return (state, node, parent) => {
    const whole = wordsOf(node);
    const words = whole.trim();
    const siblings: readonly { type: string }[] = parent?.children ?? [];
    const at = siblings.indexOf(node);
    const [before = "", after = ""] = [at - 1, at + 1].map(
      (index) => siblings[index] && wordsOf(siblings[index] as ElementContent),
    );
    const isOrdinal = sign === "^" && /\d$/.test(before) && /^(?:st|nd|rd|th)$/.test(words);
    if (isOrdinal || /^[®™©°ºª]*$/.test(words) || holds(node, "x-footnote, img")) return state.all(node);
    const next = whole.endsWith(words) ? after : " ";
    const isClear = /^[+−-]?\d+$/.test(words)
      ? !/^[.,]?\d/.test(next)
      : words.length === 1 && !/^[\p{L}\d]/u.test(next);
    const inner = holds(node, "del, sup, sub") ? written(state.toFlow(state.all(node))) : words;
    return asWritten(whole.replace(words, () => (isClear ? `${sign}${inner}` : `${sign}{${inner}}`)));
  };
}

function holds({ children }: Element, selector: string): boolean {
  return children.some((child) => child.type === "element" && select(selector, child) !== undefined);
}

function elementsIn(parent: Element, ...tags: string[]): Element[] {
  return parent.children.filter((child): child is Element => isTag(child, ...tags));
}

/** Longer than any cell of data. */
const PAGE_CHARACTERS = 1_000;

function table(state: State, node: Element): RootContent[] {
  const groups = [
    ...elementsIn(node, "thead"),
    node,
    ...elementsIn(node, "tbody"),
    ...elementsIn(node, "tfoot"),
  ];
  const rows = groups.flatMap((group) => elementsIn(group, "tr")).map((row) => elementsIn(row, "td", "th"));
  const blocksIn = (parent: Element) => state.toFlow(state.all(parent));
  const title = elementsIn(node, "caption").flatMap(blocksIn);
  const cells = rows.flat();
  const holdsPage = (cell: Element) =>
    (rows.length === 1 || wordsOf(cell).length > PAGE_CHARACTERS) && holds(cell, "h1, h2, h3, table, pre");
  if (cells.length === 1 || node.properties.role === "presentation" || cells.some(holdsPage))
    return [...title, ...cells.flatMap(blocksIn)];

  const grid = new Grid();
  for (const [row, inRow] of rows.entries()) {
    let column = 0;
    for (const cell of inRow) {
      while (grid.get(row, column) !== undefined) column++;
      const { rowSpan = 1, colSpan } = cell.properties;
      const left = rows.length - row;
      const span = {
        rows: Math.min(left, Math.max(0, Number(rowSpan)) || left),
        columns: Math.max(1, Number(colSpan) || 1),
      };
      grid.set(row, column, blocksIn(cell).map(withinCell).join("\n"), span);
    }
  }
  return [...title, { type: "html", value: grid.asTable() }];
}

/** A cell holds only lines. */
function withinCell(block: RootContent): string {
  if (block.type === "html")
    return block.value
      .replace(/^\|(?: --- \|)+\n?/m, "")
      .replace(/^\| | \|$/gm, "")
      .replace(/ \| /g, "; ")
      .replaceAll("\\|", "|");
  if (block.type === "code")
    return block.value
      .split("\n")
      .map((value) => value && written([{ type: "inlineCode", value }]))
      .join("\n");
  // Nothing opens a list or a heading in a cell, so a leading minus needs no escape.
  if (block.type === "heading" || block.type === "paragraph")
    return written([{ type: "paragraph", children: block.children }]).replace(
      /^(\d*)\\([-+#>.)=])/gm,
      "$1$2",
    );
  return written([block]);
}
