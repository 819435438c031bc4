import { normaliseText } from "../../text/normalise-text.ts";
import { clip } from "../delimit.ts";

const SAMPLE_LENGTH = 20_000;
const SENTENCE_LENGTH = 160;

/** The opening sentences of a text, without its headings or markup, for the demo model to quote. */
export function excerpts(text: string, count: number): string[] {
  const sentences = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/^[ \t]*(?:#|```|\||<).*$/gm, "")
    .split(/\n|(?<=[.!?])\s|(?<=[。！？])/)
    .map((sentence) => normaliseText(sentence.replace(/^[\s>*+-]+|[*_`]/g, "")))
    .filter((sentence) => sentence.length >= 12 && /\p{L}/u.test(sentence));
  return [...new Set(sentences)].slice(0, count).map((sentence) => clip(sentence, SENTENCE_LENGTH));
}
