import { type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  currentRevision,
  type DocumentSpec,
  type RunContext,
  readActivity,
  readSpend,
} from "../src/index.ts";
import { readAmount } from "../src/store/values/money.ts";
import { CALL, charge, documentSpec, type InWorkspace, workflow } from "./support.ts";

const spendOf = async (rig: Rig, run: InWorkspace) => (await readSpend(rig.db.prisma, run.workspaceId))[0];

function buy(ctx: RunContext, key: string, inputs: unknown, costMicros: number) {
  return ctx.step(key, inputs, async (step) => (await step.begin(CALL)).charge(charge(costMicros)));
}

test("a step bought again with other inputs is saved only once", async ({ rig }) => {
  const flow = workflow(async (ctx, cost) => {
    await buy(ctx, "same", null, 1);
    await buy(ctx, "edited", cost, cost as number);
    throw new Error("Stopped.");
  });
  const run = await rig.start(flow, { input: 10 });
  await run.resume({ input: 20 });
  await run.resume();
  await run.ended();
  expect(await spendOf(rig, run)).toMatchObject({ spentMicros: 31, savedMicros: 21 });
});

test("a document that was written twice is saved only once", async ({ rig }) => {
  const writing = (spec: DocumentSpec, cost: number) =>
    workflow(async (ctx) => {
      await ctx.document(spec, async (ctx) => {
        await buy(ctx, "text", null, cost);
        await buy(ctx, "review", null, 1);
        return { text: "Text", author: "a-model" };
      });
      throw new Error("Stopped.");
    });
  const spec = documentSpec();
  const run = await rig.start(writing(spec, 10));
  await run.ended();
  const base = (await currentRevision(rig.db.prisma, spec.id))?.position ?? 0;
  await run.resume({ workflow: writing({ ...spec, base }, 20) });
  await run.resume();
  await run.ended();
  expect(await spendOf(rig, run)).toMatchObject({ spentMicros: 32, savedMicros: 21 });
});

test("going on from a question saves nothing", async ({ rig }) => {
  const flow = workflow(async (ctx, answered) => {
    await buy(ctx, "a", null, 10);
    if (!answered) await ctx.waitForPerson("Go on?");
  });
  const run = await (await rig.start(flow)).resume({ input: true });
  await run.ended();
  expect(await spendOf(rig, run)).toMatchObject({ spentMicros: 10, savedMicros: 0 });
});

test("the time of calls that overlap is counted once", async ({ rig }) => {
  const run = await rig.start(
    workflow(async (ctx) => {
      for (const seconds of ["0 10", "2 5", "8 12", "20 21"]) await buy(ctx, seconds, null, 1);
    }),
  );
  await run.ended();
  const at = (part: number) => `to_timestamp(split_part(substr(key, 2), ' ', ${part})::int)`;
  await rig.db.pool.query(`UPDATE attempt SET started_at = ${at(1)}, active_at = ${at(2)}`);
  expect(await spendOf(rig, run)).toMatchObject({ spentMs: 13_000, savedMs: 0, wastedMs: 0 });
});

test("a call with no price that is stopped before it is sent does not read as $0", async ({ rig }) => {
  const unpriced = {
    ...CALL,
    reserveMicros: null,
    charge: charge(0, { costMicros: null, wastedMicros: null }),
  };
  const begun = rig.stallAt("attempt-begin:after-commit");
  const run = await rig.start(workflow((ctx) => ctx.step("a", null, (step) => step.begin(unpriced))));
  await begun.reached;
  const pausing = run.pause();
  begun.release();
  await pausing;
  expect(await spendOf(rig, run)).toMatchObject({ priced: false });
});

test("a draft whose inputs changed is not shown as one to continue", async ({ rig }) => {
  const spec = documentSpec();
  const flow = workflow((ctx, input) =>
    ctx.document(spec, (ctx) =>
      ctx.step("text", input, async (step) => {
        (await step.begin(CALL)).append(input as string);
        throw new Error("No.");
      }),
    ),
  );
  const activity = async () => (await readActivity(rig.db.prisma, (await run.ended()).id)).get(spec.id);
  const run = await rig.start(flow, { input: "words" });
  expect(await activity()).toMatchObject({ hasDraft: true, failures: 1 });
  await run.resume({ input: "" });
  expect(await activity()).toMatchObject({ hasDraft: false, failures: 1 });
});

test("an amount is read as its writer meant it, or not at all", () => {
  for (const typed of ["12.50", "12,50", " $12.5 ", "$ 12,5"]) expect(readAmount(typed), typed).toBe(12.5);
  expect(["1250", "0,125", ",5", "1250,125", "7."].map(readAmount)).toEqual([1250, 0.125, 0.5, 1250.125, 7]);
  for (const typed of ["1,250", "1,250.50", "1.250,50", "1 250", "1e3", "0x10", "-5", "Infinity", "$", ""])
    expect(readAmount(typed), typed).toBeUndefined();
});
