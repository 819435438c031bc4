import { readFileSync } from "node:fs";
import { fixture } from "@dogear/testing/course-files";
import { describe, expect, test } from "vitest";
import { nameOutline } from "../src/curriculum/edit/name-outline.ts";
import { parseCurriculum } from "../src/curriculum/parse-curriculum.ts";

const parse = (text: string) => parseCurriculum(text, "curriculum.yaml");
const sample = (name: string) => parse(readFileSync(fixture(`${name}/curriculum.yaml`), "utf8"));
const refusal = (code: string, message: RegExp) =>
  expect.objectContaining({ kind: "bad-input", code, message: expect.stringMatching(message) });

function outline(text: string): string {
  const { modules, lessons } = parse(text);
  return lessons
    .map(({ id, title, moduleIndex }) => `${modules[moduleIndex]?.title}/${id}/${title}`)
    .join(", ");
}

describe("the sample curricula", () => {
  test("a flat list is sorted into the modules it points at", () => {
    const { title, language, modules, lessons, warnings } = sample("pao-em-casa");
    expect([title, language, warnings]).toEqual(["Pão de fermentação natural em casa", "pt-BR", []]);
    expect(modules.map((_, index) => lessons.filter((each) => each.moduleIndex === index).length)).toEqual([
      4, 3, 4, 3, 4, 4,
    ]);
    expect(lessons[5]).toEqual({
      id: "2.2",
      title: "Hidratação",
      moduleIndex: 1,
      details: { duration: "12 min" },
    });
  });

  test("details hold what a lesson is about, and neither its path nor its references", () => {
    expect(sample("curricula/template").lessons.map(({ details }) => JSON.stringify(details))).toEqual([
      '{"bloom_level":"apply","duration_minutes":"10","key_concepts":["tyre levers","vulcanising"],"learning_objectives":["Patch a tube at the roadside"]}',
      "{}",
    ]);
  });

  test("several documents merge", () => {
    expect(sample("curricula/several-documents")).toMatchObject({
      title: "Knots",
      lessons: [{ id: "0.0" }, { id: "0.1" }],
    });
  });

  test("1.10 is not 1.1", () => {
    expect(
      sample("curricula/unquoted-ids")
        .lessons.map(({ id }) => id)
        .join(" "),
    ).toBe("1.1 1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 1.10 1.11");
  });

  test("a wrong total is a warning", () => {
    expect(sample("curricula/wrong-total")).toMatchObject({
      lessons: [{ id: "m1-l1" }, { id: "m1-l2" }],
      warnings: [expect.stringContaining("declares 5 lessons but lists 2")],
    });
  });

  test("counts alone give modules, no lessons and a warning", () => {
    expect(sample("curricula/counts-only")).toMatchObject({
      modules: [
        { title: "Soil", declaredLessons: 3 },
        { title: "Seeds", declaredLessons: 4 },
      ],
      lessons: [],
      warnings: ["curriculum.yaml: 7 lessons are counted, but none is named."],
    });
  });

  test("a repeated id is refused with both lines", () => {
    expect(() => sample("curricula/duplicate-id")).toThrow(
      refusal("duplicate-lesson-id", /"1\.1", on line 5 and line 6/),
    );
  });

  test("an unquoted colon is refused with its line", () => {
    expect(() => sample("curricula/invalid")).toThrow(
      refusal("invalid-yaml", /^curriculum\.yaml, line 3,.*unquoted colon/),
    );
  });
});

const NESTED = "modules: [{title: Soil, lessons: [Clay, Sand]}, {title: Seeds, lessons: [Sowing]}]";
const MODULES = "modules: [{id: 1, title: Soil}, {id: 2, title: Seeds}]";

