import { expect } from "vitest";
import {
  deleteDocument,
  restoreVersion,
  saveOutline,
  saveQuiz,
  saveText,
  validateCourse,
  versionText,
} from "../src/index.ts";
import { CLAY, DRYING, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";

test("an edited lesson is copied out, is not written again, and makes its quiz stale", async ({ studio }) => {
  const course = await studio.finished();
  await saveText(course.editor, await course.document("1.1"), "Mine.\0\n");
  expect(await course.read(WEDGING)).toBe("Mine.\ufffd\n");
  expect(await course.verdicts()).toEqual({ "1.1": "edited", "quiz:1": "stale" });
  expect(await course.generate({ choices: { drift: "update" } })).toEqual(["quiz Shaping"]);
  expect(await course.verdicts()).toEqual({ "1.1": "edited" });
});

test("a lesson, a quiz and the project can be written by hand, and are then not paid for", async ({
  studio,
}) => {
  const course = await studio.import();
  const question = {
    kind: "choice",
    question: "Why wedge?",
    options: ["Air", "Luck", "Heat", "Habit"],
    answer: 0,
    explanation: "Air.",
  };
  const quiz = { title: "Mine", questions: Array(5).fill(question) };
  await saveText(course.editor, await course.document("2.1"), "By hand.\n");
  await saveText(course.editor, await course.document("project"), "Make a bowl.\n");
  await saveQuiz(course.editor, await course.document("quiz:1"), quiz);
  await expect(saveQuiz(course.editor, await course.document("brief"), quiz)).rejects.toMatchObject({
    code: "not-a-quiz",
  });

  expect(await course.generate()).toEqual([
    "lesson Glazing",
    "lesson Pinching",
    "lesson Wedging",
    "quiz Firing",
  ]);
  expect(await course.read(DRYING)).toBe("By hand.\n");
  expect((await course.document("quiz:1")).quiz).toEqual(quiz);
  expect((await course.quote()).drift).toBe(false);
});

test("the outline editor changes only the edited parts of an imported curriculum", async ({ studio }) => {
  const yaml =
    "# Mine\r\nsponsor: Ana\r\nmodules:\r\n  - title: Shaping # keep\r\n    lessons:\r\n      - { id: a, title: Wedging, room: 4 }\r\n";
  const course = await studio.import({ "curriculum.yaml": yaml });
  const { base } = await course.document("curriculum");
  await saveOutline(course.editor, base, {
    modules: [{ from: 0, title: "Shaping", lessons: [{ from: "a", title: "Kneading" }] }],
  });
  expect(await course.read("curriculum.yaml")).toBe(yaml.replace("Wedging", "Kneading"));

  const opened = await course.document("curriculum");
  await expect(saveText(course.editor, opened, "modules: [")).rejects.toMatchObject({ kind: "bad-input" });
  expect(await course.document("curriculum")).toEqual(opened);
});

test("a quiz that exports would leave out is refused with its line, and from a folder is not complete", async ({
  studio,
}) => {
  const course = await studio.finished();
  const opened = await course.document("quiz:1");
  const broken = opened.text.replace("questions:", "questions: [");
  for (const [text, line] of [
    [broken, /line \d+, is not valid YAML/],
    [opened.text.replace("correct: true", "correct: false"), /line 3: .* a right answer/],
    ["title: Only a title\n", /line 1: .* no list of questions/],
  ])
    await expect(saveText(course.editor, opened, text)).rejects.toThrow(line);
  expect(await course.document("quiz:1")).toEqual(opened);

  await course.write({ [opened.path]: broken });
  await expect(course.start()).rejects.toThrow(/line \d+, is not valid YAML/);
  expect((await course.view()).assessments[0]).toMatchObject({ done: false });
  expect(await validateCourse(studio.db, course.ref)).toMatchObject({ complete: false });
  expect(await course.generate({ choices: { rewrite: ["quiz:1"] } })).toEqual(["quiz Shaping"]);
});

test("of two people saving over each other, one gets a conflict, also against the folder", async ({
  studio,
}) => {
  const course = await studio.import({ ...CLAY, [WEDGING]: "First.\n" });
  const opened = await course.document("1.1");
  const saving = ["Ana", "Bo"].map((actor) =>
    saveText({ ...course.editor, actor }, opened, actor).then(
      () => actor,
      ({ code }) => code,
    ),
  );
  expect((await Promise.all(saving)).sort()).toEqual([await course.read(WEDGING), "edit-conflict"]);

  const reopened = await course.document("1.1");
  await course.write({ [WEDGING]: "Folder.\n" });
  await expect(saveText(course.editor, reopened, "Late.\n")).rejects.toMatchObject({ kind: "conflict" });
  await expect(deleteDocument(course.editor, reopened)).rejects.toMatchObject({ kind: "conflict" });
  expect(await course.read(WEDGING)).toBe("Folder.\n");
});

test("the model's finishing a lesson that a person has open is no conflict", async ({ studio }) => {
  const course = await studio.import();
  const opened = await course.document("1.1");
  await course.generate({ options: { onlyLessons: true } });
  await saveText(course.editor, opened, "Mine.\n");
  expect((await course.document("1.1")).history).toMatchObject([
    { origin: "person", current: true },
    { origin: "model" },
  ]);
});

test("any version can be read and brought back, even after a deletion", async ({ studio }) => {
  const course = await studio.finished();
  const first = await course.document("1.1");
  await saveText(course.editor, first, "Second.\n");
  await deleteDocument(course.editor, await course.document("1.1"));
  expect(await course.lessonPaths()).not.toContain(WEDGING);
  expect(await course.verdicts()).toMatchObject({ "1.1": "missing" });

  expect(await versionText(studio.db, course.ref, first.documentId, first.base)).toBe(first.text);
  await restoreVersion(course.editor, await course.document("1.1"), first.base);
  expect(await course.read(WEDGING)).toBe(first.text);
  expect((await course.document("1.1")).history).toHaveLength(4);
  expect(await course.verdicts()).toEqual({});
});

test("one lesson is regenerated with an instruction, which outlasts a pause and is never replayed", async ({
  studio,
}) => {
  const course = await studio.finished();
  const request = { choices: { rewrite: ["1.1"], instruction: "Use a bread analogy.", fromScratch: true } };
  await course.pauseDuring("lesson Wedging", request);
  expect(await course.generate()).toEqual(["lesson Wedging", "quiz Shaping"]);
  expect(studio.fake.requests.at(-2)).toMatchObject({
    prompt: expect.stringContaining("bread"),
    draft: expect.any(String),
  });
  expect(await course.generate(request)).toEqual(["lesson Wedging", "quiz Shaping"]);
});
