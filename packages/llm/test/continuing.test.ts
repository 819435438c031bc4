import type { Behaviour, ContinuationStyle } from "@dogear/testing/fake-provider";
import { test } from "@dogear/testing/rig";
import { describe, expect, onTestFinished, vi } from "vitest";
import { MAX_CONTINUATIONS } from "../src/calls/generate-text.ts";
import { Reply } from "../src/calls/reply.ts";
import { brokenAfter, PROTOCOLS, silentAfter, startCalls } from "./call-rig.ts";

const BREAKS: Record<string, Behaviour> = {
  "a broken connection": { after: 300, end: "disconnect" },
  "no stop reason": brokenAfter(300),
  "an error inside the stream": { after: 300, streamError: "overloaded" },
  "the token limit": { after: 300, stopReason: "cut" },
};
const STYLES: ContinuationStyle[] = [
  "obey",
  "exact",
  "repeat-tail",
  "preamble",
  "preamble-exact",
  "start-over",
];

/** Resolves as soon as the client has read this much of a reply, which is sooner than it is saved. */
async function textArrives(length: number): Promise<void> {
  const take = vi.spyOn(Reply.prototype, "take");
  onTestFinished(() => take.mockRestore());
  await expect
    .poll(() => (take.mock.contexts.at(-1) as Reply | undefined)?.text.length, { interval: 5 })
    .toBe(length);
}

