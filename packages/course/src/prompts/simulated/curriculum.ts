import type { CourseSetting } from "@dogear/formats/brief";
import { sizeInBrief } from "@dogear/formats/brief";
import type { CurriculumDraft, Module } from "@dogear/formats/curriculum";
import { clip } from "../parts/delimit.ts";
import { excerpts, templateLanguage } from "./templates.ts";

const TEMPLATES = {
  en: {
    untitled: "A simulated course",
    modules: ["Foundations", "Practice", "On your own"],
    angles: [
      "A first look",
      "The key ideas",
      "A worked example",
      "Common mistakes",
      "A real case",
      "A routine",
    ],
    description: "Simulated by the demo model from a template.",
    comment: "You asked:",
    objective: "Explain and apply:",
  },
  pt: {
    untitled: "Um curso simulado",
    modules: ["Fundamentos", "Prática", "Por conta própria"],
    angles: [
      "Primeiro contato",
      "As ideias centrais",
      "Um exemplo",
      "Erros comuns",
      "Um caso real",
      "Uma rotina",
    ],
    description: "Simulado pelo modelo de demonstração.",
    comment: "Você pediu:",
    objective: "Explicar e aplicar:",
  },
};
const LESSONS_PER_MODULE = 3;

export function simulateCurriculum(
  setting: CourseSetting,
  material: string,
  fixed: Module[],
  comment: string | undefined,
): CurriculumDraft {
  const words = TEMPLATES[templateLanguage(setting, material, ...fixed.map(({ title }) => title))];
  const course = setting.title.trim() || words.untitled;
  const [lessons = words.modules.length * LESSONS_PER_MODULE] = sizeInBrief(setting.brief).lessons ?? [];
  const own = words.modules
    .slice(0, lessons)
    .map((title, index, all) => ({ title, declaredLessons: Math.ceil((lessons - index) / all.length) }));
  const modules: Pick<Module, "title" | "declaredLessons">[] = fixed.length > 0 ? fixed : own;
  const points = excerpts(`${material}\n${setting.brief.pedagogy}`, 30);
  const uses = new Map<string, number>();
  let written = 0;

  const lesson = (module: string, index: number) => {
    const name = `${words.angles[index % words.angles.length]}: ${module}`;
    const use = (uses.get(name.toLowerCase()) ?? 0) + 1;
    uses.set(name.toLowerCase(), use);
    return {
      title: use > 1 ? `${name} (${use})` : name,
      objectives: [`${words.objective} ${points[written++] ?? course}`],
      keyConcepts: [module, course],
      durationMinutes: 12,
    };
  };
  const asked = comment?.trim() ? ` ${words.comment} “${clip(comment.trim(), 200)}”` : "";
  return {
    title: course,
    language: setting.language?.trim() || undefined,
    modules: modules.map(({ title, declaredLessons }, place) => ({
      title,
      description: words.description + (place === 0 ? asked : ""),
      lessons: Array.from({ length: declaredLessons || LESSONS_PER_MODULE }, (_, index) =>
        lesson(title, index),
      ),
    })),
  };
}
