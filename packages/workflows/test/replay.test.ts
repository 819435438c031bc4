import { setImmediate } from "node:timers/promises";
import { deferred, listCheckpoints } from "@dogear/state";
import { expect } from "vitest";
import { defineAgent, defineWorkflow } from "../src/index.ts";
import { forkWorkflow } from "../src/runs/history.ts";
import { requireWorkflow } from "../src/runs/index.ts";
import { testWithDogear as test } from "./support.ts";

const flow = (run, name = "test") => defineWorkflow({ name, run });

test("a ctx call fails the run when a step makes it after an await, with no agents about", async ({
  dogear,
}) => {
  const deep = async (ctx, depth) =>
    depth === 0 ? ctx.receive("word") : await setImmediate().then(() => deep(ctx, depth - 1));
  const calls = [
    (ctx) => ctx.receive("word"),
    (ctx) => ctx.approval("ok", "May I?"),
    (ctx) => ctx.sleep("nap", 3_600_000),
    (ctx) => ctx.text("say", { prompt: "Hello." }),
    (ctx) => ctx.call("inner", (ctx) => deep(ctx, 30)),
    (ctx) => ctx.each([1], { concurrency: 2 }, () => deep(ctx, 1)),
    (ctx) => ctx.step("inner", null, () => {}),
    (ctx) => new Promise((done) => globalThis.setImmediate(() => done(ctx.receive("word")))),
  ];
  for (const call of calls) {
    const mistaken = flow((ctx) =>
      ctx.step("outer", null, async () => {
        await setImmediate();
        return call(ctx);
      }),
    );
    expect((await dogear.run(mistaken, { budgetUsd: 0 })).reason, String(call)).toMatchObject({
      code: "inside-step",
    });
  }
});

test("a wait beside a step, or in a run that a step started, is not inside it", async ({ dogear }) => {
  const slept = deferred();
  const inner = flow((ctx) => Promise.all([ctx.step("busy", null, () => slept.promise), nap(ctx)]), "inner");
  const nap = (ctx) => setImmediate().then(() => ctx.sleep("nap", 1).then(slept.resolve));
  const outer = flow((ctx) => ctx.step("run", null, async () => (await dogear.run(inner)).status));
  expect((await dogear.run(outer)).result).toBe("completed");
});

test("a step that calls ctx after the run has failed does not keep it from ending", async ({ dogear }) => {
  const late = (ctx) => async () => {
    await setImmediate();
    await ctx.step("inner", null, () => {});
  };
  const failing = flow((ctx) =>
    Promise.all([ctx.step("outer", null, late(ctx)), Promise.reject(new Error("No."))]),
  );
  expect((await dogear.run(failing)).reason.message).toBe("No.");
});

/** Steps that fail at their first try, all with the same words. */
function shaky() {
  const tried = [];
  const step = (ctx, key) =>
    ctx.step(key, null, () => {
      tried.push(key);
      if (tried.indexOf(key) === tried.length - 1) throw new Error("No luck.");
      return key;
    });
  return { tried, step };
}

test("a failure that was caught stays, through a resume and in a fork", async ({ rig, dogear }) => {
  const { tried, step } = shaky();
  const paths = [];
  const careful = flow(async (ctx) => {
    paths.push(await step(ctx, "card").catch(({ message }) => message));
    await ctx.milestone("Invoiced");
    await ctx.approval("ok", "Go on?");
  });
  await dogear.run(careful);
  await dogear.run(careful);
  const ref = await requireWorkflow(rig.db.prisma, "test");
  const { number } = (await listCheckpoints(rig.db.prisma, ref.id)).find(({ label }) => label === "Invoiced");
  await forkWorkflow(rig.db, ref, "a person", number, "fork");
  await dogear.run(careful, { slug: "fork" });

  expect(paths).toEqual(["No luck.", "No luck.", "No luck."]);
  expect(tried).toEqual(["card"]);
});

test("a resume tries again the failures that failed the run, and not one caught before them", async ({
  dogear,
}) => {
  const after = (throwing) => (ctx, step) =>
    step(ctx, "a").catch((error) =>
      ctx.step("tell", null, () => {}).then(() => Promise.reject(throwing(error))),
    );
  const ways = {
    uncaught: (ctx, step) => step(ctx, "a"),
    replaced: (ctx, step) => step(ctx, "a").catch(() => Promise.reject(new Error("Sorry."))),
    rethrown: after((error) => error),
    cause: after((cause) => new Error("Sorry.", { cause })),
    quoted: after(({ message }) => new Error(`Sorry: ${message}`)),
    each: (ctx, step) => ctx.each(["a", "b"], { concurrency: 1 }, (key) => step(ctx, key)),
    all: (ctx, step) => Promise.all([step(ctx, "a"), step(ctx, "b")]),
    agent: (ctx, step) => ctx.spawn("pat", defineAgent({ kind: "shaky", run: (ctx) => step(ctx, "a") })),
  };
  for (const [name, way] of Object.entries(ways)) {
    const { tried, step } = shaky();
    const failing = flow((ctx) => step(ctx, "caught").then(expect.unreachable, () => way(ctx, step)), name);
    expect((await dogear.run(failing)).status, name).toBe("failed");
    expect((await dogear.run(failing)).status, name).toBe("completed");
    expect(tried.lastIndexOf("caught"), name).toBe(0);
  }
});

test("a bug after a caught failure leaves it standing, and the run says so", async ({ dogear }) => {
  const { tried, step } = shaky();
  const code = (end) =>
    flow((ctx) =>
      step(ctx, "card")
        .catch(() => ctx.step("invoice", null, () => "invoice"))
        .then(end),
    );
  const { reason } = await dogear.run(code((paid) => paid.by.what));

  expect(reason.message).toContain('The code caught the failure of "card" and went on');
  expect((await dogear.run(code((paid) => paid))).result).toBe("invoice");
  expect(tried).toEqual(["card"]);
});

test("the transcript that is kept has only what the code that completed it sent", async ({ dogear }) => {
  const says = (ctx, word) =>
    ctx.spawn(word, defineAgent({ kind: "sayer", run: (ctx) => ctx.send("say", "workflow", word) }));
  await dogear.run(
    flow((ctx) =>
      says(ctx, "old")
        .then(() => says(ctx, "kept"))
        .then(() => ctx.approval("ok", "Go on?")),
    ),
  );
  await dogear.run(flow((ctx) => says(ctx, "kept")));

  expect(await dogear.conversation("test")).toMatchObject({
    agents: [{ id: "workflow" }, { id: "kept" }],
    messages: [{ body: "kept" }],
  });
});
