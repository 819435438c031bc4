import { type ZodType, z } from "zod";
import { LIMITS } from "../limits.ts";
import { languageTag } from "../text/language-tag.ts";
import { findRepeat, normaliseText } from "../text/normalise-text.ts";
import type { Module } from "./curriculum.ts";
import { splitNumber } from "./numbering.ts";
import type { CurriculumDraft } from "./render-curriculum.ts";

const line = z.string().overwrite(normaliseText).min(1, "This must not be empty.");

// A null or a blank where nothing is required is not worth a second paid call.
const optionalLine = z
  .string()
  .nullish()
  .transform((text) => normaliseText(text ?? "") || undefined);

// Reading a curriculum takes "Lesson 2:" off a title, so titles must differ without it.
const lessonTitle = line.overwrite((title) => {
  const split = splitNumber(title);
  return split?.certain ? split.title : title;
});

const lines = z.union([z.array(line).min(1), line.transform((only) => [only])]);

// As in "12", "12 minutes" or 12.5.
const minutes = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^\d+(\.\d+)? ?(min\w*\.?)?$/i)
      .transform(Number.parseFloat),
  ])
  .transform(Math.round)
  .pipe(z.int().min(1).max(240));

const reading = z.object({
  title: line,
  language: optionalLine.transform((text) => (text && languageTag(text) ? text : undefined)),
  modules: z
    .array(
      z.object({
        title: line,
        description: optionalLine,
        lessons: z
          .array(
            z.object({
              title: lessonTitle,
              objectives: lines,
              keyConcepts: lines,
              durationMinutes: minutes,
            }),
          )
          .min(1),
      }),
    )
    .min(1),
});

/** What a model's curriculum must be. Given the author's own modules, it must keep their titles and counts. */
export function draftSchema(fixed: Module[] = []): ZodType<CurriculumDraft> {
  return reading.superRefine(({ modules }, context) => {
    const lessons = modules.flatMap((module) => module.lessons);
    const lessonTwice = findRepeat(lessons.map(({ title }) => title));
    const moduleTwice = fixed.length === 0 && findRepeat(modules.map(({ title }) => title));
    const problems = [
      lessonTwice && `Two lessons are called "${lessonTwice}". Give each its own title.`,
      moduleTwice && `Two modules are called "${moduleTwice}". Give each its own title.`,
      lessons.length > LIMITS.lessons && `A course has at most ${LIMITS.lessons} lessons.`,
      fixed.length > 0 && modules.length !== fixed.length && `There must be exactly ${fixed.length} modules.`,
      ...fixed.flatMap(({ title, declaredLessons }, index) => [
        modules[index]?.title !== normaliseText(title) && `Module ${index + 1} must be called "${title}".`,
        declaredLessons &&
          modules[index]?.lessons.length !== declaredLessons &&
          `The module "${title}" must have exactly ${declaredLessons} lessons.`,
      ]),
    ];
    for (const message of problems)
      if (message) context.addIssue({ code: "custom", path: ["modules"], message });
  });
}

const MOST_IN_A_LIST = 30;

/** What a provider keeps the model to. The usual bounds are far above good use: they are there to end a ramble. */
export function draftShape(
  fixed: Module[] = [],
  mostOf = { modules: MOST_IN_A_LIST, lessons: MOST_IN_A_LIST },
): ZodType {
  const words = (longest: number) => z.string().min(1).max(longest);
  const lesson = z.object({
    title: words(160),
    objectives: z.array(words(300)).min(1).max(4),
    keyConcepts: z.array(words(120)).min(1).max(6),
    durationMinutes: z.int().min(1).max(240),
  });
  const counts = fixed.map(({ declaredLessons }) => declaredLessons || 0);
  const most =
    counts.length > 0 && !counts.includes(0) ? Math.max(...counts) : Math.max(mostOf.lessons, ...counts);
  const fewest = counts.length > 0 ? Math.max(1, Math.min(...counts)) : 1;
  const module = z.object({
    title:
      fixed.length > 0 ? z.literal([...new Set(fixed.map(({ title }) => normaliseText(title)))]) : words(160),
    description: words(500),
    lessons: z.array(lesson).min(fewest).max(most),
  });
  const modules = z
    .array(module)
    .min(fixed.length || 1)
    .max(fixed.length || mostOf.modules);
  return z.object({ title: words(200), language: words(12), modules });
}
