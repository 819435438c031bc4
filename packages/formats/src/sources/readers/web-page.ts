import type { Element, Parents, Root } from "hast";
import { matches, select, selectAll } from "hast-util-select";
import { h } from "hastscript";
import { contentOf, parseHtml } from "./html.ts";
import { classesOf } from "./html-styles.ts";
import { isTag } from "./markup.ts";
import { LOST, type Reader, type Reading, Unreadable } from "./reading.ts";
import { plainText } from "./text.ts";
import { markdownOf } from "./to-markdown.ts";

/** Where pages keep their content, the surest first. */
const MAIN = [
  "main, [role=main]",
  "article",
  "#content, #main, #main-content, .entry-content, .post-content",
];
const LONGEST_LABEL = 25;
const AROUND_ROLES = ["navigation", "banner", "contentinfo", "search", "dialog"];
const AROUND_NAMES =
  /^(?:(?:site|page|main|top|side|primary)[-_]?)?(?:nav(?:bar|igation|box)?|menu|sidebar|breadcrumbs?|cookies?(?:[-_].*)?|consent(?:[-_].*)?|share|social(?:[-_].*)?|comments|related(?:[-_].*)?|newsletter|ads?|advert(?:isement)?|toc|skip-link)$/i;

export const readWebPage: Reader = ({ bytes, address }, reading) => {
  const tree = parseHtml(plainText(bytes, reading));
  const base = resolved(String(select("base[href]", tree)?.properties.href ?? ""), address) ?? address;
  const link = (href: string) => resolved(href, base) ?? href;
  const picture = (src: string) => {
    // Whoever fetched a page fetches its pictures, and those beside a saved page are files of the course.
    if (address === undefined && /^(?:\w+:|\/)/.test(link(src))) reading.lose(LOST.linkedPictures);
    return link(src);
  };
  const title = select("head > title", tree)?.children ?? [];
  const hasScripts = select("script", tree) !== undefined;
  const main = mainContent(tree, reading);
  const blocks = contentOf(tree, main, { reading, link, picture });
  const markdown = markdownOf(blocks);
  if (markdown === "" && hasScripts) {
    const nextMove = "Open it in a browser, save or print it as a PDF, and add that.";
    throw new Unreadable("it has no text until its scripts have run", nextMove);
  }
  const needsTitle = markdown !== "" && title.length > 0 && !select("h1", main);
  return needsTitle ? `${markdownOf([h("h1", title)])}\n\n${markdown}` : markdown;
};

function resolved(href: string, base: string | undefined): string | undefined {
  return URL.canParse(href, base) ? new URL(href, base).href : undefined;
}

/** Goes by what the page calls its parts, and by where menus stand. Scoring a text's looks would lose tables and lists. */
function mainContent(tree: Root, reading: Reading): Parents {
  const sizes = new Map<Parents, number>();
  function sizeOf(parent: Parents): number {
    let size = sizes.get(parent);
    if (size !== undefined) return size;
    size = 0;
    for (const node of parent.children) {
      if (node.type === "text") size += node.value.trim().length;
      else if (node.type === "element" && !/^(?:script|style|head)$/.test(node.tagName)) size += sizeOf(node);
    }
    sizes.set(parent, size);
    return size;
  }

  let hasBegun = false;
  /** A page need not call its menu one: it is a few short links within the site, before the first sentence. */
  function isBareMenu(element: Element): boolean {
    if (hasBegun || !isTag(element, "div", "ul", "p", "td", "center")) return false;
    const links = selectAll('a[href]:not([href*="//"])', element).map(sizeOf);
    const linked = links.reduce((sum, size) => sum + size, 0);
    return links.length >= 3 && linked > 0.75 * sizeOf(element) && linked < links.length * LONGEST_LABEL;
  }

  /** A wrapper may well be called "sidebar", so what holds most of the text stays, whatever its name. */
  function prune(parent: Parents, whole: number, inContent: boolean): void {
    parent.children = parent.children.filter((node) => {
      hasBegun ||= node.type === "text" && node.value.trim().length > 2 * LONGEST_LABEL;
      if (node.type !== "element" || isTag(node, "pre", "head", "script", "style")) return true;
      const isOutside = isAround(node, inContent) || (!inContent && isBareMenu(node));
      const isKept = !isOutside || (node.tagName !== "nav" && sizeOf(node) > whole / 2);
      if (isKept) prune(node, whole, inContent || matches("main, article, section, [role=main]", node));
      else if (sizeOf(node) > 0) reading.lose(LOST.aroundContent);
      return isKept;
    }) as Element["children"];
  }

  prune(tree, sizeOf(tree), false);
  sizes.clear();
  for (const selector of MAIN) {
    const [first, ...others] = selectAll(selector, tree).sort((a, b) => sizeOf(b) - sizeOf(a));
    const isOneOfMany = selector === "article" && others.length > 0;
    if (!first || isOneOfMany || sizeOf(first) <= sizeOf(tree) / (selector === MAIN[0] ? 10 : 2)) continue;
    if (sizeOf(first) < sizeOf(tree)) reading.lose(LOST.aroundContent);
    return first;
  }
  return tree;
}

function isAround(element: Element, inContent: boolean): boolean {
  const { role, id = "" } = element.properties;
  if (element.tagName === "nav" || AROUND_ROLES.includes(String(role))) return true;
  if (!inContent && (matches("footer, header:not(:has(h1))", element) || id === "footer")) return true;
  // A tool makes a section's id from its heading, which may well be "Cookies" or "Comments".
  const [opening] = element.children.filter((child) => child.type === "element");
  const names = [...classesOf(element), isTag(opening, "h1", "h2", "h3", "h4") ? "" : String(id)];
  return (
    isTag(element, "div", "aside", "ul", "section", "form") && names.some((name) => AROUND_NAMES.test(name))
  );
}
