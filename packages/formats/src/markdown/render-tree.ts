import type { Element, ElementContent, Parents, Properties, Root, RootContent } from "hast";
import { toString as plainText } from "hast-util-to-string";
import { visit } from "unist-util-visit";
import { svgAddress } from "./clean-svg.ts";
import { withoutComments } from "./comments.ts";
import { type Formula, formulaOf, splitFormulas } from "./formulas.ts";
import { decodePercent } from "./links.ts";
import { element } from "./markup.ts";
import { isMedia, watchAddress } from "./media.ts";
import { validTag } from "./valid-tag.ts";

declare module "hast" {
  interface RootData {
    /** What `readMarkdown` was unsure of, for `Place.note`. */
    doubts?: string[];
  }
}

/** Where a text is shown. It is all that differs between the dashboard and an export. */
export interface Place {
  /** An id inside the text is this, two hyphens and a number. */
  id: string;
  labels: { image: string; diagram: string; notes: string };
  /** The address from which to load a `data:` image or a file of the course, unless it is known to be no image. */
  imageAt(link: string): Promise<string | undefined>;
  /** The id of the page that a link to a file of the course leads to. */
  pageAt(link: string): string | undefined;
  /** Says what cannot be shown as it is, in words that follow the page's name: "links to …". */
  note(what: string): void;
}

interface Setting {
  place: Place;
  ids: Map<Element, string>;
  /** The id that each name in the text has become. */
  anchors: Map<string, string>;
  inLine: boolean;
  inLink: boolean;
}

const text = (value: string): ElementContent => ({ type: "text", value });

/** Makes a tree from `readMarkdown` safe to show and valid as XHTML, with its links, pictures and formulas in place. */
export function renderTree(tree: Root, place: Place): Promise<ElementContent[]> {
  const ids = new Map<Element, string>();
  const anchors = new Map<string, string>();
  visit(tree, "element", (node) => {
    const known = node.properties.id ?? node.properties.name;
    if (known === undefined || ["img", "pre", "code"].includes(node.tagName)) return;
    const own = `${place.id}--${ids.size + 1}`;
    ids.set(node, own);
    if (!anchors.has(String(known))) anchors.set(String(known), own);
    // Notes apps link to a heading by its words.
    const words = /^h\d$/.test(node.tagName) && plainText(node).trim().toLowerCase();
    if (words && !anchors.has(words)) anchors.set(words, own);
  });
  for (const doubt of tree.data?.doubts ?? []) place.note(doubt);
  return renderChildren(tree, "div", { place, ids, anchors, inLine: false, inLink: false });
}

