import { hash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the controls that are not spaces.
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\x00-\x08\x0e-\x1f\x7f-\x9f]/g;
// These scripts put no space between words, so wrapping a line must not add one.
const WRAP_WITHOUT_SPACE =
  /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]) *\n *(?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])/gu;

// That pattern is tried at every character. This one is tried only at line ends, and rules most texts out.
const MAY_BE_WRAPPED = /\n *[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]/u;

/** One line of NFC text that is the same however its source was spaced or wrapped. Safe to store and digest. */
export function normaliseText(text: string): string {
  const lines = text.toWellFormed().replace(INVISIBLE, "").replace(/\r\n?/g, "\n");
  return (MAY_BE_WRAPPED.test(lines) ? lines.replace(WRAP_WITHOUT_SPACE, "") : lines)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim()
    .normalize("NFC");
}

/** Of what a text says, however it is spaced. Lessons store it, so it is made as the digest of any other value is. */
export function textDigest(text: string): string {
  return hash("sha256", JSON.stringify(normaliseText(text)), "hex").slice(0, 32);
}

/** Undoes what pasting does to text: no-break spaces, colour codes and control characters. Lines keep their numbers. */
export function cleanPasted(text: string): string {
  return stripVTControlCharacters(text.toWellFormed())
    .replace(/\r\n?/g, "\n")
    .replace(/\ufeff|(?!\s)\p{Cc}/gu, "")
    .replaceAll("\u00a0", " ");
}

/** One line that Markdown shows as the text it is, inside a heading, a link or a table cell. */
export function escapeMarkdown(text: string): string {
  return normaliseText(text).replace(/[\\`*_[\]<>|~#]|&(?=#?\w+;)/g, "\\$&");
}

/** The first text that says what an earlier one did, apart from spacing and letter case. */
export function findRepeat(texts: string[]): string | undefined {
  const seen = new Set<string>();
  return texts.find((text) => seen.size === seen.add(normaliseText(text).toLowerCase()).size);
}
