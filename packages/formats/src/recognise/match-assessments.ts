import type { CourseFile } from "../archive/course-file.ts";
import type { Module } from "../curriculum/curriculum.ts";
import { CONTENTS_PATH, PROJECT_PATH } from "../curriculum/paths.ts";
import { COURSE_WORDS, FILLER_WORDS, hasWord } from "../curriculum/vocabulary.ts";
import {
  type Candidate,
  type Claim,
  COMPANION_WORDS,
  CONTENTS_WORDS,
  FINAL_PROJECT_WORDS,
  FINAL_WORDS,
  isQuizFolder,
  PROJECT_WORDS,
  QUIZ_WORDS,
  toCandidate,
} from "./assessment-candidate.ts";
import { claimQuiz } from "./claim-quiz.ts";
import { isEmptyFile } from "./file-clues.ts";
import { ModuleFinder } from "./module-finder.ts";
import { readReference } from "./module-references.ts";

export interface MatchedAssessments {
  /** In the order of their first modules. No module is in two of them. */
  quizzes: { file: CourseFile; moduleIndexes: number[] }[];
  project: CourseFile | undefined;
  outline: CourseFile | undefined;
}

/**
 * Finds the quizzes, final project and outline among files that are not lessons, whatever their order.
 * An empty file is matched too, as an empty lesson is, but only where no other has a claim.
 */
export function matchAssessments(files: CourseFile[], modules: Module[]): MatchedAssessments {
  const candidates = files.flatMap((file) => toCandidate(file) ?? []);
  const finder = new ModuleFinder(modules);
  const claims = candidates
    .flatMap((candidate) => claimQuiz(candidate, finder) ?? [])
    .sort((a, b) => a.indexes.length - b.indexes.length || surestFirst(a, b));
  const taken = new Set<number>();
  const quizzes = filledFirst(claims).flatMap(({ file, indexes }) => {
    const moduleIndexes = indexes.filter((index) => !taken.has(index)).sort((a, b) => a - b);
    for (const index of moduleIndexes) taken.add(index);
    return moduleIndexes.length > 0 ? [{ file, moduleIndexes }] : [];
  });
  const best = (doubtOf: (candidate: Candidate) => number | undefined) => {
    const found = candidates.flatMap((candidate) => {
      const doubt = doubtOf(candidate);
      return doubt === undefined ? [] : [{ file: candidate.file, doubt }];
    });
    return filledFirst(found.sort(surestFirst))[0]?.file;
  };
  return {
    quizzes: quizzes.sort((a, b) => Math.min(...a.moduleIndexes) - Math.min(...b.moduleIndexes)),
    project: best(projectDoubt),
    outline: best(outlineDoubt),
  };
}

function projectDoubt({ file, folders, name, words }: Candidate): number | undefined {
  if (file.path === PROJECT_PATH) return 0;
  if (hasWord(words, QUIZ_WORDS) || hasWord(words, COMPANION_WORDS)) return undefined;
  if (readReference(name).kind === "lesson") return undefined;
  const isProject = hasWord(words, PROJECT_WORDS);
  if (hasWord(words, FINAL_PROJECT_WORDS) || (isProject && hasWord(words, FINAL_WORDS))) return words.length;
  const isAlone =
    isProject && ownWords(words).length === 1 && folders.length === 1 && folders.every(isQuizFolder);
  return isAlone ? Number.MAX_SAFE_INTEGER : undefined;
}

function outlineDoubt({ file, folders, words }: Candidate): number | undefined {
  if (file.path === CONTENTS_PATH) return 0;
  const isPage = /\.(?:md|markdown|txt)$/i.test(file.path);
  const ofCourse = hasWord(words, COURSE_WORDS);
  // A bare `outline.md` in a subfolder is that module's or that lesson's.
  if (!isPage || (folders.length > 0 && !ofCourse) || !hasWord(words, CONTENTS_WORDS)) return undefined;
  const isPlain = ownWords(words).length === 1;
  if (!isPlain && (!ofCourse || hasWord(words, COMPANION_WORDS))) return undefined;
  return 1 + folders.length + ownWords(words).length;
}

function ownWords(words: string[]): string[] {
  return words.filter((word) => !COURSE_WORDS.has(word) && !FILLER_WORDS.has(word));
}

function surestFirst(a: Claim, b: Claim): number {
  const [first, second] = [a.file.path, b.file.path];
  return a.doubt - b.doubt || first.length - second.length || (first < second ? -1 : 1);
}

function filledFirst<T extends Claim>(claims: T[]): T[] {
  return claims.toSorted((a, b) => Number(isEmptyFile(a.file)) - Number(isEmptyFile(b.file)));
}
