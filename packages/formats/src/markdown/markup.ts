import type { Element, ElementContent, Nodes } from "hast";

/** Text that is both HTML and well-formed XML, and so needs no more escaping. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write NUL, most control characters or half a surrogate pair, not even as a reference. */
function xmlCharacters(text: string): string {
  return text.toWellFormed().replace(/(?![\t\n\r])\p{Cc}|\p{Noncharacter_Code_Point}/gu, "\uFFFD");
}

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (part === false || part === undefined) return "";
  if (typeof part === "object") return part.map(textOf).join("");
  return xmlCharacters(String(part)).replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

/** A template in which every value is escaped unless it is already Markup. Attributes take double quotes. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, index) => string + textOf(parts[index])).join(""));
}

export const XML_DECLARATION = markup`<?xml version="1.0" encoding="UTF-8"?>`;

/** An element of a rendered tree, whose properties go by the names of their attributes. */
export function element(
  tagName: string,
  properties: Record<string, string | undefined>,
  children: ElementContent[] = [],
): Element {
  return { type: "element", tagName, properties, children };
}

/** Writes a rendered tree. rehype-stringify leaves quotes and control characters in text, and so writes no XML. */
export function markupOf(node: Nodes | Nodes[]): Markup {
  if (Array.isArray(node)) return markup`${node.map(markupOf)}`;
  if (node.type !== "element") return markup`${node.type === "text" && node.value}`;
  const { tagName: tag, properties, children } = node;
  const attributes = Object.entries(properties).map(
    ([name, value]) => typeof value === "string" && markup` ${name}="${value}"`,
  );
  if (/^(?:br|hr|img)$/.test(tag)) return markup`<${tag}${attributes}/>`;
  return markup`<${tag}${attributes}>${markupOf(children)}</${tag}>`;
}
