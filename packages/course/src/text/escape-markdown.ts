import { normaliseText } from "./normalise-text.ts";

/** One line that Markdown shows as the text it is, inside a heading, a link or a table cell. */
export function escapeMarkdown(text: string): string {
  return normaliseText(text).replace(/[\\`*_[\]<>|~#]|&(?=#?\w+;)/g, "\\$&");
}
