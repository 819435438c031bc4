import type { Element, ElementContent } from "hast";
import { h } from "hastscript";
import type { Content } from "./markup.ts";

export interface Paragraph {
  block: ElementContent;
  /** Set for an item of a list. One without a number has a bullet. */
  item?: { level: number; number?: number | undefined } | undefined;
}

/** Office has no lists, only paragraphs that each know their level. */
export function nestLists(paragraphs: readonly Paragraph[]): Content {
  const blocks: Content = [];
  const open: { level: number; list: Element; item: Element; number: number | undefined }[] = [];
  for (const { block, item: { level, number } = {} } of paragraphs) {
    if (level === undefined) {
      open.length = 0;
      blocks.push(block);
      continue;
    }
    let before: (typeof open)[number] | undefined;
    while ((open.at(-1)?.level ?? -1) >= level) before = open.pop();
    const expected = before?.number === undefined ? undefined : before.number + 1;
    const list =
      before && number === expected ? before.list : h(number === undefined ? "ul" : "ol", { start: number });
    if (list !== before?.list) (open.at(-1)?.item.children ?? blocks).push(list);
    const item = h("li", block);
    list.children.push(item);
    open.push({ level, list, item, number });
  }
  return blocks;
}

const ROMAN = "m 1000,cm 900,d 500,cd 400,c 100,xc 90,l 50,xl 40,x 10,ix 9,v 5,iv 4,i 1"
  .split(",")
  .map((pair) => pair.split(" "));

/** A number in the manner of a list whose first item is `first`: "a", "A", "i", "I" or "1". Markdown has only the last. */
export function spelled(number: number, first = "1"): string {
  if (!/^[ai]$/i.test(first) || !(number >= 1 && number < 4_000)) return String(number);
  let letters = "";
  let left = number;
  if (/a/i.test(first))
    letters = String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  else
    for (const [sign, worth] of ROMAN) for (; left >= Number(worth); left -= Number(worth)) letters += sign;
  return first === first.toUpperCase() ? letters.toUpperCase() : letters;
}

/** A bullet that says something: whether its item is ticked. */
export const TICK = /[✓✔☐☑☒]/;
