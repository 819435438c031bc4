import type { Element, Parents } from "hast";

const tags = (names: string): ReadonlySet<string> => new Set(names.split(" "));

/** The HTML that a lesson may use inside a line. */
export const INLINE_TAGS = tags(
  "a abbr b bdi br cite code del em i img ins kbd mark q s samp small span strong sub sup u var",
);

/** Blocks that hold one run of text, and no other block. */
const TEXT_TAGS = tags("p h1 h2 h3 h4 h5 h6 pre summary");

/** Blocks with rules of their own in XHTML, which become a `div` with the tag's name as its class. */
const STYLED_TAGS = tags("center dl dt dd figure figcaption section");

export const BLOCK_TAGS: ReadonlySet<string> = new Set([
  ...TEXT_TAGS,
  ...STYLED_TAGS,
  ...tags("blockquote details div hr ol ul li table caption thead tbody tfoot tr th td"),
]);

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
      class:
        calloutClass(properties) ??
        (STYLED_TAGS.has(tagName) ? tagName : text(properties.align, /^(?:center|right)$/)),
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

function calloutClass({ dataCallout: part }: Element["properties"]): string | undefined {
  if (!part) return undefined;
  return part === "title" ? "callout-title" : `callout ${part}`;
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

/** The children, less white space. */
export function contentOf({ children }: Parents) {
  return children.filter(
    (node) => node.type === "element" || (node.type === "text" && node.value.trim() !== ""),
  );
}

function isTag(node: Parents["children"][number] | undefined, tag: string): boolean {
  return node?.type === "element" && node.tagName === tag;
}
