import { describe, expect, test } from "vitest";
import { diffBlocks } from "@/diff/diff-blocks.ts";
import {
  answerAll,
  draftOf,
  editOf,
  moveLesson,
  newModule,
  outlineProblem,
  settled,
} from "@/outline-editor/outline-draft.ts";
import { rebaseOutline } from "@/outline-editor/rebase-outline.ts";
import { draftOf as quizDraftOf, quizOf, quizProblem } from "@/quiz/quiz-draft.ts";

const lesson = (id, title, documentId = title) => ({ id, title, documentId, hasText: true });
const module = (title, ...lessons) => ({ title, lessons, documentId: title, hasText: true });
const garden = () =>
  draftOf([
    module("Soil", lesson("1.1", "Digging clay"), lesson("1.2", "Sand")),
    module("Seeds", lesson("2.1", "Sowing")),
  ]);
const origins = (modules) =>
  editOf(modules).modules.map(({ from, lessons }) => [from, ...lessons.map(({ from }) => from)]);

describe("the outline editor", () => {
  test.for([
    [
      "within its module",
      "1.1",
      1,
      [
        [0, "1.2", "1.1"],
        [1, "2.1"],
      ],
    ],
    [
      "to the start of the next module",
      "1.2",
      1,
      [
        [0, "1.1"],
        [1, "1.2", "2.1"],
      ],
    ],
    ["to the end of the one before", "2.1", -1, [[0, "1.1", "1.2", "2.1"], [1]]],
    [
      "no further than the top",
      "1.1",
      -1,
      [
        [0, "1.1", "1.2"],
        [1, "2.1"],
      ],
    ],
  ])("moves a lesson %s", ([, id, step, expected]) => {
    expect(origins(moveLesson(garden(), `lesson-${id}`, step))).toEqual(expected);
  });

  test("asks about a written lesson with quite another title, and saves the answer", () => {
    const modules = garden();
    modules[0].lessons[0].title = "Digging heavy clay";
    expect(outlineProblem(modules)).toBeUndefined();
    modules[0].lessons[0].title = "Keeping bees";
    expect(outlineProblem(modules)).toBe("Say whether 1.1 is the same lesson or a new one.");
    for (const [answer, from] of [
      ["same", "1.1"],
      ["new", null],
    ]) {
      expect(outlineProblem(answerAll(modules, answer))).toBeUndefined();
      expect(origins(answerAll(modules, answer))[0]).toEqual([0, from, "1.2"]);
    }
  });

  test("names what has no title", () => {
    expect(outlineProblem([])).toBe("A course needs a module.");
    expect(outlineProblem([...garden(), newModule()])).toBe("Module 3 needs a title.");
    expect(outlineProblem([{ ...newModule(), title: "Bees" }])).toBe("A lesson in module 1 needs a title.");
  });

  test("takes a module as new once it has another subject and none of its lessons", () => {
    const modules = garden();
    modules[1].title = "Keeping bees";
    expect(settled(modules)[1].from).toBe(1);
    expect(settled(moveLesson(modules, "lesson-2.1", -1))[1].from).toBeNull();
  });

  test("follows lessons that somebody else moved or retitled, and adds again one that they removed", () => {
    const theirs = [module("Seeds", lesson("1.1", "Sowing")), module("Soil", lesson("2.1", "Grit", "Sand"))];
    expect(origins(rebaseOutline(garden(), theirs))).toEqual([
      [1, null, "2.1"],
      [0, "1.1"],
    ]);
  });
});

describe("the quiz form", () => {
  const question = {
    kind: "choice",
    question: "Which drains?",
    options: ["Clay", "Silt", "Sand"],
    answer: 2,
    explanation: "",
  };
  const quiz = (change = {}) => ({ title: "Soil", questions: [{ ...question, ...change }] });

  test("keeps the right answer when another option is removed, and has none when that one is", () => {
    const draft = quizDraftOf(quiz());
    expect(quizOf(draft)).toEqual(quiz());
    draft.questions[0].options.shift();
    expect(quizOf(draft)).toEqual(quiz({ options: ["Silt", "Sand"], answer: 1 }));
    draft.questions[0].options.pop();
    expect(quizProblem(draft)).toBe("Question 1 needs a right answer.");
  });

  test("loses nothing while other kinds are tried, and never picks one of several right answers", () => {
    const draft = quizDraftOf(quiz({ kind: "several", answers: [0, 2] }));
    const as = (kind) => ({
      ...draft,
      questions: [{ ...draft.questions[0], kind, accepted: "sand\n\n grit " }],
    });
    expect(quizProblem(as("choice"))).toBe("Question 1 needs a right answer.");
    expect(quizOf(as("short")).questions[0].accepted).toEqual(["sand", "grit"]);
    expect(quizOf(as("several")).questions[0].answers).toEqual([0, 2]);
  });

  test.for([
    [{}, undefined],
    [{ question: " " }, "Question 1 is empty."],
    [{ options: ["Clay", " ", "Sand"] }, "Question 1 has an empty option."],
    [{ options: ["Sand ", "Silt", "Sand"] }, "Question 1 has the same option twice."],
    [{ kind: "several", answers: [] }, "Question 1 needs a right answer."],
    [{ kind: "true-false", answer: undefined }, "Question 1 needs a right answer."],
    [{ kind: "short", accepted: [" "] }, "Question 1 needs an answer to accept."],
  ])("finds the problem of %j", ([change, problem]) => {
    expect(quizProblem(quizDraftOf(quiz(change)))).toBe(problem);
  });
});

describe("a comparison of two texts", () => {
  test("ignores line ends and space at the end", () => {
    expect(diffBlocks("a\r\nb\r\n\r\n", "a\nb")).toEqual([{ before: "a\nb\n", after: "a\nb\n" }]);
  });

  test("shows changed paragraphs as one block, though they share a blank line", () => {
    expect(diffBlocks("Same\nA\n\nB", "Same\nX\n\nY")).toEqual([
      { before: "Same\n", after: "Same\n" },
      { before: "A\n\nB\n", after: "X\n\nY\n" },
    ]);
  });
});
