import { type ZodType, z } from "zod";
import { findRepeat } from "../text/normalise-text.ts";
import { type Quiz, quizSchema } from "./quiz.ts";

/** A quiz as a model writes it: the shape that it is kept to, and how its near misses are read. */

const line = (longest: number) => z.string().min(1).max(longest);

export function quizShape(questions: number): ZodType {
  const question = z.object({
    question: line(900),
    options: z.array(line(400)).length(4),
    answer: z.literal([0, 1, 2, 3]),
    explanation: line(1_200),
  });
  return z.object({ title: line(200), questions: z.array(question).length(questions) });
}

/** "A) ", "(b) ", "**C.** ", "Option D: ", "A - ", "A、" or "3. ", but not the start of "3.5" or "A jar". */
const LABEL = /^[\s*(]*(?:option )?([a-dа-г1-4])(?:\s?[):、．]|\.(?!\d)|\s[-–—]\s)[\s*]*(?=\S)/i;
const SEQUENCES = ["abcd", "абвг", "1234"];

const asWritten = z
  .object({
    question: z.unknown(),
    options: z.union([
      z.array(z.union([z.string(), z.number().transform(String)])),
      z.record(z.string().regex(/^[a-d]$/i), z.string()).transform((byLetter) =>
        Object.entries(byLetter)
          .sort()
          .map(([, text]) => text),
      ),
    ]),
    answer: z.union([z.number(), z.string()]),
    explanation: z.unknown(),
  })
  .transform(({ options: given, answer, ...rest }) => {
    const labels = given.map((option) => LABEL.exec(option)?.[1]?.toLowerCase()).join("");
    const options = SEQUENCES.includes(labels) ? given.map((option) => option.replace(LABEL, "")) : given;
    return {
      ...rest,
      options,
      answer: typeof answer === "number" ? answer : indexOf(answer.trim(), given, options),
    };
  });

/** By its letter, its text or its index. Where two of those disagree there is no telling, and the model is asked again. */
function indexOf(answer: string, labelled: string[], options: string[]): number {
  const letter = /^(?:option |answer )?\(?([a-d])[).]?$/i.exec(answer)?.[1]?.toLowerCase();
  const readings = [
    letter ? "abcd".indexOf(letter) : -1,
    /^[0-3]$/.test(answer) ? Number(answer) : -1,
    labelled.findIndex((option) => LABEL.exec(option)?.[1] === answer),
    labelled.findIndex((option) => option.trim() === answer),
    options.findIndex((option) => option.trim() === answer),
  ];
  const [only = -1, ...others] = new Set(readings.filter((index) => index >= 0));
  return others.length === 0 ? only : -1;
}

export const writtenQuiz: ZodType<Quiz> = z
  .object({ title: z.unknown(), questions: z.array(asWritten) })
  .transform((quiz): unknown => quiz)
  .pipe(quizSchema)
  .superRefine(({ questions }, context) => {
    const refuse = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: "custom", path: ["questions", ...path], message });
    const twice = findRepeat(questions.map(({ question }) => question));
    if (twice) refuse(`This question is asked twice: ${twice}`);
    questions.forEach(({ options, explanation }, index) => {
      if (options.length !== 4) refuse("Give exactly four options.", index, "options");
      if (!explanation) refuse("Explain the answer.", index, "explanation");
    });
  });
