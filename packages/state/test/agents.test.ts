import { test } from "@dogear/testing/rig";
import { expect, vi } from "vitest";
import { z } from "zod";
import { Member } from "../src/engine/agents/member.ts";
import { deferred, defineWorkflow, readConversations } from "../src/index.ts";
import { agent, conversationOf } from "./agent-support.ts";
import { documentSpec, textOf, workflow } from "./support.ts";

test("an agent keeps its id, kind, parent, stack and variables across resumes", async ({ rig }) => {
  const selves = [];
  const grandchild = agent("clerk", async (ctx) => {
    selves.push(ctx.self);
    const mine = ctx.variables({ filed: [] });
    await ctx.call("file", (ctx) =>
      ctx.call("drawer 1/2", async (ctx) => {
        mine.filed.push(await ctx.step("paper", null, () => Math.random()));
        await ctx.approval("done", "May I go?");
      }),
    );
  });
  const child = agent("boss", (ctx) => ctx.call("hire", (ctx) => ctx.spawn("@a/b", grandchild, null)));
  const run = await rig.start(workflow((ctx) => ctx.spawn("head", child, null)));
  expect(await run.ended()).toMatchObject({ status: "waiting" });
  const first = await conversationOf(rig, run);

  for (let resumes = 0; resumes < 3; resumes++) await (await run.resume()).ended();

  const clerk = { id: "head/%40a%2Fb", kind: "clerk", parent: "head" };
  expect(selves).toEqual([clerk, clerk, clerk, clerk]);
  expect(await conversationOf(rig, run)).toEqual(first);
  expect(first.agents).toMatchObject([
    { id: "workflow", parent: null, activity: { type: "joining", agents: ["head"] } },
    { id: "head", kind: "boss", parent: "workflow", stack: [] },
    {
      ...clerk,
      stack: ["file", "drawer 1/2"],
      activity: { type: "asking", question: "May I go?" },
      variables: { filed: [expect.any(Number)] },
    },
  ]);
});

test("messages arrive once and in order, also when the sender awaits none of them", async ({ rig }) => {
  const numbers = Array.from({ length: 12 }, (_, index) => index + 1);
  let got = [];
  const sender = agent("sender", (ctx) =>
    Promise.all(
      numbers.map((n) => ctx.send(`${n}`, "workflow", { n, padding: "x".repeat(n % 2 ? 5000 : 0) })),
    ),
  );
  const flow = workflow(async (ctx) => {
    await ctx.spawn("sender", sender, null);
    got = [];
    for (const n of numbers) got.push((await ctx.receive(`${n}`)).body.n);
    got.push(await ctx.receive("extra", { timeoutMs: 0 }));
  });
  rig.crashAt("transaction:after-commit", { key: "@send:7" });
  rig.crashAt("step:after-commit", { key: "@receive:10" });
  const run = await rig.start(flow);
  await run.takeOver();

  expect(await run.takeOver()).toMatchObject({ status: "completed" });
  expect(got).toEqual([...numbers, undefined]);
});

test("who won a race is recorded, though a replay would have it go the other way", async ({ rig }) => {
  const orders = [];
  const heard = deferred();
  const racer = agent("racer", async (ctx, slow) => {
    if (slow) await ctx.step("dawdle", null, () => heard.promise);
    else await ctx.query(() => new Promise((resolve) => setImmediate(resolve)));
    await ctx.send("hello", "workflow", null);
  });
  const flow = workflow(async (ctx) => {
    // In a replay the slow one's step takes no time, and the other's query still does.
    await ctx.spawn("slow", racer, true);
    await ctx.spawn("quick", racer, false);
    const first = await ctx.receive("first");
    heard.resolve();
    orders.push([first.from, (await ctx.receive("second")).from]);
    await ctx.approval("end", "Done?");
  });
  const run = await rig.start(flow);
  await (await run.resume()).ended();

  expect(orders).toEqual([
    ["quick", "slow"],
    ["quick", "slow"],
  ]);
});

