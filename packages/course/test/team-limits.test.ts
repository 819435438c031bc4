import { PERSON } from "@dogear/testing/rig";
import { changeSettings, spendView, stopWorkspace } from "@dogear/workspaces";
import { expect } from "vitest";
import { startCourse } from "../src/index.ts";
import { test } from "./support/studio.ts";
import { DEMO, REAL } from "./support/test-course.ts";

const LESSONS = { options: { onlyLessons: true } };

test("the default budget applies where none is given, and only an admin goes above it", async ({
  studio,
}) => {
  const { db } = studio;
  const course = await studio.import();
  await changeSettings(db, PERSON, { defaultBudgetUsd: 20 });

  const quote = await course.quote();
  expect(quote).toMatchObject({ budgetUsd: 20, obstacle: undefined });
  expect(quote.limitNotes.join(" ")).toContain("default budget of $20.00");
  expect(await course.quote({ budgetUsd: 5 })).toMatchObject({ budgetUsd: 5, obstacle: undefined });
  for (const budgetUsd of [20.01, null]) {
    expect((await course.quote({ budgetUsd })).obstacle).toMatchObject({ code: "budget-above-default" });
    await expect(course.start({ budgetUsd })).rejects.toMatchObject({ kind: "forbidden" });
  }

  await startCourse(db, course.ref, {
    actor: PERSON,
    model: REAL,
    request: { budgetUsd: 50 },
    mayRaiseBudget: true,
  });
  await stopWorkspace(db, course.ref, "paused", PERSON);
  expect(await course.quote()).toMatchObject({ budgetUsd: 50, obstacle: undefined });
  expect((await course.quote({ budgetUsd: 51 })).obstacle).toBeDefined();
});

test("a budget given to the demo does not carry an editor past the default with a real model", async ({
  studio,
}) => {
  const { db } = studio;
  const course = await studio.import();
  await changeSettings(db, PERSON, { defaultBudgetUsd: 20 });
  await startCourse(db, course.ref, { actor: PERSON, model: DEMO, request: { budgetUsd: 900 } });
  await stopWorkspace(db, course.ref, "paused", PERSON);

  expect(await course.quote()).toMatchObject({ budgetUsd: 20 });
});

test("under a ceiling a real model waits and says why, one with no price is refused, and the demo runs", async ({
  studio,
}) => {
  const [real, demo] = [await studio.import(), await studio.import()];
  await changeSettings(studio.db, PERSON, { monthlyCeilingUsd: 0.01 });

  real.model = { ...REAL, rates: null };
  await expect(real.start()).rejects.toMatchObject({ code: "limits-without-price" });
  real.model = REAL;
  expect((await real.quote()).limitNotes).toContainEqual(expect.stringContaining("Only $0.01"));
  expect(await real.generate(LESSONS, "waiting")).toEqual([]);
  expect((await real.view()).run?.reason?.message).toContain("monthly ceiling of $0.01 has $0.01 left");

  demo.model = DEMO;
  await demo.generate(LESSONS);
  const spend = await spendView(studio.db);
  expect(spend).toMatchObject({ total: { spentUsd: 0, heldUsd: 0 }, byCourse: [] });
  expect(spend.simulatedUsd).toBeGreaterThan(0);
});

test("each call is put down to whoever had confirmed the run when it was made", async ({ studio }) => {
  const { db, rig, workflow } = studio;
  const course = await studio.import();
  await course.pauseDuring("lesson Glazing", LESSONS);
  const holder = rig.holder();
  const start = { actor: "editor@example.org in the dashboard", model: REAL, request: {}, holder };
  const started = await startCourse(db, course.ref, start);
  if (started.kind === "started" && started.lease) await rig.adopt(workflow, holder, started.lease).ended();

  const { byPerson, total } = await spendView(db);
  expect(byPerson).toMatchObject([
    { person: PERSON, calls: 4 },
    { person: "editor@example.org", calls: 1 },
  ]);
  expect(total.spentUsd).toBe((await course.view()).cost.spentUsd);
});
