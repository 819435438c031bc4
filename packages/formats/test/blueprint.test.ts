import { expect, test } from "vitest";
import type { Form } from "../src/blueprint/index.ts";
import {
  drawingSchema,
  formNamedIn,
  moveSection,
  NO_BLUEPRINT,
  parseBlueprint,
  writeBlueprint,
} from "../src/blueprint/index.ts";
import { checkLesson } from "../src/quality/index.ts";

const FILE = `example: A jar of starter # ours
cards:
  - lesson: 1.10
    title: Feeding
    # Ask the kitchen about this.
    hook: The jar is flat.
    after: |
      jar: 100 g
        lid: off
    sections: [s1, s2]
  - lesson: 1.11
    title: Baking
    teaches: Shaping
    terms:
`;
const read = (text: string) => parseBlueprint(text, "blueprint.yaml");

test("any text that a model draws is read back as it was written", () => {
  const awkward = ["a: b", "- 1.10", "# no", "null", "*x", 'one\n  "two"\n```\nthree\n```', "---", "é 日本"];
  const { cards } = drawingSchema(awkward.length).parse({
    cards: awkward.map((each) => ({ teaches: each, after: each, terms: [{ term: each, meaning: each }] })),
  });
  const named = cards.map((card, index) => ({ lesson: `1.${index}0`, title: "T", ...card, seal: "" }));
  const blueprint = { ...NO_BLUEPRINT, example: awkward.join("\n"), cards: named };
  expect(read(writeBlueprint(blueprint))).toEqual(blueprint);
});

test("moving a section changes only that, and a person's comments stay", () => {
  const blueprint = read(FILE);
  const [, baking] = blueprint.cards;
  const moved = moveSection(moveSection(blueprint, "s1", baking ?? "nowhere"), "s2", "not-for-learners");
  const text = writeBlueprint(moved, FILE);
  expect(text).toContain("# Ask the kitchen about this.");
  expect(text).toContain("# ours");
  expect(read(text)).toMatchObject({
    notForLearners: ["s2"],
    cards: [
      { lesson: "1.10", after: "jar: 100 g\n  lid: off", sections: [] },
      { teaches: ["Shaping"], sections: ["s1"] },
    ],
  });
});

test.each([
  ["hook:", "hoook:", 'line 6: a card has no "hoook"'],
  ["teaches: Shaping", "form: essay", 'line 13: "form" cannot be read'],
  ["The jar is flat.", "[a, b]", 'line 6: "hook" cannot be read'],
  ["The jar is flat.", "Look: it is flat", "line 6, is not valid YAML"],
])("a bad edit (%s to %s) is refused with its line", (from, to, message) => {
  expect(() => read(FILE.replace(from, to))).toThrow(message);
});

test("an entry names its form only under a key that means one", () => {
  const details = [
    { form: "Hands-on lab" },
    { lesson_type: "case study" },
    { topic: "lab" },
    { type: "video" },
  ];
  expect(details.map((each) => formNamedIn({ details: each }))).toEqual([
    "lab",
    "case",
    undefined,
    undefined,
  ]);
});

test("a lab earns by what it has the student do and check, and no form lowers a score", () => {
  const prose = (topic: string) =>
    Array.from({ length: 9 }, (_, at) => `Here sentence ${at} says what ${topic} does to your files.`).join(
      " ",
    );
  const step = (number: number) =>
    `### ${number}. Part ${number}\n\n\`\`\`sh\nrun ${number}\n\`\`\`\n\n${prose(`command ${number}`)}`;
  const lab = [
    ...["# Saving", prose("a crash"), "## Goal", prose("saving"), "## Where you are", prose("habit")],
    ...["## Steps", step(1), step(2), step(3)],
  ].join("\n\n");
  const score = (form?: Form) => checkLesson(lab, undefined, form).score;
  expect(score("lab")).toBe(score() + 30);
  expect(score("case")).toBe(score());
  expect(checkLesson(lab, undefined, "case").findings.join()).toContain("facts of the case");
});
