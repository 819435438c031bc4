import { PERSON, type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  type CleanupRule,
  cleanWorkspace,
  DAY_MS,
  deferred,
  isEmpty,
  keepRun,
  listCheckpoints,
  markCheckpoint,
  olderThan,
  previewCleanup,
  readAudit,
  readExpiry,
  readSpend,
  restoreCheckpoint,
  retentionRule,
} from "../src/index.ts";
import {
  asPerson,
  CALL,
  charge,
  confirm,
  documentSpec,
  everyCommit,
  hangingCall,
  type InWorkspace,
  NO_HEARTBEAT,
  textOf,
  untilAborted,
  workflow,
} from "./support.ts";

const ANY_AGE = olderThan(0);

function clean(rig: Rig, { workspaceId }: InWorkspace, rule: CleanupRule = ANY_AGE, batchRows?: number) {
  return cleanWorkspace(rig.db, { workspaceId, actor: PERSON }, rule, { batchRows });
}

async function preview(rig: Rig, { workspaceId }: InWorkspace, rule: CleanupRule = ANY_AGE) {
  return (await previewCleanup(rig.db.prisma, rule)).get(workspaceId);
}

async function outputsLeft({ db }: Rig): Promise<string[]> {
  const steps = await db.prisma.step.findMany({
    where: { output: { not: null } },
    orderBy: { position: "asc" },
  });
  return steps.map(({ key }) => key.replace(/document:[^/]*/, "doc"));
}

/** Everything that no cleanup may change. */
async function permanent({ db: { prisma } }: Rig) {
  return {
    revisions: await prisma.revision.findMany({ orderBy: { position: "asc" } }),
    checkpoints: await prisma.checkpoint.findMany({
      where: { kind: { not: "move" } },
      orderBy: { number: "asc" },
    }),
    steps: await prisma.step.findMany({ omit: { output: true }, orderBy: { position: "asc" } }),
    costs: await prisma.attempt.findMany({ select: { id: true, costMicros: true }, orderBy: { id: "asc" } }),
  };
}

function ageRuns({ db }: Rig, days: number) {
  return db.pool.query("UPDATE run SET moved_at = moved_at - $1 * interval '1 day'", [days]);
}

/** One finished document that cost 5, and one with a finished call of 7 and a draft of 11 so far. */
async function halfWritten(rig: Rig, options: Parameters<Rig["start"]>[1] = {}) {
  const [first, second] = [
    documentSpec({ milestone: "First" }),
    documentSpec({ label: "Lesson 2", path: "2.md" }),
  ];
  const streaming = deferred();
  const done: string[] = [];
  const drafts: string[] = [];
  const flow = workflow(async (ctx) => {
    await ctx.milestone("Begun");
    for (const [spec, cost] of [
      [first, 5],
      [second, 7],
    ] as const) {
      await ctx.document(spec, async (ctx) => {
        await ctx.step("write", null, async (step) => {
          (await step.begin(CALL)).charge(charge(cost));
          return done.push(spec.label);
        });
        if (spec === first) return { text: "one", author: "a-model" };
        await ctx.step("rewrite", null, async (step) => {
          const attempt = await step.begin(CALL);
          if (step.past.length > 0) return void drafts.push(...step.past.map(({ draft }) => draft));
          attempt.append("a few words");
          attempt.charge(charge(11));
          streaming.resolve();
          await untilAborted(step);
        });
        return { text: "two", author: "a-model" };
      });
    }
  });
  const run = await rig.start(flow, options);
  await streaming.promise;
  return { run, done, drafts, first };
}

test("a completed run's outputs last for the retention period, and cleanup takes nothing else", async ({
  rig,
}) => {
  const { flow, spec } = everyCommit();
  const run = await rig.start(flow);
  await run.ended();
  expect(await rig.db.prisma.checkpoint.count({ where: { kind: "move" } })).toBe(0);

  const rule = await retentionRule(rig.db.prisma);
  await ageRuns(rig, 6.9);
  await clean(rig, run, rule);
  expect(await outputsLeft(rig)).toHaveLength(4);
  await ageRuns(rig, 0.2);
  await clean(rig, run, rule);
  expect(await outputsLeft(rig)).toEqual([]);
  expect(await rig.db.prisma.step.count()).toBe(4);
  expect((await listCheckpoints(rig.db.prisma, run.workspaceId)).map(({ label }) => label)).toEqual([
    "Lesson 1",
    "Lessons",
  ]);
  expect(await textOf(rig, spec)).toBe("Title: body");
  expect(await readSpend(rig.db.prisma, run.workspaceId)).toMatchObject([
    { spentMicros: 30, wastedMicros: 0 },
  ]);
});

