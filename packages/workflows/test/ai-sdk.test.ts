import { randomBytes } from "node:crypto";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { deferred } from "@dogear/state";
import { generateText, Output, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect } from "vitest";
import { durable } from "../src/ai.ts";
import { z } from "../src/index.ts";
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
  viewOf,
} from "./chat-support.ts";
import { test } from "./support.ts";

function modelsOf(provider) {
  const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey } = provider.env("openai");
  const openai = createOpenAI({ baseURL, apiKey });
  return {
    messages: createAnthropic({ baseURL, apiKey })("claude-sonnet-4-6"),
    chat: openai.chat("gpt-4.1"),
    responses: openai("gpt-4.1"),
    unpriced: openai.chat("my-own"),
  };
}

const add = (a, b, rest = {}) => ({ name: "add", arguments: { a, b }, ...rest });
const inputSchema = z.object({ a: z.number(), b: z.number() });

/** The options of either call. */
function sums(ctx, inner, own, options = {}) {
  const { middleware, tools } = durable(ctx, "sums", {
    tools: { add: tool({ inputSchema, ...own }) },
    ...options,
  });
  const model = wrapLanguageModel({ model: inner, middleware });
  return { model, tools, prompt: "Add up.", stopWhen: stepCountIs(50) };
}

async function streamed(options, heard = []) {
  const result = streamText({ ...options, onError() {} });
  for await (const text of result.textStream) heard.push(text);
  return { text: await result.text };
}

const WAYS = { generateText, streamText: streamed };

// The tests below, and the support agent's, have the other pairs.
test.for([
  ["generateText", "messages"],
  ["streamText", "messages"],
  ["streamText", "responses"],
])(
  "%s over %s is priced, and a kill after a turn or a call repeats neither",
  async ([way, api], { rig, provider, start }) => {
    takeTurns(
      provider,
      {
        reasoning: api === "messages" && { tokens: 20 },
        text: "Let me see.",
        toolCalls: [add(1, 2, { id: "same" }), add(3, 4), add("one", 2)],
      },
      { toolCalls: [add(1, 2, { id: "same" })] },
      { text: "It is 13." },
    );
    const ran = [];
    const second = deferred();
    // The first call ends last, as it will not in a replay.
    async function execute({ a, b }) {
      ran.push(a);
      if (a === 1) await second.promise;
      return { sum: a + b };
    }
    rig.crashAt("step:after-commit", { key: "turn 1" });
    rig.at("step:after-commit", { key: "add #" }, () => second.resolve());
    rig.crashAt("step:after-commit", { key: "turn 2" });
    rig.crashAt("step:after-commit", { key: "add #", nth: 3 });
    rig.crashAt("step:after-commit", { key: "turn 3" });
    const run = await start(
      flow(async (ctx) => (await WAYS[way](sums(ctx, modelsOf(provider)[api], { execute }))).text),
    );
    let end = await run.ended();
    while (end.interrupted) end = await run.takeOver();

    expect(end).toMatchObject({ status: "completed" });
    expect(ran.sort()).toEqual([1, 1, 3]);
    expect(provider.requests.map(({ status }) => status)).toEqual([200, 200, 200]);
    const last = provider.requests.at(-1);
    expect(resultsIn(last).sort()).toEqual([
      expect.stringMatching(/Invalid input/),
      ...[3, 3, 7].map((sum) => `{"sum":${sum}}`),
    ]);
    expect(Boolean(last.messages[1].reasoning)).toBe(api === "messages");
    expect(await viewOf(rig, run)).toMatchObject({
      result: "It is 13.",
      cost: { spentUsd: expect.closeTo(billedUsd(provider), 5) },
    });
  },
);

test("a stream is live, is retried unseen before its first words and replayed after them, and its failure fails the run", async ({
  rig,
  provider,
  start,
}) => {
  const firstWords = deferred();
  inOrder(
    provider,
    { httpError: "overloaded" },
    { after: 0, streamError: "overloaded" },
    { chunks: ["It is", " wrong"], hold: { after: 5, until: firstWords.promise }, end: "no-stop" },
    { toolCalls: [add(1, 2)] },
    { httpError: { status: 400, message: "No." } },
    { text: "It is 3." },
  );
  const heard = [];
  const listener = { push: (text) => firstWords.resolve(heard.push(text)) };
  const workflow = flow(
    async (ctx) =>
      (await streamed(sums(ctx, modelsOf(provider).messages, { execute: () => 3 }), listener)).text,
  );
  const run = await start(workflow, {}, envOf(provider, "anthropic"));
  expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "cooling-down" });
  expect(heard).toEqual(["It is", " wrong"]);
  expect(await run.takeOver()).toMatchObject({ status: "failed", reasonCode: "rejected" });
  await (await run.resume()).ended();
  expect((await viewOf(rig, run)).result).toBe("It is 3.");
  expect(provider.requests).toHaveLength(6);
});

