import { once } from "node:events";
import { deferred, monthSoFar, readTimeline } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import { defineWorkflow, NonRetryableError } from "../src/index.ts";
import { forkWorkflow, workflowCheckpoints } from "../src/runs/history.ts";
import { workflowView } from "../src/runs/index.ts";
import { requireWorkflow } from "../src/runs/workspace.ts";
import { testWithDogear as test } from "./support.ts";

const flow = (run, name = "test") => defineWorkflow({ name, run });
const costOf = async (rig, { ref }) => (await workflowView(rig.db.prisma, ref)).cost;

test("a ctx call inside a step fails the run and the step, whoever catches the error", async ({
  rig,
  start,
}) => {
  let mended = false;
  const swallowing = flow(async (ctx) => {
    const work = () => (mended ? "tool ran" : ctx.step("tool", null, () => {}).catch(() => "no tool ran"));
    return ctx.step("sdk", null, work, { retry: { attempts: 3, baseMs: 0 } }).catch(() => "carried on");
  });
  rig.crashAt("step:after-commit", { key: "@failure" });
  const run = await start(swallowing);
  expect(await run.takeOver()).toMatchObject({ status: "failed", reasonCode: "inside-step" });
  expect(await (await run.resume()).ended()).toMatchObject({ status: "failed", reasonCode: "inside-step" });

  mended = true;
  await (await run.resume()).ended();
  expect((await workflowView(rig.db.prisma, run.ref)).result).toBe("tool ran");
});

test("maxUsd is reserved before a step runs, and without it as much as a like step has charged", async ({
  dogear,
}) => {
  for (const [slug, options, made, spentUsd] of [
    ["reserved", { maxUsd: 0.05 }, 2, 0.06],
    ["unreserved", undefined, 3, 0.09],
    ["understated", { maxUsd: 0.01 }, 4, 0.12],
  ]) {
    let calls = 0;
    const buying = flow(async (ctx) => {
      for (const n of [1, 2, 3, 4, 5, 6])
        await ctx.step(`buy ${n}`, null, ({ charge }) => void (++calls && charge({ usd: 0.03 })), options);
    });
    const stopped = { status: "waiting", reason: { code: "budget" }, spentUsd };
    expect(await dogear.run(buying, { slug, budgetUsd: 0.1 }), slug).toMatchObject(stopped);
    expect(await dogear.run(buying, { slug }), slug).toMatchObject(stopped);
    expect(calls, slug).toBe(made);
    expect(await dogear.run(buying, { slug, budgetUsd: 1 })).toMatchObject({
      status: "completed",
      spentUsd: 0.18,
    });
  }
});

test("steps side by side never reserve more than the budget between them", async ({ dogear }) => {
  const buy = (ctx, n) => ctx.step(`buy ${n}`, null, ({ charge }) => charge({ usd: 0.04 }), { maxUsd: 0.04 });
  const wide = flow((ctx) => Promise.all([1, 2, 3, 4, 5].map((n) => buy(ctx, n))));
  expect(await dogear.run(wide, { budgetUsd: 0.1 })).toMatchObject({ status: "waiting", spentUsd: 0.08 });
});

