import type { Protocol } from "@dogear/testing/fake-provider";
import { type Rig, test } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { z } from "zod";
import { MAX_FAILURES } from "../src/index.ts";
import { brokenAfter, costOf, PROTOCOLS, silentAfter, startCalls } from "./call-rig.ts";

const QUIZ = { question: "What is half of a half? ".repeat(10), points: 3 };
const schema = z.object({ question: z.string(), points: z.int() });

async function startQuiz(rig: Rig, protocol: Protocol) {
  const calls = await startCalls(rig, protocol, { answer: () => JSON.stringify(QUIZ) });
  const flow = calls.workflow(async (ctx, llm) => {
    calls.results.quiz = (await llm.value(ctx, "quiz", null, { ...calls.promptFor("Quiz"), schema })).value;
  });
  return { ...calls, ask: () => rig.start(flow) };
}

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("half a value is asked for again after a break or a crash, and is waste", async ({ rig }) => {
    const { fake, ask, inTurn, results, spend } = await startQuiz(rig, protocol);
    inTurn(brokenAfter(200), silentAfter(200));
    const run = await ask();
    await fake.waitFor(({ nth, sent }) => nth === 2 && sent.length === 200);
    await run.crash();
    await run.takeOver();

    expect(results.quiz).toEqual(QUIZ);
    expect(new Set(fake.requests.map(({ prompt }) => prompt)).size).toBe(1);
    const { spentMicros, wastedMicros, savedMicros } = await spend(run);
    expect([spentMicros - wastedMicros, savedMicros]).toEqual([costOf(fake.requests[2]), 0]);
  });

  test("invalid JSON and a misfit are asked for again with the complaint, also after a crash", async ({
    rig,
  }) => {
    const { fake, ask, inTurn, results } = await startQuiz(rig, protocol);
    const fenced = `Here it is:\n\`\`\`json\n${JSON.stringify(QUIZ)}\n\`\`\``;
    inTurn({ text: "{ question: }" }, { text: '{"question": "Why?", "points": "three"}' }, { text: fenced });
    rig.crashAt("attempt-end:after-commit", { nth: 2 });
    await (await ask()).takeOver();

    expect(results.quiz).toEqual(QUIZ);
    expect(fake.requests[1].prompt).toContain("not valid JSON");
    expect(fake.requests[2].prompt).toContain("at points");
  });

  test("an answer that never fits fails its step after a bounded number of tries", async ({ rig }) => {
    const { fake, ask } = await startQuiz(rig, protocol);
    fake.script(() => ({ text: "I would rather not." }));
    expect(await (await ask()).ended()).toMatchObject({ status: "failed", reasonCode: "unfit-answer" });
    expect(fake.requests).toHaveLength(MAX_FAILURES);
  });

  test("a value that is cut short gets twice the limit, once", async ({ rig }) => {
    const { fake, ask, inTurn, results } = await startQuiz(rig, protocol);
    inTurn({ after: 100, stopReason: "cut" }, { after: 200, stopReason: "cut" });
    const run = await ask();
    expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: "too-long" });

    await (await run.resume()).ended();
    expect(results.quiz).toEqual(QUIZ);
    expect(fake.requests.map(({ maxTokens }) => maxTokens)).toEqual([1000, 2000, 2000]);
  });

  test("a whole value is taken though its reply ran on", async ({ rig }) => {
    const { fake, ask, inTurn, results } = await startQuiz(rig, protocol);
    inTurn({ text: JSON.stringify(QUIZ) + " \n".repeat(3000) });
    await (await ask()).ended();
    expect([results.quiz, fake.requests.length]).toEqual([QUIZ, 1]);
  });

  test("NUL and lone surrogates in a value become U+FFFD", async ({ rig }) => {
    const { ask, inTurn, results } = await startQuiz(rig, protocol);
    inTurn({ text: '{"question": "a\\u0000b\\ud83dc\0d", "points": 1}' });
    await (await ask()).ended();
    expect(results.quiz).toEqual({ question: "a\ufffdb\ufffdc\ufffdd", points: 1 });
  });
});
