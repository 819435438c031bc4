import type { Nodes } from "hast";
import { withoutComments } from "../markdown/comments.ts";
import { formulaOf } from "../markdown/formulas.ts";
import { readMarkdown } from "../markdown/read-markdown.ts";
import { hasBlocks } from "../markdown/render-tree.ts";
import { splitFrontMatter } from "../text/read-yaml.ts";

/**
 * The words that a reader of some Markdown can select, in which passages are found. A formula counts as its TeX, and a
 * picture or a diagram as nothing. The dashboard reads the same from its page.
 */
export function readWords(markdown: string): string {
  const { body } = splitFrontMatter(markdown.replace(/\r\n?/g, "\n"));
  return wordsIn(readMarkdown(body, { notes: "Notes" }));
}

/** The same of a quiz's question, which is mostly plain text. It is never empty, though a picture may be all there is. */
export function readQuestion(question: string): string {
  return (hasBlocks(question) ? readWords(question) : withoutComments(question)).trim() || "…";
}

function wordsIn(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (node.type === "element") {
    if (node.tagName === "math") return formulaOf(node.properties).tex;
    if (/^language-mermaid$/i.test(`${node.properties.className}`)) return "";
    if (/^(?:br|t[dh])$/.test(node.tagName)) return `${node.children.map(wordsIn).join("")} `;
  }
  return "children" in node ? node.children.map(wordsIn).join("") : "";
}
