import { rename, symlink } from "node:fs/promises";
import { join } from "node:path";
import { PERSON } from "@dogear/testing/rig";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect } from "vitest";
import { assignFiles, createCourse, reviewFiles, uploadInto, validateCourse } from "../src/index.ts";
import {
  asUpload,
  BRIEF,
  CLAY,
  curriculum,
  DRYING,
  type Files,
  GLAZING,
  PINCHING,
  WEDGING,
} from "./support/files.ts";
import { test } from "./support/studio.ts";
import { TestCourse } from "./support/test-course.ts";

const ONLY_LESSONS = { options: { onlyLessons: true } };
const lesson = (title: string) => `# ${title}\n\nMy own words on ${title}.\n`;

describe("the sample folders", () => {
  test("pao-em-casa writes its 11 missing lessons, and leaves the other 11 byte for byte", async ({
    studio,
  }) => {
    const course = await studio.import("pao-em-casa");
    const before = await course.files();
    const view = await course.view();
    const missing = view.lessons.filter(({ done }) => !done);
    expect(view).toMatchObject({ status: "new", modules: 6, awaitsApproval: false, drift: undefined });
    expect(missing.map(({ id }) => id).join(" ")).toBe("2.2 3.1 4.3 5.1 5.2 5.3 5.4 6.1 6.2 6.3 6.4");
    expect(course.warnings).toEqual([expect.stringContaining("2.2"), expect.stringContaining("3.1")]);

    expect(await course.generate(ONLY_LESSONS)).toEqual(missing.map(({ title }) => `lesson ${title}`).sort());
    const kept = Object.entries(before).filter(([path, text]) => text.trim() && !path.startsWith(".state"));
    expect(kept).toHaveLength(11 + 2);
    expect(await course.files()).toMatchObject(Object.fromEntries(kept));
    expect(await course.lessonPaths()).toHaveLength(22);

    expect(await course.generate()).toHaveLength(6 + 1);
    expect(await validateCourse(studio.db, course.ref)).toMatchObject({ complete: true, stale: [] });
    expect(await course.tryStart()).toBeUndefined();
  });

  test("each curriculum gives its lessons, with ids as text", async ({ studio }) => {
    const unquoted = Array.from({ length: 11 }, (_, index) => `1.${index + 1}`);
    const expected = {
      template: ["1.1", "1.2"],
      "several-documents": ["0.0", "0.1"],
      "unquoted-ids": unquoted,
      "wrong-total": ["m1-l1", "m1-l2"],
    };
    for (const [name, ids] of Object.entries(expected)) {
      const { lessons, warnings, drift } = await (await studio.import(`curricula/${name}`)).view();
      expect(lessons.map(({ id }) => id)).toEqual(ids);
      expect(warnings).toEqual(name === "wrong-total" ? [expect.stringContaining("5")] : []);
      expect(drift).toBeUndefined();
    }
  });

  test("a curriculum that cannot be read says where, and nothing is stored", async ({ studio }) => {
    await expect(studio.import("curricula/invalid")).rejects.toMatchObject({
      kind: "bad-input",
      message: expect.stringMatching(/curriculum\.yaml.*line 3/),
      hint: expect.stringMatching(/quote/),
    });
    await expect(studio.import("curricula/duplicate-id")).rejects.toMatchObject({
      kind: "bad-input",
      message: expect.stringMatching(/1\.1.*lines? \d+.* \d+/),
    });
    await expect(studio.open(join(studio.home, "absent"))).rejects.toMatchObject({
      code: "folder-not-found",
    });
    await expect(studio.import({})).rejects.toMatchObject({ code: "nothing-to-import" });
    expect(await studio.db.prisma.workspace.count()).toBe(0);
  });

  test("counts-only has its lessons drafted inside its modules, for approval", async ({ studio }) => {
    const course = await studio.import("curricula/counts-only");
    expect(await course.view()).toMatchObject({
      modules: 2,
      lessons: [],
      warnings: [expect.stringMatching(/7/)],
    });
    expect((await course.quote()).estimate.assumedLessons).toBe(7);

    expect(await course.generate({}, "waiting")).toEqual(["curriculum"]);
    const { moduleList, lessons, awaitsApproval } = await course.view();
    expect(moduleList.map(({ title }) => title)).toEqual(["Soil", "Seeds"]);
    expect([lessons.length, awaitsApproval]).toEqual([7, true]);
  });
});

