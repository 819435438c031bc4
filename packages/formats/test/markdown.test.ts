import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { findHeadings, firstHeading } from "../src/markdown/find-headings.ts";
import { markupOf } from "../src/markdown/markup.ts";
import { parseMarkdown } from "../src/markdown/parse-markdown.ts";
import { readMarkdown } from "../src/markdown/read-markdown.ts";
import { readBlocks } from "../src/quality/read-blocks.ts";

const htmlOf = (text) => markupOf(readMarkdown(text, { notes: "Notes" }).children).text;
const withoutColumns = (tree) =>
  JSON.stringify(tree, (key, value) => (key === "position" ? value.start.line : value));

/** 40,000 characters, and so three pieces, in few enough lines to be quick. */
const many = (line) => line.replace("…", "x".repeat(400)).repeat(100);

test.for([
  ["paragraphs and headings", many("Title\n=====\n\n*Some* …\nwords\n\n")],
  ["one list", many("1. …\n   - inside\n")],
  ["one quotation", many("> …\n>\n")],
  ["one table", `| a | b |\n|---|--:|\n${many("| … | `2` |\n")}`],
  ["code that looks like Markdown", `\`\`\`md\n${many("# …\n\n- a\n\n")}\`\`\``],
  ["a comment", `<!--\n${many("…\n\n")}-->`],
  ["an image's bytes", `![a](data:image/png;base64,${many("…")})`],
])("a long text is read in pieces as it would be whole: %s", ([, middle]) => {
  const text = `See [this][late] and that.[^1]\n\n${middle}\n\n# End\n\n[late]: https://example.org\n\n[^1]: A note.\n`;
  const whole = unified().use(remarkParse).use(remarkGfm).parse(text);
  expect(withoutColumns(parseMarkdown(text).children)).toBe(withoutColumns(whole.children));
});

test("marks and nesting beyond any writer's use stay as text, and what follows is read as usual", () => {
  const marks = htmlOf(`${"*a* ".repeat(10_000)}\n\n*b*`);
  expect(marks.match(/<em>a/g)).toHaveLength(250);
  expect(marks.match(/\*a\*/g)).toHaveLength(9_750);
  expect(marks).toContain("<em>b</em>");

  const nested = htmlOf(`${">".repeat(10_000)} a\n\n> b`);
  expect(nested.match(/<blockquote>/g)).toHaveLength(101);
  expect(nested).toContain("&gt;&gt; a");

  for (const tag of ["details", "b"]) {
    const unclosed = htmlOf(`${`<${tag}>\n`.repeat(5_000)}\n## After`);
    expect(unclosed.split(`&lt;${tag}&gt;`)).toHaveLength(4_971);
    expect(unclosed).toContain("After");
  }
  expect(htmlOf(`<ul>${"<li><b>a</b>".repeat(100)}</ul>`)).not.toContain("&lt;");
});

test("a numbered list goes on after indented code", () => {
  expect(parseMarkdown("Run:\n\n    make\n\n2. Wait").children[2]).toMatchObject({ type: "list", start: 2 });
});

test("the quality check counts footnotes, ticks and addresses as the characters that they are", () => {
  const blocks = readBlocks("- [x] **Go** to www.a.org[^1] ~b~ [c](file:///d)\n\n[^1]: A note.\n");
  expect(blocks.map(({ kind, text }) => [kind, text])).toEqual([
    ["bullet", "[x] Go to www.a.org[^1] ~b~ [c](file:///d)"],
    ["paragraph", "[^1]: A note."],
  ]);
});

test("headings keep their words as written, and HTML hides none", () => {
  const text = "[a]: b\nOne &amp; [a]\n===\n<div>\n## Two \\_\n";
  expect(findHeadings(text)).toEqual([
    { text: "One &amp; [a]", level: 1, start: 1, end: 3 },
    { text: "Two \\_", level: 2, start: 4, end: 5 },
  ]);
  expect(firstHeading(`\n# Title #\n${text}`)).toEqual({ text: "Title", level: 1, start: 1, end: 2 });
});

test("a run of backticks that nothing closes is text, though a shorter run follows it", () => {
  const [paragraph] = parseMarkdown("a ``` b `` c").children;
  expect(paragraph.children.map(({ type }) => type)).toEqual(["text"]);
});
