import { readFileSync } from "node:fs";
import { fixture } from "@dogear/testing/course-files";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkLesson } from "../src/quality/check-lesson.ts";
import { type Language, lessonIn, STYLES, TRANSLATIONS } from "./translated-lesson.ts";

const LANGUAGES = Object.keys(TRANSLATIONS) as Language[];
const GOOD = lessonIn("English");
const ALL_PARTS = { goal: true, position: true, steps: true };

const pointsOf = (markdown: string) =>
  Object.fromEntries(checkLesson(markdown).criteria.map(({ name, points }) => [name, points]));

test("the seven criteria carry their published weights", () => {
  expect(checkLesson("").criteria.map(({ name, outOf }) => `${name} ${outOf}`)).toEqual([
    "hook 15",
    "core concepts 20",
    "transitions 10",
    "reflective questions 15",
    "analogy or diagram 20",
    "review 10",
    "two-minute action 10",
  ]);
});

describe.each(LANGUAGES)("a good lesson in %s", (language) => {
  test.each(Object.entries(STYLES))("scores within 3 points of the English one with %s", (_, style) => {
    const { score, passed } = checkLesson(lessonIn(language, style));
    expect(passed).toBe(true);
    expect(Math.abs(score - checkLesson(GOOD).score)).toBeLessThanOrEqual(3);
  });

  test.each([
    ["hook", "hook", 15],
    ["transition", "transitions", 10],
    ["analogy", "analogy or diagram", 20],
    ["questions", "reflective questions", 15],
    ["review", "review", 10],
    ["action", "two-minute action", 10],
  ] as const)("loses the points for its %s when that is taken out", (element, criterion, points) => {
    const whole = pointsOf(lessonIn(language));
    expect(whole[criterion]).toBe(points);
    // A transition and an analogy are also part of what the steps teach.
    const taught =
      element === "transition" || element === "analogy" ? { "core concepts": expect.any(Number) } : {};
    expect(pointsOf(lessonIn(language, STYLES.atx, element))).toEqual({
      ...whole,
      ...taught,
      [criterion]: 0,
    });
  });

  test.each(["goal", "position"] as const)("fails without its %s, whatever its score", (part) => {
    const { score, passed, parts } = checkLesson(lessonIn(language, STYLES.atx, part));
    expect(score).toBeGreaterThan(85);
    expect(passed).toBe(false);
    // With no words to go by, the one section that is left is taken for the goal.
    expect(parts).toEqual({ ...ALL_PARTS, [language === "Finnish" ? "position" : part]: false });
  });
});

