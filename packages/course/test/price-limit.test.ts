import { costMicros } from "@dogear/llm";
import { toUsd } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { changeSettings, stopWorkspace } from "@dogear/workspaces";
import { expect } from "vitest";
import { quoteCourse, restoreCourse, startCourse } from "../src/index.ts";
import { BRIEF } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { DEMO, REAL } from "./support/test-course.ts";

const FREE = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
const IN_TURN = { options: { onlyLessons: true, concurrency: 1, revisions: 0 } };
const FRESH = { choices: { drift: "fresh" } } as const;
const ADMIN = { mayRaiseBudget: true };

/** Each call is billed for a prompt many times the size of the one that was sent: $0.15 in all. */
function overcharge({ fake }: Studio): void {
  fake.script(() => ({ readsOnly: 50_000 }));
}

function billUsd(requests: Studio["fake"]["requests"]): number {
  return toUsd(requests.reduce((sum, { billed }) => sum + costMicros(REAL.rates ?? FREE, billed), 0));
}

test("a run begins no call past the top of its price, and its resume asks for a new one", async ({
  studio,
}) => {
  const { requests } = studio.fake;
  const course = await studio.import();
  overcharge(studio);
  const first = await course.quote(IN_TURN);
  expect(first.priceLimitUsd).toBe(first.estimate.highUsd);

  await course.generate(IN_TURN, "waiting");
  expect(billUsd(requests.slice(0, -1))).toBeLessThanOrEqual(Number(first.priceLimitUsd));
  expect(billUsd(requests)).toBeGreaterThan(Number(first.priceLimitUsd));
  const { run, lessons } = await course.view();
  expect(run?.reason).toEqual({
    code: "past-price",
    message: expect.stringContaining(`It has spent $${billUsd(requests).toFixed(2)}`),
  });
  expect(lessons.filter(({ done }) => done)).toHaveLength(requests.length);

  const second = await course.quote();
  expect(second.needsConfirmation).toBe(true);
  expect(second.priceLimitUsd).toBeCloseTo(billUsd(requests) + Number(second.estimate.highUsd), 6);

  // The new price has learnt from the calls so far, so this time it holds.
  await course.generate();
  expect(requests).toHaveLength(lessons.length);
  expect(billUsd(requests)).toBeLessThanOrEqual(Number(second.priceLimitUsd));
});

test("with no limit, a run goes on past the top of its price", async ({ studio }) => {
  const course = await studio.import();
  overcharge(studio);
  const request = { ...IN_TURN, budgetUsd: null };
  const { estimate } = await course.quote(request);
  await course.generate(request);
  expect(billUsd(studio.fake.requests.slice(0, -1))).toBeGreaterThan(Number(estimate.highUsd));
});

test("a takeover and a plain resume keep the limit that was confirmed", async ({ studio }) => {
  const course = await studio.import();
  const request = { options: { onlyLessons: true } };
  const { priceLimitUsd } = await course.quote(request);
  await course.pauseDuring("lesson Drying", request);
  expect(await course.quote()).toMatchObject({ priceLimitUsd, needsConfirmation: false });

  studio.fake.script(() => ({ readsOnly: 900_000 }));
  studio.rig.crashAt("attempt-begin:before-commit");
  const run = await course.start();
  expect(await run.takeOver()).toMatchObject({ status: "waiting", reasonCode: "past-price" });
  expect((await course.view()).run).toMatchObject({ priceLimitUsd });
});

test("the price that is confirmed after a crash allows for what the lost calls will count for", async ({
  studio,
}) => {
  const { db, fake } = studio;
  const course = await studio.import();
  fake.script(() => ({ after: 300, end: "silence" }));
  const run = await course.start({ options: { onlyLessons: true, revisions: 0 } });
  await fake.waitFor((_, all) => all.filter(({ sent }) => sent).length === 4);
  await run.crash();
  await db.prisma.attempt.updateMany({ data: { machine: "another" } });
  fake.script();

  const { priceLimitUsd, limitNotes, needsConfirmation } = await course.quote();
  // Like a resume, this charges them.
  await stopWorkspace(db, course.ref, "paused", PERSON);
  expect(await course.quote()).toMatchObject({ priceLimitUsd, limitNotes, needsConfirmation });
});

test("a start gets the limit that was shown, even if the price has moved since", async ({ studio }) => {
  const [course, other] = [await studio.import(), await studio.import()];
  const { token, priceLimitUsd } = await course.quote(IN_TURN);
  await other.generate(IN_TURN);
  const start = { actor: PERSON, model: REAL, token };
  await expect(
    startCourse(studio.db, course.ref, { ...start, request: { ...IN_TURN, budgetUsd: null } }),
  ).rejects.toMatchObject({ code: "plan-changed" });
  await startCourse(studio.db, course.ref, {
    ...start,
    request: { options: { ...course.options, ...IN_TURN.options } },
  });
  expect((await course.view()).run).toMatchObject({ priceLimitUsd });
});

test("an approval is of the curriculum's own price, on top of what its drafting cost", async ({ studio }) => {
  const course = await studio.import({ "COURSE-BRIEF.md": BRIEF });
  await course.generate({}, "waiting");
  const { priceLimitUsd, estimate, needsConfirmation } = await course.quote({ approve: true });
  expect(needsConfirmation).toBe(true);
  expect(priceLimitUsd).toBeCloseTo(billUsd(studio.fake.requests) + Number(estimate.highUsd), 6);
});