test("with no maxUsd, neither many steps at once nor a step of another kind begins what the budget cannot cover", async ({
  dogear,
}) => {
  const made = [];
  const pay = (step, n, usd) => made.push(n) && step.charge({ usd });
  // It charges in two parts, and awaits neither.
  const buy = (ctx, n) => ctx.step(`buy ${n}`, null, (step) => void [pay(step, n, 0.01), pay(step, n, 0.02)]);
  const many = [...Array(12).keys()];
  for (const [slug, run] of Object.entries({
    all: (ctx) => Promise.all(many.map((n) => buy(ctx, n))),
    each: (ctx) => ctx.each(many, { concurrency: 5 }, (n) => buy(ctx, n)),
  })) {
    const stopped = { reason: { code: "budget" }, spentUsd: 0.09 };
    expect(await dogear.run(flow(run), { slug, budgetUsd: 0.1 }), slug).toMatchObject(stopped);
    expect(await dogear.run(flow(run), { slug }), slug).toMatchObject(stopped);
    expect(made.splice(0), slug).toHaveLength(6);
  }

  const exact = flow(async (ctx) => {
    await ctx.step("all of it", null, ({ charge }) => charge({ usd: 0.1 }));
    await ctx.step("free", null, ({ signal }) => made.push(signal && "free"));
    await ctx.step("more", null, (step) => pay(step, "more", 1));
  });
  expect((await dogear.run(exact, { budgetUsd: 0.1 })).reason.message).toMatch(/\$0.10 has been reached/);
  expect(made).toEqual(["free"]);
});

test("a step that goes on charging past the budget is stopped, and one whose last charge passes it is kept", async ({
  dogear,
}) => {
  for (const [slug, options] of [["plain"], ["understated", { maxUsd: 0.05 }]]) {
    const looping =
      (times) =>
      async ({ charge }) => {
        for (let n = 0; n < times; n++) await charge({ usd: 0.03 }).catch(() => {});
        return times;
      };
    const runOf = (times, rest) =>
      dogear.run(
        flow((ctx) => ctx.step("sdk", null, looping(times), options)),
        rest,
      );
    const stopped = { status: "waiting", reason: { code: "budget" }, spentUsd: 0.15 };
    expect(await runOf(120, { slug, budgetUsd: 0.1 })).toMatchObject(stopped);
    expect(await runOf(120, { slug })).toMatchObject(stopped);
    expect(await runOf(4, { slug: `${slug}-short`, budgetUsd: 0.1 })).toMatchObject({
      result: 4,
      spentUsd: 0.12,
    });
  }
});

test("steps run side by side at once if they cannot charge or nothing limits them, and otherwise once one was free", async ({
  dogear,
}) => {
  const meeting = (count, workOf) =>
    flow((ctx) => {
      const all = deferred();
      let come = 0;
      const meet = (n) => (n < count && ++come === count && all.resolve()) || (n < count && all.promise);
      return Promise.all(
        [2, 0, 1].map((n) =>
          ctx.step(
            `${n}`,
            null,
            workOf(() => meet(n)),
          ),
        ),
      );
    });
  const [cannot, can] = [
    (meet) =>
      ({ signal }) =>
        signal && meet(),
    (meet) => (step) => step && meet(),
  ];
  for (const [workflow, budgetUsd] of [
    [meeting(3, cannot), 1],
    [meeting(3, can), null],
    [meeting(2, can), 1],
  ])
    expect(await dogear.run(workflow, { budgetUsd, fresh: true })).toMatchObject({ status: "completed" });
});

test("a charge counts when its step throws, is killed, or goes on after its time is up", async ({
  rig,
  start,
}) => {
  const [charged, late] = [deferred(), deferred()];
  let killed = false;
  const run = await start(
    flow(async (ctx) => {
      const thrower = ({ charge }) => charge({ usd: 1 }).then(() => Promise.reject(new Error("No.")));
      await ctx.step("throws", null, thrower).catch(() => {});
      await ctx.step("killed", null, async ({ charge, signal }) => {
        await charge({ usd: 2 });
        if (killed) return;
        charged.resolve();
        await once(signal, "abort");
      });
      const slow = ({ charge }) => new Promise(() => late.resolve(charge));
      const code = await ctx.step("slow", null, slow, { timeoutMs: 1 }).catch(({ code }) => code);
      await (await late.promise)({ usd: 4 });
      return code;
    }),
  );
  await charged.promise;
  await run.crash();
  expect((await costOf(rig, run)).spentUsd).toBe(3);

  killed = true;
  await run.takeOver();
  expect(await workflowView(rig.db.prisma, run.ref)).toMatchObject({
    result: "step-timeout",
    cost: { spentUsd: 9, wastedUsd: 7, byModel: [{ model: "other", spentUsd: 9 }] },
  });
  expect((await monthSoFar(rig.db.prisma)).heldMicros).toBe(9_000_000);
});