test.each([
  ["plain strings", NESTED],
  ["a code fence and no-break spaces", ["```yaml", NESTED.replaceAll(" ", "\u00a0"), "```"].join("\n")],
  [
    "numbered strings",
    'modules: [{title: Soil, lessons: [1.1 Clay, "Lesson 1.2: Sand"]}, {title: Seeds, lessons: [2.1 Sowing]}]',
  ],
  [
    "maps keyed by id",
    "modules: {m1: {title: Soil, lessons: {1.1: Clay, 1.2: {title: Sand}}}, m2: {title: Seeds, lessons: [{2.1: Sowing}]}}",
  ],
  ["maps keyed by title", "modules: {Soil: [Clay, Sand], Seeds: [Sowing]}"],
  [
    "numbered keys",
    "title: T\nmodule_1: {title: Soil, lessons: [Clay, Sand]}\nmodule_2: {title: Seeds, lessons: [Sowing]}",
  ],
  [
    "a bare list",
    "[{module: Soil, lessons: [{lesson: Clay}, {lesson: Sand}]}, {module: Seeds, lessons: [Sowing]}]",
  ],
  [
    "Portuguese keys",
    "curso: {módulos: [{título: Soil, aulas: [{nome: Clay}, {título_da_aula: Sand}]}, {título: Seeds, aulas: [Sowing]}]}",
  ],
  [
    "keys in an unlisted language",
    "osat: [{nimi: Soil, tunnit: [{nimi: Clay}, {nimi: Sand}]}, {nimi: Seeds, tunnit: [{nimi: Sowing, kesto: 5}]}]",
  ],
  [
    "weeks of topics",
    "weeks: [{week: 1, theme: Soil, topics: [Clay, Sand], tags: [a]}, {week: 2, theme: Seeds, topics: [Sowing]}]",
  ],
  [
    "parts above modules",
    "parts: [{title: A, modules: [{id: 1, title: Soil, lessons: [Clay, Sand]}]}, {title: B, modules: [{id: 1, title: Seeds, lessons: [Sowing]}]}]",
  ],
  [
    "sections below modules",
    "modules: [{title: Soil, sections: [{title: A, lessons: [Clay]}, {title: B, lessons: [Sand]}]}, {title: Seeds, lessons: [Sowing]}]",
  ],
  [
    "ids that restart",
    "modules: [{title: Soil, lessons: [{id: 1, title: Clay}, {id: 2, title: Sand}]}, {title: Seeds, lessons: [{id: 1, title: Sowing}]}]",
  ],
  [
    "a flat list out of order",
    `${MODULES}\nlessons: [{title: Sowing, moduleId: 2}, {title: Clay, module: Soil}, {title: Sand, module: m1}]`,
  ],
  ["a flat list placed by its ids", `${MODULES}\nlessons: {1.1: Clay, 1.2: Sand, 2.1: Sowing}`],
  [
    "a flat list placed by counts",
    "modules: [{title: Soil, lessons: 2}, {title: Seeds, lessons: 1}]\nlessons: [Clay, Sand, Sowing]",
  ],
  [
    "a flat list that names its modules",
    "lessons: [{title: Clay, module: Soil}, {title: Sand, module: Soil}, {title: Sowing, module: Seeds}]",
  ],
  [
    "modules that point at a flat list",
    "modules: [{title: Soil, lessons: [1.1, 1.2]}, {title: Seeds, lessons: [2.1]}]\nlessons: {1.1: Clay, 1.2: Sand, 2.1: Sowing}",
  ],
  [
    "a document for each module",
    "title: T\n---\ntitle: Soil\nlessons: [Clay, Sand]\n---\ntitle: Seeds\nlessons: [Sowing]",
  ],
  ["an assessment's lessons", `assessments: [{title: Quiz, lessons: [A, B, C, D]}]\n${NESTED}`],
  ["a schedule's lessons", `schedule: {weeks: [{title: W, lessons: [A, B, C, D]}]}\n${NESTED}`],
  [
    "an unknown list's lessons",
    `bonus: {lessons: [A, B, C, D]}\nbundles: [{title: X, lessons: [A, B, C, D]}]\n${NESTED}`,
  ],
])("the outline is found despite %s", (_, text) => {
  expect(outline(text)).toBe("Soil/1.1/Clay, Soil/1.2/Sand, Seeds/2.1/Sowing");
});

test("lessons with no module get one, and keep titles that YAML or a number could mangle", () => {
  expect(outline("title: Radio\nlessons:\n  - Aerials: the basics\n  - 2.4 GHz networks\n  - 1984")).toBe(
    "Radio/1.1/Aerials: the basics, Radio/1.2/2.4 GHz networks, Radio/1.3/1984",
  );
});

test("a made-up id never takes a written one", () => {
  expect(outline("lessons: [New, {id: 1.1, title: Old}]")).toBe("Lessons/1.1_2/New, Lessons/1.1/Old");
});

test("neither topics nor a schedule stand in for lessons that are only counted", () => {
  expect(
    parse("modules: [{title: Soil, lessons: 2, topics: [a, b]}]\nschedule: [{week: 1, lessons: [X]}]")
      .lessons,
  ).toEqual([]);
});

test("a title cut by a comma in braces is pointed out", () => {
  expect(parse("lessons:\n  - {id: 1, title: Flour, water and time}").warnings).toEqual([
    expect.stringContaining('line 2, a comma cuts off "water and time"'),
  ]);
});

test("title and details survive renumbering, key order, quoting, wrapping, anchors and line ends", () => {
  const before = parse(`lessons:
  - {id: 1.5, title: Clay}
  - {id: 1.6, title: "1.6 Sand", order: 2, status: draft, slug: a, hours: 1.5, goal: Sift it well, prerequisites: [1.5, A sieve], next: 1.7}`);
  const after = parse(
    `base: &base {hours: "1.5"}
lessons:
  - {id: 2.1, title: Clay}
  - <<: *base # moved
    goal: |
      Sift it
      well
    prerequisites: ['2.1', "A sieve"]
    module: 2
    title: 2.2 Sand
    id: "2.2"`.replaceAll("\n", "\r\n"),
  );
  for (const { lessons } of [before, after]) {
    const sand = lessons.find(({ title }) => title === "Sand");
    expect(JSON.stringify(sand?.details)).toBe(
      '{"goal":"Sift it well","hours":"1.5","prerequisites":["A sieve"]}',
    );
  }
});

