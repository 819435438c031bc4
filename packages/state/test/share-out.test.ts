import { randomUUID } from "node:crypto";
import { type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { JobPicker } from "../src/engine/dispatch/job-picker.ts";
import { announceWorker } from "../src/engine/dispatch/workers.ts";
import { claimRun, type Executor } from "../src/index.ts";
import { ANY_RUN } from "../src/store/moves/enqueue.ts";
import { CALL, NO_HEARTBEAT, queueRun, untilAborted, workflow } from "./support.ts";

/** A worker that holds runs and does nothing with them, and looks at a job only when it is told to. */
async function workerWith(rig: Rig, runs: number, name = randomUUID()) {
  const id = randomUUID();
  const holder = { name, kind: "worker", ...NO_HEARTBEAT } as const;
  await announceWorker(rig.db.prisma, id, { name, workflows: ["test"], services: ["test"] }, holder.leaseMs);
  const runIds: string[] = [];
  for (let held = 0; held < runs; held++) {
    const run = await queueRun(rig);
    await claimRun(rig.db, run.id, holder, () => true);
    runIds.push(run.id);
  }
  const picker = new JobPicker({
    ...{ db: rig.db, id, holder, executor: { runIds } as Executor, maxRuns: 100 },
    isStopping: () => false,
    reaches: () => true,
    onLease: ({ runId }) => void runIds.push(runId),
  });
  return {
    id,
    async takes(run: { id: string }, declinedBy: { id: string }[] = []) {
      await picker.consider({ runId: run.id, declinedBy: declinedBy.map(({ id }) => id) });
      return runIds.includes(run.id);
    },
  };
}

async function barredFrom(rig: Rig, run: { id: string }) {
  const { rows } = await rig.db.pool.query("SELECT flags FROM graphile_worker._private_jobs WHERE key = $1", [
    run.id,
  ]);
  return new Set(Object.keys(rows[0].flags).filter((flag) => flag !== ANY_RUN));
}

test("a run is passed straight to the workers with less to do", async ({ rig }) => {
  const [idle, busy, busiest] = [
    await workerWith(rig, 0),
    await workerWith(rig, 1),
    await workerWith(rig, 2),
  ];
  const run = await queueRun(rig);
  expect(await busy.takes(run)).toBe(false);
  expect(await barredFrom(rig, run)).toEqual(new Set([busy.id, busiest.id]));
  expect(await idle.takes(run, [busy, busiest])).toBe(true);
});

test("a worker that was passed a burst of runs passes some back", async ({ rig }) => {
  const [first, slow] = [await workerWith(rig, 1), await workerWith(rig, 0)];
  const runs = [await queueRun(rig), await queueRun(rig), await queueRun(rig)];
  for (const run of runs) expect(await first.takes(run)).toBe(false);

  const taken: boolean[] = [];
  for (const run of runs) taken.push(await slow.takes(run, [first]));
  expect(taken).toEqual([true, true, false]);
  expect(await barredFrom(rig, runs[2])).toEqual(new Set([slow.id]));
  expect(await first.takes(runs[2], [slow])).toBe(true);
});

test.for([
  { calls: 8, takes: false },
  { calls: 16, takes: true },
])("two runs that have yet to begin weigh as much as 16 calls, beside $calls", async (each, { rig }) => {
  const keys = Array.from({ length: each.calls }, (_, index) => `call ${index}`);
  const flow = workflow((ctx) =>
    Promise.all(
      keys.map((key) => ctx.step(key, null, (step) => step.begin(CALL).then(() => untilAborted(step)))),
    ),
  );
  const underWay = await rig.start(flow, NO_HEARTBEAT);
  await expect.poll(() => rig.db.prisma.attempt.count()).toBe(each.calls);
  await workerWith(rig, 0, (await underWay.read()).holder);

  const starting = await workerWith(rig, 2);
  expect(await starting.takes(await queueRun(rig))).toBe(each.takes);
  await underWay.crash();
});