test("work that outlasts a timeout or a pause keeps its maxUsd until it ends, and a wait for the budget says so", async ({
  rig,
  dogear,
}) => {
  const heldUsd = async () => (await monthSoFar(rig.db.prisma)).heldMicros / 1e6;
  const [began, over] = [deferred(), deferred()];
  let tries = 0;
  const deaf = async ({ charge }) => {
    if (++tries === 3) began.resolve();
    await over.promise;
    await charge({ usd: 3 });
  };
  const options = { maxUsd: 4, timeoutMs: 1, retry: { attempts: 5, baseMs: 0 } };
  const timed = flow((ctx) => ctx.step("slow", null, deaf, options));
  expect((await dogear.run(timed, { budgetUsd: 10 })).reason).toMatchObject({
    code: "budget",
    message: expect.stringContaining("$8.00 stays set aside for steps that were cut off"),
  });
  expect(tries).toBe(2);

  const pause = new AbortController();
  void began.promise.then(() => pause.abort());
  const untimed = flow((ctx) => ctx.step("slow", null, deaf, { maxUsd: 4 }));
  expect(await dogear.run(untimed, { slug: "paused", signal: pause.signal })).toMatchObject({
    status: "paused",
  });
  expect(await heldUsd()).toBe(12);

  over.resolve();
  await expect.poll(heldUsd, { interval: 10 }).toBe(9);
});

test("past the monthly ceiling, neither a resume nor a new run of a workflow that charges buys one more step", async ({
  rig,
  dogear,
}) => {
  const limit = (usd) => rig.db.prisma.teamSettings.updateMany({ data: { monthlyCeilingMicros: usd * 1e6 } });
  await limit(5);
  let calls = 0;
  const buying = flow(async (ctx) => {
    for (const n of [1, 2, 3])
      await ctx.step(`buy ${n}`, null, ({ charge }) => charge({ usd: ++calls && 3 }));
  });
  for (const slug of ["first", "first", "second", "third"])
    expect(await dogear.run(buying, { slug }), slug).toMatchObject({ reason: { code: "monthly-ceiling" } });
  expect(calls).toBe(2);
  const free = flow((ctx) => ctx.step("look", null, () => "seen"), "free");
  expect(await dogear.run(free)).toMatchObject({ result: "seen" });

  await limit(100);
  expect(await dogear.run(buying, { slug: "first" })).toMatchObject({ status: "completed", spentUsd: 9 });
});

test("what steps charged on the demo model still counts in a fork that goes on with a real one", async ({
  rig,
  dogear,
}) => {
  const buy = (ctx, key) => ctx.step(key, null, ({ charge }) => charge({ usd: 3 }), { maxUsd: 3 });
  const buying = flow(async (ctx) => {
    await buy(ctx, "first");
    await ctx.milestone("half");
    await buy(ctx, "second");
  });
  await dogear.run(buying, { model: "demo", budgetUsd: 5 });
  const ref = await requireWorkflow(rig.db.prisma, "test");
  const { number } = (await workflowCheckpoints(rig.db.prisma, ref)).find(({ label }) => label === "half");
  await forkWorkflow(rig.db, ref, PERSON, number, "fork");
  expect(await dogear.run(buying, { slug: "fork", model: "environment" })).toMatchObject({
    reason: { code: "budget" },
  });
});

