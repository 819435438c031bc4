import { randomBytes } from "node:crypto";
import { deferred } from "@dogear/state";
import { startFakeProvider } from "@dogear/testing/fake-provider";
import { inspectCall, inspectPlainStep, readRunTimeline } from "@dogear/workspaces";
import { expect, onTestFinished } from "vitest";
import { defineTool, z } from "../src/index.ts";
import { workflowKind } from "../src/runs/index.ts";
import {
  answerAll,
  billedUsd,
  envOf,
  flow,
  growthOf,
  inOrder,
  resultsIn,
  takeTurns,
  turnOf,
  user,
  viewOf,
} from "./chat-support.ts";
import { test } from "./support.ts";

const add = (a, b, rest = {}) => ({ name: "add", arguments: { a, b }, ...rest });

function calculator(options = {}, request = {}) {
  const ran = [];
  const tool = defineTool({
    description: "Adds.",
    input: z.object({ a: z.number(), b: z.number() }),
    run: ({ a, b }) => ran.push([a, b]) && { sum: a + b },
    ...options,
  });
  const ask = (ctx) =>
    ctx.chat("sums", { system: "Be exact.", messages: [user("Add up.")], tools: { add: tool }, ...request });
  return { ran, ask, workflow: flow(ask) };
}

test.for([
  ["Anthropic's protocol", "anthropic", {}, [undefined]],
  ["Chat Completions", "openai", {}, [undefined, "interleaved", "repeating", "one-index", "gemini"]],
  ["the Responses API", "openai", { onlyResponses: true }, [undefined]],
])(
  "over %s, sound calls run once, the model hears of the others, and its reasoning goes back",
  async ([, protocol, options, styles], { rig, start }) => {
    const provider = await startFakeProvider(options);
    onTestFinished(() => provider.close());
    for (const callStyle of styles) {
      provider.reset();
      const reasoning = callStyle === "gemini" ? undefined : { tokens: 30 };
      takeTurns(
        provider,
        {
          callStyle,
          reasoning,
          text: "Let me see.",
          toolCalls: [add(1, 2, { id: "same" }), add(3, 4, { id: "same" }), add(1, 2, { id: null })],
        },
        {
          callStyle,
          toolCalls: [
            add(5, 6, { id: "same" }),
            { name: "add", arguments: '{"a": 1, "b' },
            { name: "functions.constructor", arguments: {} },
            add("one", 2),
            { name: "add" },
          ],
        },
        { text: "It is 21." },
      );
      const { ran, workflow } = calculator();
      const run = await start(workflow, { slug: callStyle ?? "usual" }, envOf(provider, protocol));
      expect(await run.ended(), callStyle).toMatchObject({ status: "completed" });

      expect(ran.sort()).toEqual([
        [1, 2],
        [1, 2],
        [3, 4],
        [5, 6],
      ]);
      const last = provider.requests.at(-1);
      expect(resultsIn(last)).toEqual([
        ...[3, 7, 3, 11].map((sum) => `{"sum":${sum}}`),
        'The arguments are not a JSON object: {"a": 1, "b',
        'There is no tool named "functions.constructor". The tools are: add.',
        expect.stringMatching(/do not fit.*expected number, received string/s),
        expect.stringMatching(/do not fit.*received undefined/s),
      ]);
      expect(last).toMatchObject({ system: "Be exact.", tools: ["add"] });
      expect(last.messages[1]).toMatchObject({
        content: "Let me see.",
        reasoning: expect.stringMatching(/./),
      });
      expect(provider.requests.filter(({ status }) => status !== 404).map(({ status }) => status)).toEqual([
        200, 200, 200,
      ]);
      const { result, cost } = await viewOf(rig, run);
      expect(result).toMatchObject({ text: "It is 21.", turns: 3 });
      expect(cost.spentUsd).toBeCloseTo(billedUsd(provider), 5);
    }
  },
);

