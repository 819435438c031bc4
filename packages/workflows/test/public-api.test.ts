import { once } from "node:events";
import { expect, vi } from "vitest";
import { defineAgent, defineWorkflow, openDogear, z } from "../src/index.ts";
import { testWithDogear as test } from "./support.ts";

function doubler() {
  const done = [];
  const workflow = defineWorkflow({
    name: "double",
    input: z.object({ n: z.number().default(1) }),
    run: (ctx, { n }) => ctx.step("double", n, () => done.push(n) && n * 2),
  });
  return { done, workflow };
}

test("the same input gives back the result, another starts a run, and fresh does it again", async ({
  dogear,
}) => {
  const { done, workflow } = doubler();
  const results = [];
  for (const options of [{}, {}, { input: { n: 4 } }, {}, { fresh: true }, { slug: "other" }])
    results.push((await dogear.run(workflow, options)).result);

  expect(results).toEqual([2, 2, 8, 8, 8, 2]);
  expect(done).toEqual([1, 4, 4, 1]);
});

test("a bad input, slug, budget or definition is refused, and leaves nothing behind", async ({
  rig,
  dogear,
}) => {
  const { workflow } = doubler();
  await rig.db.prisma.workspace.create({ data: { slug: "bread", kind: "course", title: "Bread" } });
  const codeOf = (options) => dogear.run(workflow, options).catch(({ code }) => code);

  expect(await codeOf({ input: { n: "four" } })).toBe("bad-workflow-input");
  expect(await codeOf({ slug: "../Up" })).toBe("bad-slug");
  expect(await codeOf({ slug: "bread" })).toBe("slug-taken");
  expect(await codeOf({ budgetUsd: -1 })).toBe("bad-budget");
  expect(await codeOf({ budgetUSD: 2 })).toBe("unknown-option");
  await expect(dogear.status("double")).rejects.toMatchObject({ code: "run-not-found" });
  expect(() => defineWorkflow({ ...workflow, name: "course" })).toThrow(/Dogear's own/);
  expect(() => defineWorkflow({ ...workflow, limits: { turn: 5 } })).toThrow(/turn/);
});

test("a signal pauses a run, which then refuses another input and continues with its own", async ({
  dogear,
}) => {
  const stop = new AbortController();
  const workflow = defineWorkflow({
    name: "slow",
    input: z.string(),
    run: (ctx, word) =>
      ctx.step("wait", null, async ({ signal }) => {
        if (stop.signal.aborted) return word;
        stop.abort();
        await once(signal, "abort");
        throw signal.reason;
      }),
  });
  expect(await dogear.run(workflow, { input: "one", signal: stop.signal })).toMatchObject({
    status: "paused",
  });
  await expect(dogear.run(workflow, { input: "two" })).rejects.toMatchObject({ code: "input-changed" });
  expect(await dogear.run(workflow)).toMatchObject({ status: "completed", result: "one" });
});

test("a run here is seen through a sleep that parks it", async ({ dogear }) => {
  const workflow = defineWorkflow({ name: "nap", run: (ctx) => ctx.sleep("nap", 1300).then(() => "awake") });
  expect(await dogear.run(workflow)).toMatchObject({ status: "completed", result: "awake" });
});

test("a worker runs what is queued, waits at the budget and for a person, and pays once", async ({
  dogear,
  provider,
}) => {
  provider.script(() => ({ text: 'Here you are: {"value": ["rye", "spelt"]}' }));
  const workflow = defineWorkflow({
    name: "flours",
    async run(ctx) {
      const flours = await ctx.value("list", { prompt: "Name two flours.", schema: z.array(z.string()) });
      return { flours, ...(await ctx.approval("ok", "These?")) };
    },
  });
  const slug = await dogear.start(workflow, { budgetUsd: 0.0001 });
  await expect(dogear.start(workflow)).rejects.toMatchObject({ code: "already-running" });
  await dogear.startWorker([workflow]);
  expect(await dogear.settled(slug)).toMatchObject({
    status: "waiting",
    reason: { code: "budget" },
    spentUsd: 0,
  });

  await dogear.resume(slug, { budgetUsd: 1 });
  const { questions } = await dogear.settled(slug);
  await dogear.answer(slug, questions[0].id, { approved: true, comment: "Fine." });

  const { result, spentUsd } = await dogear.settled(slug);
  expect(result).toEqual({ flours: ["rye", "spelt"], approved: true, comment: "Fine.", by: "a program" });
  expect(spentUsd).toBeGreaterThan(0);
  expect(provider.requests).toHaveLength(1);
});

test("the demo never takes over a run that a real model began", async ({ rig, provider, dogear }) => {
  const workflow = defineWorkflow({
    name: "ask",
    run: (ctx) => ctx.approval("ok", "Go?").then(() => ctx.text("say", { prompt: "Hello." })),
  });
  const { questions } = await dogear.run(workflow);
  await dogear.answer("ask", questions[0].id, { approved: true });
  vi.stubEnv("DOGEAR_MODEL", "demo");
  const demo = await openDogear({ databaseUrl: rig.db.url });

  expect((await demo.run(workflow).finally(demo.close)).result).toBe(provider.answerFor("Hello."));
  expect(provider.requests).toHaveLength(1);
});

test("a call that its types would have refused, or a value that JSON cannot hold, fails the run by name", async ({
  dogear,
}) => {
  const circle = {};
  circle.self = circle;
  const mistakes = [
    [(ctx) => ctx.step("go", () => 1), 'ctx.step("go") cannot use its work.'],
    [(ctx) => ctx.approval("ok", "Publish?", { title: "Rye" }), 'ctx.approval("ok") cannot use its details.'],
    [(ctx) => ctx.spawn("a", { run: async () => {} }), 'ctx.spawn("a") cannot use its agent.kind.'],
    [(ctx) => ctx.step("count", null, () => 1n), 'The result of "count" cannot be saved as JSON.'],
    [
      (ctx) => ctx.step("walk", circle, () => 1),
      'The input of "walk" cannot be saved as JSON. It contains itself.',
    ],
    [(ctx) => ctx.send("say", "workflow", 1n), 'The message "say" cannot be saved as JSON.'],
    [async () => circle, "What the workflow returned cannot be saved as JSON."],
  ];
  for (const [run, message] of mistakes)
    expect((await dogear.run(defineWorkflow({ name: "mistaken", run }))).reason.message).toContain(message);

  const mended = defineWorkflow({
    name: "mistaken",
    async run(ctx) {
      const agent = await ctx.spawn("a", defineAgent({ kind: "quiet", run: async () => "done" }));
      return ctx.each([agent], { concurrency: Number.POSITIVE_INFINITY }, (each) => ctx.join(each));
    },
  });
  expect(await dogear.run(mended)).toMatchObject({ status: "completed", result: ["done"] });
});
