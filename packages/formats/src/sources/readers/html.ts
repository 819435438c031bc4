import type { Element, ElementContent, Parents, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { select, selectAll } from "hast-util-select";
import { toHtml } from "hast-util-to-html";
import { toString as wordsOf } from "hast-util-to-string";
import { h } from "hastscript";
import { keepInlinePicture } from "./inline-pictures.ts";
import { spelled } from "./lists.ts";
import { type Content, footnote, formula, isTag, type Marks, marked, picture, text } from "./markup.ts";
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
const STYLED = ["span", "font", "p", "li", "td"];
const NOTE_REFERENCE = 'sup > a[href*="#"], a[href*="#"]:has(> sup), a[role=doc-noteref]';

/** What a reader of the page would take from `content`, which is part of `tree`, made ready for `markdownOf`. */
export function contentOf(tree: Root, content: Parents, page: Page): Content {
  const { reading } = page;
  const classes = stylesByClass(tree);
  const { references, notes } = findNotes(tree, content);

  function within(parent: Parents): Content {
    return (parent.children as Content).flatMap((node) => {
      if (node.type !== "element") return node.type === "text" ? [node] : [];
      return notes.has(node) ? [] : convert(node);
    });
  }

  function convert(element: Element): Content {
    const { tagName, properties } = element;
    const names = classesOf(element);
    const style = [...names.map((name) => classes.get(name)), properties.style].join(";");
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
        return pictureOf(String(properties.dataSrc ?? properties.src ?? ""), element);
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
        return properties.type === "checkbox" || properties.type === "radio" ? [element] : [];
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
      case "pre":
        return [h("pre", h("code", { className: languageOf(element) }, within(element)))];
      default: {
        const isReference = tagName === "sup" && element.children.some((child) => references.has(child));
        const children = marked(within(element), STYLED.includes(tagName) ? marksOf(style) : {});
        // Google Docs wraps a whole document in one <b>, which would run its paragraphs together.
        const isWrapper =
          tagName === "span" ||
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
    return picture(reading.keepPicture(Buffer.from(file)), words.join("; "));
  }

  return unwrapped(within(content));
}

export function classesOf({ properties: { className } }: Element): string[] {
  return Array.isArray(className) ? className.map(String) : [];
}

/** Markdown would number its items 1, 2, 3, where the text speaks of (b). */
function lettered(list: Element): Element {
  const { type, start = 1 } = list.properties;
  if (!/^[ai]$/i.test(String(type))) return list;
  for (const [index, item] of list.children.filter((child) => isTag(child, "li")).entries()) {
    const opening = item.children.find((child) => child.type === "element" || wordsOf(child).trim());
    (isTag(opening, "p") ? opening : item).children.unshift(
      text(`${spelled(Number(start) + index, String(type))}. `),
    );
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

/** Google Docs and the programs that make e-books raise and strike text by a class, and not by a tag. */
function stylesByClass(tree: Root): Map<string, string> {
  const styles = new Map<string, string>();
  for (const rule of selectAll("style", tree).flatMap((sheet) => wordsOf(sheet).split("}"))) {
    const [selectors = "", declarations] = rule.split("{").slice(-2);
    for (const selector of selectors.split(",")) {
      const name = selector.trim().match(/^(?:span)?\.([\w-]+)$/)?.[1];
      if (name) styles.set(name, `${styles.get(name) ?? ""};${declarations}`);
    }
  }
  return styles;
}

function marksOf(style: string): Marks {
  return {
    struck: style.includes("line-through"),
    raised: /vertical-align\s*:\s*super/.test(style),
    lowered: /vertical-align\s*:\s*sub/.test(style),
  };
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
