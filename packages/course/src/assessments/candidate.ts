import { hasWord } from "../curriculum/vocabulary.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { fold } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";
import { LESSER_QUIZ_WORDS, QUIZ_WORDS, SET_ASIDE_FOLDERS } from "./vocabulary.ts";

/** A file that, by its type and place, could be a quiz, a project or an outline. */
export interface Candidate {
  file: CourseFile;
  folders: string[];
  /** The file's name without its extension, or its folder's name for `final-project/README.md`. */
  name: string;
  words: string[];
}

export interface Claim {
  file: CourseFile;
  /** Lower is surer. */
  doubt: number;
}

const EXTENSION = /\.(?:md|markdown|txt|ya?ml|json)$/i;

export function toCandidate(file: CourseFile): Candidate | undefined {
  if (!EXTENSION.test(file.path) || /(?:^|\/)\./.test(file.path)) return undefined;
  const folders = file.path.replace(EXTENSION, "").split("/");
  const stem = folders.pop() ?? "";
  if (folders.some((folder) => SET_ASIDE_FOLDERS.has(fold(folder).replace(/^_+/, "")))) return undefined;
  const name = /^(?:index|readme)$/i.test(stem) ? folders.pop() : stem;
  return name === undefined ? undefined : { file, folders, name, words: keyWords(name) };
}

/** `02-unit-tests` is a module about tests, and not a folder of them. */
export function isQuizFolder(folder: string): boolean {
  const words = keyWords(folder).filter((word) => !/^\d+$/.test(word));
  return hasWord(words, QUIZ_WORDS) || (words.length === 1 && hasWord(words, LESSER_QUIZ_WORDS));
}
