import { connect } from "@dogear/db";
import { type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { startWorker, type WorkerEvent, type WorkerOptions } from "../src/engine/dispatch/start-worker.ts";
import { LEASE_MS, liveWorkers, readRun, type Workflow } from "../src/index.ts";
import { enqueueRun, sweep } from "../src/store/moves/enqueue.ts";
import { startRelay } from "./relay.ts";
import {
  attemptsOf,
  everyCommit,
  hangingCall,
  killConnections,
  queueRun,
  textOf,
  workflow,
} from "./support.ts";

const SHORT = { leaseMs: 1000 };
type Start = (
  flow: Workflow,
  options?: Partial<WorkerOptions> & { url?: string },
) => Promise<{ stop(): Promise<void>; claimed(): string[]; errors(): number }>;

const withWorkers = test.extend<{ start: Start }>({
  async start({ rig }, use) {
    const stops: (() => Promise<void>)[] = [];
    await use(async (flow, { url = rig.db.url, ...options } = {}) => {
      const db = connect(url);
      const events: WorkerEvent[] = [];
      const usual = { name: `worker ${stops.length}`, services: ["test"] };
      const worker = await startWorker({
        db,
        workflows: [flow],
        onEvent: (event) => events.push(event),
        ...usual,
        ...options,
      });
      let stopping: Promise<void> | undefined;
      const stop = () => {
        stopping ??= worker.stop().then(db.close);
        return stopping;
      };
      stops.push(stop);
      return {
        stop,
        errors: () => events.filter(({ type }) => type === "error").length,
        claimed: () => events.flatMap((event) => (event.type === "claimed" ? event.lease.runId : [])),
      };
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});

const statusOf = async (rig: Rig, { id }: { id: string }) => (await readRun(rig.db.prisma, id)).status;
const completed = (rig: Rig, run: { id: string }) => expect.poll(() => statusOf(rig, run)).toBe("completed");

withWorkers("a worker runs what is queued, and is listed for as long as it lives", async ({ rig, start }) => {
  const { flow, spec } = everyCommit();
  const worker = await start(flow, { leaseMs: 600_000 });
  expect(await liveWorkers(rig.db.prisma)).toEqual([
    { name: "worker 0", workflows: ["test"], services: ["test"] },
  ]);
  await completed(rig, await queueRun(rig));
  expect(await textOf(rig, spec)).toBe("Title: body");

  // With this lease, a stop that waited for the next sweep or heartbeat would outlast the test.
  await worker.stop();
  expect(await liveWorkers(rig.db.prisma)).toEqual([]);
});

withWorkers(
  "a service that appears later is taken up, by the worker that can reach it",
  async ({ rig, start }) => {
    const { flow } = everyCommit();
    const reached: string[] = [];
    const stranger = await start(flow, {
      ...SHORT,
      family: { name: "line", list: async () => ["line:other"] },
    });
    const worker = await start(flow, { ...SHORT, family: { name: "line", list: async () => reached } });
    const run = await queueRun(rig, { service: "line:new" });
    const jobs = () => rig.db.prisma.$queryRaw`SELECT flags FROM graphile_worker._private_jobs`;
    await expect
      .poll(jobs)
      .toSatisfy((rows: { flags: object }[]) => Object.keys(rows[0]?.flags ?? {}).length === 3);

    reached.push("line:new");
    await completed(rig, run);
    expect([stranger.claimed(), worker.claimed()]).toEqual([[], [run.id]]);
  },
);

withWorkers(
  "a worker takes over a dead one's run, and leaves alone what is not for it",
  async ({ rig, start }) => {
    const { flow, done } = everyCommit();
    const crashed = async (kind: "worker" | "terminal") => {
      rig.crashAt("step:after-commit");
      return (await rig.start(flow, { kind })).ended();
    };
    const others = [
      await crashed("terminal"),
      await queueRun(rig, { service: "another" }),
      await queueRun(rig, { workflow: "another" }),
    ];
    const orphan = await crashed("worker");
    const worker = await start(flow);
    await completed(rig, orphan);
    await worker.stop();

    expect(done).toEqual(["title", "title", "body"]);
    expect(worker.claimed()).toEqual([orphan.id]);
    expect(await Promise.all(others.map((run) => statusOf(rig, run)))).toEqual([
      "running",
      "queued",
      "queued",
    ]);
  },
);

withWorkers("a run whose job was lost with a dead worker is enqueued again", async ({ rig, start }) => {
  const run = await queueRun(rig);
  await rig.db.pool.query(
    "UPDATE graphile_worker._private_jobs SET locked_at = now(), locked_by = 'the dead'",
  );
  await start(everyCommit().flow);
  await completed(rig, run);
});

withWorkers(
  "a healthy call that outlasts its lease runs once, with a second worker sweeping",
  async ({ rig, start }) => {
    const call = hangingCall();
    // With the real lease: a busy machine can hold up a heartbeat for longer than a short one lasts.
    await Promise.all([start(call.flow), start(call.flow, { name: "another" })]);
    const run = await queueRun(rig);
    await call.begun;
    const leasesOutlasted = async () => {
      const { leaseExpiresAt, movedAt } = await readRun(rig.db.prisma, run.id);
      return (Number(leaseExpiresAt) - Number(movedAt)) / LEASE_MS - 1;
    };
    await expect.poll(leasesOutlasted).toBeGreaterThan(1.25);
    call.finish();

    await completed(rig, run);
    expect(call.seen).toEqual({ calls: 1, result: "all the words" });
  },
);

withWorkers("a worker that is stopped hands its run on, draft and all", async ({ rig, start }) => {
  const call = hangingCall();
  const first = await start(call.flow);
  const run = await queueRun(rig);
  await call.begun;
  await first.stop();
  expect(await statusOf(rig, run)).toBe("queued");

  await start(call.flow);
  await completed(rig, run);
  expect(call.seen.result).toBe("a few words");
  expect((await attemptsOf(rig, run)).map(({ outcome }) => outcome)).toEqual(["stopped", "succeeded"]);
});

withWorkers(
  "a timed wait holds no worker, and ends by itself when its time comes",
  async ({ rig, start }) => {
    let passes = 0;
    const wait = { code: "cooling-down", message: "Wait.", wakeInMs: 3_600_000 };
    const flow = workflow((ctx) => ctx.step("a", null, (step) => ++passes === 1 && step.holdRun(wait)));
    const run = await rig.start(flow);
    expect(await run.ended()).toMatchObject({ status: "waiting", holder: null });
    expect(await run.claim()).toBe(false);

    await start(flow);
    await rig.db.pool.query("UPDATE run SET wake_at = clock_timestamp()");
    await completed(rig, run);
    expect((await run.read()).round).toBe(1);
  },
);

withWorkers(
  "a worker whose connections are all killed keeps its call, and takes new runs",
  async ({ rig, start }) => {
    const call = hangingCall();
    await start(call.flow);
    const run = await queueRun(rig);
    await call.begun;
    for (let times = 0; times < 3; times++) await expect.poll(() => killConnections(rig)).toBeGreaterThan(0);
    call.finish();

    await completed(rig, run);
    expect(call.seen.calls).toBe(1);
    await completed(rig, await queueRun(rig));
  },
);

withWorkers(
  "a result that arrives while the database is away is committed when it is back",
  async ({ rig, start }) => {
    const call = hangingCall();
    const relay = await startRelay(rig.db.url);
    const worker = await start(call.flow, { ...SHORT, url: relay.url });
    const run = await queueRun(rig);
    await call.begun;
    relay.cut();
    call.finish();
    await expect.poll(async () => (await readRun(rig.db.prisma, run.id)).interrupted).toBe(true);
    await expect.poll(worker.errors).toBeGreaterThan(0);
    relay.mend();

    await completed(rig, run);
    expect(call.seen).toEqual({ calls: 1, result: "all the words" });
    await completed(rig, await queueRun(rig));
    await worker.stop();
  },
);

withWorkers(
  "a worker stops even while the database is away, and another takes its run",
  async ({ rig, start }) => {
    const call = hangingCall();
    const relay = await startRelay(rig.db.url);
    const worker = await start(call.flow, { ...SHORT, url: relay.url });
    const run = await queueRun(rig);
    await call.begun;
    relay.cut();
    await worker.stop();

    await start(call.flow);
    await completed(rig, run);
  },
);

withWorkers("a full worker leaves runs queued, and takes them when it has room", async ({ rig, start }) => {
  const call = hangingCall();
  const runs = [await queueRun(rig), await queueRun(rig), await queueRun(rig)];
  let mostAtOnce = 0;
  const flow = workflow(async (ctx, input) => {
    await call.flow.run(ctx, input);
    mostAtOnce = Math.max(mostAtOnce, await rig.db.prisma.lease.count());
  });
  const worker = await start(flow, { maxRuns: 1 });
  await call.begun;
  const heardAt = async () => Number((await rig.db.prisma.worker.findFirstOrThrow()).heardAt);
  await expect.poll(heardAt).toBeGreaterThan(await heardAt());
  expect(worker.claimed()).toHaveLength(1);

  call.finish();
  for (const run of runs) await completed(rig, run);
  expect(mostAtOnce).toBe(1);
});

// Asked of the queue and not of a worker, which fetches several jobs at once and may get them in any order.
test("a run keeps its place when it is enqueued again, and a sweep takes the oldest", async ({ rig }) => {
  const { prisma, pool } = rig.db;
  const ids = [await queueRun(rig), await queueRun(rig), await queueRun(rig)].map(({ id }) => id);
  const queue = async () =>
    (await pool.query("SELECT key FROM graphile_worker.jobs ORDER BY run_at")).rows.map(({ key }) => key);

  await enqueueRun(prisma, ids[0]);
  expect(await queue()).toEqual(ids);

  await pool.query("DELETE FROM graphile_worker._private_jobs");
  await sweep(prisma, { workflows: ["test"], services: ["test"], holding: [], leaseMs: LEASE_MS, room: 2 });
  expect(await queue()).toEqual(ids.slice(0, 2));
});

withWorkers("a run goes to the worker with the least to do", async ({ rig, start }) => {
  const call = hangingCall();
  const patient = { leaseMs: 600_000 };
  const begun = (count: number) => expect.poll(() => rig.db.prisma.attempt.count()).toBe(count);
  const busy = await start(call.flow, patient);
  for (const count of [1, 2, 3]) await queueRun(rig).then(() => begun(count));
  const idle = await start(call.flow, patient);
  for (const count of [4, 5, 6]) await queueRun(rig).then(() => begun(count));
  expect([busy.claimed().length, idle.claimed().length]).toEqual([3, 3]);
});

withWorkers(
  "an idle worker that never takes a run does not keep it from a busy one",
  async ({ rig, start }) => {
    await rig.db.pool.query(`INSERT INTO worker (id, name, workflows, services, heard_at, expires_at)
    VALUES (gen_random_uuid(), 'stuck', '{test}', '{test}', now() + '1 hour', now() + '1 hour')`);
    const call = hangingCall();
    const worker = await start(call.flow, SHORT);
    await queueRun(rig);
    await call.begun;
    const { id } = await queueRun(rig);
    await expect.poll(worker.claimed).toContain(id);
  },
);
