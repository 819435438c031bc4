import type { LessonEntry, Module } from "../curriculum/curriculum.ts";

export interface LessonBrief {
  entry: LessonEntry;
  module: Module;
  /** The titles of neighbouring lessons, in teaching order. */
  before: string[];
  after: string[];
  passages: { source: string; text: string }[];
  /** The most relevant of them, for a model that has room for only a share. */
  passagesFor?: ((share: number) => LessonBrief["passages"]) | undefined;
  /** That share, if this is such a model's brief. */
  share?: number | undefined;
  /** A person's request for this rewrite. */
  instruction?: string | undefined;
}

export function shareOf(lesson: LessonBrief, share: number): LessonBrief {
  return share === 1 ? lesson : { ...lesson, share, passages: lesson.passagesFor?.(share) ?? [] };
}
