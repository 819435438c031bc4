import { addTo } from "@dogear/basics";
import type { LessonEntry } from "../curriculum/curriculum.ts";
import { wordSet, wordsOf } from "../text/words.ts";

export const SMALL_WORDS = wordSet(
  "the an and of to in for de da do dos das os as um uma em el la los las le les et du des der die und il di",
);

/** Above this, a title is taken to name a lesson. 1 is the same title. */
export const CLEARLY_ALIKE = 0.66;

/** Finds lessons by title without comparing every title with every other. */
export class TitleIndex {
  readonly #exact = new Map<string, LessonEntry[]>();
  readonly #byWord = new Map<string, LessonEntry[]>();
  readonly #sizes = new Map<LessonEntry, number>();

  constructor(lessons: LessonEntry[]) {
    for (const lesson of lessons) {
      const words = significantWords(lesson.title);
      this.#sizes.set(lesson, words.size);
      addTo(this.#exact, exactKey(lesson.title), lesson);
      for (const word of words) addTo(this.#byWord, word, lesson);
    }
  }

  /** The lessons that one of these titles names best, with their likeness; none unless clearly alike. */
  closest(titles: string[]): { lessons: LessonEntry[]; likeness: number } {
    const exact = titles.flatMap((title) =>
      exactKey(title) === "" ? [] : (this.#exact.get(exactKey(title)) ?? []),
    );
    if (exact.length > 0) return { lessons: [...new Set(exact)], likeness: 1 };

    let best = { lessons: new Set<LessonEntry>(), likeness: CLEARLY_ALIKE };
    for (const words of titles.map(significantWords)) {
      const shared = new Map<LessonEntry, number>();
      for (const word of words) {
        const lessons = this.#byWord.get(word) ?? [];
        for (const lesson of lessons) shared.set(lesson, (shared.get(lesson) ?? 0) + 1);
      }
      for (const [lesson, count] of shared) {
        const likeness = dice(count, words.size, this.#sizes.get(lesson) ?? 0);
        if (likeness > best.likeness) best = { lessons: new Set(), likeness };
        if (likeness === best.likeness) best.lessons.add(lesson);
      }
    }
    return { lessons: [...best.lessons], likeness: best.lessons.size > 0 ? best.likeness : 0 };
  }
}

/** How well the best of these titles names the lesson, from 0 to 1. */
export function likenessTo(lesson: LessonEntry, titles: string[]): number {
  const key = exactKey(lesson.title);
  if (key !== "" && titles.some((title) => exactKey(title) === key)) return 1;
  const own = significantWords(lesson.title);
  const scores = titles
    .map(significantWords)
    .map((words) => dice([...words].filter((word) => own.has(word)).length, words.size, own.size));
  return Math.max(0, ...scores);
}

/** Tools disagree on where a slug's hyphens go: `whats-new` and `what-s-new`. */
function exactKey(title: string): string {
  return wordsOf(title).join("");
}

function significantWords(title: string): Set<string> {
  return new Set(wordsOf(title).filter((word) => !SMALL_WORDS.has(word)));
}

/** Kept under 1, because the same words in another order are another title. */
function dice(shared: number, first: number, second: number): number {
  return shared === 0 ? 0 : Math.min(0.99, (2 * shared) / (first + second));
}
