import { readFile } from "node:fs/promises";
import { parseCurriculum, retitleCurriculum } from "@dogear/formats/curriculum";
import { readStorage } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { overviewQuerySchema, readOverview, spendView } from "@dogear/workspaces";
import { expect, test as plainTest } from "vitest";
import { SHAPES } from "../../formats/test/outline-shapes.ts";
import { createCourse, forkCourse, renameCourse } from "../src/index.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { REAL, TestCourse } from "./support/test-course.ts";

const AWKWARD = 'Pots: "$&" #1, já';

async function typed(studio: Studio, title: string): Promise<TestCourse> {
  const sections = { basics: "Six knots.", audience: "Dinghy sailors." };
  return new TestCourse(studio, await createCourse(studio.db, PERSON, { brief: { title, sections } }));
}

test("a typed title outlasts the draft, and a new one outlasts a redraft", async ({ studio }) => {
  const course = await typed(studio, "Knots");
  await renameCourse(course.editor, AWKWARD);
  await course.generate({}, "waiting");
  expect((await course.view()).title).toBe(AWKWARD);

  await renameCourse(course.editor, "Bends and hitches");
  expect(await course.view()).toMatchObject({
    title: "Bends and hitches",
    slug: "knots",
    awaitsApproval: true,
  });
  await course.generate({ choices: { redraft: "Shorter." } }, "waiting");
  expect((await course.view()).title).toBe("Bends and hitches");
});

test("a course is not renamed under a draft that is being paid for", async ({ studio }) => {
  const course = await typed(studio, "Knots");
  studio.fake.script(() => ({ end: "no-response" }));
  const run = await course.start();
  await expect(renameCourse(course.editor, "Bends")).rejects.toMatchObject({ code: "still-drafting" });
  await run.pause();
});

test("renaming reaches the folder and the lists, and leaves nothing to write", async ({ studio }) => {
  const course = await studio.finished();
  const before = await course.files();
  await expect(renameCourse(course.editor, " \n")).rejects.toMatchObject({ code: "invalid-title" });
  await renameCourse(course.editor, AWKWARD);

  expect(await course.view()).toMatchObject({ title: AWKWARD, hasWork: false, drift: undefined });
  expect(await readStorage(studio.db.prisma)).toMatchObject([{ title: AWKWARD }]);
  const after = await course.files();
  expect(after["curriculum.yaml"]).toBe(
    before["curriculum.yaml"]?.replace("Clay", () => JSON.stringify(AWKWARD)),
  );
  expect(after["course-outline.md"]).toContain("Pots");
  expect(await course.generate()).toEqual([]);
});

plainTest.for(Object.entries(SHAPES))("a curriculum of any shape can be renamed, twice: %s", ([, text]) => {
  const once = retitleCurriculum(text, "c.yaml", "First");
  const twice = retitleCurriculum(once, "c.yaml", AWKWARD);
  expect(twice).toBe(once.replace('"First"', () => JSON.stringify(AWKWARD)));
  expect(parseCurriculum(twice, "c.yaml").title).toBe(AWKWARD);
});

test("a fork is told from its original in every list", async ({ studio }) => {
  const original = await studio.finished();
  const first = (await original.checkpoints())[0]?.number ?? 0;
  const fork = new TestCourse(studio, await forkCourse(studio.db, original.ref, PERSON, first, "taster"));
  await fork.generate();

  const marked = { slug: "taster", forkedFrom: original.ref.slug };
  expect(await fork.view()).toMatchObject(marked);

  // As it was stored before forks were marked.
  await studio.db.pool.query("ALTER TABLE workspace DROP COLUMN forked_from");
  const migration = "../../../prisma/migrations/20261230054000_forked_from/migration.sql";
  await studio.db.pool.query(await readFile(new URL(migration, import.meta.url), "utf8"));
  for (const list of [
    (await readOverview(studio.db, KINDS, REAL, overviewQuerySchema.parse({}))).courses,
    await readStorage(studio.db.prisma),
    (await spendView(studio.db)).byCourse,
  ]) {
    expect(list).toHaveLength(2);
    expect(list.filter(({ forkedFrom }) => forkedFrom)).toMatchObject([marked]);
  }
});