const BOMB = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join(
  "\n",
);

test.each([
  ["an empty file", "", "no-outline", /is empty/],
  ["a file with no outline", "title: Soil\ntags: [a, b]", "no-outline", /lists no modules or lessons/],
  [
    "a lesson with no title",
    "modules:\n  - title: A\n    lessons:\n      - id: 1.1",
    "lesson-without-title",
    /line 4: lesson 1\.1/,
  ],
  ["a key given twice", "lessons:\n  1.1: A\n  1.1: B", "duplicate-key", /"1\.1".*line 2 and line 3/],
  [
    "one dotted id in two modules",
    "modules: {A: {lessons: {1.1: X}}, B: {lessons: {1.1: Y}}}",
    "duplicate-lesson-id",
    /"1\.1"/,
  ],
  [
    "two lessons with one file name",
    "lessons: [{id: A1, title: X}, {id: a1, title: X}]",
    "duplicate-lesson-id",
    /file name/,
  ],
  ["a tab", "lessons:\n\t- A", "invalid-yaml", /line 2.*tab/],
  ["an alias to itself", "lessons: &a [*a]", "invalid-yaml", /line 1.*alias/],
  ["an alias bomb", `a0: &a0 x\n${BOMB}`, "yaml-too-large", /aliases/],
  ["bottomless nesting", "[".repeat(20_000), "invalid-yaml", /line 1/],
  ["2,001 lessons", `lessons:\n${"  - A\n".repeat(2_001)}`, "too-many-lessons", /2,001 lessons.*2,000/],
  ["an endless list", `lessons:\n${"- A\n".repeat(800_000)}`, "yaml-too-large", /100,000 lines/],
  ["a count of a million", "modules: [{title: A, lessons: 1000000}]", "too-many-lessons", /1,000,000/],
])("%s is refused with its cause", (_, text, code, message) => {
  expect(() => parse(text)).toThrow(refusal(code, message));
});

describe("which list is the outline", () => {
  const CHAPTERS = "chapters: [The hive, Swarms]\n";
  const TITLED = "\n  - { id: knots, title: Knots, objectives: [Tie one] }\n  - { id: wind, title: Wind }\n";
  const titles = (text: string) => {
    const { modules, lessons } = parse(text);
    return (lessons.length > 0 ? lessons : modules).map(({ title }) => title).join(", ");
  };

  test.each([
    [`student:\n  level: new\n  prefers: [short, photos]\n${CHAPTERS}`, "The hive, Swarms"],
    [`learner:\n  likes: [short]\n  avoids: [latin]\n${CHAPTERS}`, "The hive, Swarms"],
    [`style:\n  tone: warm\n  rules: [short, photos]\n${CHAPTERS}`, "The hive, Swarms"],
    [`books:\n  - title: Bees\n  - title: Wasps\n${CHAPTERS}`, "The hive, Swarms"],
    [`curriculum:${TITLED}`, "Knots, Wind"],
    [`equipment:\n  - name: Rope\n  - name: Oar\nsteps:${TITLED}`, "Knots, Wind"],
    [`title: Sailing\nsteps:${TITLED}`, "Knots, Wind"],
    [`books:\n  - title: Bees\n  - title: Wasps\ncourse:\n  outline:${TITLED}`, "Knots, Wind"],
    [`profile:\n  habits: [late]\nsyllabus: [Knots, Wind]`, "Knots, Wind"],
    [
      "modules: [{title: A, lessons: [Knots, Wind]}]\nweeks: [{week: 1, lessons: [Knots, Wind]}]",
      "Knots, Wind",
    ],
  ])("a list about something else is never taken for it: %j", (text, expected) => {
    expect(titles(text)).toBe(expected);
  });

  test.each([
    [`${CHAPTERS}weeks: [Spring, Summer]`, { chapters: "The hive, Swarms", weeks: "Spring, Summer" }],
    [`${CHAPTERS}year:\n  Spring: [Checks]\n`, { chapters: "The hive, Swarms", year: "Checks" }],
    [`# Mine\ntopics: [Sails]\ncurriculum:${TITLED}`, { topics: "Sails", curriculum: "Knots, Wind" }],
    [`${CHAPTERS}videos:${TITLED}`, { chapters: "The hive, Swarms", videos: "Knots, Wind" }],
    ['{"units": ["Bees"], "parts": ["Wasps"]}', { units: "Bees", parts: "Wasps" }],
    ["student:\n  level: new\n  prefers: [short, photos]\n", { student: "short, photos" }],
  ])("in doubt the author is asked, and each answer is followed: %j", (text, answers) => {
    const choices = Object.keys(answers).map((name) => expect.objectContaining({ name }));
    expect(() => parse(text)).toThrow(expect.objectContaining({ code: "ambiguous-outline", choices }));
    for (const [name, expected] of Object.entries(answers))
      expect(titles(nameOutline(text, "curriculum.yaml", name))).toBe(expected);
    expect(() => nameOutline(text, "curriculum.yaml", "other")).toThrow(/no list of that name/);
  });
});
