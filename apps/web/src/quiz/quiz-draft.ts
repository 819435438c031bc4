import type { Outputs } from "@dogear/api";
import { LONGEST_ANSWER, optionsOf } from "@dogear/formats/quiz/marking";
import { z } from "zod";

export type Quiz = NonNullable<Outputs["document"]["get"]["quiz"]>;
export type Question = Quiz["questions"][number];

export const KINDS: Record<Question["kind"], string> = {
  choice: "One right answer",
  several: "Several right answers",
  "true-false": "True or false",
  short: "Short answer",
};

/** It holds the answer of every kind, so that trying another kind loses nothing. */
export interface DraftQuestion {
  key: string;
  kind: Question["kind"];
  question: string;
  options: { key: string; text: string }[];
  /** By the options' keys, so that removing another option cannot shift them. */
  right: string[];
  isTrue?: boolean | undefined;
  /** One on each line. */
  accepted: string;
  explanation: string;
}

export interface QuizDraft {
  title: string;
  questions: DraftQuestion[];
}

/** A draft as the browser has kept it. */
export const keptQuiz: z.ZodType<QuizDraft> = z.object({
  title: z.string(),
  questions: z.array(
    z.object({
      key: z.string(),
      kind: z.custom<Question["kind"]>((kind) => Object.hasOwn(KINDS, String(kind))),
      question: z.string(),
      options: z.array(z.object({ key: z.string(), text: z.string() })),
      right: z.array(z.string()),
      isTrue: z.boolean().optional(),
      accepted: z.string(),
      explanation: z.string(),
    }),
  ),
});

/** Not counted, since a draft may outlive the page that made it. */
const newKey = (what: string) => `${what}-${Math.random().toString(36).slice(2)}`;

export function newOption(text = "") {
  return { key: newKey("option"), text };
}

export function newQuestion(): DraftQuestion {
  const options = [newOption(), newOption(), newOption(), newOption()];
  const answers = { options, right: [], isTrue: undefined, accepted: "" };
  return { key: newKey("question"), kind: "choice", question: "", ...answers, explanation: "" };
}

export function draftOf({ title, questions }: Quiz): QuizDraft {
  return { title, questions: questions.map(draftQuestion) };
}

function draftQuestion(saved: Question): DraftQuestion {
  const draft = {
    ...newQuestion(),
    kind: saved.kind,
    question: saved.question,
    explanation: saved.explanation,
  };
  if (saved.kind === "true-false") return { ...draft, isTrue: saved.answer };
  if (saved.kind === "short") return { ...draft, accepted: saved.accepted.join("\n") };
  const options = saved.options.map((text) => newOption(text));
  return { ...draft, options, right: optionsOf(saved).right.flatMap((index) => options[index]?.key ?? []) };
}

/** The options that are shown as right. Where only one can be, none of several is picked for the person. */
export function rightOptions({ kind, options, right }: DraftQuestion): number[] {
  const marked = options.flatMap(({ key }, index) => (right.includes(key) ? index : []));
  return kind === "several" || marked.length === 1 ? marked : [];
}

/** To be saved only if the draft has no problem. */
export function quizOf({ title, questions }: QuizDraft): Quiz {
  return { title, questions: questions.map(questionOf) };
}

function questionOf(draft: DraftQuestion): Question {
  const { kind, question, explanation } = draft;
  if (kind === "true-false") return { kind, question, answer: draft.isTrue ?? false, explanation };
  if (kind === "short") return { kind, question, accepted: linesOf(draft.accepted), explanation };
  const [options, answers] = [draft.options.map(({ text }) => text), rightOptions(draft)];
  return kind === "several"
    ? { kind, question, options, answers, explanation }
    : { kind, question, options, answer: answers[0] ?? -1, explanation };
}

function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

export function quizProblem({ title, questions }: QuizDraft): string | undefined {
  if (!title.trim()) return "The quiz needs a title.";
  if (questions.length === 0) return "A quiz needs a question.";
  return questions.flatMap((question, index) => {
    const problem = questionProblem(question);
    return problem ? `Question ${index + 1} ${problem}.` : [];
  })[0];
}

function questionProblem(draft: DraftQuestion): string | false {
  if (!draft.question.trim()) return "is empty";
  if (draft.kind === "true-false") return draft.isTrue === undefined && "needs a right answer";
  if (draft.kind === "short") {
    const accepted = linesOf(draft.accepted);
    if (accepted.length === 0) return "needs an answer to accept";
    return accepted.some(({ length }) => length > LONGEST_ANSWER) && "has an answer that is too long to type";
  }
  const texts = draft.options.map(({ text }) => text.trim());
  if (texts.includes("")) return "has an empty option";
  if (new Set(texts).size < texts.length) return "has the same option twice";
  return rightOptions(draft).length === 0 && "needs a right answer";
}

/** For comparing two quizzes. */
export function quizText({ title, questions }: Quiz): string {
  const lines = questions.flatMap((each) => {
    const { options, right } = optionsOf(each);
    const [yes, no] = each.kind === "several" ? "☑☐" : "✓•";
    const answers =
      each.kind === "short"
        ? each.accepted.map((answer) => `  = ${answer}`)
        : options.map((option, index) => `  ${right.includes(index) ? yes : no} ${option}`);
    return ["", each.question, ...answers, each.explanation];
  });
  return `${[title, ...lines].join("\n")}\n`;
}
