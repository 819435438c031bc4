import { wordSet } from "../text/words.ts";

export const LESSON_WORDS = wordSet(
  "lesson lessons aula aulas licao licoes leccion lecciones clase clases lecon lecons",
  "lektion lektionen lezione lezioni lessen lekcja lekcje урок уроки 课程 课时 レッスン",
);

/** Lessons in one curriculum, and a lesson's contents in the next: they count only where nothing is a lesson. */
export const LESSER_LESSON_WORDS = wordSet(
  "lecture lectures class classes session sessions episode episodes topic topics day days video videos items",
  "sessao sessoes encontro encontros topico topicos tema temas dia dias sesion sesiones seance seances",
  "sujets jour jours thema themen sitzung sitzungen argomenti giorno",
);

export const MODULE_WORDS = wordSet(
  "module modules modulo modulos moduli modul moduly модуль модули 模块 モジュール",
);

export const LESSER_MODULE_WORDS = wordSet(
  "unit units section sections chapter chapters part parts week weeks phase phases block blocks stage stages",
  "unidade unidades secao secoes capitulo capitulos parte partes semana semanas fase fases bloco blocos",
  "unidad seccion secciones bloque bloques unite unites chapitre chapitres partie parties semaine semaines",
  "einheit einheiten abschnitt abschnitte kapitel teil teile woche wochen",
  "unita sezione sezioni capitolo capitoli parti settimana settimane",
);

/** What is listed under these is never the outline, even where it is called `lessons`. */
export const ASIDE_WORDS = wordSet(
  "assessment assessments quiz quizzes exam exams test tests project projects exercises assignments questions",
  "resources references readings materials tools tags keywords objectives outcomes goals concepts skills",
  "prerequisites requirements deliverables instructor instructors authors audience marketing pricing",
  "changelog history learned preview free related glossary faq",
  "avaliacao avaliacoes provas projeto projetos exercicios recursos referencias materiais ferramentas",
  "objetivos conceitos requisitos prerequisitos evaluacion evaluaciones proyectos ejercicios conceptos",
  "evaluation evaluations objectifs ressources prerequis prufungen lernziele ziele voraussetzungen",
  "valutazioni obiettivi risorse prerequisiti",
);

/** These say that a list is the outline, without saying of what. */
export const OUTLINE_WORDS = wordSet(
  "curriculum outline syllabus contents toc course program programme curriculo ementa sumario temario curso",
  "programa sommaire cours lehrplan gliederung inhaltsverzeichnis kurs programma indice corso",
);

/** What is listed under these describes who learns or teaches, unless it is plainly called modules or lessons. */
export const PEOPLE_WORDS = wordSet(
  "student students learner learners persona personas profile preferences prefers habits teacher teachers team",
  "aluno alunos aluna alumno alumnos estudiante estudante perfil preferencias habitos eleve apprenant profil",
  "lernende teilnehmer studente profilo preferenze",
);

/** These list things that have titles or names, and are not taught one by one. */
export const THING_WORDS = wordSet(
  "equipment supplies ingredients books bibliography links sources contacts speakers mentors staff sponsors",
  "equipamento equipamentos ingredientes livros libros bibliografia materiel livres bibliographie zutaten bucher",
);

/** These usually repeat the outline, so they count only where there is no other. */
export const SCHEDULE_WORDS = wordSet(
  "schedule calendar timeline pacing release drip paths cronograma calendario agenda horario",
  "calendrier planning zeitplan stundenplan",
);

export const TITLE_KEYS = wordSet(
  "title titulo titre titel titolo name nome nombre nom tytul название 标题 タイトル",
);
export const LESSER_TITLE_KEYS = wordSet("label heading topic theme subject tema thema sujet argomento");
export const ID_KEYS = wordSet("id code codigo codice key identifier");
export const NUMBER_KEYS = wordSet("number no num nr n numero nummer");
export const DESCRIPTION_KEYS = wordSet(
  "description summary overview descricao resumo descripcion resumen beschreibung descrizione",
);
export const LANGUAGE_KEYS = wordSet("language course_language lang locale idioma lingua langue sprache");
export const COURSE_WORDS = wordSet(
  "course curso cours kurs corso curriculum curriculo program programme programa",
);
export const COUNT_WORDS = wordSet("total count num number n qtd quantidade numero nombre anzahl totale");
export const FILLER_WORDS = wordSet("of the de da do del della di du la des der");

export function isLessonWord(word: string): boolean {
  return LESSON_WORDS.has(word) || LESSER_LESSON_WORDS.has(word);
}

export function isModuleWord(word: string): boolean {
  return MODULE_WORDS.has(word) || LESSER_MODULE_WORDS.has(word);
}

export function hasWord(words: string[], vocabulary: ReadonlySet<string>): boolean {
  return words.some((word) => vocabulary.has(word));
}