test("tokens are priced by their model, an unknown price is never taken for free, and a bad charge fails", async ({
  rig,
  start,
  dogear,
}) => {
  const tokens = { input: 1_000_000, output: 100_000 };
  const using = (spend, options) =>
    flow(async (ctx) => {
      for (const key of ["first", "second"])
        await ctx.step(key, null, ({ charge }) => charge(spend), options);
    });
  const run = await start(using({ tokens }, { model: "openai:gpt-4o" }));
  await run.ended();
  expect(await costOf(rig, run)).toMatchObject({ spentUsd: 7, estimatedUsd: 0, tokens: { output: 200_000 } });

  const unknown = { model: "nobody:knows", tokens };
  const waits = { status: "waiting", reason: { code: "budget" }, spentUsd: null };
  expect(await dogear.run(using(unknown), { slug: "a", budgetUsd: 9 })).toMatchObject(waits);
  expect(await dogear.run(using(unknown), { slug: "a" })).toMatchObject(waits);
  expect(await dogear.run(using(unknown, { maxUsd: 5 }), { slug: "b", budgetUsd: 9 })).toMatchObject(waits);

  for (const [spend, options] of [[{ usd: -1 }], [{ tokens }], [{ usd: 1 }, { maxUSD: 1 }]]) {
    const { reason } = await dogear.run(using(spend, options), { slug: "bad", fresh: true });
    expect(reason.code).toBe("bad-argument");
  }
});

test("a step is tried as often as it may be, unless its error says not to, and each try is paid for", async ({
  dogear,
}) => {
  const tried = [];
  const failing = (ctx, key, error, succeedsAt) =>
    ctx
      .step(
        key,
        null,
        async ({ attempt, charge, signal }) => {
          tried.push(`${key} ${attempt}`);
          await charge({ usd: 1 });
          if (attempt === succeedsAt) return "done";
          throw error ?? (await once(signal, "abort"));
        },
        { retry: { attempts: 3, baseMs: 1 }, maxUsd: 1, ...(!error && { timeoutMs: 1 }) },
      )
      .catch(({ message }) => message);
  const report = await dogear.run(
    flow(async (ctx) => [
      await failing(ctx, "flaky", new Error("503"), 2),
      await failing(ctx, "down", new Error("503")),
      await failing(ctx, "refused", new NonRetryableError("400")),
      await failing(ctx, "hangs"),
    ]),
  );
  expect(report).toMatchObject({
    result: ["done", "503", "400", '"hangs" took longer than 1 ms.'],
    spentUsd: 9,
  });
  expect(tried.join()).toBe("flaky 1,flaky 2,down 1,down 2,down 3,refused 1,hangs 1,hangs 2,hangs 3");
});

test("a wait for a retry holds no worker, and neither it nor the count starts again after a crash", async ({
  rig,
  start,
}) => {
  const tried = [];
  const down = ({ attempt }) => Promise.reject(new Error(`Down at try ${tried.push(attempt) && attempt}.`));
  const retrying = (baseMs) =>
    flow((ctx) => ctx.step("call", null, down, { retry: { attempts: 3, baseMs } }));

  rig.crashAt("attempt-end:after-commit");
  const patient = await start(retrying(3_600_000));
  const parked = await patient.takeOver();
  expect(parked).toMatchObject({ status: "waiting", reasonCode: "sleeping", holder: null });
  const { entries } = await readTimeline(rig.db.prisma, patient.workspaceId);
  const [{ attempt }] = entries.filter(({ type }) => type === "attempt");
  expect(attempt).toMatchObject({ outcome: "retried", error: "Down at try 1." });
  expect(parked.wakeAt.getTime()).toBeGreaterThanOrEqual(attempt.retryAt.getTime() - 1);
  expect(tried.splice(0)).toEqual([1]);

  rig.crashAt("attempt-end:after-commit", { nth: 2 });
  const hasty = await start(retrying(1), { slug: "hasty" });
  expect(await hasty.takeOver()).toMatchObject({ status: "failed", reason: "Down at try 3." });
  await (await hasty.resume()).ended();
  expect(tried).toEqual([1, 2, 3, 1, 2, 3]);
});
