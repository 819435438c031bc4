import { deferred } from "@dogear/state";
import { test } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { costOf, PROTOCOLS, RATES, silentAfter, startCalls, sum } from "./call-rig.ts";

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("each attempt records the provider's own tokens and request id, and their price", async ({ rig }) => {
    const { fake, write, attempts, spend } = await startCalls(rig, protocol);
    const run = await write(["A", "B"], { concurrency: 1 });
    await run.ended();

    expect(fake.requests[1].billed.cacheRead).toBeGreaterThan(0);
    expect(await attempts(run)).toMatchObject(
      fake.requests.map((request) => ({
        target: fake.env(protocol).DOGEAR_MODEL,
        requestId: request.id,
        usage: request.billed,
        costMicros: BigInt(costOf(request)),
        estimated: false,
      })),
    );
    expect(await spend(run)).toMatchObject({
      priced: true,
      spentMicros: costOf(...fake.requests),
      usage: { output: sum(fake.requests.map(({ billed }) => billed.output)) },
      ...{ estimatedMicros: 0, unconfirmedMicros: 0, wastedMicros: 0, savedMicros: 0 },
    });
  });

  test("a call lost in a crash is an estimate: its text is saved and all the rest is waste", async ({
    rig,
  }) => {
    const { fake, write, inTurn, saved, attempts, spend } = await startCalls(rig, protocol);
    inTurn(silentAfter(400));
    const run = await write();
    await saved(400);
    await run.crash();
    await run.takeOver();

    const [lost, second] = fake.requests;
    const text = lost.billed.output * RATES.output;
    const anchor =
      Math.round((second.billed.output * (second.anchor?.length ?? 0)) / second.sent.length) * RATES.output;
    const [attempt] = await attempts(run);
    const estimate = Number(attempt.costMicros);
    expect(attempt).toMatchObject({ estimated: true, requestId: lost.id });
    expect(await spend(run)).toMatchObject({
      spentMicros: estimate + costOf(second),
      estimatedMicros: estimate,
      unconfirmedMicros: 0,
      wastedMicros: estimate - text + anchor,
      savedMicros: text,
    });
  });

  test("over several resumes, no text is counted as saved twice", async ({ rig }) => {
    const { fake, write, spend } = await startCalls(rig, protocol);
    for (const key of ["/A", "/B", "/C"]) rig.crashAt("step:after-commit", { key });
    const run = await write(["A", "B", "C", "D"], { concurrency: 1 });
    await run.takeOver();
    await run.resume();
    await run.ended();
    await run.pause();
    await (await run.resume()).ended();

    expect(await spend(run)).toMatchObject({
      spentMicros: costOf(...fake.requests),
      savedMicros: costOf(...fake.requests.slice(0, 3)),
      wastedMicros: 0,
    });
  });

  test("a model with no known price has tokens and no cost, and fits no budget", async ({ rig }) => {
    const { fake, write, inTurn, attempts, spend } = await startCalls(rig, protocol, {
      model: { rates: null },
    });
    inTurn({ httpError: "rate-limit" });
    const run = await write();
    await run.ended();
    expect((await attempts(run)).map(({ costMicros }) => costMicros)).toEqual([null, null]);
    expect(await spend(run)).toMatchObject({ priced: false, usage: fake.requests[1].billed });

    const budgeted = await write(["B"], { budgetMicros: 1e9 });
    expect((await budgeted.ended()).reason).toContain("has no known price");
    expect(fake.requests).toHaveLength(2);
  });

  test("near the ceiling fewer calls go at once, and when none fits the run waits", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    const subjects = ["A", "B", "C", "D", "E", "F"];
    // Each call sets aside a little over 10,000, and costs about half of that.
    const budgetMicros = 26_000;
    const allAsked = rig.at("attempt-begin:after-commit", { nth: subjects.length }, () => {}).reached;
    const go = deferred();
    fake.script(() => ({ hold: { after: 0, until: go.promise } }));
    const run = await write(subjects, { budgetMicros });
    await allAsked;
    expect(await rig.db.prisma.attempt.count()).toBe(2);
    go.resolve();

    expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "budget", holder: null });
    const spent = costOf(...fake.requests);
    expect(fake.requests.length).toBeGreaterThan(2);
    expect(spent).toBeLessThanOrEqual(budgetMicros);
    expect(spent).toBeGreaterThan(budgetMicros * 0.85);

    await expectWhole(await run.resume({ budgetMicros: 100_000 }));
    expect(fake.requests.filter(({ draft }) => !draft)).toHaveLength(subjects.length);
  });

  test("a call that runs into its token limit stays within its reservation", async ({ rig }) => {
    const prompt = { maxTokens: 200, system: "日本語の授業を書きます。".repeat(20) };
    const { fake, write, attempts } = await startCalls(rig, protocol, { prompt });
    const run = await write();
    await run.ended();
    expect(fake.requests.length).toBeGreaterThan(1);
    for (const [index, { reservedMicros }] of (await attempts(run)).entries()) {
      expect(costOf(fake.requests[index])).toBeLessThanOrEqual(Number(reservedMicros));
    }
  });
});
