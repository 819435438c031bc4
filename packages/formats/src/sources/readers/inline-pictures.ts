import { unescape as percentDecoded } from "node:querystring";
import { decodeHTML } from "entities";
import type { Reading } from "./reading.ts";

// A picture written into a text as a `data:` address is tens of thousands of tokens that say nothing to a model.

const OPENING = /data:[\w.+/-]{0,80}(?:; ?[\w=.%+-]{1,80}){0,3}; ?base64,(?: (?=[\w+/]{40}))?/.source;
/** HTML, JSON and Markdown each have their way to escape a plus or a slash. */
const ENCODED = /[\w+/=%-]*(?:(?:&#x?[\da-f]{2,3};|\\[+/=_])[\w+/=%-]*)*/.source;
/** Between brackets or quotes, lines may be wrapped in any way. */
const ENCLOSED = new RegExp(String.raw`(?<=[("'<])${OPENING}[\w+/=%\s-]*[\w+/=](?=\s*[)"'>])`);
/** Elsewhere they are told from the text after them by their length, and the last by coming in fours. */
const FURTHER_LINES = /(?:\n[ \t]*[\w+/]{60,}={0,2}(?![^\s]))+(?:(?<!=)\n[ \t]*(?:[\w+/=]{4})+(?![^\n]))?/
  .source;
const OPEN_ENDED = new RegExp(`${OPENING}${ENCODED}(?:${FURTHER_LINES})?`);
/** A drawing may be written out as it is. */
const SPELLED_OUT =
  /(?<=[("<])data:image\/svg\+xml[\w;=-]{0,40},(?:(?<="[^"]{0,70})[^"]*|(?:[^\s()>]|\([^\s()]*\))*)/;
const ADDRESS = new RegExp([ENCLOSED, OPEN_ENDED, SPELLED_OUT].map(({ source }) => source).join("|"), "gi");
/** A shorter one that is no picture is an example in a text about such addresses. */
const LONGEST_EXAMPLE = 200;
const KEPT = String.raw`figures/[\da-f]{12}\.\w{3,4}`;

/** Keeps the picture in a `data:` address, and gives its path. */
export function keepInlinePicture(address: string, reading: Reading): string | undefined {
  const comma = address.indexOf(",");
  const [header, data] = [address.slice(0, comma), percentDecoded(address.slice(comma + 1))];
  const isBase64 = /; ?base64$/i.test(header);
  if (/^\s*data:(?:image\/|application\/octet-stream|;)/i.test(header))
    return reading.keepPicture(isBase64 ? Buffer.from(decodeHTML(data), "base64") : Buffer.from(data));
  reading.lose("Files that were written into the text as data: addresses were left out");
  return undefined;
}

/** A text whose inline pictures are figures, each shown as `![caption](path)` where it stood. */
export function withoutInlinePictures(text: string, reading: Reading): string {
  let isChanged = false;
  const replaced = text.replace(ADDRESS, (address, at: number) => {
    const isShown = /(?:\]\(|\]:\s*)<?$/.test(text.slice(Math.max(0, at - 8), at));
    if (!isShown && address.length <= LONGEST_EXAMPLE && !/^data:image.{60}/s.test(address)) return address;
    isChanged = true;
    return keepInlinePicture(address, reading) ?? "";
  });
  return isChanged ? asPlainImages(replaced) : text;
}

/** Google Docs lists its pictures at the end of a text, and other programs write them as HTML. */
export function asPlainImages(markdown: string): string {
  const paths = new Map<string, string>();
  return markdown
    .replace(
      new RegExp(String.raw`^\[([^\]\n]{1,200})\]:\s*<?(${KEPT})>?.*\n?`, "gm"),
      (_, label: string, path: string) => {
        paths.set(label.toLowerCase(), path);
        return "";
      },
    )
    .replace(/!\[([^[\]]*)\](?:\[([^[\]\n]*)\]|(?!\())/g, (image, caption: string, label?: string) => {
      const path = paths.get((label || caption).toLowerCase());
      return path ? `![${caption}](${path})` : image;
    })
    .replace(/<img\s[^<>]*>/gi, (tag) => {
      const path = tag.match(KEPT)?.[0];
      const caption = tag.match(/\salt=(["'])(.*?)\1/is)?.[2] ?? "";
      return path ? `![${caption.replace(/[[\]\\]/g, "\\$&")}](${path})` : tag;
    });
}
