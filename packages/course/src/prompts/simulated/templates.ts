import type { CourseSetting } from "@dogear/formats/brief";
import { normaliseText, wordSet, wordsOf } from "@dogear/formats/text";
import { clip } from "../parts/delimit.ts";

export type TemplateLanguage = "en" | "pt";

const PORTUGUESE = wordSet("nao voce uma um com para que em da dos das de seu sua ao aula e");
const ENGLISH = wordSet("the and of to you your with for is in how what");
const ONLY_PORTUGUESE = /ão|õe|ções|você|\b(?:uma|em|com|seu|sua)\s/i;

/** Which of the demo model's two sets of templates suits a course: by its language, else by its words. */
export function templateLanguage(setting: CourseSetting, ...samples: string[]): TemplateLanguage {
  const { language, title, brief } = setting;
  if (language?.trim()) return /^\s*pt\b|portugu/i.test(language) ? "pt" : "en";
  return guessLanguage(title, brief.basics, brief.audience, brief.pedagogy, brief.voice, ...samples);
}

export function guessLanguage(...samples: string[]): TemplateLanguage {
  const text = samples.map((sample) => sample.slice(0, 2_000)).join(" ");
  const words = wordsOf(text);
  const count = (known: ReadonlySet<string>) => words.filter((word) => known.has(word)).length;
  return ONLY_PORTUGUESE.test(text) && count(PORTUGUESE) >= count(ENGLISH) ? "pt" : "en";
}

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
