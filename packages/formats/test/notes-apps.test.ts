import { expect, test } from "vitest";
import { withoutComments } from "../src/markdown/comments.ts";
import { findHeadings } from "../src/markdown/find-headings.ts";
import { linkedPage } from "../src/markdown/links.ts";
import { markupOf } from "../src/markdown/markup.ts";
import { readMarkdown } from "../src/markdown/read-markdown.ts";
import { renderLine, renderTree } from "../src/markdown/render-tree.ts";
import { readBlocks } from "../src/quality/read-blocks.ts";

const LABELS = { image: "Image", diagram: "Diagram", notes: "Notes", warning: "Aviso" };

function placeOf(notes = []) {
  return {
    id: "p",
    labels: LABELS,
    imageAt: async (link) => link,
    pageAt: (link) => (link === "[[Wedging]]" ? "wedging" : undefined),
    note: (what) => notes.push(what),
  };
}

async function shown(markdown, notes = []) {
  const { text } = markupOf(await renderTree(readMarkdown(markdown, LABELS), placeOf(notes)));
  return text
    .replace(/ (?:dir|tabindex)="\w+"/g, "")
    .replace(/(?:\n *)*(<\/?(?!code|span)\w+[^>]*>)(?:\n *)*/g, "$1");
}

test.for([
  "a %% SECRET %% b",
  "a%%SECRET%%b",
  "a\\\\%% SECRET %%",
  "%%\nSECRET\n\n# SECRET\n\n- SECRET\n%%",
  "%% SECRET\n\nSECRET %%",
  "Words %% SECRET\n\nSECRET %% words",
  "# Title %% SECRET %%",
  "> [!tip] Title %% SECRET %%\n> %%\n> SECRET\n>\n> SECRET\n> %%",
  "- a\n    - b %% SECRET %%\n\n\t%% SECRET %%",
  "| a |\n|---|\n| %% SECRET | SECRET %% |",
  "![a %% SECRET %%](a.png '%% SECRET %%') [[Wedging|a %% SECRET %%]]",
  "<div>\n%% SECRET %%\n</div>",
  "<aside>\n%% SECRET\n</aside> %%",
  "<details>\n<summary>a</summary>\n\n    b %% SECRET %%\n\n</details>",
  "!!! note\n\n    b %% SECRET %%",
  "$x %% SECRET $ %% y$",
  "%% a ` SECRET %% and %% SECRET %% `code`",
  "%%\n```\nSECRET\n%%\n\n%% SECRET %%",
  "- a ` b\n- %% SECRET %% c `",
  "`%%` %% SECRET %% <!-- %% --> %% SECRET %%",
  "I am 100%% sure.\n\n%% SECRET %%",
  "Type %% here.\n\nLater %% SECRET %%",
  "Type %% here.\n\n%% SECRET %%\n\nOr %% there.",
  "%%SECRET\n\nSECRET%%\n\nType %% here.",
  "%%time is a magic.\n\n%% SECRET %%",
  "a\r\n\r\n%%\r\nSECRET\r\n\r\n%%\r\n",
  `${"*a* ".repeat(300)} %% SECRET %%`,
  "%% ` SECRET %%\n\n".repeat(30),
])("a private comment is hidden, and what follows it is not: %j", async (markdown) => {
  const html = await shown(`${markdown}\n\nThe end.`);
  expect(html).not.toContain("SECRET");
  expect(html).toContain("<p>The end.</p>");
});

test("a comment that is never closed hides the rest of a page, and the exporter is told", async () => {
  const notes = [];
  expect(await shown("Shown.\n\n%% SECRET\n\nSECRET", notes)).toBe("<p>Shown.</p>");
  expect(notes).toEqual(["has a %% comment that is never closed, so all that follows it is left out."]);
  const line = async (words) => markupOf(await renderLine(words, placeOf())).text;
  expect(await line("Which is **not** 2**3**4, f(**a, **b) or **绿茶**吗?")).toBe(
    "Which is <strong>not</strong> 2**3**4, f(**a, **b) or <strong>绿茶</strong>吗?",
  );
  expect([await line("%% (modulo)"), await line("Yes %% SECRET %%")]).toEqual(["%% (modulo)", "Yes "]);
});

