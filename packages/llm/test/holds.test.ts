import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  appendTo,
  changeTeamSettings,
  cleanWorkspace,
  deferred,
  deleteWorkspace,
  monthSoFar,
  retentionRule,
} from "@dogear/state";
import type { Behaviour } from "@dogear/testing/fake-provider";
import { PERSON, type Rig, type TestRun, test } from "@dogear/testing/rig";
import { describe, expect, onTestFinished } from "vitest";
import { z } from "zod";
import { lineOf } from "../../state/src/store/kept/entries.ts";
import { OwnFile } from "../../state/src/store/kept/files.ts";
import { KeptWork } from "../../state/src/store/kept/kept-work.ts";
import { brokenAfter, costOf, PROTOCOLS, RATES, type Setup, silentAfter, startCalls } from "./call-rig.ts";

/** A reservation of over 320,000, for a text that costs about 5,000. */
const ROOMY: Setup = { prompt: { maxTokens: 32_000 } };
/** Twice the usual 500 tokens, and the prompt. */
const WHOLE_REPLY = 1100 * RATES.output;
const REASONER = { name: "gpt-5", reasons: true };
const NO_HEARTBEAT = { leaseMs: 600_000 };

const held = async ({ db }: Rig) => (await monthSoFar(db.prisma)).heldMicros;
const later = ({ db }: Rig, interval: string) =>
  db.pool.query(`
    UPDATE attempt SET held_until = held_until - interval '${interval}', active_at = active_at - interval '${interval}';
    UPDATE lease SET expires_at = expires_at - interval '${interval}';
    UPDATE expense SET spent_at = spent_at - interval '${interval}'`);

function expectCovers(micros: number, bill: number, margin = WHOLE_REPLY) {
  expect(micros).toBeGreaterThanOrEqual(bill);
  expect(micros).toBeLessThanOrEqual(bill + margin);
}

describe("a stream that was closed", () => {
  const STOPS = {
    pause: (run: TestRun) => run.pause(),
    cancel: (run: TestRun) => run.cancel(),
    SIGTERM: (run: TestRun) => run.handOver(),
  };
  test.for([
    ["pause", "openai"],
    ["cancel", "anthropic"],
    ["SIGTERM", "openai"],
  ] as const)("by a %s counts for its bill and a margin, on %s", async ([stop, protocol], { rig }) => {
    const { fake, write, spend } = await startCalls(rig, protocol, { ...ROOMY, charactersPerSecond: 400 });
    const run = await write();
    await fake.waitFor(({ sent }) => sent.length > 40);
    await STOPS[stop](run);
    await fake.waitFor(({ ended }) => ended !== undefined);

    const { spentMicros, unconfirmedMicros } = await spend(run);
    expectCovers(spentMicros, costOf(...fake.requests));
    expect([unconfirmedMicros, await held(rig)]).toEqual([0, spentMicros]);
  });

  test.for<[string, Behaviour]>([
    ["breaks", { after: 400, end: "disconnect" }],
    ["falls silent", silentAfter(400)],
    ["ends in an error", { after: 400, streamError: "overloaded" }],
    ["loops", { text: "And round it goes once more. ".repeat(400), charactersPerSecond: 8000 }],
  ])("because it %s leaves the budget enough to go on", async ([, first], { rig }) => {
    const env: Record<string, string> = first.end === "silence" ? { DOGEAR_IDLE_TIMEOUT_SECONDS: "0.2" } : {};
    const { fake, write, inTurn, spend } = await startCalls(rig, "openai", { ...ROOMY, env });
    inTurn(first);
    const run = await write(["A"], { budgetMicros: 60_000 });

    expect(await run.ended()).toMatchObject({ status: "completed" });
    expectCovers((await spend(run)).spentMicros, costOf(...fake.requests));
  });

  test("counts for reasoning that was never shown, as much as the model was seen to do", async ({ rig }) => {
    const reasoning = { tokens: 4000, style: "silent" } as const;
    const { fake, write, spend } = await startCalls(rig, "openai", { model: REASONER, reasoning });
    fake.script(({ subject }) => (subject === "B" ? silentAfter(0) : undefined));
    const run = await write(["A", "B"], { concurrency: 1 });
    await fake.waitFor(({ subject, billed }) => subject === "B" && billed.output > 0);
    await run.pause();

    const { spentMicros } = await spend(run);
    expectCovers(spentMicros, costOf(...fake.requests), 4000 * RATES.output);
    expect(await held(rig)).toBe(spentMicros);
  });
});

