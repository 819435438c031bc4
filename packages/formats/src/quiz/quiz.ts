import { Document, parse } from "yaml";
import { z } from "zod";
import { keyWords } from "../text/yaml-tree.ts";
import { optionsOf } from "./marking.ts";
import { filled, type QuizQuestion, questionSchema } from "./question.ts";
import { ACCEPTED, ANSWER, EXPLANATION, SCENARIO, TYPE } from "./quiz-keys.ts";
import { questionFrom } from "./stated-question.ts";

export interface Quiz {
  title: string;
  questions: QuizQuestion[];
}

/** Any quiz that can be taken. A question that names no kind has one right option. */
export const quizSchema = z.object({ title: filled, questions: z.array(questionSchema).min(1) });

/** YAML for a person to edit. A right option is marked where it stands, so reordering cannot break the key. */
export function renderQuiz({ title, questions }: Quiz): string {
  const written = questions.map((each) => ({
    question: each.question,
    ...writtenKey(each),
    explanation: each.explanation,
  }));
  return new Document({ title, questions: written }).toString({ lineWidth: 0 });
}

function writtenKey(question: QuizQuestion) {
  if (question.kind === "true-false") return { answer: question.answer };
  if (question.kind === "short") return { accept: question.accepted };
  const { options, right } = optionsOf(question);
  return {
    type: needsType(question) ? question.kind : undefined,
    options: options.map((text, index) => ({ text, correct: right.includes(index) || undefined })),
  };
}

/** Every other question shows its kind by its keys. */
export function needsType(question: QuizQuestion): boolean {
  return question.kind === "several" && question.answers.length === 1;
}

const texts = z.union([z.string().transform((one) => [one]), z.array(z.string())]).default([]);

const questionInFile = z.looseObject({
  question: z.string(),
  type: z.string().optional().catch(undefined),
  options: z
    .array(
      z.union([
        z.string().transform((option) => ({ text: option, correct: "" })),
        z.object({ text: z.string(), correct: z.string().default("") }),
      ]),
    )
    .optional(),
  answer: texts.catch([]),
  accept: texts.catch([]),
  explanation: z.string().default(""),
});

/** What these hold would be lost here, so a file that has them is left to `readQuiz`. */
const READ_ELSEWHERE = [...SCENARIO, ...TYPE, ...ANSWER, ...ACCEPTED, ...EXPLANATION].filter(
  (name) => !(name in questionInFile.shape),
);

const quizFile = z.object({ title: z.string(), questions: z.array(questionInFile) });

/** Undefined for a file in any other shape, or with a question that cannot be marked. */
export function parseQuiz(yaml: string): Quiz | undefined {
  const file = quizFile.safeParse(readAsText(yaml)).data;
  const questions = file?.questions.map((fields) => {
    const { question, type, options = [], answer, accept, explanation } = fields;
    const keys = Object.entries(fields).map(([key, value]): [string, boolean] => [
      keyWords(key).join("_"),
      typeof value === "object",
    ]);
    const isOwn = options.length > 0 || type === "true-false" || type === "short";
    if (!isOwn && keys.some(([name]) => READ_ELSEWHERE.includes(name))) return undefined;
    return questionFrom({
      question,
      explanation,
      type,
      options: options.map(({ text }) => text),
      right: options.flatMap(({ correct }, index) => (saysYes(correct) ? [index] : [])),
      answers: answer,
      accepted: accept,
      keys,
    });
  });
  return quizSchema.safeParse({ ...file, questions }).data;
}

function saysYes(flag: string): boolean {
  return /^(?:true|yes)$/i.test(flag);
}

/** Every scalar stays as written, so that the option 1.10 does not become 1.1. */
function readAsText(yaml: string): unknown {
  try {
    return parse(yaml, { schema: "failsafe", logLevel: "error" });
  } catch {
    return undefined;
  }
}