test.for([
  "`a %% b` and ``c %% d``",
  "```mermaid\n%% one\n%% two\n```",
  "- a\n\n  ~~~\n  %% one %%\n  ~~~",
  "    %% indented %%",
  "<pre>\n%% a %%\n</pre>",
  "<code>%%</code> or <code>%%</code>",
  "7 %% 2 is 1, and 8 %% 2 is 0.",
  "\\%% a \\%%",
])("%% in code, or as an operator, is no comment: %j", (markdown) => {
  expect(withoutComments(markdown)).toBe(markdown);
});

const tip = (inside) => `<blockquote class="callout tip"><p class="callout-title">${inside}</blockquote>`;

test.for([
  [
    "**注意：**绿茶，**第一步（烧水）**要",
    "<p><strong>注意：</strong>绿茶，<strong>第一步（烧水）</strong>要</p>",
  ],
  ["は*「茶」*です~~（旧）~~の", "<p>は<em>「茶」</em>です<del>（旧）</del>の</p>"],
  ["**물(水)**은", "<p><strong>물(水)</strong>은</p>"],
  ["- a\n%% b %%\n- c", "<ul><li>a</li><li>c</li></ul>"],
  ["==a **b**==, 要==用==水", "<p><mark>a <strong>b</strong></mark>, 要<mark>用</mark>水</p>"],
  [
    "[[Wedging|notes]] [[Wedging#Why]]",
    '<p><a href="#wedging">notes</a> <a href="#wedging">Wedging › Why</a></p>',
  ],
  ["[[drafts/Fees]] ![[Fees#^a1]]", "<p><span>Fees</span> <span>Fees</span></p>"],
  ["## Why so?\n[[#Why so?]]", '<h2 id="p--1">Why so?</h2><p><a href="#p--1">Why so?</a></p>'],
  ["![[my_a_b 1.png]]", '<p><img src="[[my_a_b 1.png]]" alt=""/></p>'],
  ["![[a/b.png|center|300x200]]", '<p><img src="[[a/b.png]]" alt="" width="300"/></p>'],
  ["![[b.png\\|A wheel|300]]", '<p><img src="[[b.png]]" alt="A wheel" width="300"/></p>'],
  [
    "![Wheel|30](b.png)![1984](c.png)",
    '<p><img src="b.png" alt="Wheel" width="30"/><img src="c.png" alt="1984"/></p>',
  ],
  ["Centre it. ^a1b2c3", "<p>Centre it.</p>"],
  ["> [!tip] Wet *hands*\n> Water.", tip("<strong>Wet <em>hands</em></strong></p><p>Water.</p>")],
  ["> [!hint]\n> - a", tip("<strong>Hint</strong></p><ul><li>a</li></ul>")],
  [":::tip[Wet]\nWater.\n:::", tip("<strong>Wet</strong></p><p>Water.</p>")],
  ['!!! tip "Wet"\n\n    Water.\n\nAfter.', `${tip("<strong>Wet</strong></p><p>Water.</p>")}<p>After.</p>`],
  [
    "> [!WARNING]  \n> Hot.",
    '<blockquote class="callout warning"><p class="callout-title"><strong>Aviso</strong></p><p>Hot.</p></blockquote>',
  ],
  [
    "> [!faq]- Why?\n> So.",
    '<details class="callout important"><summary class="callout-title"><strong>Why?</strong></summary><p>So.</p></details>',
  ],
  [
    "<aside>\n💡 **Wet** hands\n\n</aside>\nAfter *it*.",
    '<blockquote class="callout note"><p>💡 <strong>Wet</strong> hands</p></blockquote><p>After <em>it</em>.</p>',
  ],
  [
    '- Toggle\n    \n    <aside>\n    <img src="/icons/a.svg" width="40px" /> *Wet*\n    \n    </aside>',
    '<ul><li><p>Toggle</p><blockquote class="callout note"><p><em>Wet</em></p></blockquote></li></ul>',
  ],
  [
    "<details>\n<summary>1. **Why**?</summary>\n\t- a\n\t<details><summary>b</summary>*c*</details>\n</details>",
    "<details><summary><span><span></span>1. <strong>Why</strong>?</span></summary><ul><li>a</li></ul><details><summary><span>b</span></summary><p><em>c</em></p></details></details>",
  ],
  [
    "```JS\nlet a = '<b>'\n```",
    `<pre class="coloured"><code><span class="code-keyword">let</span> a = <span class="code-string">'&lt;b&gt;'</span>\n</code></pre>`,
  ],
  ["```glaze\nlet a\n```", "<pre><code>let a\n</code></pre>"],
  ["```\n<aside>\na\n</aside>\n```", "<pre><code>&lt;aside&gt;\na\n&lt;/aside&gt;\n</code></pre>"],
])("what a notes app wrote is shown as it meant it: %j", async ([markdown, html]) => {
  expect(await shown(markdown)).toBe(html);
});

