import { markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter } from "@codemirror/lang-yaml";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { insertBlock, insertLink, toggleLines, toggleMark } from "../src/text-editor/formatting.ts";

/** The selection is between ‹ and ›. */
function after(command, written) {
  const selection = { anchor: written.indexOf("‹"), head: written.indexOf("›") - 1 };
  let state = EditorState.create({
    doc: written.replace(/[‹›]/g, ""),
    selection,
    extensions: yamlFrontmatter({ content: markdownLanguage }),
  });
  command({ state, dispatch: (transaction) => (state = transaction.state) });
  const { from, to } = state.selection.main;
  return `${state.sliceDoc(0, from)}‹${state.sliceDoc(from, to)}›${state.sliceDoc(to)}`;
}

const [bold, italic] = [toggleMark("**"), toggleMark("*")];

test.for([
  [bold, "a ‹wet clay› b", "a **‹wet clay›** b"],
  [bold, "a cl‹›ay", "a **cl‹›ay**"],
  [bold, "a ‹›", "a **‹›**"],
  [bold, "- ‹one\n\n- two›", "- **‹one**\n\n- **two›**"],
  [italic, "**‹clay›**", "***‹clay›***"],
  [toggleLines("## "), "Cl‹›ay", "## Cl‹›ay"],
  [toggleLines("1. "), "‹a\nb›", "1. ‹a\n2. b›"],
  [toggleLines("> "), "- ‹a\n\nb›", "> - ‹a\n> \n> b›"],
])("a tool that is used twice leaves the text as it was: %#", ([command, before, once]) => {
  expect(after(command, before)).toBe(once);
  expect(after(command, once)).toBe(before);
});

test.for([
  [bold, "a‹ clay ›b", "a **‹clay›** b"],
  [bold, "‹**clay**›", "‹clay›"],
  [toggleLines("- "), "1. ‹a\n2. b\n›c", "- ‹a\n- b\n›c"],
  [insertLink, "‹clay›", "[clay](‹›)"],
  [insertLink, "‹https://example.org›", "[‹›](https://example.org)"],
  [insertBlock("$$\n", "x", "\n$$"), "a‹›\nb", "a\n\n$$\n‹x›\n$$\n\nb"],
  [insertBlock("> ", "x", ""), "![A ‹›](a.png)", "![A ](a.png)\n\n> ‹x›\n\n"],
  [insertBlock("> ", "x", ""), "| ‹a› |\n| - |\n| b |\n\nc", "| a |\n| - |\n| b |\n\n> ‹x›\n\nc"],
  [insertBlock("> ", "x", ""), "```\na‹›\n```", "```\na\n```\n\n> ‹x›\n\n"],
  [insertBlock("$$\n", "x", "\n$$"), "a\n\n‹b^2\n›\nc", "a\n\n$$\n‹b^2›\n$$\n\nc"],
  [insertBlock("> ", "x", ""), "$$\n‹a›\n$$", "$$\na\n$$\n\n> ‹x›\n\n"],
  [insertBlock("> ", "x", ""), "`$$`‹›\n$$\na\n$$", "`$$`\n\n> ‹x›\n\n$$\na\n$$"],
  [insertBlock("> ", "x", ""), "‹›---\na: b\n---\n# T\n\nc", "---\na: b\n---\n# T\n\n> ‹x›\n\nc"],
])("a tool writes Markdown that means what it says: %#", ([command, before, result]) => {
  expect(after(command, before)).toBe(result);
});

test.for([
  "$$\na\n- b\n$$",
  "\\[\na\n\\]",
  "A $b + c$, ==d e== and [[f g]].",
  "```js\na\n\nb\n```",
  "    a\n    b",
  "| a | b |\n| - | - |\n| c | d |",
  "> [!tip]\n> a\n>\n> b",
  "1. a\n    - b\n\n    c",
  "A title\n---",
  "<table>\n<tr><td>a</td></tr>\n</table>",
])("a block goes after %j, wherever in it the cursor is", (whole) => {
  for (let at = 0; at <= whole.length; at++) {
    const before = `Up\n\n${whole.slice(0, at)}‹›${whole.slice(at)}\n\nDown`;
    expect(after(insertBlock("![", "x", "]()"), before)).toBe(`Up\n\n${whole}\n\n![‹x›]()\n\nDown`);
  }
});
