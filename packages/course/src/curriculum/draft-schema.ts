import { type ZodType, z } from "zod";
import { LIMITS } from "../limits.ts";
import { findRepeat } from "../text/find-repeat.ts";
import { normaliseText } from "../text/normalise-text.ts";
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

const shape = z.object({
  title: line,
  language: optionalLine,
  modules: z
    .array(
      z.object({
        title: line,
        description: optionalLine,
        lessons: z
          .array(
            z.object({
              title: lessonTitle,
              objectives: z.array(line).min(1),
              keyConcepts: z.array(line).min(1),
              durationMinutes: z.int().min(1).max(240),
            }),
          )
          .min(1),
      }),
    )
    .min(1),
});

/** What a model's curriculum must be. Given the author's own modules, it must keep their titles and counts. */
export function draftSchema(fixed: Module[] = []): ZodType<CurriculumDraft> {
  return shape.superRefine(({ modules }, context) => {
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