describe("a provider's failures", () => {
  test.for(PROTOCOLS)(
    "are free before any output, and are told as its own, on %s",
    async (protocol, { rig }) => {
      const { fake, write, spend } = await startCalls(rig, protocol);
      fake.script(({ nth }) => ({ httpError: { status: 499 + nth, message: "Down." } }));
      const run = await write(["A"], { budgetMicros: 11_000 });

      expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: "transient" });
      expect([(await spend(run)).spentMicros, await held(rig), costOf(...fake.requests)]).toEqual([0, 0, 0]);
    },
  );

  test("are named if what they were billed is what used up the budget", async ({ rig }) => {
    const { fake, write } = await startCalls(rig, "anthropic");
    fake.script(() => brokenAfter(60));
    const run = await write(["A"], { budgetMicros: 5000 });
    expect((await run.ended()).reason).toContain("because calls which broke off may have been billed");
  });
});

describe("a call whose holder has gone", () => {
  test("counts for what it wrote since its last save, if the holder is dead", async ({ rig }) => {
    const { fake, write, spend } = await startCalls(rig, "anthropic", { ...ROOMY, charactersPerSecond: 400 });
    const run = await write();
    await fake.waitFor(({ sent }) => sent.length > 100);
    await run.crash();
    const child = spawn(process.execPath, ["-e", ""]);
    await once(child, "exit");
    await rig.db.prisma.attempt.updateMany({ data: { pid: child.pid } });
    await run.pause();

    const { spentMicros } = await spend(run);
    expectCovers(spentMicros, costOf(...fake.requests));
    expect(await held(rig)).toBe(spentMicros);
  });

  test("counts for no more if the holder died in an outage, however long that went on", async ({ rig }) => {
    const prompt = { maxTokens: 32_000, expectedTokens: 15_000 };
    const { fake, write, inTurn, spend, saved, attempts } = await startCalls(rig, "anthropic", { prompt });
    inTurn(silentAfter(100));
    const run = await write();
    await saved(100);
    await run.crash();
    const child = spawn(process.execPath, ["-e", ""]);
    await once(child, "exit");
    const [{ id: attemptId, runId, epoch, usage }] = await attempts(run);

    const folder = mkdtempSync(join(tmpdir(), "dogear-kept-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const charge = { usage, costMicros: 0, wastedMicros: 0, estimated: true };
    const call = { attemptId, runId, epoch, charge, isClosed: false, offset: 0, text: "" };
    new OwnFile(folder).append(lineOf({ kind: "call", origin: "", ...call }));
    const [name] = readdirSync(folder);
    renameSync(join(folder, name), join(folder, name.replace(`-${process.pid}-`, `-${child.pid}-`)));
    // It died at its last save, a day ago, and Postgres has started since.
    const diedAt = new Date(Date.now() - 86_400_000);
    utimesSync(join(folder, readdirSync(folder)[0]), diedAt, diedAt);
    await rig.db.prisma.attempt.updateMany({ data: { pid: child.pid, activeAt: diedAt } });

    await new KeptWork(rig.db, { folder, warn() {} }).settle();
    await run.pause();
    // Without the file, it would count for 30,000 tokens.
    expectCovers((await spend(run)).spentMicros, costOf(...fake.requests), 15_000 * RATES.output);
  });

  /** Its holder still lives, and neither saves nor hangs up, while the provider writes the whole reply. */
  async function freeze(rig: Rig, budgetMicros: number) {
    const calls = await startCalls(rig, "anthropic", ROOMY);
    const frozen = rig.stallAt("draft:before-commit");
    const go = deferred();
    calls.inTurn({ hold: { after: 0, until: go.promise } });
    const run = await calls.write(["A"], { ...NO_HEARTBEAT, budgetMicros });
    const stale = run.execution;
    await frozen.reached;
    go.resolve();
    await calls.fake.waitFor(({ ended }) => ended === "stop");
    await run.lapse();
    const thaw = () => {
      frozen.release();
      return stale.done;
    };
    return { ...calls, run, stale, thaw };
  }

  test("keeps its reservation while the holder is frozen, which settles it when it thaws", async ({
    rig,
  }) => {
    const { fake, run, thaw, spend, expectWhole } = await freeze(rig, 100_000);
    const crowded = rig.stallAt("attempt-begin:after-commit");
    await run.claim();
    await crowded.reached;
    expect(await held(rig)).toBeGreaterThan(99_000);
    expectCovers((await spend(run)).spentMicros, costOf(...fake.requests));
    expect(fake.requests).toHaveLength(1);

    await thaw();
    crowded.release();
    await expectWhole(run);
    expectCovers(await held(rig), costOf(...fake.requests));
    expect((await spend(run)).unconfirmedMicros).toBe(0);
  });

  test("counts as a whole reply once its hold has ended, and the run then goes on by itself", async ({
    rig,
  }) => {
    const { fake, run, stale, expectWhole } = await freeze(rig, 100_000);
    stale.abandon();
    const crowded = rig.stallAt("attempt-begin:after-commit");
    await run.claim();
    await crowded.reached;
    await later(rig, "1 minute");
    crowded.release();
    const waiting = await run.ended();
    expect(waiting).toMatchObject({
      reasonCode: "budget",
      reason: expect.stringContaining("stopped answering"),
    });
    expect(Number(waiting.wakeAt) - Date.now()).toBeGreaterThan(10 * 60_000);

    await later(rig, "14 minutes");
    await rig.db.prisma.run.updateMany({ data: { wakeAt: new Date(0) } });
    await run.takeOver();
    await expectWhole(run);
    expectCovers(await held(rig), costOf(...fake.requests));
  });

  async function dieElsewhere(rig: Rig) {
    const calls = await startCalls(rig, "anthropic", ROOMY);
    calls.inTurn(silentAfter(100));
    const run = await calls.write(["A"], { kind: "terminal" });
    await calls.fake.waitFor(({ sent }) => sent.length > 0);
    await run.crash();
    await rig.db.prisma.attempt.updateMany({ data: { machine: "another" } });
    return { ...calls, run };
  }

  test("holds nothing again when its run is resumed the next day", async ({ rig }) => {
    const { fake, run, expectWhole } = await dieElsewhere(rig);
    await later(rig, "1 day");
    await run.pause();
    expectCovers(await held(rig), costOf(...fake.requests));
    await expectWhole(await run.resume({ budgetMicros: 30_000 }));
  });

  test("is charged, and holds no more than that, once the schedule has cleaned its run", async ({ rig }) => {
    const { fake, run, spend } = await dieElsewhere(rig);
    await later(rig, "8 days");
    // A terminal is not given up within a lease of Postgres starting.
    await rig.db.pool.query("SELECT pg_sleep_until(pg_postmaster_start_time() + interval '4 seconds')");
    const writer = { workspaceId: run.workspaceId, actor: PERSON };
    expect(await cleanWorkspace(rig.db, writer, await retentionRule(rig.db.prisma))).toMatchObject({
      prompts: 1,
    });

    const { spentMicros } = await spend(run);
    expectCovers(await held(rig), costOf(...fake.requests));
    expect(spentMicros).toBe(await held(rig));
  });

  test("stops holding the ceiling if nobody comes back to it, or its course is deleted", async ({ rig }) => {
    const { fake, run } = await dieElsewhere(rig);
    expect(await held(rig)).toBeGreaterThan(320_000);
    await later(rig, "15 minutes");
    expectCovers(await held(rig), costOf(...fake.requests));

    await appendTo(rig.db, { workspaceId: run.workspaceId, actor: PERSON }, deleteWorkspace);
    await later(rig, "15 minutes");
    expectCovers(await held(rig), costOf(...fake.requests));
  });
});

describe("near a limit, the token limit is lowered", () => {
  test("under the monthly ceiling too, and a text is continued as often as that takes", async ({ rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, "openai", { ...ROOMY, words: 2000 });
    await changeTeamSettings(rig.db, PERSON, { monthlyCeilingMicros: 12_000 });
    const run = await write();
    expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "monthly-ceiling" });
    expectCovers(12_000, costOf(...fake.requests), 1200);

    await changeTeamSettings(rig.db, PERSON, { monthlyCeilingMicros: 100_000 });
    await expectWhole(await run.resume());
    expect(fake.requests.map(({ draft }) => draft !== undefined)).toEqual([false, true]);
  });

  test("but not below what a value needs, and one that it cuts off is not the model's failure", async ({
    rig,
  }) => {
    const value = { text: Array.from({ length: 300 }, (_, index) => `Option ${100 + index}.`).join(" ") };
    const { fake, workflow, promptFor } = await startCalls(rig, "anthropic", {
      answer: () => JSON.stringify(value),
    });
    const prompt = { ...promptFor("Quiz"), schema: z.object({ text: z.string() }) };
    const flow = workflow((ctx, llm) => llm.value(ctx, "quiz", null, prompt));
    const run = await rig.start(flow, { budgetMicros: 7000 });
    expect(await run.ended()).toMatchObject({ reasonCode: "budget" });
    expect(fake.requests).toHaveLength(0);

    expect(await (await run.resume({ budgetMicros: 9000 })).ended()).toMatchObject({ reasonCode: "budget" });
    expectCovers(9000, costOf(...fake.requests), 1000);
    expect(await (await run.resume({ budgetMicros: 50_000 })).ended()).toMatchObject({ status: "completed" });
    expect(fake.requests.map(({ maxTokens }) => maxTokens === 1000)).toEqual([false, true]);
  });

  test.for([
    ["anthropic", undefined, "completed"],
    ["openai", undefined, "completed"],
    ["openai", "vllm", "waiting"],
  ] as const)(
    "and a long prompt is counted before the run waits, on %s %s",
    async ([protocol, server, status], { rig }) => {
      const prompt = `Write <task>A</task> from this. ${"Weigh the flour before adding any water. ".repeat(1000)}`;
      const { fake, write } = await startCalls(rig, protocol, {
        prompt: { prompt },
        ...(server && { server }),
      });
      // It is billed about 26,000, and its bound with no count is over 60,000.
      const run = await write(["A"], { budgetMicros: 45_000 });
      expect(await run.ended()).toMatchObject({ status });
      expect(costOf(...fake.requests)).toBeLessThanOrEqual(45_000);
    },
  );

  test("to what the model has needed for such a value before", async ({ rig }) => {
    const { fake, workflow, promptFor } = await startCalls(rig, "anthropic", {
      answer: () => JSON.stringify({ text: "Rye. ".repeat(100) }),
      prompt: { purpose: "quiz", expectedTokens: 3000, maxTokens: 8000 },
    });
    const flow = workflow((ctx, llm) =>
      ctx.each(["A", "B", "C"], { concurrency: 1 }, (key) =>
        llm.value(ctx, key, null, { ...promptFor(key), schema: z.object({ text: z.string() }) }),
      ),
    );
    // Only the first has room for one and a half times the length that is asked for.
    const run = await rig.start(flow, { budgetMicros: 46_500 });
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(fake.requests.map(({ maxTokens }) => maxTokens >= 4500)).toEqual([true, false, false]);
  });

  test("into the room for reasoning, and a reply that is then all reasoning waits for more", async ({
    rig,
  }) => {
    const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", { model: REASONER });
    inTurn({ reasoning: { tokens: 5000 } }, { reasoning: { tokens: 5000 } });
    const run = await write(["A"], { budgetMicros: 40_000 });
    expect(await run.ended()).toMatchObject({ status: "waiting", reasonCode: "budget" });
    expectCovers(40_000, costOf(...fake.requests), 1000);

    await expectWhole(await run.resume({ budgetMicros: 120_000 }));
    expect(fake.requests).toHaveLength(2);
    expect(costOf(...fake.requests)).toBeLessThanOrEqual(120_000);
  });
});

