import type { Behaviour } from "@dogear/testing/fake-provider";
import { type Rig, test } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { MAX_FAILURES } from "../src/index.ts";
import { brokenAfter, PROTOCOLS, silentAfter, startCalls } from "./call-rig.ts";

const SIX = ["A", "B", "C", "D", "E", "F"];
const rateLimited = (seconds: number): Behaviour => ({
  httpError: "rate-limit",
  headers: { "retry-after": `${seconds}` },
});

/** Moves every wait to its end, in place of sitting through it. */
function timePasses(rig: Rig) {
  return rig.db.pool.query(`
    UPDATE cooldown SET until = now();
    UPDATE attempt SET retry_at = now() WHERE retry_at IS NOT NULL;
    UPDATE run SET wake_at = now() WHERE wake_at IS NOT NULL`);
}

/** Resolves when one more call has asked to begin, and has been answered. */
const nextAdmission = (rig: Rig, key = "") => rig.at("attempt-begin:after-commit", { key }, () => {}).reached;

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("a backoff honours retry-after, and survives a restart", async ({ rig }) => {
    const { fake, write, inTurn, attempts, expectWhole } = await startCalls(rig, protocol);
    inTurn({ httpError: "overloaded", headers: { "retry-after": "120" } });
    rig.crashAt("attempt-end:after-commit");
    const run = await write();
    await run.ended();
    await Promise.all([nextAdmission(rig), run.claim()]);
    await run.handOver();

    const [failed, ...later] = await attempts(run);
    expect(later).toEqual([]);
    expect(Number(failed.retryAt) - Number(failed.activeAt)).toBeCloseTo(120_000, -3);
    expect(fake.requests).toHaveLength(1);

    await timePasses(rig);
    await run.takeOver();
    await expectWhole(run);
  });

  test("a restart neither resets nor uses up the retries, and a person's resume gives them back", async ({
    rig,
  }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(({ nth }) => (nth <= MAX_FAILURES + 1 ? { httpError: "overloaded" } : undefined));
    rig.crashAt("attempt-end:after-commit", { nth: 2 });
    const run = await write();

    expect((await run.takeOver()).reason).toContain(`Gave up after ${MAX_FAILURES} tries.`);
    expect(fake.requests).toHaveLength(MAX_FAILURES);
    await expectWhole(await run.resume());
  });

  test("failures with new text between them are not in a row", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(({ nth }) => (nth <= MAX_FAILURES + 1 ? brokenAfter(200) : undefined));
    await expectWhole(await write());
  });

  test("a 429 cools down every call to that provider, in every run and process", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(() => rateLimited(120));
    const cooled = rig.at("attempt-end:after-commit", {}, () => {}).reached;
    const first = await write(["First"]);
    await cooled;
    const [second] = await Promise.all([write(SIX), ...SIX.map((key) => nextAdmission(rig, `/${key}`))]);
    await Promise.all([first.handOver(), second.handOver()]);
    expect(fake.requests).toHaveLength(1);

    const elsewhere = await startCalls(rig, protocol);
    await elsewhere.expectWhole(await elsewhere.write());

    fake.script();
    await timePasses(rig);
    await Promise.all([first.takeOver(), second.takeOver()]);
    await expectWhole(second);
    expect(fake.requests).toHaveLength(2 + SIX.length);
  });

  test("a short cool-down is waited out in place", async ({ rig }) => {
    const { write, inTurn, expectWhole, attempts } = await startCalls(rig, protocol);
    inTurn({ httpError: "rate-limit", headers: { "retry-after-ms": "100" } });
    const run = await write();
    await expectWhole(run);
    const [first, second] = await attempts(run);
    expect(first).toMatchObject({ outcome: "retried", costMicros: 0n, estimated: false });
    expect(Number(second.startedAt)).toBeGreaterThanOrEqual(Number(first.retryAt));
  });

  test("a long retry-after parks the whole run, which goes on by itself", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(() => rateLimited(3600));
    const run = await write(SIX, { concurrency: 2 });
    const parked = await run.ended();
    expect(parked).toMatchObject({ status: "waiting", reasonCode: "cooling-down", wakeAt: expect.any(Date) });
    expect(fake.requests.length).toBeLessThanOrEqual(2);

    fake.script();
    await timePasses(rig);
    await run.takeOver();
    await expectWhole(run);
  });

  test.for([
    ["out-of-credit", "out of credit"],
    ["bad-key", "_API_KEY"],
    ["unknown-model", "DOGEAR_MODEL"],
  ] as const)("%s parks the whole run at once, with the reason", async ([httpError, words], { rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol);
    fake.script(() => ({ httpError }));
    const run = await write(SIX, { concurrency: 2 });
    const reason = expect.stringContaining(words);
    expect(await run.ended()).toMatchObject({
      status: "waiting",
      reasonCode: httpError,
      reason,
      wakeAt: null,
    });
    expect(fake.requests.length).toBeLessThanOrEqual(2);

    fake.script();
    await expectWhole(await run.resume());
  });

  test("a silent stream is ended, and its text goes on", async ({ rig }) => {
    const env = { DOGEAR_IDLE_TIMEOUT_SECONDS: "0.3" };
    const { fake, write, expectWhole, attempts } = await startCalls(rig, protocol, { env });
    fake.script(
      ({ subject, nth }) => [subject === "A" ? silentAfter(300) : { end: "no-response" as const }][nth - 1],
    );
    const run = await write(["A", "B"]);
    await expectWhole(run);

    const errors = (await attempts(run)).flatMap(({ error }) => error ?? []);
    expect(new Set(errors)).toEqual(new Set(["The model sent nothing for 0.3 seconds."]));
    await fake.waitFor((_, all) => all.every(({ ended }) => ended));
  });

  test("a refusal fails its step alone and loses its text, until a person resumes", async ({ rig }) => {
    const { fake, write, results, expectWhole, attempts } = await startCalls(rig, protocol);
    const refusing = [brokenAfter(300), { after: 200, stopReason: "refused" }];
    fake.script(({ subject, nth }) => (subject === "A" ? refusing[nth - 1] : undefined));
    rig.crashAt("run-end:before-commit");
    const run = await write(["A", "B"], { concurrency: 1 });

    expect(await run.takeOver()).toMatchObject({ status: "failed", reasonCode: "refused" });
    expect(Object.keys(results)).toEqual(["B"]);
    expect(await rig.db.prisma.draftPiece.count()).toBe(0);
    for (const refused of (await attempts(run)).slice(0, 2))
      expect(refused.wastedMicros).toBe(refused.costMicros);
    expect(fake.requests).toHaveLength(3);

    await expectWhole(await run.resume());
    expect(fake.requests.slice(3)).toMatchObject([{ subject: "A", draft: undefined }]);
  });

  test("a request that is turned down is not sent again, and an empty answer is", async ({ rig }) => {
    const { fake, write, results } = await startCalls(rig, protocol);
    fake.script(
      ({ subject, nth }) =>
        [subject === "A" ? { httpError: "bad-request" as const } : { text: "\n" }][nth - 1],
    );
    const run = await write(["A", "B"], { concurrency: 1 });

    expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: "rejected" });
    expect(fake.requests.map(({ subject }) => subject)).toEqual(["A", "B", "B"]);
    expect(results).toEqual({ B: fake.answerFor("B") });
  });
});
