import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import { forkCourse, restoreCourse } from "../src/index.ts";
import { kindsOf, ONE_LESSON, outcomeOf, reviewed, TRANSCRIPT } from "./support/panel.ts";
import { test } from "./support/studio.ts";
import { TestCourse } from "./support/test-course.ts";

const TWO_ROUNDS = reviewed({ reviewRounds: 2 });
const ROUND = ["question", "question", "answer"];
const CALLS = ["lesson", "cast", ...ROUND, ...ROUND, "revision"];
/** The opening, a question and an answer for each student in each round, and the verdict. */
const TURNS = 10;

test("killed after any one turn, a panel ends as if undisturbed, and asks for nothing twice", {
  tags: ["long"],
}, async ({ studio, rig }) => {
  const { requests } = studio.fake;
  const undisturbed = await studio.import(ONE_LESSON);
  await undisturbed.generate(TWO_ROUNDS);
  expect(kindsOf(requests)).toEqual(CALLS);
  expect(rig.passed.filter(({ point, key }) => /after/.test(point) && /@send:[^/]*$/.test(key))).toHaveLength(
    TURNS,
  );
  const expected = await outcomeOf(undisturbed);
  expect(expected[TRANSCRIPT]).toContain("## Round 2");

  for (let nth = 1; nth <= TURNS; nth++) {
    const course = await studio.import(ONE_LESSON);
    rig.crashAt("transaction:after-commit", { key: "@send:", nth });
    // At 1 no call is in flight as a turn commits. At 8 the other student's may be, and that alone is lost.
    const concurrency = nth % 2 === 0 ? 8 : 1;
    const first = requests.length;
    const run = await course.start(reviewed({ reviewRounds: 2, concurrency }));
    expect((await run.ended()).status).toBe("running");
    const committed = await studio.db.prisma.attempt.findMany({
      where: { runId: run.id, outcome: "succeeded" },
    });
    const paid = requests.filter(({ id }) => committed.some(({ requestId }) => requestId === id));
    expect(paid).toHaveLength(committed.length);

    expect((await run.takeOver()).status).toBe("completed");
    expect(await outcomeOf(course), `turn ${nth}`).toEqual(expected);
    const sent = requests.slice(first);
    for (const { subject } of paid) expect(sent.filter((each) => each.subject === subject)).toHaveLength(1);
    if (concurrency === 1) expect(kindsOf(sent)).toEqual(CALLS);
  }
});

test("a lesson and its transcript commit together or not at all", async ({ studio, rig }) => {
  const course = await studio.import(ONE_LESSON);
  const written = async () => Object.values(await outcomeOf(course)).map(Boolean);
  rig.crashAt("document:before-commit");
  rig.crashAt("document:after-commit");
  const run = await course.start(reviewed());
  await run.ended();
  expect(await written()).toEqual([false, false]);
  await run.takeOver();
  expect(await written()).toEqual([true, true]);
  expect((await run.takeOver()).status).toBe("completed");
  expect(studio.fake.requests).toHaveLength(6);
});

test("a fork or a restore goes on from its turn, and is priced from there", async ({ studio, rig }) => {
  await rig.keepRecoveryState();
  const { requests } = studio.fake;
  const course = await studio.import(ONE_LESSON);
  const whole = (await course.quote(TWO_ROUNDS)).estimateUsd ?? 0;
  await course.generate(TWO_ROUNDS);
  const expected = await outcomeOf(course);
  const turns = (await course.checkpoints()).filter(({ kind }) => kind === "turn");
  const { number, label } = turns[4] ?? { number: 0 };
  expect(label).toBe("editor/author to editor/student 2 (Lesson 1.1)");

  const fork = new TestCourse(studio, await forkCourse(studio.db, course.ref, PERSON, number, "fork"));
  await restoreCourse(studio.db, course.ref, PERSON, number, { discardEdits: false });
  await course.sync();
  expect(await course.files()).not.toHaveProperty([TRANSCRIPT]);

  for (const each of [fork, course]) {
    const quote = await each.quote();
    expect(quote).toMatchObject({ needsConfirmation: true, options: { review: true, reviewRounds: 2 } });
    expect(quote.items).toMatchObject([{ verdict: "partial", reasons: [expect.stringContaining("turn 5")] }]);
    expect(quote.estimateUsd).toBeLessThan(whole * 0.7);
    const first = requests.length;
    await each.generate();
    expect(kindsOf(requests.slice(first))).toEqual([...ROUND, "revision"]);
    expect(await outcomeOf(each)).toEqual(expected);
  }
});

test("a budget stops a panel between calls, and a resume without the panel keeps the draft", async ({
  studio,
}) => {
  const course = await studio.import(ONE_LESSON);
  // Enough for the lesson and one round, and not for the least that its revision needs set aside.
  await course.generate(reviewed({}, { budgetUsd: 0.04 }), "waiting");
  const { requests } = studio.fake;
  expect(kindsOf(requests)).toEqual(["lesson", "cast", ...ROUND]);
  expect(await course.view()).toMatchObject({
    hasPanel: true,
    run: { reason: { code: "budget" } },
    lessons: [{ state: "draft", inReview: true }],
  });

  const larger = await course.quote(reviewed({ reviewStudents: 3 }));
  expect(larger.needsConfirmation).toBe(true);
  expect(larger.estimateUsd).toBeGreaterThan((await course.quote()).estimateUsd ?? 0);

  const without = { options: { review: false } };
  expect(await course.quote(without)).toMatchObject({ estimateUsd: 0, needsConfirmation: false });
  expect(await course.generate(without)).toEqual([]);
  expect(Object.values(await outcomeOf(course))).toEqual([requests[0]?.sent, undefined]);
});

test("a student's failure is its lesson's, though another began later, and a resume asks only what is left", async ({
  studio,
}) => {
  const { fake } = studio;
  const course = await studio.import(ONE_LESSON);
  const bothAsked = fake.waitFor((_, all) => kindsOf(all).filter((kind) => kind === "question").length === 2);
  const refusal = { hold: { after: 1, until: bothAsked }, stopReason: "refused" };
  fake.script(({ subject }) => (subject.startsWith("Ask as student 1") ? refusal : undefined));
  await course.generate(reviewed(), "failed");
  expect((await course.view()).lessons).toMatchObject([{ state: "failed" }]);

  fake.script();
  const again = await course.generate();
  expect(again.filter((call) => /^(lesson|cast)/.test(call))).toEqual([]);
  expect((await outcomeOf(course))[TRANSCRIPT]).toContain("## Round 1");
});
