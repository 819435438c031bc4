import { formNamedIn } from "@dogear/formats/blueprint";
import type { CourseSetting } from "@dogear/formats/brief";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { wordsOf } from "@dogear/formats/text";
import { clip } from "../parts/delimit.ts";
import { templateLanguage } from "./templates.ts";

/** "%" stands for a title. */
const WORDS = {
  en: {
    example: "A simulated example: a notebook that the student keeps throughout “%”.",
    convention: "Each lesson adds one page to the notebook.",
    teaches: "How to go about “%”",
    start: "The notebook is empty.",
    hook: "A first try at “%” goes wrong.",
    exercise: "Try “%” on a case of your own.",
    reflection: "Where would “%” change what you do?",
    action: "Write a page on “%”.",
    after: "The notebook's last page is on “%”.",
  },
  pt: {
    example: "Um exemplo simulado: um caderno que o aluno mantém ao longo de “%”.",
    convention: "Cada aula acrescenta uma página ao caderno.",
    teaches: "Como abordar “%”",
    start: "O caderno está vazio.",
    hook: "Uma primeira tentativa em “%” dá errado.",
    exercise: "Experimente “%” em um caso seu.",
    reflection: "Onde “%” mudaria o que você faz?",
    action: "Escreva uma página sobre “%”.",
    after: "A última página do caderno é sobre “%”.",
  },
};

interface Asked {
  entries: readonly LessonEntry[];
  batch: readonly { entry: LessonEntry }[];
  material: string;
}

export function simulateBlueprint(setting: CourseSetting, { entries, batch, material }: Asked) {
  const words = WORDS[templateLanguage(setting, ...batch.map(({ entry }) => entry.title))];
  const about = (template: string, title: string) => template.replace("%", () => clip(title, 200));
  const sections = Array.from(material.matchAll(/^\[([^\]\n]+)\](.*)/gm), ([line, id = ""]) => ({
    id,
    owner: closest(entries, line),
  }));
  return {
    example: about(words.example, setting.title),
    conventions: [words.convention],
    cards: batch.map(({ entry }) => ({
      form: formNamedIn(entry) ?? "concept",
      teaches: [about(words.teaches, entry.title)],
      sections: sections.filter(({ owner }) => owner === entry).map(({ id }) => id),
      before: entry === entries[0] ? words.start : "",
      hook: about(words.hook, entry.title),
      exercises: [about(words.exercise, entry.title)],
      reflection: [about(words.reflection, entry.title)],
      action: about(words.action, entry.title),
      after: about(words.after, entry.title),
    })),
  };
}

/** The lesson whose title has the most words of a heading, if any has one. */
function closest(entries: readonly LessonEntry[], heading: string): LessonEntry | undefined {
  const wanted = new Set(wordsOf(heading).filter((word) => word.length > 3));
  const scores = entries.map(({ title }) => wordsOf(title).filter((word) => wanted.has(word)).length);
  return entries[scores.indexOf(Math.max(1, ...scores))];
}
