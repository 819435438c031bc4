import fc from "fast-check";
import { expect, test } from "vitest";
import { renderContents } from "../src/curriculum/render-curriculum.ts";
import { markupOf } from "../src/markdown/markup.ts";
import { readMarkdown } from "../src/markdown/read-markdown.ts";
import { parseQuiz, type Quiz, renderQuiz } from "../src/quiz/quiz.ts";
import { spreadAnswers } from "../src/quiz/spread-answers.ts";

function quizOf(count: number, topic = "bread", options = ["right", "b", "c", "d"]): Quiz {
  const questions = Array.from({ length: count }, (_, index) => ({
    kind: "choice" as const,
    question: `What about ${topic} ${index}?`,
    options,
    answer: 0,
    explanation: "Because.",
  }));
  return { title: "Quiz", questions };
}

const keyOf = (quiz: Quiz) => quiz.questions.map(({ answer }) => answer).join("");

test("spreading keeps each right answer right, and uses the positions evenly", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 2, max: 5 }),
      fc.string(),
      (count, width, topic) => {
        const given = ["right", "b", "c", "d", "e"].slice(0, width);
        const { questions } = spreadAnswers(quizOf(count, topic, given));
        for (const { options, answer } of questions) {
          expect(options[answer]).toBe("right");
          expect(options.toSorted()).toEqual(given.toSorted());
        }
        const uses = given.map((_, place) => questions.filter(({ answer }) => answer === place).length);
        expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(1);
      },
    ),
  );
});

test("the key differs from quiz to quiz, never cycles, and is the same each time", () => {
  const spread = Array.from({ length: 200 }, (_, topic) => spreadAnswers(quizOf(8, String(topic))));
  const keys = spread.map(keyOf);
  expect(new Set(keys).size).toBeGreaterThan(180);
  expect(keys.filter((key) => key.slice(0, 4) === key.slice(4))).toEqual([]);
  expect(spread.map(spreadAnswers)).toEqual(spread);
});

test("a quiz reads back as it was written, whatever its text", () => {
  const text = fc
    .oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("1.10", "no", "null", "a: b", "# c", "x\n  y", "- z", "*w"),
    )
    .map((each) => each.trim())
    .filter(Boolean);
  const question = fc.record({
    kind: fc.constant("choice"),
    question: text,
    options: fc.uniqueArray(text, { minLength: 4, maxLength: 4 }),
    answer: fc.nat(3),
    explanation: text,
  });
  fc.assert(
    fc.property(fc.record({ title: text, questions: fc.array(question, { minLength: 1 }) }), (quiz) => {
      expect(parseQuiz(renderQuiz(quiz))).toEqual(quiz);
    }),
  );
});

test("a person can write bare options, numbers and no explanation", () => {
  const yaml =
    "title: Sums\nquestions:\n  - question: Which?\n    options:\n      - 1.10\n      - { text: 1.1, correct: yes }\n";
  expect(parseQuiz(yaml)).toEqual({
    title: "Sums",
    questions: [{ kind: "choice", question: "Which?", options: ["1.10", "1.1"], answer: 1, explanation: "" }],
  });
});

test.each([
  ["nothing", ""],
  ["broken YAML", "title: [a"],
  ["another shape", "quiz:\n  - q: Why?"],
  ["no right option", renderQuiz(quizOf(1)).replace("correct: true", "correct: false")],
])("a file with %s is not a quiz", (_, yaml) => {
  expect(parseQuiz(yaml)).toBeUndefined();
});

test("the outline holds only the course's own words", () => {
  const lessons = [{ id: "1.1", title: "Água", path: "lessons/1.1-água.md" }];
  expect(
    renderContents({ title: "Pão", modules: [{ title: "A massa", description: "O começo.", lessons }] }),
  ).toBe("# Pão\n\n## A massa\n\nO começo.\n\n- [1.1 Água](lessons/1.1-água.md)\n");
});

test("markup in a title stays text, and any file name stays a link to that file", () => {
  const lessons = [{ id: "1", title: "a](b) <i>\n# *c*", path: "lessons/50% (new) #1?.md" }];
  const outline = renderContents({
    title: "C #",
    modules: [{ title: "`x` &amp;", description: "1. First", lessons }],
  });
  const html = markupOf(readMarkdown(outline, { notes: "" }).children).text;
  expect(html.replace(/\n| id="[^"]*"/g, "")).toBe(
    "<h1>C #</h1><h2>`x` &amp;amp;</h2><p>1. First</p>" +
      '<ul><li><a href="lessons/50%25%20%28new%29%20%231%3F.md">1 a](b) &lt;i&gt; # *c*</a></li></ul>',
  );
});
