import { type ZodType, z } from "zod";
import { findRepeat } from "../text/normalise-text.ts";
import type { QuizQuestion } from "./question.ts";
import { type Quiz, quizSchema } from "./quiz.ts";
import { kindNamed, truthOf } from "./stated-question.ts";

/** A quiz as a model writes it: the shape that it is kept to, and how its near misses are read. */

const line = (longest: number) => z.string().min(1).max(longest);

/** Nobody can be expected to type a longer answer word for word. */
const TYPED = { words: 4, characters: 60 };

export function quizShape(questions: number): ZodType {
  const [options, index] = [z.array(line(400)).length(4), z.literal([0, 1, 2, 3])];
  // The kind comes first and the explanation last, because a model writes the keys in this order.
  const of = (kind: QuizQuestion["kind"], key: z.ZodRawShape) =>
    z.object({ kind: z.enum([kind]), question: line(900), ...key, explanation: line(1_200) });
  // A discriminated union would become "oneOf", which strict structured output refuses.
  const question = z.union([
    of("choice", { options, answer: index }),
    of("several", { options, answers: z.array(index).min(2).max(3) }),
    of("true-false", { answer: z.boolean() }),
    of("short", { accepted: z.array(line(TYPED.characters)).min(1).max(6) }),
  ]);
  return z.object({ title: line(200), questions: z.array(question).length(questions) });
}

/** "A) ", "(b) ", "**C.** ", "Option D: ", "A - ", "A、" or "3. ", but not the start of "3.5" or "A jar". */
const LABEL = /^[\s*(]*(?:option )?([a-dа-г1-4])(?:\s?[):、．]|\.(?!\d)|\s[-–—]\s)[\s*]*(?=\S)/i;
const SEQUENCES = ["abcd", "абвг", "1234"];

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const some = z
  .union([scalar.transform((one) => [one]), z.array(scalar)])
  .nullish()
  .transform((all) => all ?? []);

const asWritten = z
  .object({
    kind: z.string().optional().catch(undefined),
    type: z.string().optional().catch(undefined),
    question: z.unknown(),
    options: z
      .union([
        z.array(scalar.transform(String)),
        z.record(z.string().regex(/^[a-d]$/i), z.string()).transform((byLetter) =>
          Object.entries(byLetter)
            .sort()
            .map(([, text]) => text),
        ),
      ])
      .nullish(),
    answer: some,
    answers: some,
    accepted: some,
    explanation: z.unknown(),
  })
  .transform(({ kind, type, options, answer, answers, accepted, ...words }) => ({
    ...words,
    ...keyOf(kindNamed(kind ?? type), options ?? [], [...answer, ...answers, ...accepted]),
  }));

/** What a question has counts for more than the kind that it claims, wherever that can mean only one thing. */
function keyOf(named: ReturnType<typeof kindNamed>, given: string[], stated: z.infer<typeof scalar>[]) {
  const labels = given.map((option) => LABEL.exec(option)?.[1]?.toLowerCase()).join("");
  const options = SEQUENCES.includes(labels) ? given.map((option) => option.replace(LABEL, "")) : given;
  const indexes = stated.map((each) =>
    typeof each === "number" ? each : indexOf(String(each).trim(), given, options),
  );
  const [first, index = -1] = [stated[0], indexes[0]];

  const offersTruth = options.length === 2 && options.every((option) => truthOf(option) !== undefined);
  const truth = stated.length === 1 ? truthOf((offersTruth && options[index]) || String(first)) : undefined;
  if (offersTruth || (options.length === 0 && (named === "true-false" || (!named && truth !== undefined))))
    return { kind: "true-false", answer: truth };
  if (
    options.length === 0 &&
    (named === "short" || (!named && stated.every((each) => typeof each === "string")))
  )
    return { kind: "short", accepted: stated.map(String) };
  if (named === "several" || (new Set(indexes).size > 1 && !named))
    return { kind: "several", options, answers: indexes };
  return { kind: "choice", options, answer: new Set(indexes).size === 1 ? index : -1 };
}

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
    questions.forEach((question, index) => {
      if (!question.explanation) refuse("Explain the answer.", index, "explanation");
      if ("options" in question && question.options.length !== 4)
        refuse("Give exactly four options.", index, "options");
      if (question.kind === "several" && question.answers.length === question.options.length)
        refuse("At least one option must be wrong.", index, "answers");
      if (question.kind === "short" && !question.accepted.some(canBeTyped))
        refuse("The answer must be one term or number. Otherwise ask it with options.", index, "accepted");
    });
  });

function canBeTyped(answer: string): boolean {
  return answer.length <= TYPED.characters && answer.split(/\s+/).length <= TYPED.words;
}
