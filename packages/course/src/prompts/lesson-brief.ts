import type { LessonEntry, Module } from "../curriculum/curriculum.ts";

export interface LessonBrief {
  entry: LessonEntry;
  module: Module;
  /** The titles of neighbouring lessons, in teaching order. */
  before: string[];
  after: string[];
  passages: { source: string; text: string }[];
  /** A person's request for this rewrite. */
  instruction?: string | undefined;
}