describe("slugs", () => {
  test("an unknown folder whose slug is taken is merged only when that is asked for", async ({ studio }) => {
    const first = await studio.open(
      await studio.folder({ ...CLAY, [WEDGING]: lesson("Wedging") }, "a/Clay Pots"),
    );
    const other = await studio.folder({ ...CLAY, [DRYING]: lesson("Drying") }, "b/clay-pots");
    expect(first.ref.slug).toBe("clay-pots");
    await expect(studio.open(other)).rejects.toMatchObject({
      code: "slug-taken",
      hint: expect.stringMatching(/--slug.*--link/),
    });

    const linked = await studio.open(other, { link: true });
    expect(linked.ref).toEqual(first.ref);
    await first.sync();
    expect(await first.lessonPaths()).toEqual([WEDGING, DRYING]);
    expect(await linked.files()).toEqual(await first.files());

    const third = await studio.open(await studio.folder(CLAY, "c/clay-pots"), { slug: "Mine" });
    expect(third.ref.slug).toBe("mine");
    await expect(studio.open(third.root, { slug: "yours" })).rejects.toMatchObject({ code: "folder-linked" });
  });

  test("a folder is one course, opened twice at once or through a link", async ({ studio }) => {
    const root = await studio.folder(CLAY);
    const [one, two] = await Promise.all([studio.open(root), studio.open(root)]);
    await symlink(root, join(studio.home, "shortcut"));
    expect(two.ref).toEqual(one.ref);
    expect((await studio.open(join(studio.home, "shortcut"))).ref).toEqual(one.ref);
  });

  test("a folder that was moved is linked again with nothing lost or doubled", async ({ studio }) => {
    const course = await studio.finished();
    const before = await course.files();
    await rename(course.root, `${course.root}-moved`);
    const moved = await studio.open(`${course.root}-moved`, { slug: course.ref.slug, link: true });
    expect(await moved.files()).toEqual(before);
    expect(await moved.verdicts()).toEqual({});
  });
});

test("encodings, line ends, letter case and a wrapped zip all give the same course", {
  tags: ["long"],
}, async ({ studio }) => {
  const brief = BRIEF.replace("Calm", "Calma, à mão");
  const yaml = curriculum({ Modelação: ["Pão", "Coração"] });
  const own = { "lessons/1.1-pao.md": lesson("Pão") };
  const encoded = (encode: (text: string) => string | Uint8Array): Files => ({
    "COURSE-BRIEF.md": encode(brief),
    "curriculum.yaml": encode(yaml),
    "lessons/1.1-pao.md": encode(lesson("Pão")),
  });
  const zip = zipSync({
    Clay: Object.fromEntries(asUpload(encoded(String)).map(({ path, bytes }) => [path, bytes])),
    "__MACOSX/Clay/._curriculum.yaml": Buffer.from([0, 5, 22, 7]),
  });
  const courses = [
    await studio.import(encoded(String)),
    await studio.import(encoded((text) => `\ufeff${text}`)),
    await studio.import(encoded((text) => text.replaceAll("\n", "\r\n"))),
    await studio.import(encoded((text) => iconv.encode(text, "utf16"))),
    await studio.import(encoded((text) => iconv.encode(text, "windows-1252"))),
    await studio.import({ ...own, "COURSE-BRIEF.md": brief, "curriculum.yml": yaml }),
    await studio.import({
      "Lessons/1.1-Pao.MD": lesson("Pão"),
      "course-brief.md": brief,
      "Curriculum.YAML": yaml,
    }),
    new TestCourse(
      studio,
      await createCourse(studio.db, PERSON, { folder: [{ path: "c.zip", bytes: zip }] }),
    ),
  ];

  for (const course of courses) {
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.2": "new" });
    expect((await course.document("1.1")).text?.replaceAll("\r", "")).toBe(lesson("Pão"));
    expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Coração"]);
  }
  expect(new Set(studio.fake.requests.map(({ system, prompt }) => system + prompt)).size).toBe(1);
});

