import type { Outputs } from "@dogear/api";

export type Quiz = NonNullable<Outputs["document"]["get"]["quiz"]>;

/** The right answer is named by its option's key, so that removing another option cannot shift it. */
export interface DraftQuestion {
  key: string;
  question: string;
  options: { key: string; text: string }[];
  right: string | undefined;
  explanation: string;
}

export interface QuizDraft {
  title: string;
  questions: DraftQuestion[];
}

let made = 0;

export function newOption(text = "") {
  return { key: `option-${++made}`, text };
}

export function newQuestion(): DraftQuestion {
  const options = [newOption(), newOption(), newOption(), newOption()];
  return { key: `question-${++made}`, question: "", options, right: undefined, explanation: "" };
}

export function draftOf({ title, questions }: Quiz): QuizDraft {
  return {
    title,
    questions: questions.map(({ question, options: texts, answer, explanation }) => {
      const options = texts.map((text) => newOption(text));
      return { key: `question-${++made}`, question, options, right: options[answer]?.key, explanation };
    }),
  };
}

export function quizOf({ title, questions }: QuizDraft): Quiz {
  return {
    title,
    questions: questions.map(({ question, options, right, explanation }) => ({
      question,
      options: options.map(({ text }) => text),
      answer: options.findIndex(({ key }) => key === right),
      explanation,
    })),
  };
}

export function quizProblem({ title, questions }: Quiz): string | undefined {
  if (!title.trim()) return "The quiz needs a title.";
  if (questions.length === 0) return "A quiz needs a question.";
  for (const [index, { question, options, answer }] of questions.entries()) {
    const [name, texts] = [`Question ${index + 1}`, options.map((option) => option.trim())];
    if (!question.trim()) return `${name} is empty.`;
    if (texts.includes("")) return `${name} has an empty option.`;
    if (new Set(texts).size < texts.length) return `${name} has the same option twice.`;
    if (answer < 0) return `${name} needs a right answer.`;
  }
  return undefined;
}

/** For comparing two quizzes. */
export function quizText({ title, questions }: Quiz): string {
  const lines = questions.flatMap(({ question, options, answer, explanation }) => [
    "",
    question,
    ...options.map((option, index) => `  ${index === answer ? "✓" : "•"} ${option}`),
    explanation,
  ]);
  return `${[title, ...lines].join("\n")}\n`;
}

export function optionLetter(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}
