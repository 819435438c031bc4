import { costMicros } from "@dogear/llm";
import { deferred, monthSoFar, toUsd } from "@dogear/state";
import { courseFiles } from "@dogear/testing/course-files";
import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import { previewCourseRestore, restoreCourse } from "../src/index.ts";
import { type Studio, test } from "./support/studio.ts";
import { callOf, DEMO, REAL } from "./support/test-course.ts";

const billOf = ({ fake }: Studio) =>
  toUsd(fake.requests.reduce((total, { billed }) => total + costMicros(REAL.rates, billed), 0));

test("a budget of twice the quote finishes through five pauses", async ({ studio }) => {
  const course = await studio.import(courseFiles([5, 5]));
  const budgetUsd = 2 * Number((await course.quote()).estimateUsd);
  const { fake } = studio;

  fake.script(() => ({ after: 300, end: "silence" }));
  for (let pauses = 0; pauses < 5; pauses++) {
    const before = fake.requests.length;
    const run = await course.start({ budgetUsd });
    await fake.waitFor((_, all) => all.slice(before).filter(({ sent }) => sent).length >= 4);
    expect(await run.pause()).toMatchObject({ status: "paused" });
  }
  fake.script();
  await course.generate();

  const { cost } = await course.view();
  expect(billOf(studio)).toBeLessThanOrEqual(Number(cost.spentUsd));
  expect(cost.spentUsd).toBeLessThanOrEqual(budgetUsd);
  expect(toUsd((await monthSoFar(studio.db.prisma)).heldMicros)).toBe(cost.spentUsd);

  const next = await course.quote({ choices: { rewrite: ["1.1"] } });
  expect(next.budgetUsd).toBeNull();
  expect(next.limitNotes[0]).toMatch(/^The last run's budget of \$.* ended when that run completed/);
});

test("a budget that is too small for one call is refused, and the amount that it names buys one", async ({
  studio,
}) => {
  const course = await studio.import();
  const { obstacle } = await course.quote({ budgetUsd: 0.001 });
  expect(obstacle).toMatchObject({ kind: "bad-input", code: "budget-too-small" });
  await expect(course.start({ budgetUsd: 0.001 })).rejects.toMatchObject({ code: "budget-too-small" });

  const budgetUsd = Number(/at least \$([\d.]+)/.exec(obstacle.message)[1]);
  expect(await course.generate({ budgetUsd }, "waiting")).not.toEqual([]);
  expect(billOf(studio)).toBeLessThanOrEqual(budgetUsd);
});

test("so is one that is too small for a fact check, or for a suggestion", async ({ studio }) => {
  const course = await studio.finished();
  for (const choices of [{ check: ["all"] }, { suggest: [{ lesson: "1.1", instruction: "Shorter." }] }]) {
    expect((await course.quote({ choices, budgetUsd: 0.001 })).obstacle?.code).toBe("budget-too-small");
    expect((await course.quote({ choices, budgetUsd: 0.5 })).obstacle).toBeUndefined();
  }
});

test("a resume is refused a new budget that its run has already used", async ({ studio }) => {
  const course = await studio.import();
  await course.generate({ budgetUsd: 0.05 }, "waiting");
  const { obstacle } = await course.quote({ budgetUsd: billOf(studio) + 0.001 });
  expect(obstacle).toMatchObject({ code: "budget-too-small", message: expect.stringContaining("has used") });
  expect(await course.quote({ budgetUsd: 0.05 })).toMatchObject({
    obstacle: undefined,
    limitNotes: [expect.stringContaining("less than the price")],
  });
});

const IN_TURN = { onlyLessons: true, concurrency: 1, revisions: 0 };

test("what a silent process holds stays held through a restore, and is then released", async ({ studio }) => {
  const { db, fake } = studio;
  const course = await studio.import();
  fake.script((each) => (callOf(each) === "lesson Drying" ? { after: 300, end: "silence" } : undefined));
  const run = await course.start({ options: IN_TURN, budgetUsd: 5 });
  await fake.waitFor((each) => callOf(each) === "lesson Drying" && each.sent !== "");
  await run.crash();
  await db.prisma.attempt.updateMany({ data: { machine: "another" } });
  fake.script();
  await restoreCourse(db, course.ref, PERSON, await course.checkpoint("Lesson 1.1"), { discardEdits: false });
  const { cost, run: restored } = await course.view();
  expect(cost.unconfirmedUsd).toBeGreaterThan(0.01);
  expect(restored?.carriedUsd).toBe(cost.spentUsd);

  await db.pool.query("UPDATE attempt SET held_until = held_until - interval '1 minute'");
  const budgetUsd = Number(cost.spentUsd) + Number(cost.unconfirmedUsd);
  expect(await course.generate({ budgetUsd }, "waiting")).toEqual([]);
  expect((await course.view()).run?.wakeAt).toBeInstanceOf(Date);

  await db.pool.query("UPDATE attempt SET held_until = held_until - interval '15 minutes'");
  await (await course.start()).ended();
  expect(billOf(studio)).toBeGreaterThan(0.7 * (budgetUsd - Number(cost.estimatedUsd)));
  expect(billOf(studio)).toBeLessThanOrEqual(budgetUsd);
});

test.for(["resumed", "restored"])(
  "the demo's made-up spend uses none of a real budget, in a run that was %s",
  async (how, { studio }) => {
    const course = await studio.import(courseFiles([6]));
    course.model = DEMO;
    await course.generate({ options: IN_TURN, budgetUsd: 0.05 }, "waiting");
    if (how === "restored")
      await restoreCourse(studio.db, course.ref, PERSON, await course.checkpoint("Lesson 1.1"), {
        discardEdits: false,
      });

    course.model = REAL;
    await (await course.start({ choices: { drift: "keep" }, budgetUsd: 0.04 })).ended();
    expect(billOf(studio)).toBeGreaterThan(0);
    expect(billOf(studio)).toBeLessThanOrEqual(0.04);
  },
);

test("after a restore, a lesson counts as begun only if it had text by that checkpoint", async ({
  studio,
}) => {
  const { db, fake } = studio;
  const course = await studio.import();
  const isPinching = (each) => callOf(each) === "lesson Pinching";
  const [first, second] = [deferred(), deferred()];
  fake.script((each) =>
    isPinching(each)
      ? { hold: { after: 0, until: second.promise }, after: 300, end: "silence" }
      : { hold: { after: 300, until: first.promise } },
  );
  const run = await course.start({ options: { ...IN_TURN, concurrency: 2 } });
  await fake.waitFor(isPinching);
  first.resolve();
  await expect.poll(async () => (await course.view()).lessons[0].done).toBe(true);
  second.resolve();
  const verdict = async () => (await course.quote()).items.find(({ title }) => title === "Pinching").verdict;
  await expect.poll(verdict).toBe("partial");
  await run.pause();

  const number = await course.checkpoint("Lesson 1.1");
  const { draftsNote } = await previewCourseRestore(db, course.ref, number, { discardEdits: false });
  expect(draftsNote).toMatch(/unfinished drafts? \(Lesson 1\.2.*pays for it again/);
  await restoreCourse(db, course.ref, PERSON, number, { discardEdits: false });
  expect(await verdict()).toBe("new");
});