describe("doubt", () => {
  const TWO_FOR_ONE = {
    ...CLAY,
    [WEDGING]: lesson("Wedging"),
    "lessons/1.1-wedging-v2.md": `${lesson("Wedging")}\nAnd more.\n`,
    "lessons/glossary.md": "Slip: liquid clay.\n",
  };

  test("a lesson with two files is never generated, nor its quiz, until a person picks one", async ({
    studio,
  }) => {
    const course = await studio.import(TWO_FOR_ONE);
    const review = await reviewFiles(studio.db, course.ref);
    expect(review.filter(({ match }) => match !== "matched")).toMatchObject([
      { match: "ambiguous", lessonIds: ["1.1"] },
      { match: "ambiguous", lessonIds: ["1.1"] },
      { match: "unused", path: "lessons/glossary.md" },
    ]);

    const calls = await course.generate();
    expect(calls).toEqual(["lesson Drying", "lesson Glazing", "lesson Pinching", "project", "quiz Firing"]);
    await expect(course.start()).rejects.toMatchObject({ code: "unresolved-lessons" });
    expect((await validateCourse(studio.db, course.ref)).missing).toContain("Lesson 1.1 is unresolved.");

    await assignFiles(course.editor, { lessons: { "lessons/1.1-wedging-v2.md": "1.1" } });
    expect(await course.generate()).toEqual(["quiz Shaping"]);
    expect(await course.files()).toMatchObject(TWO_FOR_ONE);
  });

  test("choices are remembered through later changes to the folder", async ({ studio }) => {
    const files = { ...TWO_FOR_ONE, "odd.md": lesson("Odd"), [GLAZING]: "Only a shopping list.\n" };
    const choices = { lessons: { [WEDGING]: "1.1", "odd.md": "2.1", [GLAZING]: null } };
    const course = await studio.import(files, { choices });
    await course.write({
      [WEDGING]: lesson("Wedging again"),
      "odd.md": lesson("Odder"),
      [GLAZING]: "Eggs.\n",
    });

    expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Glazing", "lesson Pinching"]);
    expect((await course.document("2.1")).text).toBe(lesson("Odder"));
    expect(await course.read(GLAZING)).toBe("Eggs.\n");
  });

  test("another file can be made a lesson that has one, and both are kept", async ({ studio }) => {
    const course = await studio.finished({ ...CLAY, "extra/mine.md": lesson("Mine") });
    const before = await course.files();
    await assignFiles(course.editor, { lessons: { "extra/mine.md": "1.1" } });
    expect((await course.document("1.1")).text).toBe(lesson("Mine"));
    expect(await course.files()).toEqual(before);
    expect(await course.verdicts()).toEqual({ "quiz:1": "stale" });
  });

  test("a choice that names no file or no lesson stores nothing", async ({ studio }) => {
    const choosing = (lessons: Record<string, string>) =>
      studio.import(TWO_FOR_ONE, { choices: { lessons } });
    await expect(choosing({ "absent.md": "1.1" })).rejects.toMatchObject({ code: "unknown-file" });
    await expect(choosing({ [WEDGING]: "9.9" })).rejects.toMatchObject({ code: "unknown-lesson" });
    expect(await studio.db.prisma.workspace.count()).toBe(0);
  });

  test("with two curricula nothing starts until one is picked", async ({ studio }) => {
    const course = await studio.import({
      "curriculum-a.yaml": curriculum({ Shaping: ["Coiling"] }),
      "curriculum-b.yaml": CLAY["curriculum.yaml"],
      [WEDGING]: lesson("Wedging"),
    });
    await expect(course.start()).rejects.toMatchObject({ code: "ambiguous-curriculum" });
    await studio.open(course.root, { choices: { curriculum: "curriculum-b.yaml" } });
    expect(await course.generate(ONLY_LESSONS)).toEqual([
      "lesson Drying",
      "lesson Glazing",
      "lesson Pinching",
    ]);
  });
});

