import type { Inputs, Outputs } from "@dogear/api";
import { type Step, shifted } from "@/editing/reorder.ts";

export type Outline = NonNullable<Outputs["document"]["get"]["outline"]>;

/** `key` follows an entry wherever it moves. `from` is where it was when the editor opened, or null if it is new. */
export interface DraftLesson {
  key: string;
  from: string | null;
  title: string;
  /** Its title when the editor opened. */
  was?: string;
}

export interface DraftModule {
  key: string;
  from: number | null;
  title: string;
  lessons: DraftLesson[];
}

export function draftOf(outline: Outline): DraftModule[] {
  return outline.map(({ title, lessons }, index) => ({
    key: `module-${index}`,
    from: index,
    title,
    lessons: lessons.map(({ id, title }) => ({ key: `lesson-${id}`, from: id, title, was: title })),
  }));
}

export function editOf(modules: DraftModule[]): Inputs["document"]["saveOutline"]["outline"] {
  return {
    modules: modules.map(({ from, title, lessons }) => ({
      from,
      title,
      lessons: lessons.map(({ from, title }) => ({ from, title })),
    })),
  };
}

let made = 0;

export function newLesson(): DraftLesson {
  return { key: `new-${++made}`, from: null, title: "" };
}

export function newModule(): DraftModule {
  return { key: `new-${++made}`, from: null, title: "", lessons: [newLesson()] };
}

/** A lesson at the edge of its module crosses into the next one. */
export function moveLesson(modules: DraftModule[], key: string, step: Step): DraftModule[] {
  const at = modules.findIndex(({ lessons }) => lessons.some((lesson) => lesson.key === key));
  const [home, next] = [modules[at], modules[at + step]];
  if (!home) return modules;
  const index = home.lessons.findIndex((lesson) => lesson.key === key);
  if (home.lessons[index + step])
    return modules.with(at, { ...home, lessons: shifted(home.lessons, index, step) });
  if (!next) return modules;
  const moved = home.lessons.slice(index, index + 1);
  return modules.with(at, { ...home, lessons: home.lessons.toSpliced(index, 1) }).with(at + step, {
    ...next,
    lessons: step === 1 ? [...moved, ...next.lessons] : [...next.lessons, ...moved],
  });
}

export function outlineProblem(modules: DraftModule[]): string | undefined {
  if (modules.length === 0) return "A course needs a module.";
  for (const [index, { title, lessons }] of modules.entries()) {
    if (!title.trim()) return `Module ${index + 1} needs a title.`;
    if (lessons.some((lesson) => !lesson.title.trim()))
      return `A lesson in module ${index + 1} needs a title.`;
  }
  return undefined;
}

/** For comparing two outlines. It has no numbers, so that one new lesson shows as one new line. */
export function outlineText(modules: { title: string; lessons: { title: string }[] }[]): string {
  return modules
    .flatMap(({ title, lessons }) => [`${title}\n`, ...lessons.map((each) => `  • ${each.title}\n`)])
    .join("");
}