test("a grace period keeps a completed run's state until it is over, however short the retention", async ({
  rig,
}) => {
  await rig.db.prisma.teamSettings.updateMany({ data: { graceHours: 24, retentionDays: 0 } });
  const run = await rig.start(everyCommit().flow);
  await run.ended();
  const rule = await retentionRule(rig.db.prisma);

  expect(isEmpty(await clean(rig, run, rule))).toBe(true);
  await ageRuns(rig, 1);
  expect(await clean(rig, run, rule)).toMatchObject({ outputs: 4 });
});

test("the preview is exactly what goes, in any size of batch, and unfinished work becomes waste", async ({
  rig,
}) => {
  const { run } = await halfWritten(rig);
  await run.pause();
  const before = await permanent(rig);
  const expected = await preview(rig, run);

  expect(expected).toMatchObject({ outputs: 4, drafts: 1, unfinishedMicros: 7 + 11 });
  expect(await clean(rig, run, ANY_AGE, 1)).toEqual(expected);
  expect(await preview(rig, run)).toBeUndefined();
  expect(await permanent(rig)).toEqual(before);
  expect(await readSpend(rig.db.prisma, run.workspaceId)).toMatchObject([
    { spentMicros: 23, wastedMicros: 18 },
  ]);
});

test("a cleaned run does only its unfinished document again, and moves no milestone", async ({ rig }) => {
  const { run, done, drafts } = await halfWritten(rig);
  await run.pause();
  const milestones = () =>
    rig.db.prisma.checkpoint.findMany({ where: { kind: "milestone" }, orderBy: { number: "asc" } });
  const before = await milestones();
  await clean(rig, run);

  expect(await (await run.resume()).ended()).toMatchObject({ status: "completed" });
  expect(done).toEqual(["Lesson 1", "Lesson 2", "Lesson 2"]);
  expect(drafts).toEqual([""]);
  expect(await milestones()).toEqual(before);
});

test("a cleaned workflow that had only steps refuses to resume, and can start afresh", async ({ rig }) => {
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.step("send", null, () => "sent");
      throw new Error("No.");
    }),
  );
  await run.ended();
  await clean(rig, run);

  await expect(run.resume()).rejects.toMatchObject({ code: "state-cleaned" });
  expect(await run.read()).toMatchObject({ status: "failed", round: 1 });
  expect(await confirm(rig, run, { fresh: true })).toMatchObject({ kind: "confirmed" });
});

test("a run that is running, queued, waiting or about to be taken over is never touched", async ({ rig }) => {
  const { run } = await halfWritten(rig);
  expect(await preview(rig, run)).toBeUndefined();
  await run.crash();
  expect(await preview(rig, run)).toBeUndefined();
  await run.pause();
  await confirm(rig, run);
  const waiting = await rig.start(
    workflow((ctx) => ctx.step("a", null, () => 1).then(() => ctx.waitForPerson("Well?"))),
  );
  await waiting.ended();

  for (const each of [run, waiting]) expect(isEmpty(await clean(rig, each))).toBe(true);
  expect(await outputsLeft(rig)).toHaveLength(5);
});

test("what an active run sees through a restore stays, and what the restore hid goes", async ({ rig }) => {
  const { run } = await halfWritten(rig);
  await run.pause();
  const lesson = (await listCheckpoints(rig.db.prisma, run.workspaceId)).find(
    ({ kind }) => kind === "document",
  );
  const writer = { workspaceId: run.workspaceId, actor: PERSON };
  await restoreCheckpoint(rig.db, writer, lesson?.number ?? 0, { discardEdits: false });
  await confirm(rig, run);

  expect(await clean(rig, run)).toMatchObject({ outputs: 1, drafts: 1 });
  expect(await outputsLeft(rig)).toEqual(["/milestone:Begun", "/doc/write", "/doc"]);
});

