import { unescape as decodePercent } from "node:querystring";
import { looksLikeId } from "../curriculum/numbering.ts";
import { isLessonWord, isModuleWord, LESSON_WORDS } from "../curriculum/vocabulary.ts";
import { fold, wordSet, wordsOf } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";
import { marksCompanion, type PathClues, pathClues } from "./file-clues.ts";
import { leadingNumbers } from "./number-index.ts";

/** What a path says about its lesson when there is no curriculum to hold it against. */
export interface LessonFile extends PathClues {
  /** The ways to read the number its name starts with, longest first. */
  readings: { numbers: string[]; rest: string }[];
  /** The folder that stands for its module, if there is one. */
  folder: string | undefined;
  /** `1.1-clay-notes` is a lesson only where no other file is lesson 1.1. */
  mayBeCompanion: boolean;
}

// Not "video", "session" or "lecture": loose files with those names are transcripts more often than lessons.
const DAY_WORDS = wordSet("day dia jour giorno");
const LETTERED = /^(?:([a-z])\.(\d+)|(\d+)\.(\d+[a-z]))(?=[-_ ]|$)/;

/** Undefined for a file that is not a lesson. */
export function lessonFile(path: string): LessonFile | undefined {
  const clues = pathClues(path);
  if (!clues) return undefined;
  const folders = decodePercent(path)
    .split("/")
    .slice(0, clues.isIndex ? -2 : -1);
  const readings = readingsOf(clues.name);
  const [reading] = readings;
  const isClear = reading !== undefined && isClearlyNamed(clues.name);
  const isAmongLessons = clues.place === "lessons" && folders.some(holdsLessons);
  if (!isClear && !isAmongLessons) return undefined;
  // The page that opens a module's folder introduces the module.
  if (clues.isIndex && !isClear && (!reading || /(^|\/)readme\.\w+$/i.test(path))) return undefined;

  const companion = marksCompanion(clues.name, []);
  if (companion !== "no" && !reading) return undefined;
  if (companion === "yes" && wordsOf(reading?.rest ?? "").every(namesNoSubject)) return undefined;
  const folder = folders.slice(folders.findIndex(holdsLessons)).findLast((name) => !isLessonsFolder(name));
  return {
    ...clues,
    readings,
    folder: isAmongLessons ? folder : undefined,
    mayBeCompanion: companion !== "no",
  };
}

function readingsOf(name: string): LessonFile["readings"] {
  const folded = fold(name);
  const [lettered, ...parts] = folded.match(LETTERED) ?? [];
  if (lettered !== undefined) {
    const numbers = [parts[0]?.toUpperCase(), ...parts.slice(1)].filter((part) => part !== undefined);
    return [{ numbers, rest: folded.slice(lettered.length) }];
  }
  // Four digits are a year.
  return leadingNumbers(folded).filter(({ numbers }) => numbers.every((number) => number.length < 4));
}

function isClearlyNamed(name: string): boolean {
  const words = keyWords(name);
  const number = words.findIndex((word) => /^\d/.test(word));
  const labels = [words[number - 1] ?? "", words[number + 1] ?? ""];
  const isLabel = (word: string, index: number) =>
    (LESSON_WORDS.has(word) || DAY_WORDS.has(word)) && /^\d/.test(words[number + index * 2] ?? "");
  return labels.some(isLabel) || /^(?:\d{1,2}\.\d{1,3}(?![.\d])|m\d+[-_. ]?l\d)/i.test(name);
}

function holdsLessons(folder: string): boolean {
  const named = keyWords(folder).some((word) => isLessonWord(word) || isModuleWord(word));
  return named ? !/^videos?$/.test(fold(folder)) : /^m?\d{1,3}(?!\d)/i.test(folder);
}

function isLessonsFolder(folder: string): boolean {
  const words = keyWords(folder);
  return !/\d/.test(folder) && words.some((word) => isLessonWord(word) || isModuleWord(word));
}

function namesNoSubject(word: string): boolean {
  return looksLikeId(word) || isLessonWord(word) || isModuleWord(word) || marksCompanion(word, []) !== "no";
}