test.for([
  "a == b and c == d, x==1 or y==2, a ==> b ==> c, ===d===",
  "x[[1]], y[[name]], [[1, 2], [3, 4]], [[ -f x ]], [[1, 2]]",
  "It is 2 ^10 or 2 ^1000",
  "The <video> and <aside> tags, up to </video>.",
  "<aside> opens one.",
  "!!! Mind the kiln",
])("what only looks like it stays as it is: %j", async (words) => {
  expect(await shown(words)).toContain(markupOf({ type: "text", value: words }).text);
});

test.for([
  [
    '<iframe title="Wheel" src="https://www.youtube.com/embed/a_1?si=x&amp;start=9"></iframe>',
    "https://www.youtube.com/watch?v=a_1&amp;t=9",
  ],
  [
    'See <video controls><source src="https://example.org/a.mp4">No *video*.</video>',
    "https://example.org/a.mp4",
  ],
  ["<audio controls>\n\n<source src='//example.org/a'>\n\n</audio>", "https://example.org/a"],
  ["<div><embed src=https://example.org/a.pdf></div>", "https://example.org/a.pdf"],
  ["![](https://youtu.be/a_1)", "https://youtu.be/a_1"],
  ["![[talk.mp3]]", undefined],
  ['<iframe src="javascript:alert(1)"></iframe>', undefined],
])("a player becomes a link if it is on the web, and is listed: %j", async ([markdown, address]) => {
  const notes = [];
  const html = await shown(markdown, notes);
  expect(/href="(.*?)"/.exec(html)?.[1]).toBe(address);
  expect(html).not.toMatch(/&lt;|<img|No /);
  expect(notes).toEqual([expect.stringMatching(address ? /linked to and not embedded/ : /is left out/)]);
});

test("a link finds its page by path, name or title, and the nearest of two", () => {
  const pages = ["a/Intro.md", "b/Intro.md", "b/1.2 Pão.md"].map((path, index) => ({
    path,
    title: `T${index}`,
  }));
  const links = [
    "[[intro]]",
    "[[a/Intro]]",
    "[[Vault/a/Intro.md]]",
    "[[1.2 Pão]]",
    "[[t0]]",
    "../a/Intro.md#x",
    "b/1.2%20P%C3%A3o.md",
  ];
  const found = (link) => linkedPage(pages, "b/from.md", link)?.title;
  expect(links.map(found)).toEqual(["T1", "T0", "T0", "T2", "T0", "T0", "T2"]);
  expect(["[[tro]]", "https://example.org/a/Intro.md", "//example.org/a/Intro.md"].filter(found)).toEqual([]);
});

test("the quality check and the search for headings, which feed fingerprints, read none of this", () => {
  const text = "# A ==b== %% c %%\n\n**注意：**绿茶 ![[d.png]]\n\n> [!tip] e";
  expect(readBlocks(text).map(({ text }) => text)).toEqual([
    "A ==b== %% c %%",
    "**注意：**绿茶 ![[d.png]]",
    "[!tip] e",
  ]);
  expect(findHeadings(text)[0].text).toBe("A ==b== %% c %%");
});