/** A quiz's words are plain text, in which 2*3*4 is a sum, unless they hold a code block, a table or an image. */
export function hasBlocks(words: string): boolean {
  return /^\s*(?:```|~~~|\|.*\|\s*$)|!\[.*\][(\]]/m.test(words);
}

/** As in "Which is **not** a flour?", but not in `2**3**4` or `f(**a, **b)`. */
const BOLD = /(?<![A-Za-z\d*)])\*\*([\p{L}\d](?:[^*\n]*[^*\s(])?)\*\*(?![A-Za-z\d*])/u;

function withBold(words: string): ElementContent[] {
  return words
    .split(BOLD)
    .map((each, index) => (index % 2 ? element("strong", {}, [text(each)]) : text(each)));
}

/** Plain text, of which only the code, the formulas and bold words are set apart. */
export async function renderLine(line: string, place: Place): Promise<ElementContent[]> {
  const parts: ElementContent[] = [];
  for (const [index, words] of withoutComments(line)
    .split(/`([^`]+)`/)
    .entries()) {
    if (index % 2) parts.push(element("code", {}, [text(words)]));
    else
      for (const part of splitFormulas(words))
        parts.push(...(typeof part === "string" ? withBold(part) : [await renderFormula(part, place)]));
  }
  return parts;
}

async function renderChildren(parent: Parents, tag: string, setting: Setting): Promise<ElementContent[]> {
  const parts: ElementContent[] = [];
  for (const node of parent.children) {
    const part = await renderNode(node, { tag, node: parent }, setting);
    const fitsList = part.type === "element" ? part.tagName === "li" : plainText(part).trim() === "";
    parts.push(/^[ou]l$/.test(tag) && !fitsList ? element("li", { class: "stray" }, [part]) : part);
  }
  return parts;
}

async function renderNode(node: RootContent, parent: { tag: string; node: Parents }, setting: Setting) {
  if (node.type !== "element") return text(plainText(node));
  const { place, inLine, inLink } = setting;
  const { tagName, properties } = node;
  if (tagName === "math") return renderFormula(formulaOf(properties), place);
  if (tagName === "img") return renderImage(properties, setting);
  const language = inLine ? undefined : languageOf(node);
  const drawn = language && (await renderCode(plainText(node), language, place));
  if (drawn) return drawn;

  const valid = validTag(node, parent, inLine);
  const href = tagName === "a" && !inLink ? addressOf(properties.href, setting) : undefined;
  const tag = tagName === "a" && !href ? "span" : valid.tag;
  const inner = { ...setting, inLine: inLine || valid.holdsLine, inLink: inLink || tag === "a" };
  const attributes = { id: setting.ids.get(node), href, ...valid.attributes };
  const rendered = element(tag, attributes, await renderChildren(node, tag, inner));
  return tag === "table" ? element("div", { class: "table", tabindex: "0" }, [rendered]) : rendered;
}

/** A link to anything that a learner is not given would be dead, so only its words are kept. */
function addressOf(link: unknown, { place, anchors }: Setting): string | undefined {
  if (typeof link !== "string" || link === "") return undefined;
  if (link.startsWith("#")) {
    const id =
      anchors.get(link.slice(1)) ??
      anchors.get(decodePercent(link.slice(1)).toLowerCase()) ??
      anchors.get(decodePercent(link.slice(1)));
    return id && `#${id}`;
  }
  const page = place.pageAt(link);
  const address = webAddress(link) ?? (page && `#${page}`);
  if (!address) place.note(`links to ${decodePercent(link).slice(0, 200)}, which a learner could not open.`);
  return address;
}

/** A link to the web or to a mailbox, in the strict spelling that EPUB checks. Undefined for any other. */
export function webAddress(link: string): string | undefined {
  const absolute = link.startsWith("//") ? `https:${link}` : link;
  if (!URL.canParse(absolute)) return undefined;
  const { protocol, hostname, origin, pathname, search, hash } = new URL(absolute);
  const strict = (part: string) =>
    part.replace(/[^\w\-.~!$&'()*+,;=:@/?%]|%(?![\da-f]{2})/gi, encodeURIComponent);
  const rest = strict(pathname + search) + (hash && `#${strict(hash.slice(1))}`);
  if (protocol === "mailto:") return pathname ? protocol + rest : undefined;
  return /^https?:$/.test(protocol) && /^[a-z\d][a-z\d.-]*$/.test(hostname) ? origin + rest : undefined;
}

/**
 * An image of the course is shown. One on the web is never fetched or loaded, since a model can be talked into
 * writing any address: it becomes a link. Of any other, the description is left.
 */
async function renderImage(
  { src, alt, width, dataPlayer }: Properties,
  { place, inLink }: Setting,
): Promise<ElementContent> {
  const [link, description] = [String(src ?? ""), String(alt ?? "")];
  if (!link) return text(description);
  if (dataPlayer || isMedia(link)) return renderPlayer(link, description, place, inLink);
  const words = [text(description ? `${place.labels.image}: ${description}` : place.labels.image)];
  const href = webAddress(link);
  const own = href ? undefined : await place.imageAt(link);
  if (own) return element("img", { src: own, alt: description, width: width ? String(width) : undefined });

  if (href)
    place.note(`has an image on the web, ${href.slice(0, 200)}, which is linked to and not embedded.`);
  else place.note(`shows ${decodePercent(link).slice(0, 80)}, which is not a usable image of the course.`);
  return href && !inLink
    ? element("a", { class: "absent", href }, words)
    : element("span", { class: "absent" }, words);
}

/** A video, a recording or a frame. Nothing plays in a lesson, so one on the web is linked to. */
function renderPlayer(link: string, title: string, place: Place, inLink: boolean): Element {
  const address = webAddress(link);
  const href = address && watchAddress(address);
  const name = href ?? decodePercent(link).replace(/^.*\/|^\[\[|\]\]$/g, "");
  const what = "has a video, a recording or a frame";
  if (href) place.note(`${what}, ${href.slice(0, 200)}, which is linked to and not embedded.`);
  else place.note(`${what}, ${name.slice(0, 80)}, which is left out. Put it on the web, and link to it.`);
  const words = [text(`▶\uFE0E ${title || name.slice(0, 200)}`)];
  return href && !inLink
    ? element("a", { class: "media", href }, words)
    : element("span", { class: "absent" }, words);
}

/** The language that a block of code says it is in. */
function languageOf({ tagName, children: [code, other] }: Element): string | undefined {
  if (tagName !== "pre" || code?.type !== "element" || other) return undefined;
  return /^language-([\w+#-]+)/.exec(`${code.properties.className}`)?.[1]?.toLowerCase();
}

// Most courses have no code, no diagram and no formula, and never load the libraries that draw them.

async function renderCode(source: string, language: string, place: Place): Promise<Element | undefined> {
  if (language === "mermaid") return renderDiagram(source, place);
  // GitHub's other way to write a formula.
  if (language === "math")
    return element("p", {}, [await renderFormula({ source, tex: source.trim(), display: true }, place)]);
  const parts = (await import("./colour-code.ts")).colourCode(source, language);
  const code = parts && element("code", { dir: "ltr" }, parts);
  return code && element("pre", { class: "coloured", dir: "ltr", tabindex: "0" }, [code]);
}

/** Undefined for a diagram that cannot be drawn faithfully, which then stays as its source. */
async function renderDiagram(source: string, place: Place): Promise<Element | undefined> {
  const drawn = (await import("./draw-mermaid.ts")).drawMermaid(source);
  const src = drawn && (await place.imageAt(svgAddress(drawn.svg)));
  if (drawn && src) {
    const image = element("img", { class: "diagram", src, alt: `${place.labels.diagram}: ${drawn.words}` });
    return element("div", { class: "figure" }, [image]);
  }
  place.note("has a Mermaid diagram that could not be drawn, and is shown as its source.");
  return undefined;
}

async function renderFormula(formula: Formula, place: Place): Promise<ElementContent> {
  const math = (await import("./typeset.ts")).typeset(formula);
  if (!math)
    place.note(
      `has a formula that could not be typeset, and is shown as its source: ${formula.tex.slice(0, 80)}`,
    );
  return math ?? text(formula.source);
}