test("calls of a tool that charges, made in one turn, keep to the budget with no maxUsd", async ({
  rig,
  provider,
  start,
}) => {
  takeTurns(provider, { toolCalls: [1, 2, 3, 4, 5, 6].map((n) => ({ name: "buy", arguments: { n } })) });
  const run = (_, { charge }) => charge({ usd: 3 });
  const tools = { buy: { description: "Buys.", input: z.object({ n: z.number() }), run } };
  const chatting = await start(
    flow((ctx) => ctx.chat("c", { messages: [user("Buy.")], tools })),
    { budgetUsd: 10 },
  );
  expect(await chatting.ended()).toMatchObject({ reasonCode: "budget" });
  expect(await (await chatting.resume()).ended()).toMatchObject({ reasonCode: "budget" });
  expect((await viewOf(rig, chatting)).cost.spentUsd).toBeCloseTo(9, 1);
});

test("no call of a turn that is cut off or breaks is run, and the caller follows each attempt as it streams", async ({
  provider,
  start,
}) => {
  for (const protocol of ["anthropic", "openai"]) {
    provider.reset();
    const [heard, firstWords] = [[], deferred()];
    const onText = (text, { turn, attempt }) => firstWords.resolve(heard.push(`${turn}.${attempt} ${text}`));
    inOrder(
      provider,
      { toolCalls: [add(9, 9), { name: "add", arguments: { a: 1, b: 2, note: "long ".repeat(100) } }] },
      { text: "Well", toolCalls: [add(8, 8)], end: "no-stop" },
      { toolCalls: [add(1, 2)] },
      { chunks: ["It is", " 3."], hold: { after: 5, until: firstWords.promise } },
    );
    const { ran, workflow } = calculator({}, { maxTokens: 50, onText });
    const run = await start(workflow, { slug: protocol }, envOf(provider, protocol));
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(ran).toEqual([[1, 2]]);
    expect(heard).toEqual(["1.2 Well", "2.1 It is", "2.1  3."]);
    expect(provider.requests.map(({ maxTokens }) => maxTokens)).toEqual([50, 100, 100, 50]);
  }
});

test("a turn that a kill interrupts is asked for again, and new instructions repeat no call", async ({
  provider,
  start,
}) => {
  const firstWords = deferred();
  const call = { toolCalls: [add(1, 2)] };
  inOrder(provider, call, { text: "It is", end: "silence" }, call, { text: "Three." });
  const before = calculator({}, { onText: firstWords.resolve });
  const run = await start(before.workflow);
  await firstWords.promise;
  await run.crash();

  const after = calculator({}, { system: "Use words." });
  expect(await (await start(after.workflow)).ended()).toMatchObject({ status: "completed" });
  expect([before.ran, after.ran]).toEqual([[[1, 2]], []]);
  expect(provider.requests.map(resultsIn)).toEqual([[], ['{"sum":3}'], [], ['{"sum":3}']]);
});

