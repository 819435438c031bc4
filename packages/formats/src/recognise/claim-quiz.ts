import { hasWord } from "../curriculum/vocabulary.ts";
import { keyWords } from "../text/yaml-tree.ts";
import {
  type Candidate,
  type Claim,
  COMPANION_WORDS,
  FINAL_PROJECT_WORDS,
  isQuizFolder,
  LESSER_QUIZ_WORDS,
  PROJECT_WORDS,
  QUIZ_WORDS,
} from "./assessment-candidate.ts";
import { isSubjectWord, type ModuleFinder } from "./module-finder.ts";
import { readReference } from "./module-references.ts";
import { type QuizClues, quizClues } from "./quiz-clues.ts";

/** The modules that a file is the quiz of. Undefined if it is no quiz, or if no module can be found for it. */
export function claimQuiz(
  candidate: Candidate,
  finder: ModuleFinder,
): (Claim & { indexes: number[] }) | undefined {
  const { file, folders, words } = candidate;
  const own = finder.byPath(file.path);
  if (own.length > 0) return { file, doubt: 0, indexes: own };
  if (!hasWord(words, QUIZ_WORDS) && !hasWord(words, LESSER_QUIZ_WORDS) && !folders.some(isQuizFolder)) {
    return undefined;
  }
  const clues = quizClues(file);
  if (!isQuiz(candidate, clues, finder) || isForOneLesson(candidate, clues, finder)) return undefined;
  const found = readings(candidate, clues, finder);
  const position = found.findIndex((indexes) => indexes.length > 0);
  const indexes = found[position];
  return indexes && { file, doubt: position + 1, indexes };
}

function isQuiz({ folders, name, words }: Candidate, clues: QuizClues, finder: ModuleFinder): boolean {
  const onlyNamesModule = finder.byName(name).length > 0 || !readReference(name).rest.some(isSubjectWord);
  if (onlyNamesModule) return true;
  if (hasWord(words, COMPANION_WORDS)) return false;
  if (hasWord(words, QUIZ_WORDS)) return true;
  if (!folders.some(isQuizFolder) || hasWord(words, PROJECT_WORDS) || hasWord(words, FINAL_PROJECT_WORDS)) {
    return false;
  }
  return (
    clues.hasQuestions ||
    hasWord(words, LESSER_QUIZ_WORDS) ||
    hasWord(keyWords(clues.title ?? ""), QUIZ_WORDS)
  );
}

/** A lesson's quiz is not its module's, though it may well name the module. `quiz-1-2` is one unless it lists two. */
function isForOneLesson({ folders, name }: Candidate, clues: QuizClues, finder: ModuleFinder): boolean {
  if (finder.byName(name).length > 0) return false;
  const spansModules = clues.modules.flatMap((value) => finder.byValue(value)).length > 1;
  return [name, folders.at(-1) ?? ""].some((text) => readReference(text).kind === "lesson") && !spansModules;
}

/** What each clue points at, the surest first. The title leads because it stays true when modules are renumbered. */
function readings({ file, folders, name }: Candidate, clues: QuizClues, finder: ModuleFinder): number[][] {
  const inName = readReference(name);
  const byTitle = inName.spans.length > 1 ? [] : finder.byName(name);
  if (inName.kind === "explicit") return [byTitle, finder.byNumber(inName)];
  const inHeading = readReference(clues.title ?? "");
  const byFolder = folders.map((folder) => finder.byValue(folder)).findLast((indexes) => indexes.length > 0);
  return [
    byTitle,
    [...new Set(clues.modules.flatMap((value) => finder.byValue(value)))],
    byFolder ?? [],
    finder.byName(clues.title ?? ""),
    inHeading.kind === "explicit" ? finder.byNumber(inHeading) : [],
    finder.byFormerPath(file.path),
    finder.byNumber(inName),
  ];
}
