import { describe, expect, test } from "vitest";
import { claimsInHeadings, followSections, isOnlyRecut } from "../src/sources/follow-sections.ts";
import { type Section, sectionsOf } from "../src/sources/sections.ts";

const WORDS =
  "flour water salt yeast dough crust crumb steam oven knead fold shape proof score bake cool".split(" ");

/** Sentences that differ for each seed. */
function prose(seed: number, sentences = 6, between = " "): string {
  let state = seed * 7_919 + 1;
  const word = () => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length];
  };
  return Array.from({ length: sentences }, () => `${Array.from({ length: 12 }, word).join(" ")}.`).join(
    between,
  );
}

const split = (text: string, path = "sources/Bread notes.md") => sectionsOf({ path, text });
const names = (sections: Section[] = []) => sections.map(({ id }) => id.replace(/.*#/, ""));

describe("a source's sections", () => {
  test("of a long table are whole rows, and each knows the names of the columns", async () => {
    const header = "| Loaf | Method |\n| --- | --- |\n";
    const rows = Array.from({ length: 50 }, (_, at) => `| ${at} | ${prose(at, 3)} |\n`).join("");
    const [first, ...later] = await split(`${header}${rows}`);
    expect(first?.columns).toBe("");
    expect(later.length).toBeGreaterThan(2);
    for (const { columns, text } of later)
      expect([columns, text]).toEqual([header, expect.stringMatching(/^\| \d+ \| /)]);
  });

  test("begin at its headings, but not at those in code, and a title or a tiny part joins its neighbour", async () => {
    const text = `# Bread\n\n## Mixing\n\n${prose(1)}\n\n\`\`\`sh\n# a comment\n\`\`\`\n\n## Note\n\nBe calm.\n\nBaking\n------\n\n${prose(2)}\n`;
    const sections = await split(text);
    expect(sections.map(({ id }) => id)).toEqual(["bread-notes.md#mixing", "bread-notes.md#baking"]);
    expect(sections.map(({ text }) => text).join("")).toBe(text);
  });

  test("say on which page, slide or time they are", async () => {
    const places = async (text: string) => (await split(text)).map(({ place }) => place);
    expect(
      await places(
        `<!-- page 1 -->\n\n${prose(1)}\n\n<!-- page 2 -->\n\nand so ends.\n\n## Oven\n\n${prose(2)}`,
      ),
    ).toEqual(["pages 1–2", "page 2"]);
    expect(
      await places([1, 2].map((n) => `<!-- slide ${n} -->\n\n## Part ${n}\n\n${prose(n)}\n\n`).join("")),
    ).toEqual(["slide 1", "slide 2"]);
    const talk = Array.from({ length: 20 }, (_, n) => `<!-- time 00:${10 + n}:00 -->\n\n${prose(n)}\n\n`);
    const sections = await split(talk.join(""));
    expect(sections.length).toBeGreaterThan(2);
    for (const { text, place } of sections) expect(text).toMatch(new RegExp(`^<!-- time ${place} -->`));
  });

  test.each([
    ["paragraphs", prose(1, 400, "\n\n")],
    ["one line", prose(1, 400)],
    ["a transcript with no stops", prose(1, 400).replaceAll(".", "")],
    [
      "Chinese",
      prose(1, 2_000)
        .replace(/(\w)\w*(\w) ?/g, (_, a, b) =>
          String.fromCharCode(0x4e00 + a.charCodeAt(0) * b.charCodeAt(0)),
        )
        .replace(/\. ?/g, "。"),
    ],
  ])(
    "of %s with no headings are short, and most keep their ids when a sentence is put before them",
    async (_, text) => {
      const [before, after] = [await split(text), await split(`${prose(9, 3)} ${text}`)];
      expect(before.map(({ text }) => text).join("")).toBe(text);
      expect(before.filter(({ text }) => text.length > 3_000)).toEqual([]);
      expect(new Set(names(before)).size).toBe(before.length);
      expect(names(before).filter((name) => !names(after).includes(name)).length).toBeLessThanOrEqual(3);
    },
  );

  test("that share a heading are told apart by their words, not by their order", async () => {
    const solution = (seed: number) => `## Solution\n\n${prose(seed)}\n\n`;
    const before = names(await split(solution(1) + solution(2)));
    expect(names(await split(solution(3) + solution(1) + solution(2))).slice(1)).toEqual(before);
  });
});

test("a section is followed through a new name, an edit and a new cut, and a deleted one to nothing", async () => {
  const earlier = `## A\n\n${prose(1)}\n\n## B\n\n${prose(2)}\n\n## C\n\n${prose(3)}\n\n${prose(4)}\n\n## D\n\n${prose(5)}`;
  const later = `## One\n\n${prose(1)}\n\n## Two\n\n${prose(2)} Never hurry.\n\n## C\n\n${prose(3)}\n\n## More\n\n${prose(4)}`;
  const sections = await split(earlier);
  const heirs = await followSections(sections, await split(later, "sources/renamed.md"));
  expect(sections.map((section) => names(heirs.get(section)))).toEqual([["one"], ["two"], ["c", "more"], []]);
  expect(sections.map((each) => isOnlyRecut(each, heirs.get(each) ?? [], { earlier, later }))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test("sections that share most of their words, and are both edited, each stay themselves", async () => {
  const recipes = (heat: number) =>
    split(["Rye", "Spelt"].map((name) => `## ${name}\n\nBake ${name} at ${heat}. ${prose(1)}\n\n`).join(""));
  const earlier = await recipes(230);
  const heirs = await followSections(earlier, await recipes(250));
  expect(earlier.map((section) => names(heirs.get(section)))).toEqual([["rye"], ["spelt"]]);
});

test.each([
  ["## Even walls", []],
  ["## 3.2 Even walls", []],
  ["## Step 4: Glazing", []],
  ["## Slide 12", []],
  ["## 2. Fire at **900** °C", ["fire at 900 c"]],
  ["Never wedge wet clay\n---", ["never wedge wet clay"]],
])("a heading counts as text only if it can state a fact: %j", async (heading, claims) => {
  expect((await split(`${heading}\n\n${prose(1)}`)).flatMap(claimsInHeadings)).toEqual(claims);
});
