import { wordSet } from "../text/words.ts";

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
export const OUTLINE_WORDS = wordSet("outline syllabus ementa esboco temario gliederung kursubersicht");

/** What goes with a quiz or a project, and is not one. */
export const COMPANION_WORDS = wordSet(
  "answers answer key solution solutions rubric template results feedback notes old backup draft",
  "gabarito respostas rubrica modelo respuestas soluciones corrige losungen",
);

/** Nothing under these is the course's own, whatever it is called. */
export const SET_ASIDE_FOLDERS = wordSet(
  "source sources transcripts fontes fuentes quellen fonti transcricoes",
  "archive archived old backup backups legacy drafts rascunhos templates exports",
);
