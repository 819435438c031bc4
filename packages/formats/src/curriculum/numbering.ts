import { fold, wordsOf } from "../text/words.ts";
import type { Module } from "./curriculum.ts";
import { isLessonWord, isModuleWord } from "./vocabulary.ts";

/** The numbers in an id, without leading zeros: `m01-l10` gives 1 and 10. */
export function numbersIn(id: string): string[] {
  return (id.match(/\d+/g) ?? []).map((digits) => digits.replace(/^0+(?=\d)/, ""));
}

/** Whether text only points at a lesson or module, as `1.2`, `m1-l2` and `Aula 3` do, and names nothing. */
export function looksLikeId(text: string): boolean {
  const letters = wordsOf(text.replace(/\d+/g, " "));
  return (
    /\d/.test(text) &&
    letters.every((word) => /^[a-z]$|^mod$/.test(word) || isLessonWord(word) || isModuleWord(word))
  );
}

/** What each module is called in a lesson number: its own number where those tell them apart, else its place. */
export function moduleNumbers(modules: Pick<Module, "id">[]): string[] {
  const own = modules.map(({ id }, index) => {
    const [number, ...more] = numbersIn(id);
    if (number !== undefined && more.length === 0) return number;
    return /^[A-Z]$/.test(id) ? id : String(index + 1);
  });
  return new Set(own).size === own.length ? own : modules.map((_, index) => String(index + 1));
}

export interface NumberedTitle {
  number: string;
  title: string;
  /** "Lesson 2: Soil" is surely numbered. "2.4 GHz networks" may not be. */
  certain: boolean;
}

const NUMBERED = /^(?:(\p{L}+) ?)?(\d+(?:\.\d+)*)(\s*[:)–—]\s*|\.\s+|\s+-\s+|\s+)(\S.*)$/u;

export function splitNumber(text: string): NumberedTitle | undefined {
  const [, word, number, separator, title] = text.match(NUMBERED) ?? [];
  if (number === undefined || title === undefined) return undefined;
  if (word !== undefined && !isLessonWord(fold(word)) && !isModuleWord(fold(word))) return undefined;
  const punctuated = separator?.trim() !== "";
  if (!punctuated && !number.includes(".")) return undefined;
  return { number, title, certain: word !== undefined };
}
