import { z } from "zod";
import { comparable, LONGEST_ANSWER } from "./marking.ts";

/** `answer` and `answers` are indexes into `options`, from 0. The first that is `accepted` is the one to show. */
export type QuizQuestion = { question: string; explanation: string } & (
  | { kind: "choice"; options: string[]; answer: number }
  | { kind: "several"; options: string[]; answers: number[] }
  | { kind: "true-false"; answer: boolean }
  | { kind: "short"; accepted: string[] }
);

export const filled = z.string().trim().min(1, "This must not be empty.");

const words = { question: filled, explanation: z.string().trim() };
const AN_INDEX = "The answer must be the index of an option, counted from 0.";

// Letter case counts: it can be the very thing that a question tests.
const options = z
  .array(filled)
  .min(2)
  .refine((all) => new Set(all).size === all.length, "The options must all differ.");

/** Any question that can be marked. A person may give it two options or six; a model is held to four. */
export const questionSchema = z.discriminatedUnion("kind", [
  z
    .object({ kind: z.literal("choice").optional().default("choice"), ...words, options, answer: z.int() })
    .refine(({ options, answer }) => answer in options, { path: ["answer"], message: AN_INDEX }),
  z
    .object({
      kind: z.literal("several"),
      ...words,
      options,
      answers: z
        .array(z.int())
        .min(1)
        .overwrite((all) => [...new Set(all)].sort((a, b) => a - b)),
    })
    .refine(({ options, answers }) => answers.every((answer) => answer in options), {
      path: ["answers"],
      message: AN_INDEX,
    }),
  z.object({ kind: z.literal("true-false"), ...words, answer: z.boolean() }),
  z.object({
    kind: z.literal("short"),
    ...words,
    accepted: z
      .array(filled.max(LONGEST_ANSWER))
      .min(1)
      .overwrite((all) =>
        all.filter((one, index) => all.findIndex((each) => comparable(each) === comparable(one)) === index),
      ),
  }),
]);