test.for([{ pinned: true }, { name: "Before lunch" }])(
  "a checkpoint marked %o keeps the steps and drafts that it needs",
  async (marks, { rig }) => {
    const { run, done, drafts } = await halfWritten(rig);
    await run.pause();
    const last = (await listCheckpoints(rig.db.prisma, run.workspaceId)).at(-1)?.number ?? 0;
    await markCheckpoint(rig.db.prisma, run.workspaceId, last, marks);

    expect(await clean(rig, run)).toMatchObject({ bytes: 0, outputs: 0, drafts: 0, unfinishedMicros: 0 });
    const moves = await rig.db.prisma.checkpoint.findMany({ where: { kind: "move" } });
    expect(moves.map(({ number }) => number)).toEqual([last]);
    await (await run.resume()).ended();
    expect([done, drafts]).toEqual([["Lesson 1", "Lesson 2"], ["a few words"]]);
  },
);

test("what a stopped run does not need expires after a week, unless somebody keeps it", async ({ rig }) => {
  const { run, done, drafts } = await halfWritten(rig);
  const { movedAt } = await run.pause();
  const rule = await retentionRule(rig.db.prisma);
  const expiry = () => readExpiry(rig.db.prisma, run.workspaceId);
  const discards = await preview(rig, run, olderThan(0, { spareUnfinished: true }));
  expect(discards).toMatchObject({ outputs: 1, drafts: 0, unfinishedMicros: 0 });
  expect(await expiry()).toEqual({ at: new Date(movedAt.getTime() + 7 * DAY_MS), keptBy: null, discards });

  await ageRuns(rig, 6.9);
  expect(await preview(rig, run, rule)).toBeUndefined();
  await ageRuns(rig, 0.2);
  await asPerson(rig, run, (log) => keepRun(log, true));
  expect(isEmpty(await clean(rig, run))).toBe(true);
  expect(await expiry()).toMatchObject({ keptBy: PERSON, discards });

  await asPerson(rig, run, (log) => keepRun(log, false));
  expect(await clean(rig, run, rule)).toEqual(discards);
  expect(await expiry()).toMatchObject({ discards: undefined });
  await (await run.resume()).ended();
  expect([done, drafts]).toEqual([["Lesson 1", "Lesson 2"], ["a few words"]]);
});

test("a terminal that was only frozen cannot add to a run that has been cleaned", async ({ rig }) => {
  const { flow, begun, finish } = hangingCall();
  const run = await rig.start(flow, { ...NO_HEARTBEAT, kind: "terminal" });
  await begun;
  await rig.db.pool.query("SELECT pg_sleep_until(pg_postmaster_start_time() + interval '4.01 seconds')");
  await expect.poll(() => rig.db.prisma.draftPiece.count()).toBe(1);
  await run.lapse();

  expect(await clean(rig, run)).toMatchObject({ drafts: 1 });
  finish();
  expect(await run.execution.done).toEqual({ kind: "lease-lost" });
  expect(await run.ended()).toMatchObject({ status: "running", interrupted: true });
  expect(await rig.db.prisma.step.count()).toBe(0);
});

test("of several cleaners at once, each deletes and records only what the others left", async ({ rig }) => {
  const { run } = await halfWritten(rig);
  await run.pause();
  const expected = await preview(rig, run);
  const all = await Promise.all([1, 2, 3].map(() => clean(rig, run)));

  expect(all.filter((each) => !isEmpty(each))).toEqual([expected]);
  expect((await readAudit(rig.db.prisma, { action: "cleaned" }, { limit: 9 })).entries).toHaveLength(1);
});

test("a cleaner that was waiting for the lock while a resume held it deletes nothing", async ({ rig }) => {
  const { run } = await halfWritten(rig);
  await run.pause();
  const waiters =
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
  const waitingFor = (count: number) =>
    expect.poll(async () => (await rig.db.pool.query(waiters)).rowCount).toBe(count);

  const { resuming, cleaning } = await asPerson(rig, run, async () => {
    const resuming = confirm(rig, run);
    await waitingFor(1);
    const cleaning = clean(rig, run);
    await waitingFor(2);
    return { resuming, cleaning };
  });

  expect(await resuming).toMatchObject({ kind: "confirmed" });
  expect(isEmpty(await cleaning)).toBe(true);
  expect(await rig.db.prisma.draftPiece.count()).toBe(1);
});