test("the budget holds the SDK, thinking included, and a model with no price is not called under one", async ({
  rig,
  provider,
  start,
}) => {
  provider.script((request) => ({ reasoning: { tokens: 1100 }, toolCalls: [add(turnOf(request), 0)] }));
  const providerOptions = { anthropic: { thinking: { type: "enabled", budgetTokens: 1024 } } };
  const { messages, unpriced } = modelsOf(provider);
  const endless = (model, options) =>
    flow((ctx) =>
      generateText({
        ...sums(ctx, model, { execute: () => 0 }, options),
        providerOptions,
        maxOutputTokens: 200,
      }),
    );
  const stopped = { status: "waiting", reasonCode: "budget" };

  // The run's own model is the demo, which must not make the SDK's spending pass for simulated.
  const run = await start(endless(messages), { budgetUsd: 0.1 }, {});
  expect(await run.ended()).toMatchObject(stopped);
  expect(billedUsd(provider)).toBeLessThanOrEqual(0.1);
  expect(provider.requests[0].maxTokens).toBe(1224);
  expect((await viewOf(rig, run)).cost).toMatchObject({
    simulated: false,
    spentUsd: expect.closeTo(billedUsd(provider), 4),
  });
  expect((await rig.db.pool.query("SELECT FROM attempt WHERE cost_micros > reserved_micros")).rowCount).toBe(
    0,
  );

  provider.reset();
  expect(await (await start(endless(unpriced), { slug: "own", budgetUsd: 0.1 })).ended()).toMatchObject(
    stopped,
  );
  expect(provider.requests).toEqual([]);
  const priced = await start(endless(unpriced, { price: { input: 2, output: 8 } }), { slug: "own" });
  await priced.ended();
  expect((await viewOf(rig, priced)).cost.spentUsd).toBeCloseTo(billedUsd(provider), 5);
});

test("needsApproval makes the run wait, and what the SDK would swallow fails it", async ({
  rig,
  provider,
  start,
}) => {
  takeTurns(provider, { toolCalls: [add(1, 1), add(100, 1)] }, { text: "Done." });
  const ran = [];
  const asking = { needsApproval: async ({ a }) => a > 10, execute: ({ a }) => ran.push(a) };
  const calling = (own, options) =>
    flow(async (ctx) => (await streamed(sums(ctx, modelsOf(provider).chat, own(ctx), options))).text);
  const run = await start(calling(() => asking));
  expect(await run.ended()).toMatchObject({ status: "waiting", holder: null });
  await answerAll(rig, run, () => ({ approved: false }));
  expect(await run.takeOver()).toMatchObject({ status: "completed" });
  expect(ran).toEqual([1]);
  expect(resultsIn(provider.requests.at(-1))).toContainEqual(expect.stringMatching(/A person declined/));

  const nested = calling((ctx) => ({ execute: ({ a }) => ctx.step(`${a}`, null, () => 1) }));
  expect(await (await start(nested, { slug: "nested" })).ended()).toMatchObject({
    reasonCode: "inside-step",
  });
  const strict = calling(() => ({ execute: () => Promise.reject(new Error("503")) }), {
    toolOptions: { add: { onError: "fail" } },
  });
  expect(await (await start(strict, { slug: "strict" })).ended()).toMatchObject({
    status: "failed",
    reason: "503",
  });
});

test("a call is not made again because its schema has gained a default", async ({ provider, start }) => {
  takeTurns(provider, { toolCalls: [add(1, 2)] }, { text: "Done." });
  const ran = [];
  for (const schema of [inputSchema, inputSchema.extend({ unit: z.string().default("cups") })]) {
    const own = { inputSchema: schema, execute: (input) => ran.push(input) };
    const waiting = flow(async (ctx) => {
      await generateText(sums(ctx, modelsOf(provider).chat, own));
      await ctx.event("wait", "never");
    });
    expect(await (await start(waiting)).ended()).toMatchObject({ reasonCode: "event" });
  }
  expect(ran).toEqual([{ a: 1, b: 2 }]);
});

test.for([
  ["generateText", 50],
  ["streamText", 50],
  ["generateText", 1],
])(
  "with %s and %i turns at most, a looser schema makes no call that was rejected, and a stricter one denies none that was made",
  async ([way, turns], { provider, start }) => {
    takeTurns(provider, { toolCalls: [add(1, 2), add(500, 2)] }, { text: "Done." });
    const ran = [];
    async function resumeWith(most) {
      const own = { inputSchema: inputSchema.refine(({ a }) => a <= most), execute: ({ a }) => ran.push(a) };
      const waiting = flow(async (ctx) => {
        await WAYS[way]({ ...sums(ctx, modelsOf(provider).chat, own), stopWhen: stepCountIs(turns) });
        await ctx.event("wait", "never");
      });
      return (await (await start(waiting)).ended()).reasonCode;
    }
    const ends = [await resumeWith(100), await resumeWith(1000), await resumeWith(0), await resumeWith(100)];
    expect(ends).toEqual(["event", "event", "tool-changed", "event"]);
    expect(ran).toEqual([1]);
    expect(provider.requests).toHaveLength(Math.min(turns, 2));
  },
);