test("no limit stays with its run, but not past the demo, a fresh start or the team's default", async ({
  studio,
}) => {
  const { db } = studio;
  const course = await studio.import();
  const limited = { unlimited: false, priceLimitUsd: expect.any(Number) };
  for (const model of [DEMO, REAL]) {
    await startCourse(db, course.ref, { actor: PERSON, model, request: { budgetUsd: null } });
    await stopWorkspace(db, course.ref, "paused", PERSON);
    expect(await course.quote()).toMatchObject(model === DEMO ? limited : { priceLimitUsd: null });
  }
  expect(await course.quote({ budgetUsd: "price" })).toMatchObject(limited);
  expect(await course.quote(FRESH)).toMatchObject(limited);

  await changeSettings(db, PERSON, { defaultBudgetUsd: 20 });
  expect(await course.quote()).toMatchObject({ budgetUsd: 20, unlimited: false, obstacle: undefined });
  expect((await course.quote({ budgetUsd: "price" })).obstacle?.code).toBe("budget-above-default");
  expect(await quoteCourse(db, course.ref, REAL, {}, ADMIN)).toMatchObject({
    budgetUsd: null,
    unlimited: true,
  });
});

test("a run from before there were limits gets one at its next resume, unasked", async ({ studio }) => {
  const course = await studio.import();
  await startCourse(studio.db, course.ref, { actor: PERSON, model: REAL, request: {} });
  await stopWorkspace(studio.db, course.ref, "paused", PERSON);
  await studio.db.pool.query("UPDATE run SET price_limit_micros = NULL, input = input::jsonb - 'unlimited'");
  expect(await course.quote()).toMatchObject({ priceLimitUsd: expect.any(Number), needsConfirmation: false });
});

test("where no dollars are known to be at stake there is no limit, and an unknown price says so", async ({
  studio,
}) => {
  const course = await studio.import();
  for (const model of [DEMO, { ...REAL, rates: FREE }, { ...REAL, rates: null }]) {
    course.model = model;
    const limitNotes = model.rates ? [] : ["With no known price, nothing limits what it spends."];
    expect(await course.quote()).toMatchObject({ priceLimitUsd: null, limitNotes });
  }
});

test("a fresh start keeps the budget and says so, within what its person may set", async ({ studio }) => {
  const { db } = studio;
  const course = await studio.import();
  await startCourse(db, course.ref, { actor: PERSON, model: REAL, request: { budgetUsd: 50 } });
  await stopWorkspace(db, course.ref, "paused", PERSON);
  expect(await course.quote(FRESH)).toMatchObject({
    budgetUsd: 50,
    limitNotes: [expect.stringContaining("keeps the last run's budget of $50.00")],
  });

  await changeSettings(db, PERSON, { defaultBudgetUsd: 20 });
  expect(await course.quote(FRESH)).toMatchObject({ budgetUsd: 20, obstacle: undefined });
  expect(await quoteCourse(db, course.ref, REAL, FRESH, ADMIN)).toMatchObject({ budgetUsd: 50 });
});

test("an editor cannot pass the team's default by restoring, however often", async ({ studio }) => {
  const { db, fake } = studio;
  const course = await studio.import();
  await changeSettings(db, PERSON, { defaultBudgetUsd: 0.08 });
  await course.generate(IN_TURN);
  const number = await course.checkpoint("Lesson 1.1");
  for (let restores = 0; restores < 2; restores++) {
    await restoreCourse(db, course.ref, PERSON, number, { discardEdits: false });
    expect(await (await course.start()).ended()).toMatchObject({ status: "waiting", reasonCode: "budget" });
  }
  expect(fake.requests.length).toBeGreaterThan(4);
  expect(billUsd(fake.requests)).toBeLessThanOrEqual(0.08);
});

test("a stage whose model has no price takes the limit away only from a run that reaches it", async ({
  studio,
}) => {
  const course = await studio.import();
  course.model = { ...REAL, stageModels: { quizzes: { ...REAL, name: "unpriced", rates: null } } };
  const start = async (request) => {
    const { token, priceLimitUsd, estimate } = await course.quote(request);
    const options = { ...course.options, ...request.options };
    await startCourse(studio.db, course.ref, {
      actor: PERSON,
      model: course.model,
      request: { options },
      token,
    });
    await stopWorkspace(studio.db, course.ref, "paused", PERSON);
    expect(priceLimitUsd).toBe(estimate.highUsd);
    return (await course.view()).run?.priceLimitUsd;
  };
  expect(await start(IN_TURN)).toBeGreaterThan(0);
  expect(await start({ options: { onlyLessons: false } })).toBeNull();
});

test("an editor cannot pass the team's default by restoring to the demo's checkpoint", async ({ studio }) => {
  const { db, fake } = studio;
  const course = await studio.import();
  await changeSettings(db, PERSON, { defaultBudgetUsd: 0.08 });
  course.model = DEMO;
  await course.generate(IN_TURN);
  const number = await course.checkpoint("Lesson 1.1");
  course.model = REAL;
  const restore = () => restoreCourse(db, course.ref, PERSON, number, { discardEdits: false });
  await restore();
  await course.generate({ choices: { drift: "keep" } });
  await restore();
  await restore();
  expect((await course.view()).run?.carriedUsd).toBe(billUsd(fake.requests));
  expect((await course.quote({ choices: { drift: "keep" } })).limitNotes.join()).toContain("also counts");
});

test("a budget that was given to the demo does not come along to a real run's checkpoint", async ({
  studio,
}) => {
  const course = await studio.import();
  await course.generate({ ...IN_TURN, budgetUsd: 5 });
  const number = await course.checkpoint("Lesson 1.1");
  await startCourse(studio.db, course.ref, {
    actor: PERSON,
    model: DEMO,
    request: { ...FRESH, budgetUsd: 900 },
  });
  await restoreCourse(studio.db, course.ref, PERSON, number, { discardEdits: false });
  expect((await course.view()).run).toMatchObject({
    budgetUsd: 5,
    carriedUsd: billUsd(studio.fake.requests),
  });
});
