import type { Element, Root } from "hast";
import { selectAll } from "hast-util-select";
import { toString as wordsOf } from "hast-util-to-string";
import type { Marks } from "./markup.ts";

// Google Docs, word processors and the programs that make e-books raise and strike text by a style, and not by a tag.

export function classesOf({ properties: { className } }: Element): string[] {
  return Array.isArray(className) ? className.map(String) : [];
}

/** Gives how an element of this page is struck, raised or lowered, by its tag, its classes or its own style. */
export function markFinder(tree: Root): (element: Element) => Marks {
  const rules = new Map<string, string>();
  for (const rule of selectAll("style", tree).flatMap((sheet) => wordsOf(sheet).split("}"))) {
    const [selectors = "", declarations] = rule.split("{").slice(-2);
    for (const selector of selectors.split(",").map((each) => each.trim()))
      if (/^\w*\.[\w-]+$/.test(selector)) rules.set(selector, `${rules.get(selector) ?? ""};${declarations}`);
  }
  return (element) => {
    const { tagName, properties } = element;
    const selectors = classesOf(element).flatMap((name) => [`.${name}`, `${tagName}.${name}`]);
    const style = [...selectors.map((each) => rules.get(each)), properties.style].join(";").toLowerCase();
    const rise = IN_A_LINE.includes(tagName) ? riseOf(style, element) : 0;
    const struck = ["del", "s", "strike"].includes(tagName) || style.includes("line-through");
    return { struck, raised: rise > 0, lowered: rise < 0 };
  };
}

const IN_A_LINE = ["span", "font", "small", "i", "em", "b", "strong", "var"];

/** Above zero for raised text, and below for lowered. */
function riseOf(style: string, element: Element): number {
  const setting = (name: string) =>
    style.match(new RegExp(`^.*(?:^|[;\\s])${name}\\s*:\\s*([^;\\s]+)`, "s"))?.[1] ?? "";
  if (!/vertical-align|relative/.test(style)) return 0;
  const alignment = setting("vertical-align");
  if (alignment === "super" || alignment === "sub") return alignment === "super" ? 1 : -1;
  // Labels and badges are nudged too, so anything less plain counts only for a few small characters.
  const isSmall =
    element.tagName === "small" ||
    /^(?:0?\.\d+r?em|\d\d(?:\.\d+)?%|(?:x+-)?small(?:er)?)$/.test(setting("font-size"));
  if (!isSmall || !/^\S{1,4}$/.test(wordsOf(element).trim())) return 0;
  if (alignment.endsWith("top")) return 1;
  const length = (name: string) => Number.parseFloat(setting(name)) || 0;
  return length("vertical-align") + length("bottom") - length("top");
}
