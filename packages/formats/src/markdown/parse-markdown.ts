import type { Root, RootContent } from "mdast";
import type { Extension as TreeExtension } from "mdast-util-from-markdown";
import type { Code, Construct, Extension, TokenizeContext } from "micromark-util-types";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";

// remark's time grows with the square of a text's lists, of a paragraph's marks and of a line's nesting. Each has a
// limit here, which ordinary writing either never reaches or cannot tell from none.

/** In characters: how much is parsed at a time. */
const PIECE = 16_000;
/** In lines. An item of a list, or a block in a quotation, that is longer is cut in two. */
const LARGEST_ITEM = 3_000;
/** A line counts as this long at least, since a piece of many tiny items is the slowest. */
const SHORTEST_LINE = 40;
/** About 1,000 words into a paragraph, a bare address is no longer made a link. */
const MOST_EVENTS = 4_000;
/** After this many in one paragraph, the rest of its marks are text. */
const MOST_MARKS = 500;
/** No list or quotation opens further into a line. */
const LAST_COLUMN = 100;

/** The labels of the links and footnotes that a text defines, which all of its pieces share. */
interface Labels {
  defined: string[];
  gfmFootnotes: string[];
}

/**
 * GitHub's Markdown as a tree, in time that is in proportion to its length. `without` names the micromark constructs
 * to read as plain text, and `more` adds syntax. Of a node's position only the lines are meaningful.
 */
export function parseMarkdown(
  markdown: string,
  without: readonly string[] = [],
  more: { syntax?: Extension[]; nodes?: TreeExtension[] } = {},
): Root {
  const text = markdown.replace(/\r\n?/g, "\n");
  const labels: Labels = { defined: [], gfmFootnotes: [] };
  const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).freeze();
  const { micromarkExtensions = [], fromMarkdownExtensions = [] } = parser.data();
  // These two are tried at every word and every line, and take half of the time of a text that cannot hold them.
  const off = [
    ...without,
    ...(text.includes("@") ? [] : ["emailAutolink"]),
    ...(text.includes("|") ? [] : ["table"]),
  ];
  for (const { text: inline = {} } of micromarkExtensions)
    for (const [code, constructs = []] of Object.entries(inline))
      inline[code] = [constructs]
        .flat()
        .filter(({ name = "" }) => !off.includes(name))
        .map((construct) => (construct.name?.endsWith("Autolink") ? earlyInParagraph(construct) : construct));
  micromarkExtensions.push(...(more.syntax ?? []), limits(off, labels));
  // GFM's second search for addresses is quadratic in a long word, and the first has found them.
  for (const extension of fromMarkdownExtensions.flat()) extension.transforms = [];
  fromMarkdownExtensions.push(...(more.nodes ?? []));

  const known: number[] = [];
  function parse(piece: string): Root {
    const tree = parser.parse(piece);
    known.push(labels.defined.length + labels.gfmFootnotes.length);
    return tree;
  }
  const tree = parseInPieces(text, parse);
  // A link is known for one only if its label is, and that may be defined in a later piece.
  return known[0] === known.at(-1) ? tree : parseInPieces(text, parse);
}

