import { createHash } from "node:crypto";
import { Document, parse } from "yaml";
import { z } from "zod";

export interface Quiz {
  title: string;
  /** `answer` is an index into `options`, from 0. */
  questions: { question: string; options: string[]; answer: number; explanation: string }[];
}

const text = z.string().trim().min(1, "This must not be empty.");

/** Any quiz that can be taken. A person may give a question two options or six; a model is held to four. */
export const quizSchema = z.object({
  title: text,
  questions: z
    .array(
      z
        .object({
          question: text,
          // Letter case counts: it can be the very thing that a question tests.
          options: z
            .array(text)
            .min(2)
            .refine((options) => new Set(options).size === options.length, "The options must all differ."),
          answer: z.int().min(0),
          explanation: z.string().trim(),
        })
        .refine(({ options, answer }) => answer < options.length, {
          path: ["answer"],
          message: "The answer must be the index of an option, counted from 0.",
        }),
    )
    .min(1),
});

/**
 * Deals the right answers evenly over the positions, since models favour one. The order comes from a hash of
 * the questions: the same for the same quiz, and no help to a student.
 */
export function spreadAnswers(quiz: Quiz): Quiz {
  const seed = JSON.stringify(quiz.questions.map(({ question }) => question));
  const places = new Map(
    [...new Set(quiz.questions.map(({ options }) => options.length))].map((width) => {
      const count = quiz.questions.filter(({ options }) => options.length === width).length;
      return [width, deal(count, width, seed)];
    }),
  );
  return {
    ...quiz,
    questions: quiz.questions.map((question) => {
      const { options, answer } = question;
      const place = places.get(options.length)?.shift() ?? answer;
      const right = options.slice(answer, answer + 1);
      return {
        ...question,
        options: options.toSpliced(answer, 1).toSpliced(place, 0, ...right),
        answer: place,
      };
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

/** YAML for a person to edit. The right option is marked where it stands, so reordering cannot break the key. */
export function renderQuiz({ title, questions }: Quiz): string {
  return new Document({
    title,
    questions: questions.map(({ question, options, answer, explanation }) => ({
      question,
      options: options.map((option, index) => ({ text: option, correct: index === answer || undefined })),
      explanation,
    })),
  }).toString({ lineWidth: 0 });
}

const quizFile = z.object({
  title: z.string(),
  questions: z.array(
    z.object({
      question: z.string(),
      options: z.array(
        z.union([
          z.string().transform((option) => ({ text: option, correct: "" })),
          z.object({ text: z.string(), correct: z.string().default("") }),
        ]),
      ),
      explanation: z.string().default(""),
    }),
  ),
});

/** Undefined for a file in any other shape, or with a question that has not exactly one right option. */
export function parseQuiz(yaml: string): Quiz | undefined {
  const file = quizFile.safeParse(readAsText(yaml)).data;
  const questions = file?.questions.map(({ options, ...rest }) => {
    const right = options.flatMap(({ correct }, index) => (/^(?:true|yes)$/i.test(correct) ? [index] : []));
    return {
      ...rest,
      options: options.map((option) => option.text),
      answer: right.length === 1 ? right[0] : -1,
    };
  });
  return quizSchema.safeParse({ ...file, questions }).data;
}

/** Every scalar stays as written, so that the option 1.10 does not become 1.1. */
function readAsText(yaml: string): unknown {
  try {
    return parse(yaml, { schema: "failsafe", logLevel: "error" });
  } catch {
    return undefined;
  }
}