test("a prompt sets aside less than a token a byte, and less again once its shared part is counted", async ({
  rig,
}) => {
  const system = "You write lessons for people who have never baked a loaf of their own. ".repeat(200);
  const { fake, write, attempts } = await startCalls(rig, "anthropic", { prompt: { system } });
  const run = await write(["A", "B"], { concurrency: 1 });
  await run.ended();

  const [first, second] = (await attempts(run)).map(
    ({ reservedMicros }) => (Number(reservedMicros) - 1000 * RATES.output) / RATES.cacheWrite,
  );
  const { cacheWrite } = fake.requests[0].billed;
  expectCovers(first, cacheWrite, cacheWrite * 1.8);
  expectCovers(second, cacheWrite, cacheWrite * 0.05);
});

test("a prompt that is long enough for a dearer tier is set aside and reported at that tier", async ({
  rig,
}) => {
  const long = { input: 10, cacheRead: 5, cacheWrite: 15, output: 50, over: 1000 };
  const prompt = `Write <task>A</task> from this. ${"Weigh the flour before adding any water. ".repeat(120)}`;
  const setup = { model: { rates: { ...RATES, long } }, prompt: { prompt }, words: 2000 };
  const { fake, write, spend } = await startCalls(rig, "openai", setup);
  const run = await write(["A"], { budgetMicros: 60_000 });
  expect(await run.ended()).toMatchObject({ reasonCode: "budget" });
  const bill = 5 * costOf(...fake.requests);
  expect((await spend(run)).spentMicros).toBe(bill);
  expectCovers(60_000, bill, 30_000);
});
