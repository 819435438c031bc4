import { rm } from "node:fs/promises";
import { readAudit } from "@dogear/state";
import { startWorker } from "@dogear/state/worker";
import { PERSON } from "@dogear/testing/rig";
import {
  archiveWorkspace,
  changeSettings,
  cleanOnSchedule,
  cleanUp,
  cleanupSchedule,
  deleteForGood,
  planCleanup,
  spendView,
  storageView,
} from "@dogear/workspaces";
import { expect } from "vitest";
import { findCourse, forkCourse, restoreCourse, startCourse } from "../src/index.ts";
import { CLAY, WEDGING } from "./support/files.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { REAL, TestCourse } from "./support/test-course.ts";

async function pausedAtDrying(studio: Studio): Promise<TestCourse> {
  const course = await studio.import();
  await course.pauseDuring("lesson Drying", { options: { onlyLessons: true } });
  return course;
}

async function stateFiles(course: TestCourse): Promise<string[]> {
  return Object.keys(await course.files()).filter((path) => path.startsWith(".state/"));
}

test("a cleaned course continues without a finished lesson, an approval or a milestone being made again", async ({
  studio,
}) => {
  const { db } = studio;
  const course = await pausedAtDrying(studio);
  await course.write({ ".state/notes.txt": "Mine." });
  const milestones = async () => (await course.checkpoints()).filter(({ kind }) => kind === "milestone");
  const before = (await milestones()).slice(0, 3).map(({ number, lessonsDone }) => ({ number, lessonsDone }));

  const preview = await planCleanup(db, KINDS, {});
  expect(preview.courses).toMatchObject([{ drafts: 1, prompts: 3, files: { length: 4 } }]);
  expect(preview.total.unfinishedUsd).toBeGreaterThan(0);
  expect((await storageView(db, KINDS)).courses).toMatchObject([
    { stateBytes: preview.total.bytes, cleanable: preview.total },
  ]);
  const wastedBefore = (await course.view()).cost.wastedUsd ?? 0;
  expect(await cleanUp(db, KINDS, {}, PERSON)).toEqual(preview);

  expect((await course.view()).cost.wastedUsd).toBeCloseTo(wastedBefore + preview.total.unfinishedUsd, 6);
  expect(await stateFiles(course)).toEqual([".state/notes.txt"]);
  expect(await course.generate()).toEqual(["lesson Drying", "lesson Glazing"]);
  expect(await db.prisma.approval.count()).toBe(1);
  expect(await milestones()).toMatchObject([...before, { label: "lesson_generation", lessonsDone: 4 }]);
});

test("a working copy that has gone does not stop a cleanup", async ({ studio }) => {
  const course = await pausedAtDrying(studio);
  const copy = await studio.folder(CLAY, "copy");
  await studio.open(copy, { slug: (await course.view()).slug, link: true });
  await rm(copy, { recursive: true });

  expect((await cleanUp(studio.db, KINDS, {}, PERSON)).courses).toMatchObject([{ files: { length: 4 } }]);
  expect(await stateFiles(course)).toEqual([]);
});

test("a cleaned course still shows drift, and still goes back to a milestone", async ({ studio }) => {
  const course = await pausedAtDrying(studio);
  await cleanUp(studio.db, KINDS, { slugs: [course.ref.slug] }, PERSON);

  await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
  expect(Object.values(await course.verdicts()).filter((verdict) => verdict === "stale")).toHaveLength(2);
  await restoreCourse(studio.db, course.ref, PERSON, await course.checkpoint("curriculum_approval"), {
    discardEdits: true,
  });
  expect(await course.lessonPaths()).toEqual([]);
  expect(await course.generate()).toHaveLength(4);
});

test("the schedule cleans what has been idle for long enough, in a worker, and says so in the audit log", async ({
  studio,
}) => {
  const { db } = studio;
  const course = await pausedAtDrying(studio);
  await db.pool.query("UPDATE run SET moved_at = moved_at - interval '3 days'");
  expect((await cleanOnSchedule(db, KINDS)).courses).toEqual([]);
  expect((await planCleanup(db, KINDS, { olderThanDays: 4 })).courses).toEqual([]);

  await changeSettings(db, PERSON, { retentionDays: 2 });
  const worker = await startWorker({
    db,
    name: "worker",
    workflows: [],
    services: [],
    schedules: [cleanupSchedule(db, KINDS)],
  });
  try {
    await expect.poll(() => stateFiles(course)).toEqual([]);
    await expect
      .poll(
        async () =>
          (await db.pool.query("SELECT identifier FROM graphile_worker._private_known_crontabs")).rows,
      )
      .toEqual([{ identifier: "clean-up" }]);
  } finally {
    await worker.stop();
  }
  const { entries } = await readAudit(db.prisma, { action: "cleaned" }, { limit: 9 });
  // If the timetable comes round just as the worker starts, two cleanups share the work.
  expect(new Set(entries.map(({ actor, subject }) => `${actor}: ${subject}`))).toEqual(
    new Set([`the cleanup schedule: ${course.ref.slug}`]),
  );
});

test("a course that waits for a worker can be neither archived nor deleted", async ({ studio }) => {
  const course = await studio.import();
  await startCourse(studio.db, course.ref, { actor: PERSON, model: REAL, request: {} });

  await expect(archiveWorkspace(studio.db, course.ref, PERSON, true)).rejects.toMatchObject({
    code: "still-running",
  });
  await expect(deleteForGood(studio.db, course.ref, PERSON, course.ref.slug)).rejects.toMatchObject({
    code: "still-running",
  });
  expect((await course.view()).folders).toHaveLength(1);
});

test("an archived course cannot be started, and has lost nothing when it is unarchived", async ({
  studio,
}) => {
  const course = await pausedAtDrying(studio);
  await archiveWorkspace(studio.db, course.ref, PERSON, true);
  expect((await course.quote()).obstacle).toMatchObject({ code: "archived" });
  await expect(course.start()).rejects.toMatchObject({ code: "archived" });

  await archiveWorkspace(studio.db, course.ref, PERSON, false);
  expect(Object.values(await course.verdicts())).toContain("partial");
});

test("deleting a course needs its slug, and leaves its folder, its fork and its spend", async ({
  studio,
}) => {
  const { db } = studio;
  const course = await studio.import(CLAY);
  await course.generate({ options: { onlyLessons: true } });
  const fork = new TestCourse(
    studio,
    await forkCourse(db, course.ref, PERSON, await course.checkpoint("lesson_generation"), "copy"),
  );
  const [files, spend] = [await course.files(), await spendView(db)];

  await expect(deleteForGood(studio.db, course.ref, PERSON, "copy")).rejects.toMatchObject({
    code: "slug-mismatch",
  });
  await deleteForGood(studio.db, course.ref, PERSON, course.ref.slug);

  expect(await findCourse(db.prisma, course.ref.slug)).toBeUndefined();
  expect(files).toHaveProperty([WEDGING]);
  expect(await course.files()).toEqual(files);
  expect((await fork.view()).lessons.filter(({ done }) => done)).toHaveLength(4);
  expect(spend.total.spentUsd).toBeGreaterThan(0);
  expect(await spendView(db)).toMatchObject({
    total: spend.total,
    byPerson: spend.byPerson,
    byCourse: [{ title: null }],
  });
  expect((await readAudit(db.prisma, {}, { limit: 1 })).entries).toMatchObject([{ action: "deleted" }]);
});
