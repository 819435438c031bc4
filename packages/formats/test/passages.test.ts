import { expect, test } from "vitest";
import {
  followPassage,
  followQuestion,
  markPassage,
  markQuestion,
  passageAt,
} from "../src/passages/index.ts";
import { readWords } from "../src/passages/read-words.ts";

const FOLD = "Fold the clay forty times before you begin.";
const REST = "Leave it under a damp cloth for an hour, away from the window.";
const SLAM = "Slam it down on the table to drive the air out.";
const WIRE = "Cut it with a wire, and look for bubbles in both halves.";
const LESSON = [REST, FOLD, SLAM, WIRE].join("\n");

/** What a comment on the `nth` occurrence of some words is about, once the text has become another. */
function follow(before: string, words: string, after: string, nth = 0) {
  const start = before
    .split(words)
    .slice(0, nth + 1)
    .join(words).length;
  const found = followPassage(
    after,
    markPassage(before, passageAt(before, { start, end: start + words.length })),
  );
  return found && { ...found.passage, changed: found.changed };
}

test.each([
  ["text is added around it", `New.\n${REST}\nMore.\n${FOLD} Also this.\n${SLAM}`, FOLD, false],
  ["it is wrapped otherwise", LESSON.replace("forty times", "forty\n  times"), FOLD, false],
  ["it is moved", [WIRE, SLAM, REST, "And last of all:", FOLD].join("\n"), FOLD, false],
  ["a word of it changes", LESSON.replace("forty", "sixty"), FOLD.replace("forty", "sixty"), true],
  ["it is rewritten in its place", LESSON.replace(FOLD, "Knead well."), "Knead well.", true],
  [
    "it is moved and changed",
    `${WIRE}\n${FOLD.replace("Fold", "Knead")}`,
    FOLD.replace("Fold", "Knead"),
    true,
  ],
])("a passage is followed when %s", (_, after, quote, changed) => {
  expect(follow(LESSON, FOLD, after)).toMatchObject({ quote, changed });
});

test("a deleted passage is gone, and no look-alike is taken for it", () => {
  expect(follow(LESSON, FOLD, LESSON.replace(FOLD, ""))).toBeUndefined();
  expect(follow(LESSON, FOLD, "")).toBeUndefined();
  expect(follow(LESSON, "clay", `${WIRE} Buy more clay tomorrow.`)).toBeUndefined();

  const twice = [REST, FOLD, SLAM, WIRE, FOLD, "That is all."].join("\n");
  expect(follow(twice, FOLD, twice.replace(FOLD, ""))).toBeUndefined();
  expect(follow(twice, FOLD, `Begin.\n${twice}`, 1)).toMatchObject({ suffix: "Thatisall." });
  expect(follow(twice, FOLD, twice.replace("forty", "ten"))?.quote).toBe(FOLD.replace("forty", "ten"));

  const steps = ["flour", "water", "salt"].map(
    (what) => `Next, add the ${what} to the bowl and mix it well.`,
  );
  const [first = "", second = "", third = ""] = steps;
  expect(follow(steps.join("\n"), second, `${first}\n${third}`)).toBeUndefined();
});

test("a passage is followed in a script without spaces, and is never cut inside a character", () => {
  const text = "まず粘土を四十回たたみます。次に台の上に強く打ちつけます。最後に糸で切って気泡を調べます。";
  expect(
    follow(text, "次に台の上に強く打ちつけます。", `はじめに。${text.replace("強く", "軽く")}`),
  ).toMatchObject({
    quote: "次に台の上に軽く打ちつけます。",
    changed: true,
  });
  const pots = `${"🏺".repeat(40)}x word y${"🏺".repeat(40)}`;
  const found = follow(pots, "word", pots);
  expect(found).toMatchObject({ quote: "word", changed: false });
  expect(`${found?.prefix} ${found?.suffix}`.isWellFormed()).toBe(true);
});

test("a passage is made of what a reader sees, so that marking up its words does not change it", () => {
  const markdown = `---\nprice: 40\n---\n<!-- cut this -->\nFold **the** [clay](https://example.org) $x^2$ times.\n\n\`\`\`mermaid\ngraph TD\n\`\`\``;
  expect(readWords(markdown).trim()).toBe("Fold the clay x^2 times.");
});

test("a question is followed when it is moved or reworded, and is gone when it is deleted", () => {
  const [air, dry, wet] = [
    { question: "Why do you wedge clay?", options: ["To drive out air", "To warm it"], answer: 0 },
    { question: "True or false: dry clay can be wedged.", answer: false },
    { question: "True or false: wet clay can be wedged.", answer: true },
  ];
  const after = (index: number, questions: { question: string }[]) => {
    const mark = markQuestion([air, dry, wet], index);
    return mark && followQuestion(questions, mark);
  };
  expect(after(0, [wet, dry, air])).toEqual({ index: 2, changed: false });
  expect(after(0, [dry, { ...air, question: "Why is clay wedged first?" }])).toEqual({
    index: 1,
    changed: true,
  });
  expect(after(0, [dry, wet])).toBeUndefined();
  expect(after(1, [air, wet])).toBeUndefined();
  expect(markQuestion([air], 1)).toBeUndefined();
});