test("a receive from one sender leaves the others' messages for later", async ({ rig }) => {
  const got = [];
  const says = agent("sayer", (ctx, text) => ctx.send("say", "workflow", text));
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.join(await ctx.spawn("a", says, "from a"));
      const b = await ctx.spawn("b", says, "from b");
      got.push(await ctx.receive("b", { from: b }), await ctx.receive("any"));
    }),
  );
  await run.ended();
  expect(got).toEqual([
    { from: "b", body: "from b" },
    { from: "a", body: "from a" },
  ]);
});

test("a broadcast reaches each agent that was there, once, with a copy of its own", async ({ rig }) => {
  const listener = agent("listener", async (ctx) => {
    const { body } = await ctx.receive("news", { timeoutMs: 0 }).then((m) => m ?? ctx.receive("later"));
    body.seenBy.push(ctx.self.id);
    return [body.seenBy, await ctx.receive("more", { timeoutMs: 0 })];
  });
  const late = agent("late", (ctx) => ctx.receive("news", { timeoutMs: 0 }));
  let results = [];
  const flow = workflow(async (ctx) => {
    const agents = [await ctx.spawn("a", listener, null), await ctx.spawn("b", listener, null)];
    await ctx.broadcast("news", { seenBy: [] });
    agents.push(await ctx.spawn("c", late, null));
    results = await Promise.all(agents.map((each) => ctx.join(each)));
  });
  rig.crashAt("transaction:after-commit", { key: "@send:news" });

  expect(await (await rig.start(flow)).takeOver()).toMatchObject({ status: "completed" });
  expect(results).toEqual([[["a"], undefined], [["b"], undefined], undefined]);
});

test("a send whose commit's answer is lost is delivered once", async ({ rig }) => {
  let got = [];
  rig.disconnectAt("transaction:after-commit", { key: "@send:" });
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.send("note", "workflow", "once");
      got = [await ctx.receive("1"), await ctx.receive("2", { timeoutMs: 0 })];
    }),
  );
  await run.ended();
  expect(got).toEqual([{ from: "workflow", body: "once" }, undefined]);
});

test("calls nest to any depth, and a resume finds its place at the bottom", async ({ rig }) => {
  let worked = 0;
  const descend = (ctx, depth) =>
    depth === 400
      ? ctx.step("work", null, () => ++worked).then(() => ctx.approval("bottom", "Go up?"))
      : ctx.call(`level ${depth}`, (ctx) => descend(ctx, depth + 1));
  const run = await rig.start(workflow((ctx) => ctx.spawn("diver", agent("diver", descend), 0)));
  await (await run.resume()).ended();

  expect(worked).toBe(1);
  expect((await conversationOf(rig, run)).agents[1].stack).toHaveLength(400);
});

test("agents that wait for each other fail the run, with who waits for whom", async ({ rig }) => {
  const waits = agent("waiter", (ctx, from) => ctx.receive("word", { from }).catch(() => "swallowed"));
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.join(
        await ctx.spawn(
          "gone",
          agent("brief", async () => {}),
          null,
        ),
      );
      for (const [name, from] of Object.entries({ a: "b", b: "a", c: "gone", d: "nobody", e: undefined }))
        await ctx.spawn(name, waits, from);
    }),
  );
  expect(await run.ended()).toMatchObject({
    status: "failed",
    reasonCode: "deadlock",
    reason: expect.stringContaining(
      "workflow waits for a, b, c and 2 more to finish; a waits for a message from b; b waits for a message from a; " +
        "c waits for a message from gone, which has finished; d waits for a message from nobody, which was never spawned; " +
        "e waits for a message from anyone.",
    ),
  });
});

/** Resolves once the workflow waits for its message, and the room has had its turn to look for a deadlock. */
async function afterALook() {
  await expect.poll(() => vi.mocked(Member.prototype.need).mock.calls.length).toBeGreaterThan(0);
  await new Promise((resolve) => setImmediate(resolve));
}

