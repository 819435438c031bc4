import type { CourseFile } from "../archive/course-file.ts";
import { hasWord } from "../curriculum/vocabulary.ts";
import { fold, wordSet } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";

export const QUIZ_WORDS = wordSet(
  "quiz quizz quizzes quizes questionario questionarios cuestionario cuestionarios questionnaire qcm",
);

/** These also turn up in titles, as in "The windowpane test", so they need more evidence. */
export const LESSER_QUIZ_WORDS = wordSet(
  "assessment assessments test tests exam exams avaliacao avaliacoes prova provas teste testes",
  "evaluacion evaluaciones examen examenes prueba pruebas evaluation evaluations prufung prufungen verifica verifiche",
);

export const PROJECT_WORDS = wordSet("project projects projeto projetos proyecto projet projekt progetto");
export const FINAL_WORDS = wordSet("final finale conclusao integrador");
export const FINAL_PROJECT_WORDS = wordSet("capstone abschlussprojekt");
export const CONTENTS_WORDS = wordSet("outline syllabus ementa esboco temario gliederung kursubersicht");

/** What goes with a quiz or a project, and is not one. */
export const COMPANION_WORDS = wordSet(
  "answers answer key solution solutions rubric template results feedback notes old backup draft",
  "gabarito respostas rubrica modelo respuestas soluciones corrige losungen",
);

/** Nothing under these is the course's own, whatever it is called. */
const SET_ASIDE_FOLDERS = wordSet(
  "source sources transcripts fontes fuentes quellen fonti transcricoes",
  "archive archived old backup backups legacy drafts rascunhos templates exports",
);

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
