import { changeTeamSettings, deferred, markCheckpoint } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { forkCourse, previewCourseRestore, restoreCourse, saveText } from "../src/index.ts";
import { CLAY, DRYING, GLAZING, OUTLINE, PINCHING, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { removeRecoveryState } from "./support/tamper.ts";
import { callOf, TestCourse } from "./support/test-course.ts";

const IN_TURN = { options: { concurrency: 1 } };
const UPDATE = { choices: { drift: "update" }, ...IN_TURN } as const;
const SECOND_HALF = ["lesson Drying", "lesson Glazing", "project", "quiz Firing", "quiz Shaping"];

// Otherwise a run's drafts, and the checkpoints around its moves, are cleaned up as it completes.
test.beforeEach(({ studio }) => changeTeamSettings(studio.db, PERSON, { graceHours: 1 }));

async function writtenInTurn(studio: Studio): Promise<TestCourse> {
  const course = await studio.import();
  await course.generate(IN_TURN);
  return course;
}

async function restore(course: TestCourse, to: string | number, discardEdits = false) {
  const number = typeof to === "number" ? to : await course.checkpoint(to);
  return restoreCourse(course.studio.db, course.ref, PERSON, number, { discardEdits });
}

describe("checkpoints", () => {
  test("there is one for each lesson, in numeric order, saying what it holds and how it differs", async ({
    studio,
  }) => {
    const checkpoints = await (await writtenInTurn(studio)).checkpoints();
    const numbers = checkpoints.map(({ number }) => number);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    expect(checkpoints.filter(({ label }) => label.startsWith("Lesson"))).toMatchObject([
      { label: "Lesson 1.1", lessonsDone: 1, filesChangedSince: 7, phase: "lessons" },
      { label: "Lesson 1.2", lessonsDone: 2, filesChangedSince: 6 },
      { label: "Lesson 2.1", lessonsDone: 3, filesChangedSince: 5 },
      { label: "Lesson 2.2", lessonsDone: 4, filesChangedSince: 4, assessmentsDone: 0 },
    ]);
    expect(checkpoints.slice(-2)).toMatchObject([
      { label: "pre_running_to_completed" },
      { label: "post_running_to_completed", assessmentsDone: 3, filesChangedSince: 0 },
    ]);
  });

  test("of those around moves the newest 10 are kept, with any that is named or pinned", async ({
    studio,
  }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying");
    const [pinned, named] = [
      await course.checkpoint("pre_sources_to_brief"),
      await course.checkpoint("post_running_to_paused"),
    ];
    await markCheckpoint(studio.db.prisma, course.ref.id, pinned, { pinned: true });
    await markCheckpoint(studio.db.prisma, course.ref.id, named, { name: " Half way " });
    await course.generate();

    const moves = (await course.checkpoints()).filter(({ kind }) => kind === "move");
    expect(moves).toHaveLength(2 + 10);
    expect(moves.slice(0, 2)).toMatchObject([{ number: pinned, pinned: true }, { name: "Half way" }]);
    expect(await restore(course, named)).toMatchObject({ label: "Half way" });
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING]);
    await expect(restore(course, 1)).rejects.toMatchObject({ code: "checkpoint-not-found" });
  });
});

