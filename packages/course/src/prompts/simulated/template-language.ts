import { wordSet, wordsOf } from "../../text/words.ts";
import type { CourseSetting } from "../setting.ts";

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