test("70 is the pass mark", () => {
  const fuller = Array.from(
    { length: 12 },
    (_, day) => `On day ${day} the pot weighs a little less than before.`,
  );
  const at70 = lessonIn("English", STYLES.atx, "analogy")
    .replace("Pour slowly", `${fuller.join(" ")} Pour slowly`)
    .replace(/## Your 2-minute.*/s, "");
  expect(checkLesson(at70)).toMatchObject({ score: 70, passed: true });
  expect(checkLesson(at70.replace(/^- What would.*$/m, ""))).toMatchObject({ score: 63, passed: false });
});

test("a lesson that ignores our form but teaches well passes", () => {
  const lesson = `# Why your knots slip

Last summer a canoe drifted off while its owner ate lunch ten metres away. The rope was new and the post was solid. So what let go?

If you have never tied anything but shoelaces, you are in the right place. By the end you'll be able to moor a boat with a knot that holds.

## Friction does the work

A knot has no glue in it. It holds because the rope presses on itself, and each turn round a post multiplies that grip. Think of a hand on a rail: one finger slides, but a whole fist stays put. Wrap a rope once round a chair leg and pull, and it slips. Wrap it twice, and you can drag the chair with two fingers on the loose end. The canoe's rope went round only once.

## The round turn

So start with two full turns. They take the load, which leaves your hands free to finish in peace, even while the boat is tugging. Keep the turns side by side, because crossed ones jam when they are wet. What do you expect to happen on a polished steel post?

## Two half hitches

Now pass the end round the standing rope and through its own loop, twice, in the same direction. These hitches carry almost nothing and only keep the turns from unwinding. Leave a tail as long as your hand. Where else do you tie something that is already pulling?

## Takeaways

The turns hold the load, and the hitches hold the turns.

## Your turn

Take a shoelace and moor a mug to a table leg, then try to pull it free.
`;
  const { passed, score } = checkLesson(lesson);
  expect(passed).toBe(true);
  expect(score).toBeGreaterThanOrEqual(95);
});

test.each([
  ["a table", "| Soil | Do |\n|---|---|\n| dry | water |", 20],
  ["a picture", "![Roots in a pot](roots.png)", 20],
  ["a text diagram", "```\ndry -> water -> drain\n```", 20],
  ["a Mermaid diagram", "```mermaid\npie\n```", 20],
  ["an analogy in running text", "Think of the soil as a sponge that should never be left dripping.", 20],
  ["program code", "```js\npots.map((a) => a).filter((b) => b || c);\n```", 0],
])("%s among the steps is scored as a visual only if it is one", (_, block, points) => {
  expect(pointsOf(GOOD.replace(/^> .*$/m, block))["analogy or diagram"]).toBe(points);
});

test("a title or a step that happens to use a part's name is not taken for that part", () => {
  const lesson = lessonIn("English", STYLES.atx, "review")
    .replace("Watering a plant", "Goals for your garden")
    .replace("Soak the roots", "Review the roots");
  expect(pointsOf(lesson)).toEqual({ ...pointsOf(GOOD), review: 0 });
});

test("an announcement of the topic is no hook", () => {
  const announcement =
    "In this lesson we will look at the various ways in which a plant in a pot can be given water.";
  expect(pointsOf(GOOD.replace(/^You water.*$/m, announcement)).hook).toBe(0);
});

test("front matter, comments and line ends change nothing", () => {
  const dressed = `\ufeff---\ntitle: Watering\n---\n<!-- Is this simulated? -->\n\n${GOOD}`.replaceAll(
    "\n",
    "\r\n",
  );
  expect(checkLesson(dressed)).toEqual(checkLesson(GOOD));
});

test.each([
  ["nothing", ""],
  ["a stub", readFileSync(fixture("pao-em-casa/lessons/4.2-boule-e-batard.md"), "utf8")],
  ["a wall of text", GOOD.replace(/^#.*$|^[->] /gm, "").replace(/\s+/g, " ")],
  ["a skeleton of headings", GOOD.replace(/^[^#\n].*$/gm, "")],
  [
    "one sentence over and over",
    GOOD.replace(/^(?:Push|Pour) .*$/gm, "Water is good for plants. ".repeat(80)),
  ],
])("%s fails, and is told to teach in steps", (_, lesson) => {
  const { passed, parts, findings } = checkLesson(lesson);
  expect({ passed, steps: parts.steps }).toEqual({ passed: false, steps: false });
  expect(findings).toContainEqual(expect.stringMatching(/^Teach in steps/));
});

test("the findings name what is missing, parts first, and nothing that is there", () => {
  const { findings } = checkLesson(
    lessonIn("English", STYLES.atx, "position").replace(/## Your 2-minute.*/s, ""),
  );
  expect(findings.map((finding) => finding.split(/[,:]/)[0])).toEqual([
    "Say where the student stands",
    "Teach the core concepts more fully",
    "End with a 2-minute action",
  ]);
});

test("any jumble of Markdown gets a whole score from 0 to 100", () => {
  const line = fc.oneof(
    fc.constantFrom(...GOOD.split("\n"), "```", "---", "<!--", "**", "1."),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 60, size: "max" }), (lines) => {
      expect(String(checkLesson(lines.join("\n")).score)).toMatch(/^(?:\d\d?|100)$/);
    }),
  );
});
