// Free of Node's modules, so that the dashboard finds the very formulas that an export does.
import type { ElementContent, Parents } from "hast";

export interface Formula {
  /** As written, with its delimiters. */
  source: string;
  tex: string;
  /** On a line of its own. */
  display: boolean;
}

const FENCED_CODE = /^[ \t>*+\d.)-]*(?<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^[ \t>]*\k<fence>|(?![\s\S]))/;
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
