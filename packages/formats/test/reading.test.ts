import { fileURLToPath } from "node:url";
import { fixture } from "@dogear/testing/course-files";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lessonPath } from "../src/curriculum/paths.ts";
import { type Choices, readCourse } from "../src/recognise/read-course.ts";
import { readStateFiles } from "../src/recognise/state-files.ts";
import { scanFolder } from "../src/scan/list-folder.ts";

const toFiles = (texts: Record<string, string>) =>
  Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

function garden([clay, sand, sowing] = ["1.1", "1.2", "2.1"]): string {
  return `modules:
  - {title: Soil, lessons: [{id: ${clay}, title: Heavy clay}, {id: ${sand}, title: Areia é 100% leve}]}
  - {title: Seeds, lessons: [{id: ${sowing}, title: Sowing notes}]}`;
}

function match(texts: Record<string, string>, choices?: Choices) {
  const reading = readCourse(toFiles({ "curriculum.yaml": garden(), ...texts }), choices);
  return { ...reading, bound: Object.fromEntries([...reading.lessons].map(([id, { path }]) => [id, path])) };
}

test("in the sample course the files outrank the saved state", async () => {
  const { files } = await scanFolder(fileURLToPath(fixture("pao-em-casa")));
  const reading = readCourse(files);
  expect([...reading.lessons.keys()].join(" ")).toBe("1.1 1.2 1.3 1.4 2.1 2.3 3.1 3.2 3.3 3.4 4.1 4.2");
  expect(reading).toMatchObject({
    brief: { path: "COURSE-BRIEF.md" },
    ambiguous: [],
    others: [],
    state: { curriculumApproved: true, lessonsTotal: 22 },
  });
  expect(reading.warnings).toEqual([
    expect.stringMatching(/2\.2.*missing/),
    expect.stringMatching(/3\.1.*empty/),
  ]);
});

