import { ensureSyntaxTree } from "@codemirror/language";
import {
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  type Line,
  type StateCommand,
} from "@codemirror/state";

// What the toolbar and the shortcuts do to Markdown. Each is one step to undo.

const AS_INPUT = { userEvent: "input.format", scrollIntoView: true };
/** What a line opens with that is not its words. */
const LINE_MARKS = /^[ \t>]*(?:#{1,6} +|[-*+] +(?:\[.\] +)?|\d+[.)] +)?/;

function linesOf({ doc }: EditorState, { from, to }: { from: number; to: number }): Line[] {
  // A selection that ends at the start of a line has none of it.
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
}

/** Puts `mark` around the selection, line by line, or around the word at the cursor. If it is there, takes it off. */
export function toggleMark(mark: string): StateCommand {
  const sign = mark.charAt(0);
  const runOf = (text: string) => [...text, ""].findIndex((character) => character !== sign);
  const backwards = (text: string) => [...text].reverse().join("");

  return ({ state, dispatch }) => {
    const change = state.changeByRange((range) => {
      const chosen = range.empty ? (state.wordAt(range.head) ?? range) : range;
      const spans = linesOf(state, chosen).flatMap((line) => {
        const start = Math.max(chosen.from, line.from + (LINE_MARKS.exec(line.text)?.[0].length ?? 0));
        const text = state.sliceDoc(start, Math.max(start, Math.min(chosen.to, line.to)));
        if (!chosen.empty && text.trim() === "") return [];
        const [first, last] = [start + text.length - text.trimStart().length, start + text.trimEnd().length];
        // Marks that were selected along with their words count as lying around them.
        const inner = first + runOf(text.trim());
        const innerEnd = Math.max(inner, last - runOf(backwards(text.trim())));
        const around = Math.min(
          runOf(backwards(state.sliceDoc(line.from, inner))),
          runOf(state.sliceDoc(innerEnd, line.to)),
        );
        const [from, to] = around > 0 ? [inner, innerEnd] : [first, last];
        // One star is italic, two are bold, and three are both.
        return [{ from, to, isMarked: mark === "*" ? around % 2 === 1 : around >= mark.length }];
      });
      const isOn = spans.every(({ isMarked }) => isMarked);
      const changes = state.changes(
        spans.flatMap(({ from, to, isMarked }): ChangeSpec[] => {
          if (isOn)
            return [
              { from: from - mark.length, to: from },
              { from: to, to: to + mark.length },
            ];
          return isMarked
            ? []
            : [
                { from, insert: mark },
                { from: to, insert: mark },
              ];
        }),
      );
      const [from = range.from, to = range.to] = [spans[0]?.from, spans.at(-1)?.to];
      if (from === to)
        return { changes, range: EditorSelection.cursor(from + (isOn ? -1 : 1) * mark.length) };
      const [start, end] = [changes.mapPos(from, 1), changes.mapPos(to, -1)];
      return {
        changes,
        range: range.empty
          ? EditorSelection.cursor(start + range.head - from)
          : EditorSelection.range(start, end),
      };
    });
    dispatch(state.update(change, AS_INPUT));
    return true;
  };
}

/** Opens each selected line with a heading's, a list's or a quotation's mark. If all have it, takes it off. */
export function toggleLines(mark: "## " | "### " | "- " | "1. " | "> "): StateCommand {
  const replaced = mark === "> " ? /^()((?:> ?)?)/ : /^([ \t>]*)((?:#{1,6} +|[-*+] +|\d+[.)] +)?)/;
  const kindOf = (written: string) =>
    written
      .trim()
      .replace(/\d+[.)]/, "1.")
      .replace(/[*+]/, "-");
  return ({ state, dispatch }) => {
    const all = linesOf(state, state.selection.main);
    const lines = all.filter(({ text }) => mark === "> " || all.length === 1 || text.trim() !== "");
    const openings = lines.map(({ from, text }) => {
      const [, margin = "", written = ""] = replaced.exec(text) ?? [];
      return { from: from + margin.length, to: from + margin.length + written.length, written };
    });
    const isOn = openings.every(({ written }) => kindOf(written) === mark.trim());
    const changes = state.changes(
      openings.map(({ from, to }, index) => ({
        from,
        to,
        insert: isOn ? "" : mark.replace("1", `${index + 1}`),
      })),
    );
    dispatch(state.update({ changes, selection: state.selection.map(changes, 1) }, AS_INPUT));
    return true;
  };
}

/** Selected words become the link's text, and a selected address its target. The cursor goes to what is missing. */
export const insertLink: StateCommand = ({ state, dispatch }) => {
  const { from, to } = state.selection.main;
  const selected = state.sliceDoc(from, to);
  const isAddress = /^https?:\/\/\S+$/.test(selected);
  const insert = isAddress ? `[](${selected})` : `[${selected}]()`;
  const anchor = isAddress || selected === "" ? from + 1 : from + insert.length - 1;
  dispatch(state.update({ changes: { from, to, insert }, selection: { anchor } }, AS_INPUT));
  return true;
};

/** What an empty line would break in two. */
const UNBREAKABLE =
  /^(?:Frontmatter|Image|Link|Table|FencedCode|CodeBlock|InlineCode|(?:Strong)?Emphasis|\w+Heading\d|Blockquote|ListItem|HTMLBlock)$/;
/** The editor's parser knows no formulas. Code comes first, so that a `$$` inside it opens none. */
const FORMULAS = /`[^`\n]+`|\$\$(?:(?!\n\s*\n).)*?\$\$|\\\[(?:(?!\n\s*\n).)*?\\\]/gs;

/** `at`, or else the end of the formula, table, code, callout or the like that is around it. */
function outside(state: EditorState, at: number): number {
  let place = at;
  for (const { index, 0: formula } of state.sliceDoc().matchAll(FORMULAS))
    if (index < at && at < index + formula.length) place = index + formula.length;
  const inner = ensureSyntaxTree(state, state.doc.length, 500)?.resolveInner(place);
  for (let node = inner ?? null; node; node = node.parent) if (UNBREAKABLE.test(node.name)) place = node.to;
  return place;
}

/** Where a block can go without cutting anything in two: at the end of the line of `at`, or of a later one. */
export function placeForBlock(state: EditorState, at: number): number {
  const { to } = state.doc.lineAt(at);
  const place = outside(state, to);
  return place > to ? placeForBlock(state, place) : to;
}

/** The line ends that set a block apart from the text around `from` and `to`. */
export function gapsAround(state: EditorState, from: number, to: number): [before: string, after: string] {
  const before = from === 0 ? 2 : (/\n*$/.exec(state.sliceDoc(Math.max(0, from - 2), from))?.[0].length ?? 0);
  const after = /^\n*/.exec(state.sliceDoc(to, to + 2))?.[0].length ?? 0;
  return ["\n".repeat(2 - before), "\n".repeat(2 - after)];
}

/** A block around the selection, or else around `sample`, which is then selected to be typed over. */
export function insertBlock(opening: string, sample: string, closing: string): StateCommand {
  return ({ state, dispatch }) => {
    const { main } = state.selection;
    // Words that are selected inside something else, such as the last block's sample, stay where they are.
    const wraps = !main.empty && [main.from, main.to].every((at) => outside(state, at) === at);
    const { from, to } = wraps ? main : EditorSelection.cursor(placeForBlock(state, main.to));
    // A line is selected with its line end, and an empty line would end a formula or a table.
    const selected = state.sliceDoc(from, to).replace(/^\n+|\n+$/g, "") || sample;
    const inside = opening.startsWith(">") ? selected.replaceAll("\n", "\n> ") : selected;
    const [before, after] = gapsAround(state, from, to);
    const anchor = from + before.length + opening.length;
    const changes = { from, to, insert: before + opening + inside + closing + after };
    dispatch(state.update({ changes, selection: { anchor, head: anchor + inside.length } }, AS_INPUT));
    return true;
  };
}
