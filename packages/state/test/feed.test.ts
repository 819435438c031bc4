import { PERSON, type Rig, test } from "@dogear/testing/rig";
import { expect, onTestFinished } from "vitest";
import { addEvent, Channel, deferred, EVERYTHING, Feed, latestRun, liveWorkers } from "../src/index.ts";
import { cleanAfterCompletion } from "../src/services/retention/clean-completed.ts";
import { asPerson, hangingCall, NO_HEARTBEAT, workflow } from "./support.ts";

/** With a poll this slow, only a hint can bring news in a test's time. */
const NO_POLL = 3_600_000;

/** A view that counts its loads, and any number of viewers of it. */
function view<T>(feed: Feed, scope: string, read: () => Promise<T>) {
  const channel = new Channel<T>();
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const source = { scope, load: () => read().finally(() => seen.loads++) };
  const seen = {
    loads: 0,
    leave: () => leaving.abort(),
    viewer() {
      // Each has a signal of its own, as each request does.
      const updates = channel.watch(feed, scope, source, AbortSignal.any([leaving.signal]));
      return async (wanted: T) => {
        while ((await updates.next()).value !== wanted) leaving.signal.throwIfAborted();
      };
    },
  };
  return seen;
}

async function listeners(rig: Rig): Promise<number[]> {
  const { rows } = await rig.db.pool.query(`
    SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN %' AND state = 'idle'`);
  return rows.map(({ pid }) => pid);
}

async function notes(rig: Rig, feed: Feed) {
  const workspaceId = await rig.workspace();
  const count = view(feed, workspaceId, () => rig.db.prisma.event.count({ where: { workspaceId } }));
  const add = () =>
    asPerson(rig, { workspaceId }, (log) => addEvent(log, null, { type: "note", text: "A note" }));
  return { count, add };
}

test("two hundred viewers share one listener, and one load for each change", async ({ rig }) => {
  const feed = new Feed(rig.db, NO_POLL);
  const [busy, quiet] = [await notes(rig, feed), await notes(rig, feed)];
  const viewers = Array.from({ length: 200 }, busy.count.viewer);
  await Promise.all([...viewers, quiet.count.viewer()].map((sees) => sees(0)));

  for (const count of [1, 2, 3]) {
    await busy.add();
    await Promise.all(viewers.map((sees) => sees(count)));
  }
  expect([busy.count.loads, quiet.count.loads]).toEqual([4, 1]);
  await expect.poll(() => listeners(rig)).toHaveLength(1);
});

test("what is committed while the listener is cut off is caught up, and it listens again", async ({
  rig,
}) => {
  const { count, add } = await notes(rig, new Feed(rig.db, NO_POLL));
  const sees = count.viewer();
  await sees(0);
  await expect.poll(() => listeners(rig)).toHaveLength(1);
  const [first] = await listeners(rig);

  await rig.db.pool.query("SELECT pg_terminate_backend($1, 10000)", [first]);
  await add();
  await sees(1);
  await expect.poll(() => listeners(rig)).toEqual([expect.toSatisfy((pid) => pid !== first)]);
  await add();
  await sees(2);
});

test("a viewer who falls behind skips to the newest, and holds nobody up", async ({ rig }) => {
  const { count, add } = await notes(rig, new Feed(rig.db));
  const [quick, slow] = [count.viewer(), count.viewer()];
  await Promise.all([quick(0), slow(0)]);
  for (const notes of [1, 2, 3]) await add().then(() => quick(notes));
  await slow(3);
  expect(count.loads).toBe(4);
});

test("plain steps and a lapsed lease send no hint, and are seen by the poll", async ({ rig }) => {
  const [begin, end] = [deferred(), deferred()];
  const flow = workflow(async (ctx) => {
    await ctx.step("first", null, () => begin.promise);
    await ctx.step("second", null, () => end.promise);
  });
  const run = await rig.start(flow, NO_HEARTBEAT);
  const feed = new Feed(rig.db);
  const interrupted = async () => (await latestRun(rig.db.prisma, run.workspaceId))?.interrupted;
  const steps = view(feed, run.workspaceId, () => rig.db.prisma.step.count()).viewer();
  const lapsed = [run.workspaceId, EVERYTHING].map((scope) => view(feed, scope, interrupted).viewer());
  await steps(0);

  begin.resolve();
  await steps(1);
  await Promise.all(lapsed.map((sees) => sees(false)));
  await run.lapse();
  await Promise.all(lapsed.map((sees) => sees(true)));
  end.resolve();
  await run.ended();
});

test("a viewer who has seen a run complete also sees it cleaned up", async ({ rig }) => {
  await rig.keepRecoveryState();
  const run = await rig.start(workflow((ctx) => ctx.step("only", null, () => "output")));
  await run.ended();
  const outputs = () => rig.db.prisma.step.count({ where: { output: { not: null } } });
  const sees = view(new Feed(rig.db), run.workspaceId, outputs).viewer();
  await sees(1);

  await rig.db.prisma.teamSettings.updateMany({ data: { graceHours: 0, retentionDays: 0 } });
  await cleanAfterCompletion(rig.db, run.workspaceId);
  await sees(0);
});

test("a pause is seen in every view from when it is asked for, before its holder answers", async ({
  rig,
}) => {
  const { flow, begun } = hangingCall();
  const run = await rig.start(flow, NO_HEARTBEAT);
  await begun;
  await expect.poll(() => rig.db.prisma.draftPiece.count()).toBe(1);
  const feed = new Feed(rig.db);
  const asked = async () => (await latestRun(rig.db.prisma, run.workspaceId))?.stopRequest;
  const viewers = [run.workspaceId, EVERYTHING].map((scope) => view(feed, scope, asked).viewer());
  await Promise.all(viewers.map((sees) => sees(null)));

  await rig.db.prisma.run.updateMany({ data: { stopRequest: "paused", stopRequestedBy: PERSON } });
  await Promise.all(viewers.map((sees) => sees("paused")));
  await run.crash();
});

test("a folder that is linked is seen, though it brought no change", async ({ rig }) => {
  const workspaceId = await rig.workspace();
  const sees = view(new Feed(rig.db), workspaceId, () => rig.db.prisma.linkedFolder.count()).viewer();
  await sees(0);
  await rig.db.prisma.linkedFolder.create({ data: { workspaceId, host: "here", path: "/course" } });
  await sees(1);
});

test("a worker that has gone silent is seen to be gone", async ({ rig }) => {
  await rig.db.pool.query(
    "INSERT INTO worker (id, name, expires_at) VALUES (gen_random_uuid(), 'a worker', now() + interval '1 hour')",
  );
  const sees = view(
    new Feed(rig.db),
    EVERYTHING,
    async () => (await liveWorkers(rig.db.prisma)).length,
  ).viewer();
  await sees(1);
  await rig.db.pool.query("UPDATE worker SET expires_at = now()");
  await sees(0);
});

test("a view that cannot be loaded fails its viewers, and the next viewer starts afresh", async ({ rig }) => {
  let broken = true;
  const flaky = view(new Feed(rig.db), EVERYTHING, async () =>
    broken ? Promise.reject(new Error("Broken.")) : 1,
  );
  await expect(flaky.viewer()(1)).rejects.toThrow("Broken.");
  broken = false;
  await flaky.viewer()(1);
});

test("the listener hangs up when the last viewer has left", async ({ rig }) => {
  const { count } = await notes(rig, new Feed(rig.db));
  await count.viewer()(0);
  await expect.poll(() => listeners(rig)).toHaveLength(1);
  count.leave();
  await expect.poll(() => listeners(rig)).toEqual([]);
});