test("a call waits for its approval with no process, a declined one never runs, and the timeline has it all", async ({
  rig,
  provider,
  start,
}) => {
  await rig.keepRecoveryState();
  takeTurns(provider, { toolCalls: [add(1, 1), add(100, 1), add(200, 1)] }, { text: "Done." });
  let limit = 10;
  const { ran, workflow } = calculator({ approval: ({ a }) => a > limit && `Add ${a}?` });
  const run = await start(workflow);
  expect(await run.ended()).toMatchObject({ status: "waiting", holder: null });
  expect(ran).toEqual([[1, 1]]);

  limit = 1000;
  const asked = await answerAll(rig, run, ({ question }) => ({
    approved: question === "Add 100?",
    comment: "Too much.",
  }));
  expect(asked.map(({ details }) => JSON.parse(details).a).sort()).toEqual([100, 200]);
  expect(await run.takeOver()).toMatchObject({ status: "completed" });
  expect(ran).toEqual([
    [1, 1],
    [100, 1],
  ]);
  expect(provider.requests.map(resultsIn)).toEqual([
    [],
    ['{"sum":2}', '{"sum":101}', "A person declined this call, and said: Too much."],
  ]);

  const { entries } = await readRunTimeline(rig.db, workflowKind, run.ref, undefined);
  const turn = entries.find(({ type, label }) => type === "attempt" && label === "turn 1");
  expect(await inspectCall(rig.db, workflowKind, run.ref, turn.position)).toMatchObject({
    prompt: { text: "User: Add up." },
    output: { text: 'add({"a":1,"b":1})\nadd({"a":100,"b":1})\nadd({"a":200,"b":1})' },
  });
  const call = entries.find(({ label }) => /^add #\w{6}$/.test(label));
  const { text } = await inspectPlainStep(rig.db, workflowKind, run.ref, call.position);
  expect(JSON.parse(text)).toEqual({ input: { a: 1, b: 1 }, output: { sum: 2 } });
});

test("what came of a call stands, however the tool's schema and approval are changed, and if it is removed", async ({
  rig,
  provider,
  start,
}) => {
  takeTurns(provider, { toolCalls: [add(1, 1), add("2", 2), add(30, 3)] }, { text: "Done." });
  const waiting = ({ ask }) => flow((ctx) => ask(ctx).then(() => ctx.event("wait", "never")));
  const first = calculator({ approval: ({ a }) => a > 10 });
  const run = await start(waiting(first));
  await run.ended();
  await answerAll(rig, run, () => ({ approved: false }));
  await run.takeOver();
  expect(first.ran).toEqual([[1, 1]]);

  for (const changed of [
    calculator({ input: z.object({ a: z.coerce.number(), b: z.number() }) }),
    calculator({ input: z.object({ c: z.number() }) }),
    calculator({ approval: "Really?" }),
    calculator({}, { tools: {} }),
  ]) {
    expect(await (await start(waiting(changed))).ended()).toMatchObject({ reasonCode: "event" });
    expect([changed.ran, provider.requests.length]).toEqual([[], 2]);
  }
});

test("a tool's error is told to the model or fails the run, and every try of one call has one idempotency key", async ({
  provider,
  start,
}) => {
  takeTurns(provider, { toolCalls: [add(1, 2), add(1, 2)] }, { text: "Sorry." });
  const keys = [];
  const failing = (_, { idempotencyKey }) => Promise.reject(new Error(keys.push(idempotencyKey) && "503"));
  const told = await start(calculator({ run: failing, retry: { attempts: 2, baseMs: 0 } }).workflow, {
    slug: "told",
  });
  expect(await told.ended()).toMatchObject({ status: "completed" });
  expect(resultsIn(provider.requests.at(-1))).toEqual(
    Array(2).fill(expect.stringMatching(/^The tool failed: 503/)),
  );
  expect([keys.length, new Set(keys).size]).toEqual([4, 2]);

  takeTurns(provider, { toolCalls: [add(1, 2)] }, { text: "Done." });
  const strict = await start(calculator({ run: failing, onError: "fail" }).workflow, { slug: "strict" });
  expect(await strict.ended()).toMatchObject({ status: "failed", reason: "503" });
  const mended = calculator({ run: (_, { idempotencyKey }) => void keys.push(idempotencyKey) });
  expect(await (await start(mended.workflow, { slug: "strict" })).ended()).toMatchObject({
    status: "completed",
  });
  expect([keys.length, new Set(keys).size]).toEqual([6, 3]);

  const unsaved = await start(calculator({ run: () => 1n }).workflow, { slug: "unsaved" });
  expect(await unsaved.ended()).toMatchObject({ status: "failed", reasonCode: "not-json" });
});

test("a model that never stops is held by maxTurns and by the budget, and raising either repeats nothing", async ({
  rig,
  provider,
  start,
}) => {
  provider.script((request) => ({ reasoning: { tokens: 250 }, toolCalls: [add(turnOf(request), 0)] }));
  const sums = [];
  const endless = (maxTurns) =>
    calculator({ run: ({ a }) => sums.push(a) }, { maxTurns, maxTokens: 300 }).workflow;
  expect(await (await start(endless(2))).ended()).toMatchObject({
    status: "failed",
    reasonCode: "too-many-turns",
  });
  expect(sums).toEqual([0]);

  const run = await start(endless(100), { budgetUsd: 0.1 });
  expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "budget" });
  expect(billedUsd(provider)).toBeLessThanOrEqual(0.1);
  expect(billedUsd(provider)).toBeGreaterThan(0.02);
  expect(provider.requests.map(turnOf)).toEqual(sums);
  expect(sums).toEqual([...sums.keys()]);
  const over = await rig.db.pool.query("SELECT FROM attempt WHERE cost_micros > reserved_micros");
  expect(over.rowCount).toBe(0);
});

