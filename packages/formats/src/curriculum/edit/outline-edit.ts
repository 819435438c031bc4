import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { normaliseText } from "../../text/normalise-text.ts";

const title = z.string().max(2_000).overwrite(normaliseText).min(1, "A title cannot be empty.");

const lessonSchema = z.object({
  /** Its id in the parsed curriculum, or null when it is new. */
  from: z.string().nullable(),
  title,
});

const moduleSchema = z.object({
  /** Its index in the parsed curriculum, or null when it is new. */
  from: z.number().int().nonnegative().nullable(),
  title,
  lessons: z.array(lessonSchema).max(LIMITS.lessons),
});

/** The whole outline as it should be afterwards. What it leaves out is removed. */
export const outlineEditSchema = z
  .object({ modules: z.array(moduleSchema).min(1, "A course needs a module.").max(LIMITS.lessons) })
  .refine(({ modules }) => hasNoRepeats(modules), "A module is listed twice.")
  .refine(
    ({ modules }) => hasNoRepeats(modules.flatMap(({ lessons }) => lessons)),
    "A lesson is listed twice.",
  )
  .refine(
    ({ modules }) => modules.flatMap(({ lessons }) => lessons).length <= LIMITS.lessons,
    `A course can have up to ${LIMITS.lessons.toLocaleString("en")} lessons.`,
  );

export type OutlineEdit = z.infer<typeof outlineEditSchema>;

function hasNoRepeats(entries: { from: string | number | null }[]): boolean {
  const origins = entries.flatMap(({ from }) => from ?? []);
  return new Set(origins).size === origins.length;
}
