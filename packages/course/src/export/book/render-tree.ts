import { unescape as decodePercent } from "node:querystring";
import Slugger from "github-slugger";
import type { Element, Parents, Root, RootContent } from "hast";
import { formulaOf } from "../../formulas/find-formulas.ts";
import { type Markup, markup } from "../markup.ts";
import { plainText } from "./parse-markdown.ts";
import { type Place, pathsMeant, webAddress } from "./place.ts";
import { renderFormula } from "./render-formula.ts";
import { renderDiagram, renderImage } from "./render-picture.ts";
import { validTag } from "./valid-tag.ts";

interface Setting {
  place: Place;
  ids: Map<Element, string>;
  /** The id that each name in the text has become. */
  anchors: Map<string, string>;
  /** 1 if the text has top-level headings of its own, which must go below the page's. */
  demote: number;
  inLine: boolean;
  inLink: boolean;
}

const HEADING = /^h([1-6])$/;

/** Writes a sanitised tree as markup that is valid XHTML too, with its links and images resolved. */
export function renderTree(tree: Root, place: Place): Promise<Markup> {
  const elements = elementsIn(tree);
  const slugger = new Slugger();
  const ids = new Map<Element, string>();
  const anchors = new Map<string, string>();
  for (const element of elements) {
    const { id, name } = element.properties;
    const known =
      id ?? name ?? (HEADING.test(element.tagName) ? slugger.slug(plainText(element)) : undefined);
    if (known === undefined || ["img", "pre", "code"].includes(element.tagName)) continue;
    const own = `${place.id}--${ids.size + 1}`;
    ids.set(element, own);
    if (!anchors.has(String(known))) anchors.set(String(known), own);
  }
  const demote = Number(elements.some(({ tagName }) => tagName === "h1"));
  return renderChildren(tree, "div", { place, ids, anchors, demote, inLine: false, inLink: false });
}

function elementsIn(parent: Parents): Element[] {
  return parent.children.flatMap((node) => (node.type === "element" ? [node, ...elementsIn(node)] : []));
}

async function renderChildren(parent: Parents, tag: string, setting: Setting): Promise<Markup> {
  const parts: Markup[] = [];
  for (const node of parent.children) {
    const part = await renderNode(node, { tag, node: parent }, setting);
    const isStray = /^[ou]l$/.test(tag) && part.text.trim() !== "" && !part.text.startsWith("<li");
    parts.push(isStray ? markup`<li class="stray">${part}</li>` : part);
  }
  return markup`${parts}`;
}

async function renderNode(node: RootContent, parent: { tag: string; node: Parents }, setting: Setting) {
  if (node.type !== "element") return markup`${plainText(node)}`;
  const { place, inLine, inLink } = setting;
  const { tagName, properties } = node;
  if (tagName === "math") return renderFormula(formulaOf(properties), place);
  if (tagName === "img") return renderImage(properties, place, inLink);
  const diagram = !inLine && isMermaid(node) && (await renderDiagram(plainText(node), place));
  if (diagram) return diagram;

  const valid = validTag(node, parent, inLine);
  const href = tagName === "a" && !inLink ? addressOf(properties.href, setting) : undefined;
  const tag =
    tagName === "a" && !href
      ? "span"
      : valid.tag.replace(HEADING, (_, level: string) => `h${Math.min(6, Number(level) + setting.demote)}`);
  const attributes = Object.entries({ id: setting.ids.get(node), href, ...valid.attributes }).map(
    ([name, value]) => value !== undefined && markup` ${name}="${value}"`,
  );
  if (tag === "br" || tag === "hr") return markup`<${tag}${attributes}/>`;

  const inner = { ...setting, inLine: inLine || valid.holdsLine, inLink: inLink || tag === "a" };
  const element = markup`<${tag}${attributes}>${await renderChildren(node, tag, inner)}</${tag}>`;
  return tag === "table" ? markup`<div class="table" tabindex="0">${element}</div>` : element;
}

function isMermaid({ tagName, children: [code] }: Element): boolean {
  return (
    tagName === "pre" &&
    code?.type === "element" &&
    /^language-mermaid$/i.test(`${code.properties.className}`)
  );
}

/** A link to anything that is not in the book would be dead, so only its words are kept. */
function addressOf(link: unknown, { place, anchors }: Setting): string | undefined {
  if (typeof link !== "string" || link === "") return undefined;
  if (link.startsWith("#")) {
    const id = anchors.get(link.slice(1)) ?? anchors.get(decodePercent(link.slice(1)));
    return id && `#${id}`;
  }
  const page = pathsMeant(place, link).flatMap((path) => place.pageIds.get(path) ?? [])[0];
  const address = webAddress(link) ?? (page && `#${page}`);
  if (!address) place.note(`links to ${decodePercent(link).slice(0, 200)}, which a learner could not open.`);
  return address;
}
