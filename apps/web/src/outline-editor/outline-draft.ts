import type { Inputs, Outputs } from "@dogear/api";
import { isRewording } from "@dogear/course/likeness";
import { z } from "zod";
import { type Step, shifted } from "@/editing/reorder.ts";

export type Outline = NonNullable<Outputs["document"]["get"]["outline"]>;

/** `key` follows an entry wherever it moves. `from` is where it was when the editor opened, or null if it is new. */
export interface DraftLesson {
  key: string;
  from: string | null;
  title: string;
  /** As it was when the editor opened. */
  was?: Outline[number]["lessons"][number];
  /** The person has said that it is the same lesson, whatever its title. */
  same?: boolean;
}

export interface DraftModule {
  key: string;
  from: number | null;
  title: string;
  lessons: DraftLesson[];
  was?: Outline[number];
}

const row = z.object({ key: z.string(), title: z.string() });
const keptLesson = row.extend({
  from: z.string().nullable(),
  was: z.custom<DraftLesson["was"]>().optional(),
  same: z.boolean().optional(),
});

/** A draft as the browser has kept it. */
export const keptOutline: z.ZodType<DraftModule[]> = z.array(
  row.extend({
    from: z.int().nullable(),
    lessons: z.array(keptLesson),
    was: z.custom<DraftModule["was"]>().optional(),
  }),
);

export function draftOf(outline: Outline): DraftModule[] {
  return outline.map((module, index) => ({
    key: `module-${index}`,
    from: index,
    title: module.title,
    was: module,
    lessons: module.lessons.map((was) => ({ key: `lesson-${was.id}`, from: was.id, title: was.title, was })),
  }));
}

/** Typing over a title can mean a new name or a new subject. Where a text is at stake, only the person can say which. */
export function isInDoubt({ from, title, was, same }: DraftLesson): boolean {
  if (from === null || same || !was?.hasText || title === was.title) return false;
  return title.trim() !== "" && !isRewording(was.title, title);
}

export type Answer = "same" | "new";

export function answered(lesson: DraftLesson, answer: Answer): DraftLesson {
  return answer === "same" ? { ...lesson, same: true } : { ...lesson, from: null };
}

export function answerAll(modules: DraftModule[], answer: Answer): DraftModule[] {
  return modules.map((module) => ({
    ...module,
    lessons: module.lessons.map((lesson) => (isInDoubt(lesson) ? answered(lesson, answer) : lesson)),
  }));
}

/** A module with another subject and none of its lessons left is a new one, and must not keep the old one's quiz. */
export function isNewModule({ from, title, lessons, was }: DraftModule): boolean {
  if (from === null) return true;
  if (!was?.hasText || isRewording(was.title, title)) return false;
  return !lessons.some((lesson) => was.lessons.some(({ id }) => id === lesson.from));
}

/** The modules as they are to be saved. */
export function settled(modules: DraftModule[]): DraftModule[] {
  return modules.map((module) => (isNewModule(module) ? { ...module, from: null } : module));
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

/** Above the keys of a draft that was kept from before a reload. */
let made = Date.now();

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
  for (const [index, { lessons }] of modules.entries()) {
    const at = lessons.findIndex(isInDoubt);
    if (at >= 0) return `Say whether ${index + 1}.${at + 1} is the same lesson or a new one.`;
  }
  return undefined;
}

/** For comparing two outlines. It has no numbers, so that one new lesson shows as one new line. */
export function outlineText(modules: { title: string; lessons: { title: string }[] }[]): string {
  return modules
    .flatMap(({ title, lessons }) => [`${title}\n`, ...lessons.map((each) => `  • ${each.title}\n`)])
    .join("");
}