describe("lesson files", () => {
  test.each([
    ["lessons/01.02-x.md", "Text"],
    ["Lessons/1_2 renamed.MD", "Text"],
    ["lessons/1.2-10-tips.md", "Text"],
    ["modulo-1/aula-1.2-x.md", "Text"],
    ["lessons/module-1/02-x.md", "Text"],
    ["lessons/m1-l2.md", "Text"],
    ["lessons/1.2-x/README.md", "Text"],
    ["lessons/lesson-02.md", "Text"],
    ["aulas/Areia e\u0301 100% leve.md", "Text"],
    ["lessons/Areia%20%C3%A9%20100%25%20leve.md", "Text"],
    ["lessons/x.md", "---\nlesson_id: 1.2\n---\nText"],
    ["lessons/x.md", "# 🌱 Aula 7: Areia é 100% leve"],
    ["lessons/9.9-areia-e-100-leve.md", "Text"],
    ["1.2-x.md", "Text"],
    ["lessons/1.2-x.md", ""],
  ])("%s holding %j is lesson 1.2", (path, text) => {
    expect(match({ [path]: text })).toMatchObject({ bound: { "1.2": path }, ambiguous: [], others: [] });
  });

  test.each([[["m1-l1", "m1-l2", "m2-l1"]], [["day_1", "day_2", "day_3"]], [["clay", "sand", "sow"]]])(
    "a numbered file finds its lesson among the ids %j",
    (ids) => {
      const { bound } = match({
        "curriculum.yaml": garden(ids),
        "lessons/2.1-x.md": "Text",
        [`lessons/${ids[0]}.md`]: "Text",
      });
      expect(bound).toEqual({
        [String(ids[0])]: `lessons/${ids[0]}.md`,
        [String(ids[2])]: "lessons/2.1-x.md",
      });
    },
  );

  test.each([
    "lessons/glossary.md",
    "lessons/1.1-notes.md",
    "lessons/1.1-heavy-clay-quiz.md",
    "lessons/README.md",
    "lessons/old/1.1-heavy-clay.md",
    "sources/1.1-heavy-clay.md",
    "assessments/1.1-heavy-clay.md",
    "lessons/1.1-heavy-clay.pdf",
    "course-outline.md",
  ])("%s is not a lesson, whatever its heading", (path) => {
    expect(match({ [path]: "# Heavy clay" })).toMatchObject({
      lessons: new Map(),
      ambiguous: [],
      others: [{ path }],
    });
  });

  test.each(["lessons/1.10-x.md", "lessons/1.1.2-x.md", "lessons/1.2-removed.md", "lessons/module-1.md"])(
    "%s is neither 1.1 nor 1.3",
    (path) => {
      const { bound, ambiguous } = match({
        "curriculum.yaml": garden(["1.1", "1.3", "2.1"]),
        [path]: "Text",
      });
      expect([bound, ambiguous]).toEqual([{}, []]);
    },
  );

  test("a name that may mark a companion is asked about, unless the lesson has its own file", () => {
    const summary = { "lessons/1.1-summary.md": "Text" };
    expect(match(summary).ambiguous).toEqual([{ lessonId: "1.1", paths: ["lessons/1.1-summary.md"] }]);
    expect(match({ ...summary, "lessons/1.1-x.md": "Text" }).bound).toEqual({ "1.1": "lessons/1.1-x.md" });
  });

  test("a lesson about notes is still a lesson", () => {
    expect(match({ "lessons/02.1 Sowing notes.md": "Text" }).bound).toEqual({
      "2.1": "lessons/02.1 Sowing notes.md",
    });
  });

  const twins = { "lessons/1.1-heavy-clay-v2.md": "New", "lessons/1.1-heavy-clay.md": "Old" };

  test("two files for one lesson are ambiguous, and both are kept", () => {
    const paths = Object.keys(twins);
    expect(match(twins)).toMatchObject({
      lessons: new Map(),
      ambiguous: [{ lessonId: "1.1", paths }],
      others: paths.map((path) => ({ path })),
    });
  });

  test("an empty file never makes a written one ambiguous", () => {
    expect(match({ ...twins, "lessons/1.1-heavy-clay.md": "\ufeff \n" }).bound).toEqual({
      "1.1": "lessons/1.1-heavy-clay-v2.md",
    });
  });

  test.each([
    ["lessons/1.1-sowing-notes.md", "Text"],
    ["lessons/1.1.md", "# Sowing notes"],
    ["lessons/1.1-more-sowing-notes-here.md", "Text"],
    ["lessons/1.1-x.md", "---\nid: 2.1\n---\nText"],
  ])("%s holding %j says two lessons, so neither is guessed", (path, text) => {
    const { bound, ambiguous } = match({ [path]: text });
    expect([bound, ambiguous]).toEqual([{}, ["1.1", "2.1"].map((lessonId) => ({ lessonId, paths: [path] }))]);
  });

  test("choices outrank names, and those that no longer apply are ignored", () => {
    const lessons = { "lessons/1.1-heavy-clay.md": null, "sources/a.txt": "2.1", "gone.md": "1.2" };
    const { bound, ambiguous } = match({ ...twins, "sources/a.txt": "Text" }, { lessons, brief: "gone.md" });
    expect([bound, ambiguous]).toEqual([
      { "1.1": "lessons/1.1-heavy-clay-v2.md", "2.1": "sources/a.txt" },
      [],
    ]);
  });

  test("a second file for a settled lesson is reported and changes nothing", () => {
    expect(match(twins, { lessons: { "lessons/1.1-heavy-clay.md": "1.1" } })).toMatchObject({
      bound: { "1.1": "lessons/1.1-heavy-clay.md" },
      warnings: [expect.stringContaining("v2.md looks like lesson 1.1")],
    });
  });

  test("2,000 lessons under names of their own are all matched", { tags: ["long"] }, () => {
    const numbers = Array.from({ length: 2_000 }, (_, index) => index + 1);
    const { lessons } = match({
      "curriculum.yaml": `lessons:\n${numbers.map((n) => `  - {id: 1.${n}, title: All about topic ${n}}`).join("\n")}`,
      ...Object.fromEntries(
        numbers.map((n) => [`lessons/aula 1.${n} about topic.md`, `# Draft\n${"Text. ".repeat(2_000)}`]),
      ),
    });
    expect(lessons.size).toBe(2_000);
    expect(lessons.get("1.1230")?.path).toBe("lessons/aula 1.1230 about topic.md");
  });

  test("whatever its id and title, a lesson's path stays in the folder and is matched back to it", () => {
    const awkward = fc.constantFrom(
      "../../x",
      "C:\\x",
      "con.1",
      ".",
      "1.1",
      "1.10",
      "Glossary",
      "a/b",
      "a b",
      "長".repeat(300),
    );
    const text = fc
      .oneof(awkward, fc.string({ unit: "grapheme", minLength: 1 }))
      .filter((each) => /[\p{L}\p{N}.]/u.test(each));
    const entries = fc.uniqueArray(fc.record({ id: text, title: text }), {
      minLength: 1,
      selector: ({ id }) => id.normalize().replace(/\s/g, "").toLowerCase(),
    });
    fc.assert(
      fc.property(entries, (lessons) => {
        const curriculum = { "curriculum.yaml": JSON.stringify({ lessons }) };
        const parsed = match(curriculum).curriculum?.parsed.lessons ?? [];
        expect(parsed).toHaveLength(lessons.length);
        const paths = parsed.map((entry) => [entry.id, lessonPath(entry)] as const);
        for (const [, path] of paths) {
          expect(path).toMatch(/^lessons\/(?!con\.)[^./\\:][^/\\:*?"<>|]*\.md$/i);
          expect(Buffer.byteLength(path)).toBeLessThan(200);
        }
        const { bound } = match({
          ...curriculum,
          ...Object.fromEntries(paths.map(([, path]) => [path, "# Glossary"])),
        });
        expect(bound).toEqual(Object.fromEntries(paths));
      }),
      { numRuns: 300 },
    );
  });
});

describe("the brief and the curriculum", () => {
  test("are found in any case and under longer names", () => {
    const reading = readCourse(
      toFiles({ "Course-Brief-garden.md": "", "CURRICULUM.YML": garden(), "debriefing.md": "" }),
    );
    expect([reading.brief?.path, reading.curriculum?.file.path, reading.warnings]).toEqual([
      "Course-Brief-garden.md",
      "CURRICULUM.YML",
      [],
    ]);
  });

  test("the usual name wins, with a warning", () => {
    expect(match({ "curriculum-v2.yaml": "" }).warnings).toEqual([
      "curriculum.yaml is used as the curriculum, and not curriculum-v2.yaml.",
    ]);
  });

  test("equal candidates are refused by name until one is chosen", () => {
    const files = toFiles({ "curriculum-a.yaml": "", "curriculum-b.yaml": garden() });
    expect(() => readCourse(files)).toThrow("curriculum-a.yaml and curriculum-b.yaml");
    expect(readCourse(files, { curriculum: "curriculum-b.yaml" }).curriculum?.parsed.lessons).toHaveLength(3);
  });

  test("with no curriculum every lesson file is kept among the others", () => {
    expect(readCourse(toFiles({ "lessons/1.1-a.md": "Text" }))).toMatchObject({
      curriculum: undefined,
      others: [{ path: "lessons/1.1-a.md" }],
    });
  });
});

describe("saved state", () => {
  test.each([
    ["organized", false],
    ["brief-complete", false],
    ["curriculum-approved", true],
    ["curriculum_approved", true],
    ["curriculum_approval", true],
    ["lessons-progress", true],
  ])("the checkpoint %s means approved: %s", (checkpoint, approved) => {
    expect(readStateFiles(toFiles({ ".state/a.yml": `checkpoint: ${checkpoint}` })).curriculumApproved).toBe(
      approved,
    );
  });

  test("bare ids stay text, and a corrupt file is only a warning", () => {
    const { state, warnings } = match({
      ".state/state-lessons-progress.yaml":
        "timestamp: 2026-03-02 09:00:00\nprogress: {completed_list: [1.1, 1.10]}",
      ".state/state-organized.yaml": "checkpoint: [",
    });
    expect(state).toMatchObject({
      curriculumApproved: true,
      lessonsTotal: undefined,
      completed: ["1.1", "1.10"],
    });
    expect(warnings).toEqual([
      expect.stringMatching(/state-organized\.yaml.*ignored/),
      expect.stringMatching(/lesson 1\.1 .*missing/),
    ]);
  });
});
