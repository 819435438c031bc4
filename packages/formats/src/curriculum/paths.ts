import { createHash } from "node:crypto";
import { slugify } from "../text/words.ts";
import type { LessonEntry, Module } from "./curriculum.ts";

const SAFE_ID = /^(?=.{1,60}$)(?!(?:con|prn|aux|nul|com\d|lpt\d)\.)[a-z\d]+(?:[._-][a-z\d]+)*$/i;

/** Where a lesson is written, such as `lessons/1.2-some-title.md`: always one legal name, inside `lessons`. */
export function lessonPath({ id, title }: Pick<LessonEntry, "id" | "title">): string {
  // The digest keeps apart ids that differ only in what a file name cannot hold.
  const name = SAFE_ID.test(id)
    ? id
    : `${slugify(id)}-${createHash("sha256").update(id).digest("hex").slice(0, 6)}`;
  return `lessons/${name}-${slugify(title)}.md`;
}

export const PROJECT_PATH = "assessments/final-project.md";
export const CONTENTS_PATH = "course-outline.md";

/** Ids such as `2`, `m2` and `module-2`, which end at their number, so that a title cannot be taken for part of one. */
const PLAIN_ID = /^(?:[a-z]{1,20}[-_]?)?\d{1,3}$/i;

/** Where a module's quiz is written: always one legal name inside `assessments`, and another for every id. */
export function quizPath({ id, title }: Pick<Module, "id" | "title">): string {
  return `${quizPathStart(id)}${slugify(title)}.yaml`;
}

/** The part of `quizPath` that a new title leaves as it was. */
export function quizPathStart(id: string): string {
  const digest = createHash("sha256").update(id).digest("hex").slice(0, 6);
  return `assessments/quiz-${PLAIN_ID.test(id) ? id : `${slugify(id)}_${digest}`}-`;
}