test.for([
  ["a call", (ctx) => ctx.step("slow", null, afterALook), "completed"],
  ["code outside any step", afterALook, "completed"],
  ["a timer", (ctx) => ctx.sleep("nap", 3_600_000), "waiting"],
  ["a person", (ctx) => ctx.approval("ok", "May I?"), "waiting"],
])("waiting for an agent that waits for %s is no deadlock", async ([, pending, status], { rig }) => {
  vi.spyOn(Member.prototype, "need");
  const busy = agent("busy", (ctx) => pending(ctx).then(() => ctx.send("done", "workflow", null)));
  const run = await rig.start(
    workflow((ctx) => ctx.spawn("busy", busy, null).then(() => ctx.receive("done"))),
  );
  expect(await run.ended()).toMatchObject({ status });
});

function limited(limits, run) {
  return defineWorkflow({
    name: "test",
    input: z.unknown(),
    phases: [],
    limits,
    run: async (ctx) => void (await run(ctx)),
  });
}

test("an agent that is lost in its own code fails the run rather than hang it", async ({ rig }) => {
  const lost = agent("lost", () => new Promise(() => {}));
  const run = await rig.start(limited({ outsideStepMs: 10 }, (ctx) => ctx.spawn("lost", lost, null)));
  expect((await run.ended()).reason).toContain("lost waits for something outside any step");
});

test("a conversation with no end stops at its limit of turns, and goes on when that is raised", async ({
  rig,
}) => {
  const chatter = (ctx) =>
    (async () => {
      for (let turn = 1; turn <= 8; turn++) await ctx.send(`${turn}`, "workflow", turn).catch(() => {});
    })();
  const run = await rig.start(limited({ turns: 5 }, chatter));
  expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: "too-many-turns" });
  expect((await conversationOf(rig, run)).messages).toHaveLength(5);

  await run.resume({ workflow: limited({ turns: 8 }, chatter) });
  expect(await run.ended()).toMatchObject({ status: "completed" });
});

test("agents that spawn agents without end stop at the limit", async ({ rig }) => {
  const breeder = agent("breeder", (ctx) => ctx.spawn("next", breeder, null));
  const run = await rig.start(limited({ agents: 4 }, breeder.run));
  expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: "too-many-agents" });
  expect((await conversationOf(rig, run)).agents).toHaveLength(1 + 4);
});

test("an agent's failure fails the run in its name, and a resume tries only that step again", async ({
  rig,
}) => {
  const done = [];
  const shaky = agent("shaky", async (ctx) => {
    await ctx.step("first", null, () => done.push("first"));
    await ctx.step("second", null, () => {
      if (done.push("second") === 2) throw new Error("No luck.");
    });
    await ctx.send("done", "workflow", null);
  });
  const run = await rig.start(
    workflow((ctx) => ctx.spawn("pat", shaky, null).then(() => ctx.receive("done"))),
  );
  expect(await run.ended()).toMatchObject({ status: "failed", reason: "Agent pat failed: No luck." });
  expect((await conversationOf(rig, run)).agents[1].activity).toEqual({ type: "failed", error: "No luck." });

  expect(await (await run.resume()).ended()).toMatchObject({ status: "completed" });
  expect(done).toEqual(["first", "second", "second"]);
});

const idle = agent("idle", async () => {});

test.for([
  ["unknown-agent", (ctx) => ctx.send("hello", "nobody", null)],
  ["key-used-twice", (ctx) => ctx.send("a", "workflow", 1).then(() => ctx.send("a", "workflow", 2))],
  [
    "key-used-twice",
    (ctx) => Promise.all([1, 2].map((n) => ctx.call(`${n}`, (ctx) => ctx.spawn("twin", idle, n)))),
  ],
  ["key-used-twice", (ctx) => ctx.spawn("workflow", idle, null)],
  ["bad-duration", (ctx) => ctx.sleep("nap", Number.NaN)],
  [
    "unexpected-message",
    (ctx) => ctx.send("a", "workflow", 1).then(() => ctx.receive("a", { schema: z.string() })),
  ],
  ["inside-step", (ctx) => ctx.step("outer", null, () => ctx.receive("never"))],
  ["inside-step", (ctx) => ctx.step("outer", null, () => ctx.step("inner", null, () => {}))],
  [
    "inside-step",
    async (ctx) => {
      await ctx.spawn("idle", idle, null);
      await ctx.step("outer", null, () => Promise.resolve().then(() => ctx.receive("never")));
    },
  ],
])("a mistake in a workflow fails it with the code %s", async ([reasonCode, mistake], { rig }) => {
  expect(await (await rig.start(workflow(mistake))).ended()).toMatchObject({ status: "failed", reasonCode });
});

