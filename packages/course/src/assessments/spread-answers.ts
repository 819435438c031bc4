import { createHash } from "node:crypto";
import { canShuffle, relettered } from "./option-letters.ts";
import type { Quiz } from "./quiz.ts";

/**
 * Deals the right answers evenly over the positions, since models favour one. The order comes from a hash of
 * the questions: the same for the same quiz, and no help to a student. A question whose words depend on the
 * order of its options keeps that order.
 */
export function spreadAnswers(quiz: Quiz): Quiz {
  const seed = JSON.stringify(quiz.questions.map(({ question }) => question));
  const free = quiz.questions.filter(canShuffle);
  const places = new Map(
    [...new Set(free.map(({ options }) => options.length))].map((width) => {
      const count = free.filter(({ options }) => options.length === width).length;
      return [width, deal(count, width, seed)];
    }),
  );
  return {
    ...quiz,
    questions: quiz.questions.map((question) => {
      if (!free.includes(question)) return question;
      const { options, answer } = question;
      const place = places.get(options.length)?.shift() ?? answer;
      const right = options.slice(answer, answer + 1);
      const shuffled = options.toSpliced(answer, 1).toSpliced(place, 0, ...right);
      return { ...question, options: shuffled, answer: place, explanation: relettered(question, shuffled) };
    }),
  };
}

function deal(count: number, width: number, seed: string): number[] {
  for (let round = 0; ; round += 1) {
    const roll = (label: string) =>
      createHash("sha256").update(`${round} ${label} ${seed}`).digest().readUInt32BE();
    const first = roll("first");
    const places = Array.from({ length: count }, (_, index) => ({ index, order: roll(String(index)) }))
      .sort((a, b) => a.order - b.order)
      .map(({ index }) => (first + index) % width);
    if (count < 4 || width < 2 || !isCycle(places, width)) return places;
  }
}

/** As A B C D is, and D C B A, and B D A C B D. */
function isCycle(places: number[], width: number): boolean {
  const strides = new Set(
    places.slice(1).map((place, index) => (place - (places[index] ?? 0) + width) % width),
  );
  const repeats = places.slice(width).every((place, index) => place === places[index]);
  return strides.size === 1 || (places.length > width + 1 && repeats);
}