describe("what a person already has", () => {
  test("their quizzes, project and outline are kept, and not paid for", async ({ studio }) => {
    const own = {
      "assessments/quiz-module-1.md": "# Quiz\n\n1. Why wedge?\n",
      "assessments/final-project.md": "# Make a bowl\n",
      "course-outline.md": "# My outline\n",
    };
    const course = await studio.import({ ...CLAY, ...own });
    expect((await course.generate()).filter((call) => !call.startsWith("lesson"))).toEqual(["quiz Firing"]);
    expect(await course.files()).toMatchObject(own);
    expect(await course.verdicts()).toEqual({});
  });

  test("an empty lesson file beside their quiz is no drift, before it is written or after", async ({
    studio,
  }) => {
    const course = await studio.import({
      ...CLAY,
      [WEDGING]: "",
      "assessments/quiz-module-1.md": "1. Why?\n",
    });
    await course.generate();
    expect(await course.verdicts()).toEqual({});
  });

  test.for([
    ["no curriculum", {}],
    [
      "a curriculum that only counts",
      { "curriculum.yaml": "modules:\n  - { id: 1, title: Shaping, lessons: 2 }\n" },
    ],
  ] as const)(
    "lessons with %s are listed from their files, free, for approval",
    async ([, rest], { studio }) => {
      const own = { [WEDGING]: lesson("Wedging"), [PINCHING]: lesson("Pinching") };
      const course = await studio.import({ ...own, ...rest });
      expect(await course.quote()).toMatchObject({
        stages: { listFromFiles: true, draft: null },
        estimateUsd: 0,
      });

      expect(await course.generate({}, "waiting")).toEqual([]);
      expect((await course.view()).lessons).toMatchObject([
        { id: "1.1", title: "Wedging", done: true },
        { id: "1.2", title: "Pinching", done: true },
      ]);
      expect(await course.generate({ approve: true })).toEqual(["project", expect.stringMatching(/^quiz/)]);
      expect(await course.files()).toMatchObject(own);
    },
  );

  test("a newer upload adds and changes files, and deletes none", async ({ studio }) => {
    const folder = asUpload({ ...CLAY, [WEDGING]: lesson("Wedging"), [DRYING]: lesson("Drying") });
    const course = new TestCourse(studio, await createCourse(studio.db, PERSON, { folder }));
    const newer = asUpload({ ...CLAY, [WEDGING]: lesson("Better"), [PINCHING]: lesson("Pinching") });
    await uploadInto(studio.db, course.ref, PERSON, { folder: newer });
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "edited", "2.2": "new" });
  });
});

describe("state files", () => {
  const STATE = ".state/state-4-lessons-progress.yaml";

  test("a lesson count that differs from the curriculum's is drift, until it is accepted", async ({
    studio,
  }) => {
    const state = "checkpoint: lesson_generation\nprogress:\n  lessons_total: 3\n";
    const course = await studio.import({ ...CLAY, [STATE]: state });
    expect((await course.quote()).outlineDrift).toContain("expected 3, found 4");
    await expect(course.start()).rejects.toMatchObject({ kind: "drift" });
    await course.generate({ choices: { drift: "keep" } });
    expect((await course.quote()).drift).toBe(false);
  });

  test("a corrupt one is a warning", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, [STATE]: "progress: [" });
    expect(course.warnings).toEqual([expect.stringContaining(STATE)]);
  });

  test("they are written while a course is unfinished, carry it elsewhere, and go once it is complete", async ({
    studio,
  }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying");
    const files = await course.files();
    expect(Object.keys(files).filter((path) => path.startsWith(".state/"))).toHaveLength(4);
    expect(files[STATE]).toMatch(/lessons_completed: 2\n.*lessons_total: 4/);

    const elsewhere = await studio.import(files);
    expect(await elsewhere.generate(ONLY_LESSONS)).toEqual(["lesson Drying", "lesson Glazing"]);
    await course.generate();
    expect(Object.keys(await course.files()).filter((path) => path.startsWith("."))).toEqual([]);
  });
});
