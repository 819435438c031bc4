import { deferred, readStepDrafts } from "@dogear/state";
import { test } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { z } from "zod";
import { joinDraft } from "../src/index.ts";
import { brokenAfter, costOf, PROTOCOLS, startCalls } from "./call-rig.ts";

const REASONER = { anthropic: "claude-sonnet-5-6", openai: "gpt-6-luna" };
const DOCUMENT = { document: { headed: true, title: "A" } };

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("a model that is known to reason gets room for it and its effort, and all of it is priced", async ({
    rig,
  }) => {
    const model = { name: REASONER[protocol], effort: "high" } as const;
    const { fake, write, expectWhole, spend } = await startCalls(rig, protocol, {
      model,
      reasoning: { tokens: 9000 },
    });
    const run = await write();
    await expectWhole(run);
    expect(fake.requests).toMatchObject([{ maxTokens: 26_000, effort: "high" }]);
    expect((await spend(run)).spentMicros).toBe(costOf(...fake.requests));
  });

  test("a reply that was all reasoning is asked for again with more room, also after a crash", async ({
    rig,
  }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol, {
      reasoning: { tokens: 30_000, style: "silent" },
    });
    rig.crashAt("attempt-end:after-commit", { nth: 2 });
    const run = await write();
    await run.takeOver();
    await expectWhole(run);
    expect(fake.requests.map(({ maxTokens }) => maxTokens)).toEqual([1000, 26_000, 101_000]);
  });

  test("with no more room to give, the effort is lowered, and then the step fails with advice", async ({
    rig,
  }) => {
    const model = { name: REASONER[protocol], outputTokens: 2000 };
    const { fake, write } = await startCalls(rig, protocol, { model, reasoning: { tokens: 3000 } });
    const ended = await (await write()).ended();
    expect(ended).toMatchObject({ status: "failed", reason: expect.stringContaining("Lower its effort") });
    expect(fake.requests.map(({ effort }) => effort)).toEqual([undefined, "low"]);
  });

  test("a takeover does not send a request that reasoning crowded out again as it was", async ({ rig }) => {
    const setup = {
      model: { reasons: true, outputTokens: 2000, name: "plain" },
      reasoning: { tokens: 3000 },
    };
    const { fake, write } = await startCalls(rig, protocol, setup);
    rig.crashAt("attempt-end:after-commit");
    expect(await (await write()).takeOver()).toMatchObject({ status: "failed", reasonCode: "all-reasoning" });
    expect(fake.requests).toHaveLength(1);
  });

  test("a value that reasoning has crowded out gets more room, and later calls have it at once", async ({
    rig,
  }) => {
    const calls = await startCalls(rig, protocol, { reasoning: { tokens: 1500 }, answer: () => '{"a": 1}' });
    const schema = z.object({ a: z.int() });
    const flow = calls.workflow(async (ctx, llm) => {
      for (const key of ["A", "B"]) await llm.value(ctx, key, null, { ...calls.promptFor(key), schema });
    });
    expect(await (await rig.start(flow)).ended()).toMatchObject({ status: "completed" });
    expect(calls.fake.requests.map(({ maxTokens }) => maxTokens)).toEqual([1000, 26_000, 26_000]);
  });

  test("an effort that the model does not take is left out", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol, { model: { effort: "low" } });
    await expectWhole(await write());
    expect(fake.requests.map(({ status, effort }) => [status, effort])).toEqual([
      [400, "low"],
      [200, undefined],
    ]);
  });
});

test.for([undefined, "silent", "parts", "tagged", "unopened"] as const)(
  "reasoning in the style %s is in no draft, continuation or result",
  async (style, { rig }) => {
    const setup = { reasoning: { tokens: 100, style }, prompt: DOCUMENT };
    const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", setup);
    inTurn(brokenAfter(300), brokenAfter(300));
    rig.crashAt("attempt-end:after-commit", { nth: 2 });
    const run = await write();
    await run.ended();
    const [parts = []] = (await readStepDrafts(rig.db.prisma, run.id, ["/A"])).values();
    const draft = joinDraft(parts, DOCUMENT.document);
    await run.takeOver();

    await expectWhole(run);
    expect(fake.requests.map((request) => request.draft)).toEqual([undefined, fake.requests[0].sent, draft]);
    expect(fake.answerFor("A").slice(0, draft.length)).toBe(draft);
  },
);

test("an attempt is marked as thinking until its first word", async ({ rig }) => {
  const { write, inTurn } = await startCalls(rig, "anthropic", { reasoning: { tokens: 20 } });
  const { promise: until, resolve: release } = deferred();
  inTurn({ hold: { after: 0, until }, after: 100, end: "silence" });
  const run = await write();
  const attempt = () => rig.db.prisma.attempt.findFirst();
  await expect.poll(attempt).toMatchObject({ thinking: true });
  release();
  await expect.poll(attempt).toMatchObject({ thinking: false, outcome: "open" });
  await run.pause();
});

describe("a text that loops", () => {
  const LOOP = "Stir it well and taste it again. ";
  const loopAfter = (text: string) => ({ text: text + LOOP.repeat(100), end: "silence" }) as const;

  test("is hung up on, and goes on from before the loop, also after a crash", async ({ rig }) => {
    const { fake, write, results } = await startCalls(rig, "openai", { prompt: DOCUMENT });
    const start = `${fake.answerFor("A").slice(0, 300)}\n\n`;
    fake.script(({ nth, anchor }) => (nth === 1 ? loopAfter(start) : { text: `${anchor} The end.` }));
    rig.crashAt("attempt-end:after-commit");
    await (await write()).takeOver();

    expect(fake.requests[0].ended).toBe("client-hung-up");
    expect(fake.requests[1].draft?.trimEnd()).toBe(start + LOOP.trimEnd());
    expect(String(results.A).split(LOOP)).toHaveLength(2);
  });

  test("starts over when it loops again, and fails if it always does", async ({ rig }) => {
    const { fake, write } = await startCalls(rig, "openai", { prompt: DOCUMENT });
    fake.script(({ anchor }) => loopAfter(anchor ?? fake.answerFor("A").slice(0, 300)));
    expect(await (await write()).ended()).toMatchObject({ status: "failed", reasonCode: "loop" });
    expect(fake.requests.map(({ draft }) => draft !== undefined)).toEqual([false, true, false, true, false]);
    for (const { prompt } of fake.requests) expect(prompt).not.toContain(LOOP.repeat(2));
  });
});

test("neither a question back nor a refusal to go on is kept, and the next request is firmer", async ({
  rig,
}) => {
  const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", { prompt: DOCUMENT });
  inTurn({ text: "Who is this lesson for?" }, brokenAfter(300), { text: "I'm sorry, but I can't continue." });
  await expectWhole(await write());
  expect(fake.requests.map(({ prompt }) => prompt.includes("Nobody can answer"))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test("a continuation that is the anchor alone ends the text, whatever the server calls its ending", async ({
  rig,
}) => {
  const { fake, write, expectWhole } = await startCalls(rig, "openai");
  fake.script(() => ({ stopReason: "never_seen_before" }));
  await expectWhole(await write());
  expect(fake.requests).toHaveLength(2);
});
