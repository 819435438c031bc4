import { type SaxesAttributeNS, SaxesParser } from "saxes";
import { type Markup, markup } from "./markup.ts";

export const SVG = "image/svg+xml";

const NAMESPACE = "http://www.w3.org/2000/svg";
const XHTML = "http://www.w3.org/1999/xhtml";
const DROPPED = /^(?:script|metadata|set|animate.*|iframe|object|embed|link|img|audio|video|form)$/i;
const OUTSIDE_STYLE =
  /@import\s*(?:url\([^)]*\)|"[^"]*"|'[^']*')[^;]*;?|url\((?!\s*["']?(?:#|data:))[^)]*\)/gi;

/**
 * A drawing without its editor's notes, its scripts and whatever it would fetch, none of which an EPUB may have.
 * Undefined for anything that is not well-formed SVG.
 */
export function cleanSvg(text: string): string | undefined {
  const source = text.trimStart();
  if (!source.startsWith("<") || !source.includes("<svg")) return undefined;

  const parser = new SaxesParser({ xmlns: true });
  const parts: Markup[] = [];
  const open: { tag: string; namespace: string; kept: boolean }[] = [];
  parser.on("doctype", (doctype) => {
    // Illustrator names its namespaces through entities. One that refers to another is not expanded.
    for (const [, name = "", value = ""] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+"([^"&<]{0,200})"/g))
      parser.ENTITIES[name] = value;
  });
  parser.on("opentag", ({ local: tag, uri, attributes }) => {
    const [around, namespace] = [open.at(-1), uri || NAMESPACE];
    const isKnown = [NAMESPACE, XHTML].includes(namespace) && !DROPPED.test(tag);
    const links = Object.values(attributes).filter(({ local }) => local === "href");
    const isLost = /^(?:image|use)$/.test(tag) && !links.some(({ value }) => isInside(value));
    const kept = around ? around.kept && isKnown && !isLost : tag === "svg";
    open.push({ tag: tag === "a" && namespace === NAMESPACE ? "g" : tag, namespace, kept });
    const declarations = [
      namespace !== around?.namespace && markup` xmlns="${namespace}"`,
      !around && markup` xmlns:xlink="http://www.w3.org/1999/xlink"`,
    ];
    if (kept)
      parts.push(
        markup`<${open.at(-1)?.tag}${declarations}${Object.values(attributes).map(writeAttribute)}>`,
      );
  });
  for (const event of ["text", "cdata"] as const) {
    parser.on(event, (text) => {
      const { tag, kept } = open.at(-1) ?? {};
      if (kept) parts.push(markup`${tag === "style" ? text.replace(OUTSIDE_STYLE, withoutAddress) : text}`);
    });
  }
  parser.on("closetag", () => {
    const { tag, kept } = open.pop() ?? {};
    if (kept) parts.push(markup`</${tag}>`);
  });

  try {
    parser.write(source).close();
  } catch {
    return undefined;
  }
  return parts.length > 0 ? markup`${parts}`.text : undefined;
}

/** A drawing as the address of an image. There it is only a picture, and no part of the page. */
export function svgAddress(text: string): string {
  return `data:${SVG},${encodeURIComponent(cleanSvg(text) ?? text.toWellFormed())}`;
}

function isInside(link: string): boolean {
  return /^(?:#|data:image\/)/.test(link);
}

function withoutAddress(style: string): string {
  return style.startsWith("@") ? "" : "none";
}

function writeAttribute({ name, local, value }: SaxesAttributeNS): Markup | false {
  if (local === "href") return isInside(value) && markup` ${name === local ? name : "xlink:href"}="${value}"`;
  const isKept = name === "xml:space" || !/^(?:on|data-|xmlns|(?:content|version|target)$)|:/i.test(name);
  return isKept && markup` ${name}="${value.replace(OUTSIDE_STYLE, withoutAddress)}"`;
}
