import type { LessonEntry, Module } from "@dogear/formats/curriculum";
import { wordsOf } from "@dogear/formats/text";
import type { Guide } from "./blueprint.ts";

export interface LessonBrief {
  entry: LessonEntry;
  module: Module;
  /** The titles of neighbouring lessons, in teaching order. */
  before: string[];
  after: string[];
  /** Its part of the blueprint, if the course has one. */
  guide?: Guide | undefined;
  passages: { source: string; text: string }[];
  /** The most relevant of them, for a model that has room for only a share. */
  passagesFor?: ((share: number) => LessonBrief["passages"]) | undefined;
  /** The pictures of the material that it may show, each with a link that is right for its file. */
  figures?: { link: string; caption: string }[] | undefined;
  /** That share, if this is such a model's brief. */
  share?: number | undefined;
  /** A person's request for this rewrite. */
  instruction?: string | undefined;
}

export function shareOf(lesson: LessonBrief, share: number): LessonBrief {
  return share === 1 ? lesson : { ...lesson, share, passages: lesson.passagesFor?.(share) ?? [] };
}

const USUAL_TOKENS = 2_500;
const TOKENS_PER_MINUTE = 200;
const [FEWEST_TOKENS, MOST_TOKENS] = [1_200, 5_000];
const SHORTEST_TOKENS = 700;
const WORDS_PER_TOKEN = 0.6;

const DURATION_KEY = /^(?:dura[ct]\w*|duree|dauer|minut\w*|mins?|hours?|horas?|time|tempo|tiempo|length)$/;
const HOURS = /(\d+(?:\.\d+)?)\s*(?:h(?![a-z])|hr|hour|hora|heure|ore\b|std|stunde|час|時間|小时)\D*(\d+)?/i;

/**
 * How long a lesson should be: in tokens for its price, and in English words for the model. A small context, with
 * room for only a `share` of a usual prompt, gets a shorter one.
 */
export function lessonLength({ details }: LessonEntry, share = 1): { tokens: number; words: number } {
  const minutes = Object.entries(details)
    .map(([key, value]) => (typeof value === "string" ? minutesIn(wordsOf(key), value) : 0))
    .find((found) => found > 0);
  const full = minutes
    ? Math.round(Math.min(MOST_TOKENS, Math.max(FEWEST_TOKENS, minutes * TOKENS_PER_MINUTE)))
    : USUAL_TOKENS;
  const tokens = Math.round(Math.min(full, Math.max(SHORTEST_TOKENS, MOST_TOKENS * share ** 1.5)));
  return { tokens, words: Math.round((tokens * WORDS_PER_TOKEN) / 50) * 50 };
}

function minutesIn(key: string[], written: string): number {
  if (!key.some((word) => DURATION_KEY.test(word))) return 0;
  const value = written.slice(0, 100).replace(",", ".");
  const [, hours, minutes = 0] = HOURS.exec(value) ?? [];
  if (hours) return Number(hours) * 60 + Number(minutes);
  const number = Number(/\d+(?:\.\d+)?/.exec(value)?.[0] ?? 0);
  return key.some((word) => /^(?:hours?|horas?)$/.test(word)) ? number * 60 : number;
}