test("a text whose seam is only a guess is written again whole, and one that plainly goes on is not", async ({
  rig,
}) => {
  const { fake, write, results } = await startCalls(rig, "anthropic");
  const start =
    "# Bread\n\n## Mixing\n\nPut the flour and the water in a large bowl. Stir them until nothing dry";
  const replies = {
    "goes on": [`${start} rema`, "ins."],
    "repeats a word": [`${start} rema`, "remains."],
    "begins a sentence": [`${start} rema`, "Next, knead it."],
    "opens with a remark": [`${start} remains.\n\n`, "Tässä on jatko:\n\nKnead it."],
    "loses a space": [start, "Here is the continuation:\n\nremains."],
    "says it again": [`${start} rema`, "ins.\n\n## Mixing\n\nStir the water into the flour."],
    rewords: [`${start} remains.\n\n`, "Stir the water into the flour."],
  };
  fake.script(({ subject, nth }) => ({
    text: replies[subject][nth - 1] ?? `${start} remains.`,
    ...(nth === 1 && { end: "no-stop" }),
  }));
  await (await write(Object.keys(replies))).ended();

  for (const name of Object.keys(replies)) {
    expect(results[name], name).toBe(`${start} remains.`);
    const continued = fake.requests
      .filter(({ subject }) => subject === name)
      .map(({ draft }) => Boolean(draft));
    expect(continued, name).toEqual(name === "goes on" ? [false, true] : [false, true, false]);
  }
});

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("after a crash, the text goes on from its saved draft, however often", async ({ rig }) => {
    const { fake, write, inTurn, saved, expectWhole, outcomes } = await startCalls(rig, protocol);
    inTurn(silentAfter(300), silentAfter(200));
    const run = await write();
    for (const bytes of [300, 500]) {
      await saved(bytes);
      await run.crash();
      await fake.waitFor((_, all) => all.every(({ ended }) => ended === "client-hung-up"));
      await run.claim();
    }

    await expectWhole(run);
    const [first, second, third] = fake.requests;
    expect(second.draft).toBe(first.sent);
    expect(third.draft).toBe(first.sent + second.sent.slice(second.anchor?.length));
    expect(await outcomes(run)).toEqual(["lost", "lost", "succeeded"]);
  });

  test("a pause saves the draft in full, and the text goes on from it", async ({ rig }) => {
    const { fake, write, inTurn, expectWhole, outcomes } = await startCalls(rig, protocol);
    inTurn(silentAfter(300));
    const [run] = await Promise.all([write(), textArrives(300)]);
    await run.pause();
    await run.resume();

    await expectWhole(run);
    expect(fake.requests[1].draft).toBe(fake.requests[0].sent);
    expect(await outcomes(run)).toEqual(["stopped", "succeeded"]);
  });

  test("after any kind of break, the text goes on from its draft", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(({ subject, nth }) => (nth === 1 ? BREAKS[subject] : undefined));
    await expectWhole(await write(Object.keys(BREAKS)));

    for (const name of Object.keys(BREAKS)) {
      const [first, second, ...more] = fake.requests.filter(({ subject }) => subject === name);
      // A broken connection takes with it whatever the client had not yet read.
      if (first.ended === "disconnect") expect(first.sent.startsWith(second.draft ?? "")).toBe(true);
      else expect(second.draft, name).toBe(first.sent);
      expect(more).toEqual([]);
    }
  });

  test("nothing is doubled or dropped in any style of continuing, live or replayed", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(({ subject, nth }) => ({
      continuation: subject.split(" ")[0] as ContinuationStyle,
      ...[brokenAfter(300), brokenAfter(700)][nth - 1],
    }));
    await expectWhole(await write(STYLES));

    const again = STYLES.map((style) => `${style} again`);
    rig.crashAt("attempt-end:after-commit", { nth: again.length * 2 });
    const run = await write(again);
    await run.takeOver();
    await expectWhole(run);
  });

  test("a model that starts over in other words replaces the draft, which is then waste", async ({ rig }) => {
    const { fake, write, inTurn, results, attempts } = await startCalls(rig, protocol);
    inTurn(brokenAfter(300), { continuation: "start-over-reworded" });
    const run = await write();
    await run.ended();

    expect(results.A).toBe(fake.requests[1].sent);
    const [first, second] = await attempts(run);
    expect([first.wastedMicros, second.wastedMicros]).toEqual([first.costMicros, 0n]);
  });

  test("a draft too short to be worth quoting is asked for again", async ({ rig }) => {
    const { fake, write, inTurn, expectWhole, attempts } = await startCalls(rig, protocol);
    inTurn(brokenAfter(40));
    const run = await write();
    await expectWhole(run);
    expect(fake.requests[1].prompt).toBe(fake.requests[0].prompt);
    expect((await attempts(run)).map(({ draftDropped }) => draftDropped)).toEqual([true, false]);
  });

  test("a draft whose inputs changed is not continued, and is written off", async ({ rig }) => {
    const { fake, write, inTurn, expectWhole, attempts, spend } = await startCalls(rig, protocol);
    inTurn(brokenAfter(300));
    rig.crashAt("attempt-end:after-commit");
    const run = await write(["A"], { input: "for children" });
    await run.resume({ input: "for adults" });

    await expectWhole(run);
    expect(fake.requests[1].draft).toBeUndefined();
    const [first] = await attempts(run);
    expect(await spend(run)).toMatchObject({ wastedMicros: Number(first.costMicros), savedMicros: 0 });
  });

  test("continuations are bounded across a takeover, and a person's resume goes on from there", async ({
    rig,
  }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol, { prompt: { maxTokens: 90 } });
    rig.crashAt("attempt-end:after-commit", { nth: 2 });
    const run = await write();
    expect(await run.takeOver()).toMatchObject({ status: "failed", reasonCode: "too-long" });
    expect(fake.requests).toHaveLength(MAX_CONTINUATIONS + 1);

    await expectWhole(await run.resume());
    expect(fake.requests.filter(({ draft }) => draft === undefined)).toHaveLength(1);
  });

  test("a finished text is not asked for again", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    rig.crashAt("step:after-commit");
    const run = await write(["A", "B"], { concurrency: 1 });
    await run.takeOver();
    await expectWhole(run);
    expect(fake.requests.map(({ subject }) => subject)).toEqual(["A", "B"]);
  });
});

test("the demo model continues its own draft, and a real model does not", async ({ rig }) => {
  const env = { DOGEAR_MODEL: "demo", DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" };
  const demo = await startCalls(rig, "openai", { env, prompt: { maxTokens: 200 } });
  await demo.expectWhole(await demo.write());

  rig.crashAt("attempt-end:after-commit");
  const run = await demo.write();
  const real = await startCalls(rig, "openai");
  await run.resume({ workflow: real.workflow((ctx, llm) => llm.text(ctx, "A", null, real.promptFor("A"))) });
  await run.ended();
  expect(real.fake.requests).toMatchObject([{ draft: undefined }]);
});
