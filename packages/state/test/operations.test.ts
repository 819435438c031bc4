import { randomUUID } from "node:crypto";
import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { announceWorker } from "../src/engine/dispatch/workers.ts";
import { readFleet, readTotals } from "../src/services/operations/index.ts";
import { CALL, charge, hangingCall, NO_HEARTBEAT, queueRun, workflow } from "./support.ts";

const WORKER = { name: "worker 1", workflows: ["test"], services: ["test"] };

test("a live worker shows its load, and a dead namesake shows none", async ({ rig }) => {
  const db = rig.db.prisma;
  await announceWorker(db, randomUUID(), WORKER, -1000);
  await announceWorker(db, randomUUID(), WORKER, 600_000);
  const call = hangingCall();
  const run = await rig.start(call.flow, NO_HEARTBEAT);
  await call.begun;

  const { workers } = await readFleet(db);
  expect(workers.find(({ alive }) => alive)?.runs).toMatchObject([{ title: "A test", callsInFlight: 1 }]);
  expect(workers.find(({ alive }) => !alive)?.runs).toEqual([]);
  expect(await readTotals(db)).toMatchObject({ liveWorkers: 1, deadWorkers: 1, callsInFlight: 1 });

  await run.crash();
  expect(await readTotals(db)).toMatchObject({ interruptedRuns: 1, callsInFlight: 0 });
});

test("a heartbeat is recorded, and runs that no worker can take are counted", async ({ rig }) => {
  const db = rig.db.prisma;
  const id = randomUUID();
  await db.worker.create({ data: { id, ...WORKER, heardAt: new Date(0), expiresAt: new Date(0) } });
  await announceWorker(db, id, WORKER, 600_000);
  await queueRun(rig);
  await queueRun(rig, { service: "other" });

  const { workers, unserved } = await readFleet(db);
  expect(workers[0]?.silentSeconds).toBeLessThan(600);
  expect(unserved).toEqual([{ service: "other", unloaded: null, runs: 1 }]);
});

test("totals add up what ended attempts used and cost", async ({ rig }) => {
  const paying = workflow((ctx) =>
    ctx.step("call", null, async (step) =>
      (await step.begin(CALL)).charge(charge(30, { usage: { output: 7 } })),
    ),
  );
  await (await rig.start(paying)).ended();
  await (await rig.start(paying)).ended();

  const totals = await readTotals(rig.db.prisma);
  expect(totals.runs).toContainEqual({ status: "completed", count: 2 });
  expect(totals.runs).toContainEqual({ status: "failed", count: 0 });
  expect(totals.attempts).toContainEqual({ outcome: "succeeded", count: 2 });
  expect(totals.spend).toEqual([{ target: "a-model", micros: 60, unpriced: 0 }]);
  expect(totals.usage).toEqual([{ target: "a-model", name: "output", amount: 14 }]);
});

test("old attempts are added up once, and again only after a workspace is deleted", async ({ rig }) => {
  const db = rig.db.prisma;
  const paying = workflow((ctx) =>
    ctx.step("call", null, async (step) => (await step.begin(CALL)).charge(charge(30))),
  );
  const pay = async () => (await (await rig.start(paying)).ended()).workspaceId;
  const spent = async () => (await readTotals(db)).spend[0]?.micros;
  const [first] = [await pay(), await pay()];
  await db.workspace.updateMany({ data: { createdAt: new Date(1000) } });
  await db.attempt.updateMany({ data: { startedAt: new Date(2000) } });
  expect(await spent()).toBe(60);

  // Nothing in Dogear does this. It shows which rows a scrape reads.
  await db.attempt.updateMany({ data: { costMicros: 1000 } });
  await pay();
  expect(await spent()).toBe(90);
  await db.workspace.delete({ where: { id: first } });
  expect(await spent()).toBe(1030);
});
