import { test } from "@dogear/testing/rig";
import fc from "fast-check";
import { expect } from "vitest";
import { ConversationReader, countWork, countWorkAt, listCheckpoints } from "../src/index.ts";
import { applyChanges, changesBetween, snapshotOf } from "../src/services/conversations/variables.ts";
import { agent, conversationOf } from "./agent-support.ts";
import { stepKeysOf, workflow } from "./support.ts";

/** Runs `before` until it has finished and is waiting, then resumes it as `after`. */
async function change(rig, before, after) {
  const waiting = (code) => workflow((ctx) => code(ctx).then(() => ctx.approval("end", "Done?")));
  const run = await rig.start(waiting(before));
  await run.resume({ workflow: waiting(after) });
  expect(await run.ended()).toMatchObject({ status: "waiting", reason: "Done?" });
  return run;
}

test("steps that are added, reordered, renamed or given a version keep to their own outputs", async ({
  rig,
}) => {
  const done = [];
  const got = [];
  const code = (edition, steps) => async (ctx) => {
    got.length = 0;
    for (const [key, version] of steps)
      got.push(await ctx.step(key, null, () => done.push(key) && `${key} ${edition}`, { version }));
  };
  await change(
    rig,
    code("old", [["a"], ["b"], ["c"], ["d"]]),
    code("new", [["added"], ["b"], ["a"], ["see"], ["d", 2]]),
  );

  expect(got).toEqual(["added new", "b old", "a old", "see new", "d new"]);
  expect(done.slice(4)).toEqual(["added", "see", "d"]);
});

test("a new version of a call or an agent redoes the steps inside it, and no others", async ({ rig }) => {
  const done = [];
  const work = (ctx, name) => ctx.step("work", null, () => done.push(name));
  const code = (version) => async (ctx) => {
    await work(ctx, "outside");
    await ctx.call("inner", (ctx) => work(ctx, "call"), { version });
    await ctx.join(await ctx.spawn("changed", { ...agent("worker", work), version }, "agent"));
    await ctx.join(await ctx.spawn("same", agent("worker", work), "other agent"));
  };
  await change(rig, code(1), code(2));
  expect(done).toEqual(["outside", "call", "agent", "other agent", "call", "agent"]);
});

test.for([
  ["a receive is renamed", "a b c", "1 two 3", "a b c"],
  ["every receive is renamed", "a b c", "x y z", "a b c"],
  ["a receive is added in front", "a b c d", "0 1 2 3", "a b c d"],
  ["a receive is taken away", "a b c", "2 3", "a b"],
  ["the receives change places", "a b c", "3 1 2", "a b c"],
  ["a send is renamed", "a b2=b c", "1 2 3", "a b c"],
  ["a send says something else", "a b=other c", "1 2 3", "a other c"],
  ["a send is added in front", "new a b c", "1 2 3", "new a b"],
  ["a send is taken away", "a c", "1 2", "a c"],
  ["sends that were received change places", "c a b", "1 2 3", "a b c"],
])(
  "when %s, what today's code sends arrives once and in order",
  async ([, sends, receives, expected], { rig }) => {
    const got = [];
    const code = (sending, receiving) => async (ctx) => {
      got.length = 0;
      const sender = agent("sender", async (ctx) => {
        for (const [key, body = key] of sending.split(" ").map((each) => each.split("=")))
          await ctx.send(key, "workflow", body);
      });
      await ctx.spawn("sender", sender, null);
      for (const key of receiving.split(" ")) got.push((await ctx.receive(key)).body);
    };
    const run = await change(rig, code("a b c", "1 2 3"), code(sends, receives));
    expect(got.join(" ")).toBe(expected);

    await (await run.resume()).ended();
    expect(got.join(" ")).toBe(expected);
  },
);

test("a variable that the new code lacks is no longer shown", async ({ rig }) => {
  const code = (variables) => async (ctx) => {
    ctx.variables(variables);
    await ctx.step("work", variables, () => {});
  };
  const run = await change(rig, code({ old: 1, kept: [1] }), code({ kept: [1, 2] }));
  expect((await conversationOf(rig, run)).agents[0].variables).toEqual({ kept: [1, 2] });
});

test("any series of variables can be read back from its changes", () => {
  const variables = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.jsonValue({ stringUnit: "binary" }));
  fc.assert(
    fc.property(fc.array(variables), (series) => {
      const read = new Map();
      for (const each of series) {
        applyChanges(read, JSON.parse(JSON.stringify(changesBetween(read, snapshotOf([each])))));
        expect(read).toEqual(snapshotOf([each]));
      }
    }),
  );
});

test("a variable that changes in several places at each turn costs those places, and not what lies between", () => {
  const state = { turn: 0, said: [], last: "", heard: [] };
  const read = new Map();
  let stored = 0;
  for (const line of fc.sample(fc.string({ minLength: 100, maxLength: 100 }), { numRuns: 200, seed: 1 })) {
    state.turn++;
    state.said.push(line);
    state.last = line.slice(0, 10);
    state.heard.unshift(line.toUpperCase());
    const changes = changesBetween(read, snapshotOf([{ state }]));
    stored += JSON.stringify(changes).length;
    applyChanges(read, changes);
    expect(read.get("state")).toBe(JSON.stringify(state));
  }
  expect(stored).toBeLessThan(3 * JSON.stringify(state).length);
});

test.for([
  ["taken away", ["a c"]],
  ["added in front", ["new a b c"]],
  ["renamed", ["a b2 c"]],
  ["reworded", ["a b=other c"]],
  ["reworded, and put back", ["a b=other c", "a b c"]],
  ["all taken away, and put back", ["", "a b c", "b"]],
])("after sends are %s, people see the conversation that today's code has", async ([, editions], { rig }) => {
  const partsOf = (sends) => (sends.match(/\S+/g) ?? []).map((each) => each.split("="));
  const code = (sends) =>
    workflow(async (ctx) => {
      const sender = agent("sender", async (ctx) => {
        for (const [key, body = key] of partsOf(sends)) await ctx.send(key, "workflow", body);
      });
      if (sends) await ctx.spawn("sender", sender, null);
      await ctx.approval("end", "Done?");
    });
  const run = await rig.start(code("a b c"));
  await run.ended();
  const live = new ConversationReader(run.id);

  for (const sends of editions) {
    await (await run.resume({ workflow: code(sends) })).ended();
    const said = partsOf(sends).map((parts) => parts.at(-1));
    const { agents, messages } = await live.catchUp(rig.db.prisma);
    expect(messages.map(({ body }) => body)).toEqual(said);
    expect(agents.map(({ id }) => id)).toEqual(sends ? ["workflow", "sender"] : ["workflow"]);
    const last = (await listCheckpoints(rig.db.prisma, run.workspaceId)).at(-1);
    expect((await countWork(rig.db.prisma, run.id)).turns).toBe(said.length);
    expect((await countWorkAt(rig.db.prisma, [last])).get(last.number).turns).toBe(said.length);
  }

  const keys = await stepKeysOf(rig, run);
  await (await run.resume()).ended();
  expect(await stepKeysOf(rig, run)).toEqual(keys);
});
