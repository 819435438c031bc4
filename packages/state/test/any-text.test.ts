import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { listCheckpoints, readTimeline, StepFailed } from "../src/index.ts";
import { attemptsOf, CALL, charge, documentSpec, textOf, workflow } from "./support.ts";

const AWKWARD = "a\0b\ud83dc\ude42d 🙂 /%";
const STORED = "a\ufffdb\ufffdc\ufffdd 🙂 /%";

test("NUL and lone surrogates in keys, inputs and outputs are replayed exactly", async ({ rig }) => {
  let calls = 0;
  const seen: unknown[] = [];
  const flow = workflow(async (ctx, input) => {
    seen.push(await ctx.step(AWKWARD, input, () => ++calls && input));
    seen.push(await ctx.transaction(`${AWKWARD}2`, input, async () => ++calls && input));
    await ctx.milestone(AWKWARD);
  });
  const input = { [AWKWARD]: AWKWARD };
  rig.crashAt("run-end:before-commit");
  const run = await rig.start(flow, { input });

  expect(await run.takeOver()).toMatchObject({ status: "completed" });
  expect(seen).toEqual([input, input, input, input]);
  expect(calls).toBe(2);
});

test("in a document they become U+FFFD, with every checksum intact", async ({ rig }) => {
  const names = { [AWKWARD]: AWKWARD };
  const spec = documentSpec({
    label: AWKWARD,
    path: AWKWARD,
    milestone: AWKWARD,
    attributes: names,
    inputs: names,
  });
  const run = await rig.start(
    workflow((ctx) => ctx.document(spec, async () => ({ text: AWKWARD, author: AWKWARD, notes: names }))),
  );

  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(await textOf(rig, spec)).toBe(STORED);
  const checkpoints = await listCheckpoints(rig.db.prisma, run.workspaceId);
  expect(checkpoints.filter(({ label }) => label === STORED)).toHaveLength(2);
  expect(checkpoints.some(({ damaged }) => damaged)).toBe(false);
});

test.for(["inside", "outside"])("in an error %s an attempt they become U+FFFD", async (where, { rig }) => {
  const run = await rig.start(
    workflow((ctx) =>
      ctx.step("a", null, async (step) => {
        const call = { ...CALL, target: AWKWARD, charge: charge(1, { requestId: AWKWARD }) };
        if (where === "inside") await step.begin(call);
        throw new StepFailed({ code: AWKWARD, message: AWKWARD });
      }),
    ),
  );

  expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: STORED, reason: STORED });
  expect(await attemptsOf(rig, run)).toMatchObject([{ errorCode: STORED, error: STORED }]);
  const { entries } = await readTimeline(rig.db.prisma, run.workspaceId);
  expect(entries.at(-1)).toMatchObject({ detail: { reason: STORED } });
});