test("a chat can go on with another model, which gets none of the first one's reasoning, and the demo stays the demo", async ({
  rig,
  provider,
  start,
}) => {
  const refusal = { status: 400, message: "Invalid `signature` in `thinking` block." };
  inOrder(
    provider,
    { reasoning: { tokens: 20 }, toolCalls: [add(1, 2)] },
    { httpError: refusal },
    { text: "Three." },
    { text: "Trois." },
  );
  const workflow = flow(async (ctx) => {
    const { messages } = await calculator().ask(ctx);
    const more = [...messages, user("In French? \ud83d")];
    return (await ctx.chat("french", { messages: more, model: "openai:gpt-4.1" })).text;
  });
  const env = { ...provider.env("openai"), ...envOf(provider, "anthropic") };
  const run = await start(workflow, {}, env);
  await run.ended();
  expect(provider.requests.map(({ model, messages }) => [model, Boolean(messages[1]?.reasoning)])).toEqual([
    ["claude-sonnet-4-6", false],
    ["claude-sonnet-4-6", true],
    ["claude-sonnet-4-6", false],
    ["gpt-4.1", false],
  ]);
  expect(provider.requests.at(-1).messages.at(-1).content).toBe("In French? \ufffd");
  expect(await viewOf(rig, run)).toMatchObject({
    result: "Trois.",
    cost: { spentUsd: expect.closeTo(billedUsd(provider), 5) },
  });

  const demo = await start(
    workflow,
    { slug: "demo" },
    { ...env, DOGEAR_MODEL: "demo", DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" },
  );
  await demo.ended();
  expect((await viewOf(rig, demo)).result).toMatch(/Simulated/);
  expect(provider.requests).toHaveLength(4);
});

test("a chat that cannot be held is refused, with the reason, before any model is asked", async ({
  rig,
  provider,
  start,
}) => {
  const dangling = { role: "assistant", content: "", toolCalls: [{ id: "1", name: "add", arguments: "{}" }] };
  const mistakes = [
    [{}, { messages: [] }, /last/],
    [{}, { messages: [{ role: "system", content: "Hi" }, user("Hi")] }, /as `system`/],
    [{}, { messages: [user("Hi"), dangling, user("Hi")] }, /followed by its one result/],
    [{}, { model: "gpt-4.1" }, /no real model named "gpt-4.1"/],
    [{ needsApproval: true }, {}, /tools.add.*needsApproval/],
    [{ input: z.string() }, {}, /schema of an object/],
    [{ run: undefined }, {}, /either `run` or `workflow`/],
  ];
  const run = await start(
    flow((ctx) =>
      Promise.all(
        mistakes.map(([options, request], index) =>
          ctx.call(`${index}`, calculator(options, request).ask).catch(({ message }) => message),
        ),
      ),
    ),
  );
  await run.ended();
  expect((await viewOf(rig, run)).result).toEqual(mistakes.map(([, , why]) => expect.stringMatching(why)));
  expect(provider.requests).toEqual([]);
});

test("a conversation takes storage linear in its text, within a chat and from one to the next", async ({
  rig,
  start,
}) => {
  await rig.keepRecoveryState();
  // Random, so that compression hides nothing.
  const noise = () => randomBytes(600).toString("base64");
  const tools = { more: defineTool({ description: "", input: z.object({}), run: noise }) };
  const simulate = ({ length }) =>
    length % 12 === 11 ? noise() : { toolCalls: [{ name: "more", input: {} }] };
  const talking = flow(async (ctx) => {
    let messages = [];
    for (let round = 1; round <= 6; round++)
      ({ messages } = await ctx.chat(`round ${round}`, {
        messages: [...messages, user("More.")],
        tools,
        simulate,
      }));
    return messages.length;
  });
  const run = await start(talking, {}, { DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" });
  await run.ended();
  expect((await viewOf(rig, run)).result).toBe(72);
  // Were it quadratic, the last third would take five times the first.
  expect(await growthOf(rig, run)).toBeLessThan(1.15);
});