/** The last block of a piece may be unfinished, so the next piece begins with it. */
function parseInPieces(text: string, parse: (piece: string) => Root): Root {
  const lines = text.split(/(?<=\n)/);
  const textOf = (start: number, end: number) => lines.slice(start, end).join("");

  function endOfPiece(start: number): number {
    let end = start;
    for (let size = 0; end < lines.length && size < PIECE; end++)
      size += Math.max(SHORTEST_LINE, lines[end]?.length ?? 0);
    return end;
  }

  /** Where long code or a long table ends depends only on how it opened, so what lies between is not read again. */
  function endOfLongBlock(block: RootContent, reached: number): number {
    const opening = lines
      .slice(lineOf(block), lineOf(block) + 2)
      .map((line) => line.slice(0, PIECE).trimEnd());
    for (let start = reached; ; start = endOfPiece(start)) {
      const end = endOfPiece(start);
      if (end === lines.length || parse([...opening, textOf(start, end)].join("\n")).children.length > 1)
        return end;
    }
  }

  const blocks: RootContent[] = [];
  /** The items so far of a list or a quotation that goes on in the next piece. */
  let open: RootContent[] | undefined;
  for (let start = 0, end = endOfPiece(0); start < lines.length; ) {
    const tree = parse(textOf(start, end));
    if (start > 0) shiftLines(tree, start);
    const [first] = tree.children;
    const items = itemsOf(first);
    const siblings = tree.children.length === 1 && items ? items : tree.children;
    const last = siblings.at(-1);
    const canCut = end < lines.length && last && siblings.length > 1 && lineOf(last) > start;
    if (first && end < lines.length && !canCut && (!items || end - start < LARGEST_ITEM)) {
      end = items ? endOfPiece(Math.min(lines.length, 2 * end - start)) : endOfLongBlock(first, end);
      continue;
    }

    if (canCut) siblings.pop();
    const continued = items && open;
    continued?.push(...(items ?? []));
    blocks.push(...tree.children.slice(continued ? 1 : 0));
    open = canCut && siblings === items ? (continued ?? items) : undefined;
    start = canCut ? lineOf(last) : end;
    end = endOfPiece(start);
  }
  return { type: "root", children: blocks };
}

/** The line that a node starts on, counted from 0. */
export function lineOf({ position }: RootContent): number {
  return (position?.start.line ?? 1) - 1;
}

function itemsOf(node: RootContent | undefined): RootContent[] | undefined {
  return node?.type === "list" || node?.type === "blockquote" ? node.children : undefined;
}

function shiftLines(tree: Root, lines: number): void {
  visit(tree, ({ position }) => {
    if (!position) return;
    position.start.line += lines;
    position.end.line += lines;
  });
}

/** Each try at an address looks back over the whole paragraph. */
function earlyInParagraph({ name, previous, tokenize }: Construct): Construct {
  return {
    name,
    previous(code) {
      return this.events.length < MOST_EVENTS && previous?.call(this, code) !== false;
    },
    tokenize(effects, ok, nok) {
      return this.events.length < MOST_EVENTS ? tokenize.call(this, effects, ok, nok) : nok;
    },
  };
}

function limits(off: string[], labels: Labels): Extension {
  /** The tokenizer of the blocks inside the latest container. */
  let flow: TokenizeContext | undefined;
  const onBlock: Construct = {
    partial: true,
    tokenize(_effects, _ok, nok) {
      flow = this;
      return nok;
    },
  };

  const tooDeep = [...off, "list", "blockQuote", "gfmFootnoteDefinition"];
  const onLine: Construct = {
    tokenize(_effects, _ok, nok) {
      Object.assign(this.parser, labels);
      this.parser.constructs.disable.null = this.now().column > LAST_COLUMN ? tooDeep : off;
      // micromark takes indented code for a paragraph, which a list could follow only if it began at 1.
      if (flow?.currentConstruct?.name === "codeIndented") this.interrupt = false;
      return nok;
    },
  };

  const marks = new WeakMap<TokenizeContext, number>();
  const onMark: Construct = {
    tokenize(effects, ok, nok) {
      marks.set(this, (marks.get(this) ?? 0) + 1);
      if ((marks.get(this) ?? 0) <= MOST_MARKS) return nok;
      effects.enter("data");
      return function restOfLine(code) {
        // micromark's codes for the ends of lines are below -2.
        if (code === null || code < -2) {
          effects.exit("data");
          return ok(code);
        }
        effects.consume(code);
        return restOfLine;
      };
    },
  };

  const at = (characters: string, construct: Construct) =>
    Object.fromEntries([...characters].map((character) => [character.charCodeAt(0), construct]));
  return {
    document: { ...at(">*+-[0123456789", onLine), null: onLine },
    // -2 and -1 are micromark's codes for a tab.
    flowInitial: { ...at(" ", onBlock), [-2]: onBlock, [-1]: onBlock, null: onBlock },
    text: { ...at("*_~[]<", onMark), ...at("`", { ...onMark, previous: opensBackticks }) },
  };
}

/** Code opens only at the first of a run of backticks, so the parser must not be stopped at the others. */
function opensBackticks(this: TokenizeContext, before: Code): boolean {
  return before !== "`".charCodeAt(0) || this.events.at(-1)?.[1].type === "characterEscape";
}
