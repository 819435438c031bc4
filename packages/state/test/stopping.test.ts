import { PERSON, type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { deferred, type StopRequest, stopRun } from "../src/index.ts";
import {
  attemptsOf,
  CALL,
  eventsOf,
  hangingCall,
  type InWorkspace,
  NO_HEARTBEAT,
  queueRun,
  stepKeysOf,
  untilAborted,
  workflow,
} from "./support.ts";

const stop = (rig: Rig, { workspaceId }: InWorkspace, to: StopRequest) =>
  stopRun(rig.db, { workspaceId, actor: PERSON }, to);

test.for(["paused", "cancelled"] as const)(
  "a live holder that is %s from elsewhere saves its draft",
  async (to, { rig }) => {
    const call = hangingCall();
    const run = await rig.start(call.flow);
    await call.begun;

    expect(await stop(rig, run, to)).toBe(true);
    expect(await run.execution.done).toEqual({ kind: "released" });
    expect((await eventsOf(rig, run)).at(-1)).toMatchObject({ from: "running", to, actor: PERSON });
    expect(await attemptsOf(rig, run)).toMatchObject([{ outcome: "stopped" }]);

    await run.resume();
    await run.ended();
    expect(call.seen.result).toBe("a few words");
  },
);

test("a run whose holder is dead is paused without it", async ({ rig }) => {
  const call = hangingCall();
  const run = await rig.start(call.flow);
  await call.begun;
  await run.crash();

  expect(await stop(rig, run, "paused")).toBe(true);
  expect(await run.read()).toMatchObject({ status: "paused", holder: null });
  expect(await attemptsOf(rig, run)).toMatchObject([{ outcome: "lost" }]);
});

test("a frozen holder is fenced out by a pause, and writes nothing when it thaws", async ({ rig }) => {
  const stall = rig.stallAt("step:before-commit");
  const run = await rig.start(
    workflow((ctx) => ctx.step("a", null, () => {})),
    NO_HEARTBEAT,
  );
  await stall.reached;
  const pausing = stop(rig, run, "paused");
  await expect
    .poll(async () => (await eventsOf(rig, run)).length > 2 || (await run.read()).stopRequest)
    .toBeTruthy();
  await run.lapse();
  await pausing;
  stall.release();

  expect(await run.execution.done).toEqual({ kind: "lease-lost" });
  expect((await run.read()).status).toBe("paused");
  expect(await stepKeysOf(rig, run)).toEqual([]);
});

test.for(["is handed on", "dies"])(
  "a pause that its holder never saw stands when the holder %s",
  async (how, { rig }) => {
    const call = hangingCall();
    const run = await rig.start(call.flow, NO_HEARTBEAT);
    await call.begun;
    await rig.db.prisma.run.updateMany({ data: { stopRequest: "paused", stopRequestedBy: PERSON } });
    await (how === "dies" ? run.crash() : run.handOver());

    expect(await run.claim()).toBe(false);
    expect((await run.read()).status).toBe("paused");
  },
);

test("a queued run can be paused, and a completed one cannot", async ({ rig }) => {
  expect(await stop(rig, await queueRun(rig), "paused")).toBe(true);
  const run = await rig.start(workflow(async () => {}));
  await run.ended();
  expect(await stop(rig, run, "paused")).toBe(false);
});

test("a hand-over keeps the draft, and uses up neither a retry nor a takeover", async ({ rig }) => {
  const call = hangingCall();
  const run = await rig.start(call.flow);
  await call.begun;
  expect((await run.handOver()).status).toBe("queued");

  expect(await run.takeOver()).toMatchObject({ status: "completed", round: 1 });
  expect(call.seen.result).toBe("a few words");
  expect((await attemptsOf(rig, run)).map(({ outcome }) => outcome)).toEqual(["stopped", "succeeded"]);
  expect((await eventsOf(rig, run)).map(({ type }) => type)).not.toContain("takeover");
});

test("a result that arrives with the pause is committed, and no further step begins", async ({ rig }) => {
  const begun = deferred();
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.step("a", null, (step) => {
        begun.resolve();
        return untilAborted(step).catch(() => "just in time");
      });
      await ctx.step("b", null, () => {});
    }),
  );
  await begun.promise;
  expect((await run.pause()).status).toBe("paused");
  expect(await stepKeysOf(rig, run)).toEqual(["/a"]);
});

test("a step that ignores its signal cannot hold up a pause, and its draft is still saved", async ({
  rig,
}) => {
  const begun = deferred();
  const run = await rig.start(
    workflow((ctx) =>
      ctx.step("deaf", null, async (step) => {
        (await step.begin(CALL)).append("words");
        begun.resolve();
        await deferred().promise;
      }),
    ),
  );
  await begun.promise;
  expect((await run.pause()).status).toBe("paused");
  expect(await attemptsOf(rig, run)).toMatchObject([{ outcome: "stopped" }]);
  expect(await rig.db.prisma.draftPiece.count()).toBe(1);
});

test("a run parks only when every branch is blocked, holds no lease, and cannot catch it", async ({
  rig,
}) => {
  const noticed: string[] = [];
  const run = await rig.start(
    workflow((ctx) =>
      Promise.all([
        ctx
          .waitForPerson("Is this right?")
          .catch(() => noticed.push("catch"))
          .finally(() => noticed.push("finally")),
        ctx.each(["a", "b", "c"], { concurrency: 1 }, (key) =>
          ctx.step(key, null, (step) => step.begin(CALL)),
        ),
      ]),
    ),
  );

  expect(await run.ended()).toMatchObject({ status: "waiting", reason: "Is this right?", holder: null });
  expect(await stepKeysOf(rig, run)).toEqual(["/a", "/b", "/c"]);
  expect(noticed).toEqual([]);
  expect(await run.claim()).toBe(false);
});

test("a hold lets the calls in flight finish, and lets no other begin", async ({ rig }) => {
  const inFlight = deferred();
  const held = deferred();
  const run = await rig.start(
    workflow((ctx) =>
      Promise.all([
        ctx
          .step("in flight", null, async (step) => {
            await step.begin(CALL);
            inFlight.resolve();
            await held.promise;
          })
          .then(() => ctx.step("next", null, (step) => step.begin(CALL))),
        ctx.step("holder", null, async (step) => {
          await inFlight.promise;
          const holding = step.holdRun({ code: "no-credit", message: "Add credit." });
          held.resolve();
          await holding;
        }),
      ]),
    ),
  );

  expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "no-credit", wakeAt: null });
  expect(await attemptsOf(rig, run)).toMatchObject([{ key: "/in flight", outcome: "succeeded" }]);
});

test("a pause closes all calls in one commit, and a step that waits for their budget never begins", async ({
  rig,
}) => {
  const flow = workflow((ctx) =>
    Promise.all(
      ["a", "b", "c"].map((key) =>
        ctx.step(key, null, async (step) => {
          (await step.begin(CALL)).append(key);
          return untilAborted(step);
        }),
      ),
    ),
  );
  const run = await rig.start(flow, { budgetMicros: 250 });
  await expect.poll(() => rig.db.prisma.draftPiece.count()).toBe(2);
  await run.pause();

  const { rows } = await rig.db.pool.query(`
    SELECT a.key, a.outcome, a.xmin = r.xmin AS "withTheMove" FROM attempt a JOIN run r ON r.id = a.run_id ORDER BY 1`);
  expect(rows).toEqual(["/a", "/b"].map((key) => ({ key, outcome: "stopped", withTheMove: true })));
});