test("each document has its own conversation, and one that is stuck fails only its document", async ({
  rig,
}) => {
  const [good, stuck] = [1, 2].map((n) => documentSpec({ label: `Lesson ${n}`, path: `${n}.md` }));
  const author = agent(
    "author",
    async (ctx, speaks) => void (speaks && (await ctx.send("text", "workflow", "Words."))),
  );
  const run = await rig.start(
    workflow((ctx) =>
      ctx.each([stuck, good], { concurrency: 1 }, (spec) =>
        ctx.document(spec, async (ctx) => {
          await ctx.spawn("author", author, spec === good);
          return { text: (await ctx.receive("text", { from: "author" })).body, author: "a-model" };
        }),
      ),
    ),
  );

  expect((await run.ended()).reason).toMatch(/^Lesson 2 failed: No agent can go on/);
  expect(await textOf(rig, good)).toBe("Words.");
  const rooms = await readConversations(rig.db.prisma, run.id, `/document:${good.id}@`);
  expect(rooms).toMatchObject([
    { room: `/document:${good.id}@0`, messages: [{ from: "author", body: "Words." }] },
  ]);
});

test.for([
  ["a branch", (ctx, fail) => fail(ctx)],
  ["an agent", (ctx, fail) => ctx.spawn("bad", agent("bad", fail), null)],
])("once %s has failed, the step in flight finishes and no other begins", async ([, begin], { rig }) => {
  const [begun, failed] = [deferred(), deferred()];
  const done = [];
  const fail = () => begun.promise.then(() => Promise.reject(new Error("No."))).finally(failed.resolve);
  async function loop(ctx) {
    for (const key of ["in flight", "next"]) {
      await ctx.step(key, null, async () => {
        begun.resolve();
        await failed.promise;
        // So that this step's commit queues behind the note of an agent's failure.
        await new Promise((resolve) => setImmediate(resolve));
        done.push(key);
      });
    }
  }
  const run = await rig.start(workflow((ctx) => Promise.all([loop(ctx), begin(ctx, fail)])));

  expect(await run.ended()).toMatchObject({ status: "failed" });
  expect(done).toEqual(["in flight"]);
});

test.for([
  ["all were sent", "run-end:before-commit", ""],
  ["the first branch had yet to send", "transaction:before-commit", "@send:a"],
])(
  "what an agent's branches sent side by side is received in the same order in a replay, if %s",
  async ([, point, key], { rig }) => {
    const heard = { a: deferred(), b: deferred(), c: deferred() };
    const after = { a: heard.b.promise, b: heard.c.promise };
    const passes = [];
    const fan = agent("fan", (ctx) =>
      ctx.each(["a", "b", "c"], { concurrency: 3 }, async (name) => {
        await ctx.step(name, null, () => after[name]);
        await ctx.send(name, "workflow", name);
      }),
    );
    const flow = workflow(async (ctx) => {
      const got = [];
      passes.push(got);
      await ctx.spawn("fan", fan, null);
      for (const turn of ["1", "2", "3"]) {
        const { body } = await ctx.receive(turn);
        got.push(body);
        heard[body].resolve();
      }
    });
    rig.crashAt(point, { key });

    expect(await (await rig.start(flow)).takeOver()).toMatchObject({ status: "completed" });
    expect(passes[1]).toEqual(["c", "b", "a"]);
  },
);