test("under a budget, a call whose files or provider's tools have no bound waits until it is given one", async ({
  rig,
  start,
}) => {
  const search = {
    type: "tool-call",
    toolCallId: "s",
    toolName: "search",
    input: "{}",
    providerExecuted: true,
  };
  const model = new MockLanguageModelV3({
    doGenerate: async ({ tools }) => ({
      content: [...(tools ? [search] : []), { type: "text", text: "Seen." }],
      finishReason: { unified: "stop" },
      usage: { inputTokens: { total: 1000 }, outputTokens: { total: 0 } },
      warnings: [],
    }),
  });
  const asking = (request, maxExtraUsd) =>
    flow(async (ctx) => {
      const { middleware } = durable(ctx, "ask", { price: { input: 1, output: 1 }, maxExtraUsd });
      for (const _ of [1, 2, 3])
        await generateText({ model: wrapLanguageModel({ model, middleware }), ...request });
    });
  const sending = (mediaType) => ({
    messages: [{ role: "user", content: [{ type: "file", data: Uint8Array.of(1), mediaType }] }],
  });
  const searching = { prompt: "Look.", tools: { search: createAnthropic({}).tools.webSearch_20250305() } };
  async function outcome(slug, budgetUsd, request, maxExtraUsd) {
    const run = await start(asking(request, maxExtraUsd), { slug, budgetUsd });
    const { status, reason } = await run.ended();
    return [model.doGenerateCalls.splice(0).length, (await viewOf(rig, run)).cost.spentUsd, reason ?? status];
  }

  const pdf = sending("application/pdf");
  expect(await outcome("pdf", 1, pdf)).toEqual([0, 0, expect.stringMatching(/application.pdf.*maxExtraUsd/)]);
  expect(await outcome("pdf", 1, pdf, 0.4)).toEqual([3, 0.003, "completed"]);
  expect(await outcome("no-limit", null, pdf)).toEqual([3, 0.003, "completed"]);
  expect(await outcome("png", 0.04, sending("image/png"))).toEqual([
    0,
    0,
    expect.stringMatching(/needs \$0.06/),
  ]);
  expect(await outcome("web", 1, searching)).toEqual([0, 0, expect.stringMatching(/provider run search/)]);
  expect(await outcome("web", 1, searching, 0.4)).toEqual([2, 0.802, expect.stringMatching(/\$0.19 left/)]);
});

test("calls that run side by side each find their own answer again, with a file or a schema too", async ({
  rig,
  provider,
  start,
}) => {
  provider.script(({ subject }) => ({ text: JSON.stringify({ about: subject }) }));
  let subjects = ["rye", "spelt"];
  const workflow = flow(async (ctx) => {
    const model = wrapLanguageModel({ model: modelsOf(provider).chat, ...durable(ctx, "both") });
    const output = Output.object({ schema: z.object({ about: z.string() }) });
    const file = { type: "file", data: Uint8Array.of(1, 2, 3), mediaType: "image/png" };
    const ask = (text) =>
      generateText({ model, output, messages: [{ role: "user", content: [{ type: "text", text }, file] }] });
    const answers = await Promise.all(subjects.map(ask));
    await ctx.approval("go on", "Go on?");
    return answers.map(({ output, response }) => [output.about, response.timestamp instanceof Date]);
  });
  const run = await start(workflow);
  await run.ended();
  subjects = ["spelt", "rye"];
  await answerAll(rig, run);
  await run.takeOver();
  expect((await viewOf(rig, run)).result).toEqual([
    ["spelt", true],
    ["rye", true],
  ]);
  expect(provider.requests).toHaveLength(2);
});

test("the SDK's conversation takes storage linear in its text", async ({ rig, provider, start }) => {
  await rig.keepRecoveryState();
  provider.script((request) => (turnOf(request) < 17 ? { toolCalls: [add(1, 1)] } : { text: "Done." }));
  const execute = () => randomBytes(900).toString("base64");
  const run = await start(
    flow(async (ctx) => (await generateText(sums(ctx, modelsOf(provider).chat, { execute }))).steps.length),
  );
  await run.ended();
  expect((await viewOf(rig, run)).result).toBe(18);
  expect(await growthOf(rig, run)).toBeLessThan(1.25);
});
