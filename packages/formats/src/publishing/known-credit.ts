import { decodeHTML } from "entities";
import { normaliseText } from "../text/normalise-text.ts";
import type { Credit } from "./publishing.ts";

const CC_TERMS = "by(?:-nc)?(?:-sa|-nd)?";
const CC_ADDRESS = new RegExp(`creativecommons\\.org/licenses/(${CC_TERMS})/(\\d\\.\\d)`, "i");
const CC_NAME = new RegExp(`\\bCC[ -](${CC_TERMS})[ -](\\d\\.\\d)\\b`, "i");
const CC_IN_WORDS =
  /Creative Commons\W{1,3}Attribution(\W{1,3}Non-?Commercial)?(?:(\W{1,3}Share\W?Alike)|(\W{1,3}No\W?Deriv\w+))?(?: Licen[cs]e)?\W{1,3}(?:v|version )?(\d\.\d)/i;
const CC_ZERO = /creativecommons\.org\/publicdomain\/zero\/1\.0|\bCC0 1\.0/i;

/** The Creative Commons licence that a text names, in its short form: "CC BY-SA 4.0". */
function licenceNamedIn(text: string): string | undefined {
  const [, terms, version] = CC_ADDRESS.exec(text) ?? CC_NAME.exec(text) ?? [];
  if (terms) return `CC ${terms.toUpperCase()} ${version}`;
  const [whole, nc, sa, nd, number] = CC_IN_WORDS.exec(text) ?? [];
  if (whole) return `CC ${["BY", nc && "NC", sa && "SA", nd && "ND"].filter(Boolean).join("-")} ${number}`;
  return CC_ZERO.test(text) ? "CC0 1.0" : undefined;
}

/** Creative Commons asks for a link to the licence. A national version, as in "CC BY 3.0 DE", has another address. */
export function addressOfLicence(licence: string): string | undefined {
  if (/^CC0(?: 1\.0)?$/i.test(licence)) return "https://creativecommons.org/publicdomain/zero/1.0/";
  const [whole, terms = "", version] = CC_NAME.exec(licence) ?? [];
  return whole === licence
    ? `https://creativecommons.org/licenses/${terms.toLowerCase()}/${version}/`
    : undefined;
}

/** A work names its author and its licence near its beginning or its end. What lies between may be about other works. */
const EDGE = 20_000;
const edgesOf = (text: string) =>
  text.length > 2 * EDGE ? `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}` : text;

/**
 * What a source says of itself, for a person to confirm. `text` is its reading, and `page` its own HTML if it is a web
 * page, since a reading leaves out the head and the footer.
 */
export function knownCredit({ text, page = "" }: { text: string; page?: string | undefined }) {
  const [own, html] = [edgesOf(text), edgesOf(page)];
  const opening = own.slice(0, 3000);
  const clean = (words = "") => normaliseText(words.replace(/\\(?=\W)|[*`]/g, "")).slice(0, 300);
  const byline = /^[*_]*authors?[*_]*:[*_]* +"?(.+?)"?$/im.exec(opening)?.[1];
  return {
    title: clean(/^(?:# |title: +)"?(.+?)"?$/m.exec(opening)?.[1]),
    author: clean(metaOf(html, /^(?:author|dc\.creator|citation_author)$/i).join(", ") || byline),
    licence: licenceNamedIn(own) ?? licenceNamedIn(html) ?? "",
  } satisfies Partial<Credit>;
}

function metaOf(html: string, wanted: RegExp): string[] {
  const contents = [...html.matchAll(/<meta\s[^<>]{1,1000}>/gi)].flatMap(([tag]) => {
    const attribute = (name: string) => new RegExp(`\\s${name}=(["'])(.*?)\\1`, "is").exec(tag)?.[2] ?? "";
    return wanted.test(attribute("name")) ? [decodeHTML(attribute("content"))] : [];
  });
  return [...new Set(contents)].filter(Boolean);
}
