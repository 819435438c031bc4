import { type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { addEvent, COMMITS, claimRun, deferred, findLiveRun, MAX_STALLED_TAKEOVERS } from "../src/index.ts";
import {
  attemptsOf,
  eventsOf,
  everyCommit,
  hangingCall,
  NO_HEARTBEAT,
  queueRun,
  stepKeysOf,
  workflow,
} from "./support.ts";

const SHORT = { leaseMs: 500 };
const nothing = workflow(async () => {});

/** Less what a holder that has hung up may still say: what its own calls cost, for which it takes a position. */
async function everythingStored(rig: Rig) {
  const tables = "workspace run lease step attempt draft_piece document revision event checkpoint cooldown";
  const settled = {
    workspace: "position",
    attempt: "usage, reserved_micros, cost_micros, wasted_micros, estimated, held_until",
  };
  const selects = tables
    .split(" ")
    .map(
      (table) => `SELECT (to_jsonb(t) - '{${settled[table] ?? ""}}'::text[])::text AS row FROM ${table} t`,
    );
  return (await rig.db.pool.query(`${selects.join(" UNION ALL ")} ORDER BY 1`)).rows;
}

test.for(COMMITS)("a holder that was taken over cannot commit its %s", async (commit, { rig }) => {
  const stall = rig.stallAt(`${commit}:before-commit`);
  const run = await rig.start(everyCommit().flow, NO_HEARTBEAT);
  const stale = run.execution;
  await stall.reached;
  await run.lapse();
  await run.claim({ workflow: nothing });
  await run.ended();

  const before = await everythingStored(rig);
  stall.release();
  expect(await stale.done).toEqual({ kind: "lease-lost" });
  expect(await everythingStored(rig)).toEqual(before);
});

test("a holder learns from its heartbeat that it was taken over, and aborts its calls", async ({ rig }) => {
  const call = hangingCall();
  const stall = rig.stallAt("draft:before-commit");
  const run = await rig.start(call.flow, SHORT);
  const stale = run.execution;
  const { signal } = await call.begun;
  await stall.reached;
  // A heartbeat may renew the lease between the two.
  do await run.lapse();
  while (!(await run.claim()));

  expect(await stale.done).toEqual({ kind: "lease-lost" });
  expect(signal.aborted).toBe(true);
  expect((await run.ended()).status).toBe("completed");
  expect((await attemptsOf(rig, run)).map(({ outcome }) => outcome)).toEqual(["lost", "succeeded"]);
});

test("a lapsed lease that nobody took is renewed, and its call goes on", async ({ rig }) => {
  const call = hangingCall();
  const run = await rig.start(call.flow, SHORT);
  await call.begun;
  await run.lapse();
  await expect.poll(async () => (await run.read()).interrupted).toBe(false);
  call.finish();

  expect((await run.ended()).status).toBe("completed");
  expect(call.seen).toEqual({ calls: 1, result: "all the words" });
});

test("a holder frozen inside a transaction loses the lock, and what it had written", async ({ rig }) => {
  const frozen = deferred();
  const thawed = deferred();
  const run = await rig.start(
    workflow((ctx) =>
      ctx.transaction("note", null, async (log) => {
        await addEvent(log, null, { type: "note", text: "from the frozen holder" });
        frozen.resolve();
        await thawed.promise;
      }),
    ),
    SHORT,
  );
  const stale = run.execution;
  await frozen.promise;
  do await run.lapse();
  while (!(await run.claim({ workflow: nothing })));
  await run.ended();
  thawed.resolve();

  expect(await stale.done).toEqual({ kind: "lease-lost" });
  expect((await eventsOf(rig, run)).map(({ type }) => type)).not.toContain("note");
  expect(await stepKeysOf(rig, run)).toEqual([]);
});

test("a heartbeat that crosses the run's last commit is not taken for a lost lease", async ({ rig }) => {
  const blocker = await rig.db.pool.connect();
  const waiting = async (sql: string) =>
    (
      await rig.db.pool.query(`SELECT FROM pg_stat_activity WHERE datname = current_database()
      AND wait_event_type = 'Lock' AND query LIKE '%${sql}%'`)
    ).rowCount;
  const last = rig.stallAt("run-end:before-commit");
  const committed = rig.stallAt("run-end:after-commit");
  const run = await rig.start(nothing);
  await last.reached;

  // The beat sets out first, and reads the lease only after the commit that ends it.
  await blocker.query("BEGIN; SELECT pg_advisory_xact_lock(1)");
  await rig.db.pool.query(`
    CREATE FUNCTION wait_for_test() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE TRIGGER wait_for_test BEFORE UPDATE ON lease EXECUTE FUNCTION wait_for_test()`);
  await expect.poll(() => waiting("UPDATE lease")).toBe(1);
  last.release();
  await committed.reached;
  await blocker.query("COMMIT; BEGIN; LOCK lease; COMMIT");
  blocker.release();
  committed.release();

  expect(await run.execution.done).toEqual({ kind: "released" });
});

test("of several workers that claim a run at once, one gets it", async ({ rig }) => {
  const { id } = await queueRun(rig);
  const leases = await Promise.all([1, 2, 3, 4].map(() => claimRun(rig.db, id, rig.holder(), () => true)));
  expect(leases.filter(Boolean)).toHaveLength(1);
});

test("a lease is not taken while it lasts, nor within one lease of Postgres starting", async ({ rig }) => {
  const call = hangingCall();
  const run = await rig.start(call.flow, NO_HEARTBEAT);
  await call.begun;
  expect(await run.claim()).toBe(false);

  await run.crash();
  const leaseLongerThanUptime = rig.holder({ leaseMs: 86_400_000 });
  expect(await claimRun(rig.db, run.id, leaseLongerThanUptime, () => true)).toBeUndefined();
  expect((await run.takeOver()).status).toBe("completed");
});

test("a run that died in a terminal is left for a person to resume", async ({ rig }) => {
  rig.crashAt("step:after-commit");
  const run = await rig.start(everyCommit().flow, { kind: "terminal" });
  expect((await run.ended()).interrupted).toBe(true);
  expect(await run.claim()).toBe(false);

  await run.resume();
  expect((await run.ended()).status).toBe("completed");
});

test("a holder counts as live only once it has renewed its lease", async ({ rig }) => {
  const call = hangingCall();
  const live = await rig.start(call.flow);
  expect(await findLiveRun(rig.db.prisma, live.workspaceId)).toMatchObject({ id: live.id });
  await live.crash();

  const dead = await rig.start(hangingCall().flow, NO_HEARTBEAT);
  expect(await findLiveRun(rig.db.prisma, dead.workspaceId, () => void dead.crash())).toBeUndefined();
  await dead.ended();
});

test("takeovers that save nothing fail the run, and any progress starts the count again", async ({ rig }) => {
  const flow = workflow(async (ctx) => {
    await ctx.step("a", null, () => {});
    await ctx.step("b", null, () => {});
  });
  rig.crashAt("step:before-commit");
  const run = await rig.start(flow);
  await run.ended();
  rig.crashAt("step:after-commit");
  expect((await run.takeOver()).stalledTakeovers).toBe(1);

  for (let stalled = 0; stalled <= MAX_STALLED_TAKEOVERS; stalled++) {
    rig.crashAt("step:before-commit");
    expect((await run.takeOver()).stalledTakeovers).toBe(stalled);
  }
  expect(await run.claim()).toBe(false);
  expect(await run.read()).toMatchObject({ status: "failed", reasonCode: "crash-loop" });

  await run.resume();
  expect((await run.ended()).status).toBe("completed");
});
