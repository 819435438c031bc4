import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Lexer, parseAllDocuments } from "yaml";
import { editCurriculum, outlineOf } from "../src/curriculum/edit/edit-curriculum.ts";
import type { OutlineEdit } from "../src/curriculum/edit/outline-edit.ts";
import { parseCurriculum } from "../src/curriculum/parse-curriculum.ts";
import { COMMENTED, SHAPES, sample } from "./outline-shapes.ts";

const parse = (text: string) => parseCurriculum(text, "curriculum.yaml");
const save = (text: string, outline: OutlineEdit) => editCurriculum(text, "curriculum.yaml", outline);
const shape = (name: string) => SHAPES[name] ?? expect.unreachable(name);

/** All of a file but its spacing: its data, and in order each comment and each value as it is written. */
function said(text: string) {
  const yaml = text.replace(/^```.*/gm, "#$&");
  return {
    data: parseAllDocuments(yaml, { schema: "failsafe" }).map((document) => document.toJS()),
    words: [...new Lexer().lex(yaml)]
      .map((token) => token.trim().replace(/\s+/g, " "))
      .filter((token) => /[\p{L}\d]/u.test(token)),
  };
}

/** Each module is its name and its lessons' names. A name is an old title, `old>new`, or a title that is new. */
function edit(text: string, ...modules: [string, ...string[]][]): string {
  const before = parse(text);
  const title = (name: string) => name.split(">").at(-1) ?? name;
  const isOld = (name: string) => (old: { title: string }) => old.title === name.split(">")[0];
  return save(text, {
    modules: modules.map(([module, ...lessons]) => ({
      from: before.modules.some(isOld(module)) ? before.modules.findIndex(isOld(module)) : null,
      title: title(module),
      lessons: lessons.map((name) => ({
        from: before.lessons.find(isOld(name))?.id ?? null,
        title: title(name),
      })),
    })),
  });
}

describe("the sample curricula", () => {
  test("template: new entries copy the keys, and a prerequisite follows its lesson", () => {
    const text = edit(
      shape("template"),
      ["Wheels", "Tools", "Mending a puncture", "Truing a rim"],
      ["Brakes", "Pads"],
    );
    expect(text).toBe(`title: Bicycle care
modules:
  - module_id: 1
    module_title: Wheels
    lessons:
      - lesson_id: "1.1"
        lesson_title: Tools
      - lesson_id: "1.2"
        lesson_title: Mending a puncture
        duration_minutes: 10
        learning_objectives: [Patch a tube at the roadside]
        key_concepts: [tyre levers, vulcanising]
        bloom_level: apply
        file_path: lessons/no-such-file.md
      - lesson_id: "1.3"
        lesson_title: Truing a rim
        prerequisites: ["1.2"]
  - module_id: 2
    module_title: Brakes
    lessons:
      - lesson_id: "2.1"
        lesson_title: Pads
`);
  });

  test("several documents: the markers stay, and module 0 still counts from 0", () => {
    const text = edit(
      shape("several-documents"),
      ["Before you start", "Safety", "Choosing rope"],
      ["Bends", "Sheet bend"],
    );
    expect(text).toBe(`---
---
course_title: Knots
---
modules:
  - module_number: 0
    title: Before you start
    lessons:
      - { lesson_id: "0.0", title: Safety }
      - { lesson_id: "0.1", title: Choosing rope }
  - module_number: 1
    title: Bends
    lessons:
      - { lesson_id: "1.1", title: Sheet bend }
---
`);
  });

  test("unquoted ids: they stay unquoted, and 1.11 becomes 1.10", () => {
    const text = shape("unquoted-ids");
    const titles = parse(text).lessons.map(({ title }) => title);
    expect(edit(text, ["Scales", ...titles.filter((title) => title !== "Eb major")])).toBe(
      text.replace("      - { id: 1.10, title: Eb major }\n", "").replace("1.11", "1.10"),
    );
  });

  test("wrong total: it is left wrong, and m1-l1 keeps its pattern", () => {
    const text = edit(
      shape("wrong-total"),
      ["Charts", "The rule of twelfths"],
      ["Reading the table", "Springs and neaps"],
    );
    expect(text).toBe(`course:
  title: Tide tables
  total_lessons: 5
  structure:
    modules:
      - id: m1
        name: Charts
        lessons:
          - { id: m1-l1, name: The rule of twelfths, duration: 20 minutes }
      - id: m2
        name: Reading the table
        lessons:
          - { id: m2-l1, name: Springs and neaps, duration: "1h 15min" }
`);
  });

  test("counts only: a count gives way to named lessons, and the others stay", () => {
    expect(said(edit(shape("counts-only"), ["Seeds"], ["Soil", "Clay"]))).toEqual(
      said(`modules:
  - { id: 1, title: Seeds, lessons: 4 }
  - { id: 2, title: Soil, lessons: [{ id: "2.1", title: Clay }] }
`),
    );
  });

  test("pão em casa: a lesson that changes module gets its pointer and id, and both counts follow", () => {
    const text = sample("pao-em-casa");
    const outline = outlineOf(parse(text));
    outline.modules[5]?.lessons.unshift(...(outline.modules[4]?.lessons.splice(3) ?? []));
    expect(save(text, outline)).toBe(
      text
        .replace(/"6\.(\d)"/g, (_, place) => `"6.${Number(place) + 1}"`)
        .replace('"5.4"\n    module: "modulo-5"', '"6.1"\n    module: "modulo-6"')
        .replace('"O forno"\n    lessons: 4', '"O forno"\n    lessons: 3')
        .replace('"A rotina"\n    lessons: 4', '"A rotina"\n    lessons: 5'),
    );
  });
});

test("comments travel, and order, references and counts stay right", () => {
  expect(said(edit(COMMENTED, ["Seeds", "Sowing", "Sand"], ["Soil>Earth's crust", "Loam", "Clay"]))).toEqual(
    said(`# A garden course
total_lessons: 4
total_modules: 2
modules:
  # about Seeds
  - id: m1
    title: 'Seeds'
    prerequisites: [m2]
    lesson_count: 2
    lessons:
    - id: m1-l1
      order: 1
      title: Sowing
      previous: m1-l2
    - id: m1-l2
      order: 2
      title: Sand
      hours: 1.1
      prerequisites: [m2-l2, A sieve]
      # more on Sand

  # about Soil
  - id: m2 # first
    title: 'Earth''s crust'
    lesson_count: 2
    lessons:
    - id: m2-l1
      order: 1
      title: Loam

    # about Clay
    - id: m2-l2
      order: 2
      title: Clay # heavy
      goal: |
        Dig it.
        # not a comment

quizzes:
  - { title: Final, lessons: [m2-l2, m1-l1] }
`),
  );
});

test("a reference to a removed lesson goes, and never names the one that took its id", () => {
  expect(edit(COMMENTED, ["Soil", "Sand"], ["Seeds", "Sowing"])).toMatch(
    /prerequisites: \[A sieve].*previous: m1-l1.*lessons: \[m2-l1]/s,
  );
  expect(edit(COMMENTED, ["Soil", "Clay", "Loam"], ["Seeds", "Sowing"])).toContain("previous: null");
});

test("where ids restart, a reference means the lesson of its own module", () => {
  const text =
    "modules:\n- {title: A, lessons: [{id: 1, title: X}]}\n- {title: B, lessons: [{id: 1, title: Y}, {id: 2, title: Z, after: 1}]}";
  expect(edit(text, ["A", "X"], ["B", "New", "Y", "Z"])).toContain("{id: 3, title: Z, after: 2}");
});

test("line ends, a byte-order mark and a missing last line end are kept", () => {
  const asWindows = (text: string) => `\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`;
  const change = (text: string) => edit(text, ["Seeds", "Sowing", "New"], ["Soil", "Clay", "Sand"]);
  expect(change(asWindows(COMMENTED))).toBe(asWindows(change(COMMENTED)));
});

test.each([
  [
    "plain strings",
    'modules:\n  - title: Soil\n    lessons:\n      - New\n      - Sand: the basics\n  - title: Seeds\n    lessons: [Sowing, "Clay, wet"]\n',
  ],
  [
    "numbered strings",
    "modules:\n  - title: Soil\n    lessons:\n      - 1.1 New\n      - 1.2 Sand\n  - title: Seeds\n    lessons:\n      - 2.1 Sowing\n      - 2.2 Clay\n",
  ],
  ["one line", "modules: [{title: Soil, lessons: [New, Sand]}, {title: Seeds, lessons: [Sowing, Clay]}]"],
  [
    "keyed by id",
    "modules:\n  m1:\n    title: Soil\n    lessons:\n      1.1:\n        title: New\n      1.2:\n        title: Sand\n  m2:\n    title: Seeds\n    lessons:\n      2.1: Sowing\n      2.2: Clay\n",
  ],
  ["keyed by title", "modules:\n  Soil:\n    - New\n    - Sand\n  Seeds:\n    - Sowing\n    - Clay\n"],
  [
    "days",
    "weeks:\n  - week: 1\n    theme: Soil\n    lessons:\n      - {id: day_1, title: New}\n      - {id: day_2, title: Sand}\n  - week: 2\n    theme: Seeds\n    lessons:\n      - {id: day_3, title: Sowing}\n      - {id: day_4, title: Clay}\n",
  ],
  [
    "a flat list placed by its ids",
    "modules:\n  - {id: 1, title: Soil}\n  - {id: 2, title: Seeds}\nlessons:\n  1.1: New\n  1.2: Sand\n\n  2.1: Sowing\n  2.2: Clay\n",
  ],
  [
    "a flat list that names its modules",
    "lessons:\n  - {title: New, module: Soil}\n  - {title: Sand, module: Soil}\n  - {title: Sowing, module: Seeds}\n  - {title: Clay, module: Seeds}\n",
  ],
  [
    "modules that point at a flat list",
    "modules:\n  - {title: Soil, lessons: [1.1, 1.2]}\n  - {title: Seeds, lessons: [2.1, 2.2]}\nlessons:\n  1.1: New\n  1.2: Sand\n  2.1: Sowing\n  2.2: Clay\n",
  ],
  [
    "a document for each module",
    "title: Soil\nlessons: [New, Sand]\n---\n# about Seeds\ntitle: Seeds\nlessons: [Sowing, Clay]\n",
  ],
])("adding a lesson and moving another keeps the shape: %s", (name, expected) => {
  const [clay = "", sand = ""] = parse(shape(name)).lessons.map(({ title }) => title);
  expect(edit(shape(name), ["Soil", "New", sand], ["Seeds", "Sowing", clay])).toBe(expected);
});

test("ids that do not follow position stay, and a new one is never a removed lesson's", () => {
  const text = "lessons:\n  - {id: L7, title: A}\n  - {id: L3, title: B}\n  - {id: L4, title: C}\n";
  expect(edit(text, ["Lessons", "B", "New", "A"])).toBe(
    "lessons:\n  - {id: L3, title: B}\n  - {id: L5, title: New}\n  - {id: L7, title: A}\n",
  );
  expect(edit(shape("ids that are words"), ["Soil", "Sand", "Peat moss", "Clay"])).toContain(
    "{id: sand, title: Sand, requires: [clay]}\n      - {id: peat-moss, title: Peat moss}\n      - {id: clay,",
  );
});

test("a list with no modules gains them when a second is needed", () => {
  expect(edit(shape("a flat list alone"), ["Garden>Soil", "Clay"], ["Beach", "Sand"])).toBe(
    "title: Garden\nmodules:\n  - id: 1\n    title: Soil\n    lessons: 1\n  - id: 2\n    title: Beach\n    lessons: 1\nlessons:\n  - Clay\n  - Sand\n",
  );
});

test("a comment set apart from the entries outlives them", () => {
  const text = "lessons:\n  - A\n\n  # later, perhaps\n\n  - B\n  - C\n";
  expect(edit(text, ["Lessons", "A", "C"])).toBe("lessons:\n  - A\n\n  # later, perhaps\n\n  - C\n");
  expect(said(edit(text, ["Lessons", "A"]))).toEqual(said("lessons:\n  - A\n\n  # later, perhaps\n"));
});

test("a comment goes with the entry below it, and one beside a key stays there", () => {
  const text = `modules: # in order
  - title: Soil
    lessons: # two
      # about Clay
      - title: Clay
        # more on Clay
      # about Sand
      - title: Sand
        notes:
  # about Seeds
  - title: Seeds
    lessons:
      - Knots: the basics # hard
`;
  expect(edit(text, ["Seeds", "Knots: the basics>Bends"], ["Soil", "Sand"])).toBe(`modules: # in order
  # about Seeds
  - title: Seeds
    lessons:
      - Bends # hard
  - title: Soil
    lessons: # two
      # about Sand
      - title: Sand
        notes:
`);
});

test.each([
  ["two spaces", (text: string) => text],
  ["four spaces", (text: string) => text.replace(/^ +/gm, "$&$&").replaceAll("- title", "-   title")],
])("values that are not edited mean what they did, to any reader of YAML: %s", (_, indent) => {
  const text = indent(`defaults: &defaults
  level: 007
lessons:
  - title: A
    <<: *defaults
    values: [1.10, 0x1F, 1e3, 12345678901234567890, No, ~, "007", '1.10', 2024-01-02, 1:30, !!str 5]
    question: Pourquoi\u00a0?
    long: ${"word ".repeat(60)}end
    escaped: "${"word ".repeat(20)}\\n\\tend "
    folded: >
      One
      line.

      Another.
        Set in.
    kept: |+
      Text

    empty:
  - title: B
`);
  const edited = edit(text, ["Lessons", "B", "A"]);
  for (const version of ["1.1", "1.2"] as const) {
    const [before, after] = [text, edited].map((each) => parseAllDocuments(each, { version })[0]?.toJS());
    expect(after).toEqual({ ...before, lessons: before.lessons.toReversed() });
  }
  expect(edited).toContain("[1.10, 0x1F, 1e3, 12345678901234567890, No, ~, \"007\", '1.10',");
});

test("JSON stays JSON, with its numbers as they were written", () => {
  const text = '{"lessons": [{"id": 1, "title": "A", "hours": 1.10, "free": true, "room": "007"}]}';
  expect(edit(text, ["Lessons", "New", "A"])).toBe(
    '{"lessons": [{"id": 1, "title": "New"}, {"id": 2, "title": "A", "hours": 1.10, "free": true, "room": "007"}]}',
  );
  expect(JSON.parse(edit(shape("JSON"), ["Soil", "Sand"], ["Seeds", "Clay"])).modules[1]).toEqual({
    id: 2,
    title: "Seeds",
    lessons: [{ id: "2.1", title: "Clay" }],
  });
});

test.each(["No", "1.10", "a: b", "# x", "*a", "[x]", "null", "2:30"])("the title %s is quoted", (title) => {
  const text = "lessons:\n  - id: 1\n    title: A\n";
  expect(edit(text, ["Lessons", `A>${title}`])).toBe(text.replace("A", `"${title}"`));
});

test("an edit that would break an anchor is refused, and one that leaves it whole is made", () => {
  const text = "lessons:\n  - {id: 1, title: A, goals: &goals [Dig]}\n  - {id: 2, title: B, goals: *goals}\n";
  expect(edit(text, ["Lessons", "A", "B>C"])).toBe(text.replace("B", "C"));
  expect(() => edit(text, ["Lessons", "B", "A"])).toThrow(
    expect.objectContaining({
      kind: "bad-input",
      code: "outline-not-editable",
      hint: "Edit the YAML as text instead.",
    }),
  );
});

test.each([
  ["a lesson that is not there", [{ from: "9.9", title: "A" }], "outline-out-of-date"],
  ["a blank title", [{ from: null, title: " \n" }], "invalid-outline"],
  ["a lesson listed twice", ["A", "B"].map((title) => ({ from: "1.1", title })), "invalid-outline"],
])("%s is refused", (_, lessons, code) => {
  expect(() => save(shape("template"), { modules: [{ from: 0, title: "Wheels", lessons }] })).toThrow(
    expect.objectContaining({ kind: "bad-input", code }),
  );
});

const TITLES = [
  "New",
  "a: b, c",
  "# x",
  "true",
  "1.10",
  "[y]",
  'it\'s "so"',
  "Lesson 2: Loam",
  "2.4 GHz",
  "*a",
  "土",
];
const ACTIONS = [
  "add",
  "remove",
  "retitle",
  "move",
  "add module",
  "remove module",
  "retitle module",
  "move module",
] as const;
const change = fc.record({
  action: fc.constantFrom(...ACTIONS),
  at: fc.nat(99),
  to: fc.nat(99),
  title: fc.constantFrom(...TITLES),
});
type Change = typeof change extends fc.Arbitrary<infer T> ? T : never;

function apply({ modules }: OutlineEdit, { action, at, to, title }: Change): void {
  const [module, target] = [modules[at % modules.length], modules[to % modules.length]];
  if (!module || !target) return;
  const place = to % Math.max(1, module.lessons.length);
  const isFree = modules.every((each) => each.title !== title);
  if (action === "add") module.lessons.splice(to % (module.lessons.length + 1), 0, { from: null, title });
  if (action === "remove") module.lessons.splice(place, 1);
  if (action === "retitle") Object.assign(module.lessons[place] ?? {}, { title });
  if (action === "move") target.lessons.splice(at % 4, 0, ...module.lessons.splice(place, 1));
  if (action === "add module" && isFree)
    modules.splice(to % 4, 0, { from: null, title, lessons: [{ from: null, title }] });
  if (action === "remove module" && modules.length > 1) modules.splice(at % modules.length, 1);
  if (action === "retitle module" && isFree) module.title = title;
  if (action === "move module") modules.splice(to % 4, 0, ...modules.splice(at % modules.length, 1));
}

describe.each(Object.entries(SHAPES))("%s", (name, text) => {
  const before = parse(text);

  test("an edit that changes nothing returns the same text", () => {
    expect(save(text, outlineOf(before))).toBe(text);
  });

  test("retitling a lesson changes that title and nothing else", () => {
    for (const { id, title } of before.lessons) {
      const outline = outlineOf(before);
      const lesson = outline.modules.flatMap(({ lessons }) => lessons).find(({ from }) => from === id);
      Object.assign(lesson ?? {}, { title: "Renamed" });
      expect(said(save(text, outline).replace("Renamed", title))).toEqual(said(text));
    }
  });

  test("any edit reads back as asked, with each lesson's details and comment", { tags: ["long"] }, () => {
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 5 }), (changes) => {
      const outline = outlineOf(before);
      for (const each of changes) apply(outline, each);
      const asked = outline.modules.flatMap(({ lessons }, moduleIndex) =>
        lessons.map((lesson) => ({ ...lesson, moduleIndex })),
      );
      // These shapes cannot say such an outline, so it is refused: they are known by their lessons, and `lesson: 1.10` is an id.
      fc.pre(!["a bare list", "sections below modules"].includes(name) || asked.length > 0);
      fc.pre(name !== "a bare list" || asked.every(({ title }) => title !== "1.10"));
      fc.pre(
        name !== "a document for each module" || outline.modules.every(({ lessons }) => lessons.length > 0),
      );

      const edited = save(text, outline);
      const after = parse(edited);
      expect(after.modules.map(({ title }) => title)).toEqual(outline.modules.map(({ title }) => title));
      expect(after.lessons.map(({ id: _, ...lesson }) => lesson)).toEqual(
        asked.map(({ from, ...lesson }) => ({
          ...lesson,
          details: before.lessons.find(({ id }) => id === from)?.details ?? {},
        })),
      );
      const keepsClay = asked.some(({ from }) => from === before.lessons[0]?.id);
      for (const comment of ["# about Clay", "# heavy"].filter((each) => text.includes(each))) {
        expect(edited.split(comment).length - 1).toBe(keepsClay ? 1 : 0);
      }
      if (before.warnings.length === 0) expect(after.warnings.join()).not.toContain("declares");
    });
    fc.assert(property, { seed: 20_240, numRuns: 20 });
  });
});
