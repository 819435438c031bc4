import type { Element, Parents } from "hast";
import { plainText } from "./parse-markdown.ts";
import { INLINE_TAGS, STYLED_TAGS, TEXT_TAGS } from "./tags.ts";

interface ValidTag {
  tag: string;
  attributes: Record<string, string | undefined>;
  /** No block may come inside it. */
  holdsLine: boolean;
}

/**
 * What an element has to be where it stands. A browser forgives an `li` outside a list, or a `div` inside a `b`;
 * one of them makes a whole EPUB invalid.
 */
export function validTag(node: Element, parent: { tag: string; node: Parents }, inLine: boolean): ValidTag {
  const { tagName, properties } = node;
  const tag = inLine && !INLINE_TAGS.has(tagName) ? "span" : blockTag(node, parent);
  const text = (value: unknown, pattern: RegExp) =>
    value !== undefined && pattern.test(String(value)) ? String(value) : undefined;
  const isCell = tag === "td" || tag === "th";
  return {
    tag,
    holdsLine: INLINE_TAGS.has(tag) || TEXT_TAGS.has(tag),
    attributes: {
      class: STYLED_TAGS.has(tagName) ? tagName : text(properties.align, /^(?:center|right)$/),
      // Code reads from the left in a course of any language.
      dir: tag === "pre" || tag === "code" ? "ltr" : text(properties.dir, /./),
      // A keyboard has to be able to scroll a long line.
      tabindex: tag === "pre" ? "0" : undefined,
      title: text(properties.title, /./),
      start: tag === "ol" ? text(properties.start, /^\d{1,9}$/) : undefined,
      colspan: isCell ? text(properties.colSpan, /^[1-9]\d?$/) : undefined,
      rowspan: isCell ? text(properties.rowSpan, /^[1-9]\d?$/) : undefined,
      open: tag === "details" && properties.open ? "open" : undefined,
    },
  };
}

function blockTag(node: Element, parent: { tag: string; node: Parents }): string {
  const { tagName } = node;
  const siblings = () => contentOf(parent.node);
  switch (tagName) {
    case "li":
      return parent.tag === "ul" || parent.tag === "ol" ? "li" : "div";
    case "details":
      return isTag(contentOf(node)[0], "summary") ? "details" : "div";
    case "summary":
      return parent.tag === "details" && siblings()[0] === node ? "summary" : "div";
    case "table":
      return contentOf(node).some((child, index) => index > 0 && isTag(child, "caption")) ? "div" : "table";
    case "caption":
      return parent.tag === "table" ? "caption" : "div";
    case "thead":
    case "tbody":
    case "tfoot":
      if (parent.tag !== "table") return "div";
      return tagName === "thead" && siblings().find((each) => !isTag(each, "caption")) === node
        ? "thead"
        : "tbody";
    case "tr":
      return parent.tag === "thead" || parent.tag === "tbody" ? "tr" : "div";
    case "td":
    case "th":
      return parent.tag === "tr" ? tagName : "div";
    default:
      return STYLED_TAGS.has(tagName) ? "div" : tagName;
  }
}

function contentOf({ children }: Parents) {
  return children.filter((node) => node.type === "element" || plainText(node).trim() !== "");
}

function isTag(node: Parents["children"][number] | undefined, tag: string): boolean {
  return node?.type === "element" && node.tagName === tag;
}
