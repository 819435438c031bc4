import { expect, test } from "vitest";
import { parse } from "yaml";
import { editQuiz } from "../src/quiz/edit-quiz.ts";
import { parseQuiz } from "../src/quiz/quiz.ts";

const FILE = `# For the spring class
title: Clay
room: 007
questions:
  # Ask this one aloud
  - question: Why wedge?
    level: easy # it really is
    options:
      - text: Air
        correct: yes
        feedback: Bubbles burst in the kiln.
      - Luck
    explanation: Air.
  - question: How dry?
    tags: [drying, glaze]
    options:
      - text: Wet
        feedback: It cracks.
      - text: Bone dry
        correct: true
`;
const quiz = parseQuiz(FILE);
const [wedge, dry] = quiz.questions;

test("a quiz that is saved as it was opened is not changed", () => {
  expect(editQuiz(FILE, "quiz.yaml", quiz)).toBe(FILE);
});

test("what the form does not show stays with its question or option, moved or reworded", () => {
  const edited = {
    title: "1.10",
    questions: [
      { kind: "choice", question: "New: is it?", options: ["true", "no\nway"], answer: 0, explanation: "" },
      { ...dry, options: ["Bone dry", "Wet", "Damp"], answer: 2 },
      { ...wedge, question: "Why knead?", options: ["Trapped air", "Luck"], answer: 1 },
    ],
  };
  const text = editQuiz(FILE, "quiz.yaml", edited);
  expect(parseQuiz(text)).toEqual(edited);
  expect(parse(text)).toMatchObject({
    title: "1.10",
    questions: [
      { options: [{ text: "true", correct: true }, {}] },
      { tags: ["drying", "glaze"], options: [{}, { text: "Wet", feedback: "It cracks." }, {}] },
      { options: [{ text: "Trapped air", feedback: "Bubbles burst in the kiln." }, {}] },
    ],
  });
  expect(text).toMatch(/^# For the spring class\n.*\nroom: 007\n/);
  expect(text).toContain("# Ask this one aloud\n  - question: Why knead?\n    level: easy # it really is");
});

test("options that two questions share are changed for one alone, and outlast the other", () => {
  const shared = `title: T
questions:
  - { question: A, options: &both [{ text: Yes, correct: true }, No] }
  - { question: B, options: *both }`;
  const [first, second] = parseQuiz(shared).questions;
  for (const questions of [[{ ...first, answer: 1 }, second], [second]])
    expect(parseQuiz(editQuiz(shared, "quiz.yaml", { title: "T", questions })).questions).toEqual(questions);
});

test("a JSON file stays JSON", () => {
  const text = editQuiz(JSON.stringify(parse(FILE)), "quiz.json", { title: "Mud", questions: [dry] });
  expect(JSON.parse(text)).toEqual({ title: "Mud", room: 7, questions: [parse(FILE).questions[1]] });
});
