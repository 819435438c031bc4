import { costMicros } from "@dogear/llm";
import { monthSoFar, toUsd } from "@dogear/state";
import { courseFiles } from "@dogear/testing/course-files";
import { expect } from "vitest";
import { type Studio, test } from "./support/studio.ts";
import { REAL } from "./support/test-course.ts";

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
