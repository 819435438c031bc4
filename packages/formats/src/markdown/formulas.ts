import type { ElementContent, Parents } from "hast";
import { FENCED_CODE } from "../text/fenced-code.ts";

export interface Formula {
  /** As written, with its delimiters. */
  source: string;
  tex: string;
  /** On a line of its own. */
  display: boolean;
}

const FORMS = [
  // No formula holds a backtick or a blank line, so a stray delimiter reaches into no code or other paragraph.
  /\$\$(?<dollars>(?:\\[^`\n]|\\?\n(?![ \t>\r]*\n)|[^\\$`\n]){1,4000})\$\$/,
  // Inside a line, or around plain words, these are Markdown's escaped brackets: \[1\].
  /\\\[(?<=^[ \t>*-]*\\\[)(?![\p{L}\d ,.]*\\\])(?<brackets>(?:\n(?![ \t>\r]*\n)|[^`\n]){1,4000}?)\\\](?=[.,]?[ \t\r]*$)/u,
  /\\\((?<round>[^`\n]{1,1000}?)\\\)/,
  // Pandoc's rule, and a little more, so that "$5 to $10", "R$5" and "$HOME/$USER" stay as they are.
  /\$(?<![A-Za-z\d/$]\$)(?![\s$])(?<dollar>(?:\\[^`\n]|[^\\$`\n]){1,1000})(?<![\s/:_(["])\$(?!\d|[A-Z_{]{2})/,
];
const ESCAPED = /\\[\\$]/;
const PATTERN = new RegExp([FENCED_CODE, ...FORMS, ESCAPED].map(({ source }) => source).join("|"), "gmu");

/** A text as its formulas, and the words between them. */
export function splitFormulas(text: string): (string | Formula)[] {
  if (!/\$|\\[([]/.test(text)) return [text];
  const parts: (string | Formula)[] = [];
  let end = 0;
  for (const { 0: source, index, groups = {} } of text.matchAll(PATTERN)) {
    const { dollars, brackets, round, dollar } = groups;
    const tex = dollars ?? brackets ?? round ?? dollar;
    if (!tex?.trim()) continue;
    const before = text.slice(text.lastIndexOf("\n", index) + 1, index);
    if (before.trimStart().startsWith("|") && tex.includes(" | ")) continue;
    const unquoted = /^\s*>/.test(before) ? tex.replace(/\n[ \t]*>/g, "\n") : tex;
    const display = (dollars ?? brackets) !== undefined;
    parts.push(text.slice(end, index), { source, tex: unquoted.trim(), display });
    end = index + source.length;
  }
  return [...parts, text.slice(end)];
}

/**
 * Takes the formulas out of a Markdown text, whose parser would read their `*`, `_`, `|` and `\` as its own.
 * `putBack` then gives each a `math` element in the parsed tree, or in code and attributes its source again.
 */
export function setFormulasAside(markdown: string) {
  const formulas: Formula[] = [];
  let mark = "dogearformula";
  while (markdown.includes(mark)) mark += "q";
  const marks = new RegExp(`${mark}(\\d+)x`, "g");
  const text = splitFormulas(markdown)
    .map((part) => (typeof part === "string" ? part : `${mark}${formulas.push(part) - 1}x`))
    .join("");

  const asWritten = (words: string) =>
    words.replace(marks, (_, index: string) => formulas[Number(index)]?.source ?? "");

  function nodesOf(words: string): ElementContent[] {
    return words.split(marks).map((value, index) => {
      const formula = index % 2 ? formulas[Number(value)] : undefined;
      if (!formula) return { type: "text", value };
      const { source, tex, display } = formula;
      const properties = { source, tex, display: display ? "block" : "inline" };
      const children = [{ type: "text" as const, value: source }];
      return { type: "element", tagName: "math", properties, children };
    });
  }

  function putBack(parent: Parents, inCode = false): void {
    if (formulas.length === 0) return;
    parent.children = parent.children.flatMap((node): ElementContent[] => {
      if (node.type === "text")
        return inCode ? [{ ...node, value: asWritten(node.value) }] : nodesOf(node.value);
      if (node.type !== "element") return [];
      for (const [name, value] of Object.entries(node.properties))
        if (typeof value === "string") node.properties[name] = asWritten(value);
      putBack(node, inCode || /^(?:pre|code|kbd|samp)$/.test(node.tagName));
      return [node];
    });
  }

  return { text, putBack };
}

/** The formula of a `math` element that `putBack` made. */
export function formulaOf({ source, tex, display }: Record<string, unknown>): Formula {
  return { source: String(source), tex: String(tex), display: display === "block" };
}

const stroke = (towards: string) =>
  `linear-gradient(to ${towards}, transparent calc(50% - 0.04em), currentColor 0, currentColor calc(50% + 0.04em), transparent 0)`;

/** Only a maths font stretches a brace. Chromium has no `menclose`, and would show a cancelled term as standing. */
export const FORMULA_STYLE = `
math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre", math; }
mtd { padding: 0.5ex 0.4em; }
math[display="block"] { margin: 0.8em 0; padding: 0.15em 0; overflow-x: auto; overflow-y: hidden; }
mtd.tml-left { text-align: left; text-align: -webkit-left; }
mtd.tml-right { text-align: right; text-align: -webkit-right; }
.tml-vec { font-size: 0.75em; }
@supports not (-moz-appearance: none) {
  menclose { -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  menclose[notation~="top"], menclose[notation~="longdiv"] { padding-top: 0.1em; border-top: 0.06em solid; }
  menclose[notation~="longdiv"] { padding-left: 0.3em; border-left: 0.06em solid; }
  menclose[notation~="bottom"] { padding-bottom: 0.1em; border-bottom: 0.06em solid; }
  menclose[notation~="box"], menclose[notation~="circle"] { padding: 0.2em; border: 0.06em solid; }
  menclose[notation~="circle"] { border-radius: 50%; }
  menclose[notation~="downdiagonalstrike"] { background: ${stroke("top right")}; }
  menclose[notation~="horizontalstrike"] { background: ${stroke("top")}; }
  menclose[notation~="updiagonalstrike"] { background: ${stroke("top left")}; }
}
.tml-cancelto { display: none; }
mrow.menclose { background: ${stroke("top left")}; }
`;