describe("restore", () => {
  test("it does what its preview said, keeps what was spent, and asks before spending again", async ({
    studio,
  }) => {
    const course = await writtenInTurn(studio);
    const { spentUsd } = (await course.view()).cost;
    const number = await course.checkpoint("Lesson 1.2");
    const preview = await previewCourseRestore(studio.db, course.ref, number, { discardEdits: false });
    expect(preview.changes.map(({ effect }) => effect)).toEqual(Array(6).fill("taken-away"));
    expect(await course.lessonPaths()).toHaveLength(4);

    expect((await restore(course, number)).changes).toEqual(preview.changes);
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING]);
    expect(await course.view()).toMatchObject({
      status: "paused",
      phase: "lessons",
      drift: undefined,
      cost: { spentUsd },
    });
    expect(Object.values(await course.verdicts())).toEqual(Array(5).fill("new"));
    expect((await course.quote()).needsConfirmation).toBe(true);
    expect(await course.generate()).toEqual(SECOND_HALF);
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING, DRYING, GLAZING]);
  });

  test("it can be undone, with no model call", async ({ studio }) => {
    const course = await writtenInTurn(studio);
    const before = await course.files();
    const { undo } = await restore(course, "folder_organization");
    await restore(course, undo);
    expect(await course.files()).toEqual(before);
    expect(await course.view()).toMatchObject({ status: "completed", hasWork: false });
  });

  test("it puts steps back: a call that was committed by then is not paid for again", async ({ studio }) => {
    const course = await studio.import();
    studio.rig.crashAt("document:before-commit", { nth: 3 });
    const run = await course.start(IN_TURN);
    await run.ended();
    await run.pause();
    const paused = await course.checkpoint("post_running_to_paused");
    await markCheckpoint(studio.db.prisma, course.ref.id, paused, { pinned: true });
    await course.generate();
    const before = await course.files();

    await restore(course, paused);
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING]);
    expect(await course.generate()).toEqual(SECOND_HALF.filter((call) => call !== "lesson Drying"));
    expect(await course.files()).toEqual(before);
  });

  test("it keeps later edits by people unless told otherwise, and brings back what was deleted", async ({
    studio,
  }) => {
    const course = await writtenInTurn(studio);
    const before = await course.files();
    await course.write({ [WEDGING]: "Edited.\n", [GLAZING]: "Edited too.\n" });
    await course.remove(PINCHING);

    await restore(course, "Lesson 1.2");
    expect(await course.files()).toMatchObject({ [WEDGING]: "Edited.\n", [PINCHING]: before[PINCHING] });
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING, GLAZING]);

    const { undo } = await restore(course, "Lesson 1.2", true);
    expect(await course.read(WEDGING)).toBe(before[WEDGING]);
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING]);
    await restore(course, undo);
    expect(await course.files()).toMatchObject({ [WEDGING]: "Edited.\n", [GLAZING]: "Edited too.\n" });
  });

  test("it takes back an accepted change of curriculum, renames and removals included", async ({
    studio,
  }) => {
    const course = await writtenInTurn(studio);
    const before = await course.files();
    const { undo: finished } = await restore(course, "post_running_to_completed");
    await course.outline({ ...OUTLINE, Shaping: ["Pinching", "Coiling"] });
    await course.generate(UPDATE);

    await restore(course, finished);
    expect(await course.verdicts()).toEqual({
      "was 1.1": "removed",
      "1.1": "moved",
      "1.2": "new",
      "quiz:1": "stale",
    });
    await restore(course, finished, true);
    expect(await course.files()).toEqual(before);
    expect(await course.verdicts()).toEqual({});
  });

  test("a rewrite is still wanted at a checkpoint after it was asked for, and not at one before", async ({
    studio,
  }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying", { options: { onlyLessons: true } });
    const earlier = await course.checkpoint("Lesson 1.2");
    await course.generate({ choices: { rewrite: ["1.1", "1.2"], instruction: "Shorter." } });

    await restore(course, "Lesson 1.1");
    expect(await course.generate()).toEqual(["edit Pinching", "lesson Drying", "lesson Glazing"]);
    await restore(course, earlier);
    expect(await course.generate()).toEqual(["lesson Drying", "lesson Glazing"]);
  });

  test("going back to before the brief and curriculum has them made, and approved, again", async ({
    studio,
  }) => {
    const course = await studio.import(TRANSCRIPTS);
    const first = await course.generate({}, "waiting");
    await course.generate({ approve: true, options: { onlyLessons: true } });
    await restore(course, "folder_organization");
    expect(Object.keys(await course.files()).filter((path) => !path.startsWith("."))).toEqual(
      Object.keys(TRANSCRIPTS),
    );
    expect(await course.generate({}, "waiting")).toEqual(first);
    expect((await course.view()).awaitsApproval).toBe(true);
  });

  test("it stops a live run first, which then writes nothing more", async ({ studio }) => {
    const course = await studio.import();
    const release = deferred();
    const hold = { after: 0, until: release.promise };
    studio.fake.script((each) => (callOf(each) === "lesson Drying" ? { hold } : undefined));
    const run = await course.start(IN_TURN);
    await studio.fake.waitFor((each) => callOf(each) === "lesson Drying");

    await restore(course, "Lesson 1.1");
    release.resolve();
    expect(await run.ended()).toMatchObject({ status: "superseded" });
    expect((await course.view()).lessons.map(({ done }) => done)).toEqual([true, false, false, false]);
  });

  test("a budget does not rewind with it", async ({ studio }) => {
    const course = await studio.import();
    await course.generate({ ...IN_TURN, budgetUsd: 5 });
    const number = await course.checkpoint("Lesson 1.1");
    const preview = await previewCourseRestore(studio.db, course.ref, number, { discardEdits: false });
    expect(preview.budgetNote).toContain("The budget stays at $5.00");
    await restore(course, (await restore(course, number)).undo);
    const { run, cost } = await course.view();
    expect(run).toMatchObject({ budgetUsd: 5, carriedUsd: cost.spentUsd });
  });

  test("a milestone can still be gone back to when the recovery state is removed", async ({ studio }) => {
    const course = await writtenInTurn(studio);
    const before = await course.files();
    await removeRecoveryState(studio.db);
    await restore(course, "lesson_generation");
    expect(await course.generate()).toEqual(["project", "quiz Firing", "quiz Shaping"]);
    expect(await course.files()).toEqual(before);
  });
});

describe("fork", () => {
  async function fork(course: TestCourse, label: string, name: string): Promise<TestCourse> {
    const { studio, ref } = course;
    return new TestCourse(
      studio,
      await forkCourse(studio.db, ref, PERSON, await course.checkpoint(label), name),
    );
  }

  test("it calls no model, and goes on after the original is deleted", async ({ studio }) => {
    const course = await writtenInTurn(studio);
    const { text } = await course.document("1.1");
    const half = await fork(course, "Lesson 1.2", "Half");
    const whole = await fork(course, "post_running_to_completed", "whole");
    await expect(fork(course, "Lesson 1.2", "half")).rejects.toMatchObject({ code: "slug-taken" });
    expect(studio.fake.requests).toHaveLength(7);

    await studio.db.prisma.workspace.delete({ where: { id: course.ref.id } });
    expect(await whole.quote()).toMatchObject({ drift: false, complete: true });
    expect(await half.document("1.1")).toMatchObject({ text });
    expect(await half.generate()).toEqual(SECOND_HALF);
  });

  test("its drift is its own, with a before and after", async ({ studio }) => {
    const course = await writtenInTurn(studio);
    const copy = await fork(course, "lesson_generation", "copy");
    await saveText(
      copy.editor,
      await copy.document("brief"),
      CLAY["COURSE-BRIEF.md"].replace("Calm and plain", "Loud"),
    );
    expect((await copy.quote()).items[0]?.changes).toEqual([
      { input: "voice", before: "Calm and plain.", after: "Loud." },
    ]);
    expect(await course.verdicts()).toEqual({});
  });
});
