import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  createCourse,
  forkCourse,
  restoreCourse,
  revertToLastGood,
  saveText,
  validateCourse,
  verifyCourse,
} from "../src/index.ts";
import { asUpload, CLAY, type Files, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { atRevision, flipByte } from "./support/tamper.ts";
import { TestCourse } from "./support/test-course.ts";

const ONLY_LESSONS = { options: { onlyLessons: true, concurrency: 1 } };

/** It has no folder to be mended from. */
async function uploaded(studio: Studio, files: Files = CLAY): Promise<TestCourse> {
  return new TestCourse(studio, await createCourse(studio.db, PERSON, { folder: asUpload(files) }));
}

async function expectNamed(course: TestCourse, damage: string): Promise<void> {
  expect(await verifyCourse(course.studio.db, course.ref)).toEqual([expect.stringContaining(damage)]);
  expect((await course.quote()).damage).toEqual([expect.stringContaining(damage)]);
}

test("a damaged step is named, and only that call is made again", async ({ studio }) => {
  const course = await uploaded(studio);
  studio.rig.crashAt("document:before-commit", { nth: 4 });
  await (await course.start(ONLY_LESSONS)).ended();
  expect(await verifyCourse(studio.db, course.ref)).toEqual([]);
  await flipByte(studio.db, "step", `key LIKE '%${(await course.document("2.2")).documentId}%'`);

  await expectNamed(course, "Lesson 2.2: a saved step");
  expect(await course.verdicts()).toEqual({ "2.2": "damaged" });
  expect(await course.generate()).toEqual(["lesson Glazing"]);
  expect((await course.document("2.2")).text).toBe(studio.fake.requests.at(-1)?.sent);
});

test("a damaged draft is named, and not continued", async ({ studio }) => {
  const course = await uploaded(studio);
  await course.pauseDuring("lesson Glazing", ONLY_LESSONS);
  await flipByte(studio.db, "draft_piece");

  await expectNamed(course, "Lesson 2.2: a saved draft");
  expect(await course.verdicts()).toEqual({ "2.2": "damaged" });
  expect(await course.generate()).toEqual(["lesson Glazing"]);
  expect(studio.fake.requests.at(-1)?.draft).toBeUndefined();
});

test("a damaged lesson with no good copy is written again", async ({ studio }) => {
  const course = await uploaded(studio);
  await course.generate(ONLY_LESSONS);
  await flipByte(studio.db, "revision", atRevision(await course.document("1.1")));

  await expectNamed(course, WEDGING);
  expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "damaged" });
  expect((await validateCourse(studio.db, course.ref)).missing).toContain("Lesson 1.1 is damaged.");
  expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Wedging"]);
  expect((await course.quote()).damage).toEqual([]);
});

test("a damaged lesson falls back to its newest good copy, free", async ({ studio }) => {
  const course = await uploaded(studio, { ...CLAY, [WEDGING]: "First.\n" });
  await saveText(course.editor, await course.document("1.1"), "Second.\n");
  await saveText(course.editor, await course.document("1.1"), "Third.\n");
  await flipByte(studio.db, "revision", atRevision(await course.document("1.1")));

  expect(await course.generate()).not.toContain("lesson Wedging");
  expect((await course.document("1.1")).text).toBe("Second.\n");
  expect((await course.quote()).drift).toBe(false);
});

test("a linked folder's copy mends a damaged revision", async ({ studio }) => {
  const course = await studio.finished();
  const before = await course.files();
  await flipByte(studio.db, "revision");
  expect(await course.quote()).toMatchObject({ damage: [], drift: false, complete: true });
  expect(await course.files()).toEqual(before);
});

test("a damaged curriculum stops a resume until its last good revision is taken", async ({ studio }) => {
  const course = await uploaded(studio);
  await saveText(course.editor, await course.document("curriculum"), `# Note\n${CLAY["curriculum.yaml"]}`);
  await flipByte(studio.db, "revision", atRevision(await course.document("curriculum")));

  await expectNamed(course, "curriculum.yaml");
  await expect(course.start()).rejects.toMatchObject({ code: "unusable-curriculum" });
  await revertToLastGood(course.editor, "curriculum");
  expect(await course.generate(ONLY_LESSONS)).toHaveLength(4);
});

test("the damaged text of a source is taken from the source again", async ({ studio }) => {
  const course = await uploaded(studio, { ...CLAY, ...TRANSCRIPTS });
  await flipByte(studio.db, "revision", "kind = 'source-text' AND path LIKE '%.srt'");
  await expectNamed(course, "the text taken from sources/day-2.srt");
  await course.generate(ONLY_LESSONS);
  expect((await course.quote()).damage).toEqual([]);
});

test("a damaged checkpoint is named, and neither it nor one that holds damage is restored or forked", async ({
  studio,
}) => {
  const course = await uploaded(studio);
  await course.generate(ONLY_LESSONS);
  const [broken, holding] = [await course.checkpoint("Lesson 1.1"), await course.checkpoint("Lesson 1.2")];
  await flipByte(studio.db, "checkpoint", `number = ${broken}`);
  await expectNamed(course, `Checkpoint ${broken}`);

  const first = await course.document("1.2");
  await saveText(course.editor, first, "Second.\n");
  await flipByte(studio.db, "revision", atRevision(first));
  const before = await course.view();
  for (const number of [broken, holding]) {
    const refused = { code: "damaged-checkpoint" };
    await expect(
      restoreCourse(studio.db, course.ref, PERSON, number, { discardEdits: true }),
    ).rejects.toMatchObject(refused);
    await expect(forkCourse(studio.db, course.ref, PERSON, number, "copy")).rejects.toMatchObject(refused);
  }
  expect(await course.view()).toEqual(before);
  expect(await studio.db.prisma.workspace.count()).toBe(1);
});
