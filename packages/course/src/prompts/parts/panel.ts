import type { CourseSetting } from "@dogear/formats/brief";
import type { LessonCheck } from "@dogear/formats/quality";
import type { Generated, Llm } from "@dogear/llm";
import { z } from "zod";
import type { Options } from "../../model/order.ts";
import type { LessonBrief } from "./lesson-brief.ts";

/** A lesson's draft, and all that is known about it. Every prompt of its panel is made from this. */
export interface UnderReview {
  setting: CourseSetting;
  lesson: LessonBrief;
  draft: string;
}

/** What a panel's agents work with. None of it is part of an agent's identity. */
export interface Panel extends UnderReview {
  llm: Llm;
  options: Options;
  /** How many of its students may be calling the model at the same moment. */
  atOnce: number;
}

const line = (longest: number) => z.string().trim().min(1).max(longest);

export const personaSchema = z.object({ role: line(200), concern: line(600) });
export type Persona = z.infer<typeof personaSchema>;

export const castSchema = z.object({
  students: z.array(personaSchema),
  opening: line(1_000),
  /** The transcript's own words, in the course's language. */
  words: z.object({
    panel: line(100),
    round: line(100),
    author: line(100),
    check: line(100),
    revised: line(300),
    kept: line(300),
  }),
});
export type Cast = z.infer<typeof castSchema>;

/** One question and its answer. */
export interface Exchange {
  role: string;
  question: string;
  answer: string;
}

/** One exchange with each student, in the order of the cast. Flags, stored keys and prompts call it a round. */
export type Sitting = Exchange[];

export const EDITOR = "editor";
export const AUTHOR = "author";

/** Students are numbered from 1. */
export const studentName = (seat: number) => `student ${seat}`;
export const addressOf = (name: string) => `${EDITOR}/${name}`;

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** `--concurrency` counts model calls, so the lessons in hand share it out among their students. */
export function studentsAtOnce({ concurrency }: Options, lessons: number): number {
  return Math.max(1, Math.floor(concurrency / Math.max(1, lessons)));
}

/** A panel of another size begins its conversation again. */
export function isSamePanel(a: Options, b: Options): boolean {
  return a.review === b.review && a.reviewStudents === b.reviewStudents && a.reviewRounds === b.reviewRounds;
}

export function isPanelStep(stepKey: string): boolean {
  return stepKey.includes(`/@agent:${EDITOR}/`);
}

export interface Checked extends Generated<string> {
  check: LessonCheck;
  /** How many of its `--revisions` the lesson has used. */
  rewrites: number;
}

export interface Revised {
  rounds: Sitting[];
  revision: Checked;
}

export interface Review extends Revised {
  cast: Cast;
  draft: Checked;
  /** The revision is the lesson. Otherwise the draft is. */
  revised: boolean;
  /** The editor's last word: which of the two stands, and both scores. */
  verdict: string;
}
