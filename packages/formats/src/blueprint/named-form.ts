import type { LessonEntry } from "../curriculum/curriculum.ts";
import { wordSet, wordsOf } from "../text/words.ts";
import { FORMS, type Form } from "./blueprint.ts";

const KEYS = wordSet("form format type kind forma formato tipo forme typ");
const NAMES: Record<Form, ReadonlySet<string>> = {
  concept: wordSet("concept theory conceito concepto concetto konzept teoria theorie"),
  lab: wordSet("lab laboratory hands workshop laboratorio oficina taller atelier labor praktikum"),
  procedure: wordSet("procedure procedimento procedimiento procedura verfahren anleitung"),
  case: wordSet("case caso cas fallstudie"),
};

/** The form that a curriculum's entry asks for, as in `form: lab` or `type: case study`. */
export function formNamedIn({ details }: Pick<LessonEntry, "details">): Form | undefined {
  const words = Object.entries(details).flatMap(([key, value]) =>
    typeof value === "string" && KEYS.has(wordsOf(key).at(-1) ?? "") ? wordsOf(value).slice(0, 2) : [],
  );
  return FORMS.find((form) => words.some((word) => NAMES[form].has(word)));
}
