import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editQuiz, parseQuiz, readQuiz, renderQuiz, spreadAnswers, writtenQuiz } from "../src/quiz/index.ts";

const fileOf = (fields: string) => `title: T\nquestions:\n  - { question: Why, ${fields} }\n`;
const words = { question: "Why", explanation: "" };
const several = (...answers: number[]) => ({ kind: "several", options: ["x", "y", "z"], answers });
const truth = (answer: boolean) => ({ kind: "true-false", answer });
const short = (...accepted: string[]) => ({ kind: "short", accepted });

describe("a question written by hand", () => {
  test.for([
    ["options: [{ text: x, correct: yes }, y, { text: z, correct: true }]", several(0, 2)],
    ["type: several, options: [x, { text: y, correct: true }, z]", several(1)],
    ["answer: False", truth(false)],
    ["answer: Verdadeiro, tags: [easy]", truth(true)],
    ["type: True/False, answer: F", truth(false)],
    ["answer: 1.10", short("1.10")],
    ["answer: no", short("no")],
    ["accept: true", short("true")],
    ["answer: gluten, accept: [the gluten, GLUTEN]", short("gluten", "the gluten")],
    ["type: short answer, answer: a net of two long proteins", short("a net of two long proteins")],
  ] as const)("with %s opens in the form", ([fields, key]) => {
    expect(parseQuiz(fileOf(fields))?.questions).toEqual([{ ...words, ...key }]);
  });

  test.for([
    ["options: [x, y, z], answer: [C, A]", several(0, 2)],
    ["options: [x, y, z], answer: A and C", several(0, 2)],
    ["answers: [x, y], options: [x, y, z]", several(0, 1)],
    ["choices: [x, y, z], correct_indices: [1, 2]", several(1, 2)],
    ["choices: [x, y], answer: y", { kind: "choice", options: ["x", "y"], answer: 1 }],
    ["options: [True, False], answer: false", { kind: "choice", options: ["True", "False"], answer: 1 }],
    ["correct: false, feedback: So", { ...truth(false), explanation: "So" }],
    ["tipo: verdadeiro ou falso, resposta: V", truth(true)],
    ["type: fill_in_the_blank, answers: [salt, NaCl]", short("salt", "NaCl")],
    ["answer: salt, acceptedAnswers: [NaCl]", short("salt", "NaCl")],
  ] as const)("with %s is marked", ([fields, key]) => {
    expect(readQuiz(fileOf(fields)).questions).toEqual([{ ...words, ...key }]);
  });

  test.for([
    "answer: Because the salt draws the water out",
    "type: essay, answer: Salt",
    "answer: B",
    "a: Salt, b: Heat, answer: Salt",
    "alternatives: [Salt, Heat], answer: Salt",
    "options: Salt or heat, answer: Salt",
    "options: [x, y, z], answer: [A, D]",
    "options: [x, y, z], answer: [1, 2]",
    "type: single, options: [x, y, z], answer: [A, B]",
    "type: true-false, answer: maybe",
    "accept: []",
  ])("with %s is left out, since its answer would be a guess", (fields) => {
    expect(readQuiz(fileOf(fields))).toMatchObject({ questions: [], skipped: 1 });
  });
});

test("any question reads back as it was written, and as it was changed into any other", () => {
  const text = fc.constantFrom("1.10", "no", "true", "False", "a: b", "# c", "x\n  y", "B", "~");
  const options = fc.uniqueArray(text, { minLength: 3, maxLength: 4 });
  const of = (kind: string, key: object) =>
    fc.record(
      { kind: fc.constant(kind), question: text, explanation: text, ...key },
      { noNullPrototype: true },
    );
  const question = fc.oneof(
    of("choice", { options, answer: fc.nat(2) }),
    of("several", { options, answers: fc.subarray([0, 1, 2], { minLength: 1 }) }),
    of("true-false", { answer: fc.boolean() }),
    of("short", { accepted: options }),
  );
  const questions = fc.array(question, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(questions, questions, (before, after) => {
      const file = renderQuiz({ title: "T", questions: before });
      expect(parseQuiz(file)?.questions).toEqual(before);
      expect(editQuiz(file, "quiz.yaml", { title: "T", questions: before })).toBe(file);
      for (const path of ["quiz.yaml", "quiz.json"])
        expect(parseQuiz(editQuiz(file, path, { title: "T", questions: after }))?.questions).toEqual(after);
    }),
  );
});

test("a question that changes its kind keeps the keys that the form does not show", () => {
  const file = fileOf("feedback: Mine, links: [a, b], options: [x, { text: y, correct: true }]");
  const questions = [{ ...words, ...truth(true) }];
  const edited = editQuiz(file, "quiz.yaml", { title: "T", questions });
  expect(edited).toContain("feedback: Mine, links: [a, b]");
  expect(parseQuiz(edited)?.questions).toEqual(questions);
});

describe("a question from a model", () => {
  const options = ["Salt", "Heat", "Time", "Light"];
  const read = (fields: object) =>
    writtenQuiz.safeParse({ title: "Q", questions: [{ question: "Why?", explanation: "So.", ...fields }] })
      .data?.questions[0];

  test.for([
    [{ kind: "several", options, answers: ["C", "Salt"] }, { answers: [0, 2] }],
    [{ options, answer: [3, 1] }, { answers: [1, 3] }],
    [{ kind: "true_false", options: null, answer: "False" }, truth(false)],
    [{ kind: "true-false", options: ["False", "True"], answer: 1 }, truth(true)],
    [{ kind: "short", answer: 12, accepted: ["twelve", "12"] }, short("12", "twelve")],
    [{ kind: "short", options, answer: 1 }, { kind: "choice" }],
  ] as const)("with %j is accepted", ([fields, key]) => expect(read(fields)).toMatchObject(key));

  test.for([
    { kind: "true-false", answer: 0 },
    { kind: "choice", options, answer: [0, 1] },
    { kind: "choice", answer: 2 },
    { kind: "several", options, answers: [0, 1, 2, 3] },
    { kind: "several", options, answers: [1, 4] },
    { kind: "short", accepted: ["Because the salt draws the water out"] },
  ])("with %j is asked for again", (fields) => expect(read(fields)).toBeUndefined());

  test("has its several right options moved about, and they stay right", () => {
    const asked = Array.from({ length: 30 }, (_, n) =>
      read({ question: `Why ${n}?`, options, answers: [0, 1] }),
    );
    const { questions } = spreadAnswers({ title: "Q", questions: asked });
    for (const { options, answers } of questions)
      expect(answers.map((index) => options[index]).sort()).toEqual(["Heat", "Salt"]);
    expect(new Set(questions.map(({ answers }) => String(answers))).size).toBe(6);
  });
});
