import { isModuleWord, LESSON_WORDS } from "../curriculum/vocabulary.ts";
import { fold, wordSet } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";

const COURSE_PARTS = wordSet(
  ".state sources source assessments quizzes transcripts notes documents resources modules",
  "fontes fuentes quellen avaliacoes evaluaciones transcricoes transcripciones notas documentos recursos modulos",
);
const COURSE_TOP = /^(?:\.state\/|lessons\/|course[-_ ]brief[^/]*$|curriculum[^/]*\.ya?ml$)/i;

/** The folders, outermost first, that hold every path and are no part of the course themselves. */
export function findWrapper(paths: string[]): string[] {
  const shared = sharedFolders(paths);
  // A course may itself be called "Aulas", or be kept under "Documents": what a folder holds outranks its name.
  // Only `sources` is exempt, since an older course is common material for a new one.
  for (let depth = 1; depth <= shared.length; depth++) {
    const folders = shared.slice(0, depth);
    if (fold(folders.at(-1) ?? "") === "sources") break;
    if (isCourseTop(paths, folders)) return folders;
  }
  const firstPart = shared.findIndex(isCoursePart);
  return firstPart < 0 ? shared : shared.slice(0, firstPart);
}

/** Whether these folders directly hold what only a course's own folder does. */
export function isCourseTop(paths: string[], folders: string[]): boolean {
  const start = folders.reduce((length, folder) => length + folder.length + 1, 0);
  return paths.some((path) => COURSE_TOP.test(path.slice(start)));
}

function sharedFolders(paths: string[]): string[] {
  const shared = paths[0]?.split("/").slice(0, -1) ?? [];
  for (const path of paths) {
    while (shared.length > 0 && !path.startsWith(`${shared.join("/")}/`)) shared.pop();
  }
  return shared;
}

function isCoursePart(folder: string): boolean {
  const [first = "", second = ""] = keyWords(folder);
  const isModule = isModuleWord(first) && /^\d{1,2}$/.test(second);
  return isModule || COURSE_PARTS.has(fold(folder)) || LESSON_WORDS.has(fold(folder));
}
