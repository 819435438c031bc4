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
