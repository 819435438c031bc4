import { stripVTControlCharacters } from "node:util";

/** Undoes what pasting does to text: no-break spaces, colour codes and control characters. Lines keep their numbers. */
export function cleanPasted(text: string): string {
  return stripVTControlCharacters(text.toWellFormed())
    .replace(/\r\n?/g, "\n")
    .replace(/\ufeff|(?!\s)\p{Cc}/gu, "")
    .replaceAll("\u00a0", " ");
}
