import type { Element, ElementContent, Parents, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { select, selectAll } from "hast-util-select";
import { toHtml } from "hast-util-to-html";
import { toString as wordsOf } from "hast-util-to-string";
import { h } from "hastscript";
import { classesOf, markFinder } from "./html-styles.ts";
import { keepInlinePicture } from "./inline-pictures.ts";
import { spelled } from "./lists.ts";
import { type Content, footnote, formula, isTag, marked, picture, text } from "./markup.ts";
import { texOfMathml } from "./mathml.ts";
import { LOST, type Reading } from "./reading.ts";

export interface Page {
  reading: Reading;
  /** The address that a link is written with, or nothing for one that would lead nowhere. */
  link(href: string): string | undefined;
  /** The path or address that a picture is shown by, or nothing for one that is lost. */
  picture(src: string): string | undefined;
}

export function parseHtml(html: string): Root {
  // XHTML may close any element in its opening tag, which HTML would leave open to the end of the page.
  const closed = html.replace(
    /<(title|script|style|a|span|div|p|t[dh]|[bi]|em|strong|su[bp]|iframe|textarea)(\s[^<>]*)?\/>/g,
    (tag, name: string) => (/=[^\s"']*\/>$/.test(tag) ? tag : `${tag.slice(0, -2)}></${name}>`),
  );
  return fromHtml(closed);
}

const NOT_CONTENT = ["head", "style", "template", "select", "dialog"];
/** What KaTeX and MathJax draw beside the formula itself, and the links that tools put beside headings and notes. */
const DECORATION =
  /^(?:katex-html|MathJax(?:_Preview|_Display|_SVG|_CHTML)?|mwe-math-fallback-.*|mw-editsection|mw-cite-backlink|headerlink|footnote-back(?:ref)?|linenos?)$/;
const EMPHASIS = ["b", "strong", "i", "em", "u", "mark", "font"];
/** What these say of their text is in its marks. */
const UNWRAPPED = ["span", "del", "s", "strike"];
const NOTE_REFERENCE = 'sup > a[href*="#"], a[href*="#"]:has(> sup), a[role=doc-noteref]';

/** What a reader of the page would take from `content`, which is part of `tree`, made ready for `markdownOf`. */
export function contentOf(tree: Root, content: Parents, page: Page): Content {
  const { reading } = page;
  const marksOf = markFinder(tree);
  const { references, notes } = findNotes(tree, content);

  function within(parent: Parents): Content {
    return (parent.children as Content).flatMap((node) => {
      if (node.type !== "element") return node.type === "text" ? [node] : [];
      return notes.has(node) ? [] : convert(node);
    });
  }

  function convert(element: Element): Content {
    const { struck, ...heights } = marksOf(element);
    const content = marked(unmarked(element), heights);
    return struck ? content.flatMap(struckOut) : content;
  }

  function unmarked(element: Element): Content {
    const { tagName, properties } = element;
    const names = classesOf(element);
    if (isTag(element, "math", "m:math", "mml:math"))
      return formula(texOfMathml(toHtml(element), reading), properties.display === "block");
    if (NOT_CONTENT.includes(tagName) || names.some((name) => DECORATION.test(name))) return [];
    if (properties.hidden === true || /display\s*:\s*none/.test(String(properties.style))) {
      // Pages hide a formula's MathML behind a picture of it.
      const formulas = selectAll("math", element).flatMap(convert);
      if (formulas.length === 0 && wordsOf(element).trim()) reading.lose(LOST.hiddenText);
      return formulas;
    }
    if (references.has(element)) {
      const note = references.get(element);
      references.delete(element);
      return [note ? footnote(within(note)) : text(`[${wordsOf(element).replace(/[[\]]/g, "").trim()}]`)];
    }
    switch (tagName) {
      case "script":
        return String(properties.type).startsWith("math/tex")
          ? formula(wordsOf(element), String(properties.type).includes("display"))
          : [];
      case "img":
        return pictureOf(
          String(
            properties.dataSrc ?? properties.src ?? String(properties.srcSet ?? "").match(/\S*[^\s,]/) ?? "",
          ),
          element,
        );
      case "svg":
        return drawingOf(element);
      case "video":
      case "audio":
        reading.lose(LOST.media);
        return [];
      case "iframe":
      case "object":
      case "embed":
      case "canvas":
        reading.lose(LOST.objects);
        return [];
      case "noscript":
        return selectAll("img", element).flatMap(convert);
      case "button":
        // The question of a folded answer is often a button.
        return properties.ariaExpanded || properties.ariaControls ? within(element) : [];
      case "input":
        return /^(?:checkbox|radio)$/.test(String(properties.type))
          ? [text(properties.checked ? "☒ " : "☐ ")]
          : [];
      case "a": {
        if (/^\s*[↩↑¶#§^]\ufe0e?\s*$/.test(wordsOf(element))) return [];
        const href = String(properties.href ?? "");
        return [
          h(
            "a",
            { href: /^\s*(?:#|data:|javascript:|$)/i.test(href) ? undefined : page.link(href) },
            within(element),
          ),
        ];
      }
      case "ol":
        return [lettered({ ...element, children: within(element) })];
      case "td": {
        const children = within(element);
        const isBlank = !children.some((child) => wordsOf(child).trim() || select("img", child));
        return [{ ...element, children: isBlank ? [text(iconIn(element))] : children }];
      }
      case "pre":
        return [h("pre", h("code", { className: languageOf(element) }, within(element)))];
      default: {
        const isReference = tagName === "sup" && element.children.some((child) => references.has(child));
        const children = within(element);
        // Google Docs wraps a whole document in one <b>, which would run its paragraphs together.
        const isWrapper =
          UNWRAPPED.includes(tagName) ||
          (EMPHASIS.includes(tagName) && children.some((child) => isTag(child, ...BLOCKS)));
        return isReference || isWrapper ? children : [{ ...element, children }];
      }
    }
  }

  function pictureOf(src: string, { properties: { alt, width } }: Element): Content {
    const description = String(alt ?? "");
    if (src === "" || Number(width) <= 1) return picture(undefined, description);
    return picture(/^\s*data:/i.test(src) ? keepInlinePicture(src, reading) : page.picture(src), description);
  }

  function drawingOf(svg: Element): Content {
    const { xLinkHref, href = xLinkHref } = select("image", svg)?.properties ?? {};
    if (href) return pictureOf(String(href), svg);
    const isIcon =
      svg.properties.ariaHidden === "true" ||
      Number.parseFloat(String(svg.properties.width)) <= 32 ||
      select("use:only-child", svg);
    if (isIcon) return [];
    const file = toHtml(
      { ...svg, properties: { ...svg.properties, xmlns: "http://www.w3.org/2000/svg" } },
      { space: "svg" },
    );
    const words = selectAll("title, desc, text", svg).map((each) => wordsOf(each).trim());
    return picture(
      reading.keepPicture(Buffer.from(file)),
      [svg.properties.ariaLabel ?? [], words].flat().join("; "),
    );
  }

  return unwrapped(within(content));
}

/** Markdown strikes only within a line, so the mark goes inside each paragraph, item and cell. */
function struckOut(node: ElementContent): Content {
  if (!isTag(node, ...BLOCKS, ...PARTS_OF_BLOCKS))
    return node.type === "text" && node.value.trim() === "" ? [node] : marked([node], { struck: true });
  return [{ ...node, children: node.children.flatMap(struckOut) }];
}

/** A table of features says yes and no with icons, which are decoration anywhere else. */
function iconIn(cell: Element): string {
  const names = selectAll("i, span, svg", cell).map((icon) => {
    const { ariaLabel, title } = icon.properties;
    const drawn = classesOf(icon)
      .join(" ")
      .match(/\b(?:check|tick|times|xmark|cross|close|minus)\b/);
    return String(
      ariaLabel ??
        title ??
        ((icon.tagName === "svg" && wordsOf(icon).trim()) || (drawn ? `(${drawn[0]})` : "")),
    );
  });
  return names.find(Boolean) ?? "";
}

/** Markdown would number its items 1, 2, 3, where the text speaks of (b), or counts down. */
function lettered(list: Element): Element {
  const items = list.children.filter((child) => isTag(child, "li"));
  const { type, reversed, start = reversed ? items.length : 1 } = list.properties;
  const skips = items.some(({ properties: { value } }, at) => value && Number(value) !== Number(start) + at);
  if (!/^[ai]$/i.test(String(type)) && !reversed && !skips) return list;
  let next = Number(start);
  for (const item of items) {
    const number = Number(item.properties.value ?? next);
    next = number + (reversed ? -1 : 1);
    const opening = item.children.find((child) => child.type === "element" || wordsOf(child).trim());
    (isTag(opening, "p") ? opening : item).children.unshift(text(`${spelled(number, String(type))}. `));
  }
  return { ...list, tagName: "ul" };
}

function languageOf(pre: Element): string[] {
  return [pre, ...selectAll("code", pre)].flatMap(classesOf).filter((name) => name.startsWith("language-"));
}

/** The links to footnotes, each with its note if that is on this page. */
function findNotes(tree: Root, content: Parents) {
  const byId = new Map(
    selectAll("li[id], aside[id], p[id], div[id]", tree).map((each) => [`#${each.properties.id}`, each]),
  );
  const references = new Map<ElementContent, Element | undefined>();
  const notes = new Set<Element>();
  for (const link of selectAll(NOTE_REFERENCE, content)) {
    if (!/^[\s[(]*(?:\d{1,4}|[a-z*†‡])[\s\])]*$/.test(wordsOf(link))) continue;
    const note = byId.get(String(link.properties.href));
    // A note that opens with a link back to its paragraph must not swallow that paragraph.
    const isNote =
      note &&
      (note.tagName === "li" || note.tagName === "aside" || /note|^fn/i.test(String(note.properties.id)));
    references.set(link, isNote ? note : undefined);
    if (isNote) notes.add(note);
  }
  return { references, notes };
}

const WRAPPERS = ["html", "body", "main", "article", "section", "div", "header", "footer", "aside", "form"];
const BLOCKS = [
  ...WRAPPERS,
  "p",
  "h1",
  "h2",
  "h3",
  "h4",
  "h5",
  "h6",
  "ul",
  "ol",
  "dl",
  "pre",
  "table",
  "blockquote",
  "figure",
  "hr",
];

const PARTS_OF_BLOCKS = [
  "li",
  "dt",
  "dd",
  "caption",
  "thead",
  "tbody",
  "tfoot",
  "tr",
  "td",
  "th",
  "figcaption",
  "details",
  "summary",
];

/** A flat run of blocks, so that a footnote can follow its own paragraph. */
function unwrapped(nodes: Content): Content {
  const blocks: Content = [];
  let loose: Element | undefined;
  for (const node of nodes) {
    if (isTag(node, ...BLOCKS)) {
      loose = undefined;
      for (const block of WRAPPERS.includes(node.tagName) ? unwrapped(node.children) : [node])
        blocks.push(block);
    } else if (loose) loose.children.push(node);
    else if (node.type !== "text" || node.value.trim() !== "") {
      loose = h("div", node);
      blocks.push(loose);
    }
  }
  return blocks;
}
