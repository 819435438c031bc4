import { PERSON, type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  type AttemptSpec,
  changeTeamSettings,
  deferred,
  deleteWorkspace,
  monthSoFar,
  reserveExpense,
} from "../src/index.ts";
import { asPerson, CALL, charge, workflow } from "./support.ts";

function setCeiling({ db }: Rig, monthlyCeilingMicros: number) {
  return changeTeamSettings(db, PERSON, { monthlyCeilingMicros });
}

/** Makes this many calls at once. Each sets 100 aside, and costs `cost`. */
function calls(count: number, cost: number, spec: Partial<AttemptSpec> = {}) {
  const keys = Array.from({ length: count }, (_, index) => `call ${index}`);
  return workflow((ctx) =>
    ctx.each(keys, { concurrency: count }, (key) =>
      ctx.step(key, null, async (step) => (await step.begin({ ...CALL, ...spec })).charge(charge(cost))),
    ),
  );
}

async function held({ db }: Rig): Promise<number> {
  return (await monthSoFar(db.prisma)).heldMicros;
}

test("runs in several workers at once never pass the ceiling together, and go on once it is raised", async ({
  rig,
}) => {
  await setCeiling(rig, 750);
  const runs = await Promise.all([1, 2, 3].map(() => rig.start(calls(8, 100))));
  for (const run of runs)
    expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "monthly-ceiling" });
  expect(await held(rig)).toBe(700);

  await setCeiling(rig, 2400);
  for (const run of runs) expect(await (await run.resume()).ended()).toMatchObject({ status: "completed" });
  expect(await held(rig)).toBe(2400);
});

test("a call that only another run's reservation is in the way of waits for it, and not for a person", async ({
  rig,
}) => {
  await setCeiling(rig, 150);
  const [begun, finish] = [deferred(), deferred()];
  const first = await rig.start(
    workflow((ctx) =>
      ctx.step("slow", null, async (step) => {
        const attempt = await step.begin(CALL);
        begun.resolve();
        await finish.promise;
        attempt.charge(charge(10));
      }),
    ),
  );
  await begun.promise;
  rig.at("attempt-begin:after-commit", { key: "call" }, () => finish.resolve());
  const second = await rig.start(calls(1, 10));

  for (const run of [first, second]) expect(await run.ended()).toMatchObject({ status: "completed" });
});

test("made-up money and last month's count for nothing, and a call with no price is not made", async ({
  rig,
}) => {
  await (await rig.start(calls(1, 100))).ended();
  await rig.db.pool.query(
    "UPDATE attempt SET started_at = date_trunc('month', now(), 'UTC') - interval '1 ms'",
  );
  await setCeiling(rig, 100);

  expect(await (await rig.start(calls(3, 100, { simulated: true }))).ended()).toMatchObject({
    status: "completed",
  });
  expect(await held(rig)).toBe(0);
  const unpriced = await (await rig.start(calls(1, 0, { reserveMicros: null }))).ended();
  expect(unpriced.reason).toContain("no known price");
});

test("what a deleted workspace spent, and a call outside any run, still count", async ({ rig }) => {
  await setCeiling(rig, 300);
  const run = await rig.start(calls(2, 90));
  await run.ended();
  await asPerson(rig, run, deleteWorkspace);
  const settle = await reserveExpense(rig.db, PERSON, 100);
  await expect(reserveExpense(rig.db, PERSON, 100)).rejects.toMatchObject({ code: "monthly-ceiling" });
  await settle(30);

  expect(await held(rig)).toBe(210);
  expect(await (await rig.start(calls(1, 1))).ended()).toMatchObject({ reasonCode: "monthly-ceiling" });
});
