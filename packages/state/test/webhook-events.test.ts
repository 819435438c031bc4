import type { Rig } from "@dogear/testing/rig";
import { expect } from "vitest";
import { deferred, moveStatus, transact } from "../src/index.ts";
import { changeEndpoint, listEndpoints, removeEndpoint } from "../src/services/webhooks/index.ts";
import { asPerson, everyCommit, queueRun, workflow } from "./support.ts";
import { test } from "./webhook-rig.ts";

async function deliveryJobs({ db }: Rig): Promise<number | null> {
  const jobs = await db.pool.query(
    "SELECT FROM graphile_worker.jobs WHERE task_identifier = 'deliver-webhook'",
  );
  return jobs.rowCount;
}

test("a document is one signed event, though a milestone moves with it", async ({ rig, hooks }) => {
  await hooks.add();
  const run = await (await rig.start(everyCommit().flow)).ended();
  await hooks.send();
  expect((await hooks.settled()).map(({ event }) => event)).toEqual(["checkpoint.created", "run.completed"]);

  const { kind, slug, title } = await rig.db.prisma.workspace.findFirstOrThrow();
  expect(hooks.verified).toContainEqual({
    type: "checkpoint.created",
    timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/),
    data: {
      workspace: { kind, slug, title },
      position: expect.any(Number),
      run: { id: run.id, status: "running", phase: "write" },
      reason: null,
      checkpoint: { number: expect.any(Number), kind: "document", label: "Lesson 1" },
    },
  });
});

test("a milestone of its own is an event, and a failure gives its reason", async ({ rig, hooks }) => {
  await hooks.add();
  const failing = workflow(async (ctx) => {
    await ctx.milestone("planned");
    throw new Error('A "quoted" café 🐕\n');
  });
  await (await rig.start(failing)).ended();
  await hooks.send();
  expect((await hooks.settled()).map(({ payload }) => JSON.parse(payload))).toMatchObject([
    { type: "checkpoint.created", data: { checkpoint: { kind: "milestone", label: "planned" } } },
    {
      type: "run.failed",
      data: { reason: { code: "error", message: 'A "quoted" café 🐕\n' }, checkpoint: null },
    },
  ]);
  expect(hooks.verified).toHaveLength(2);
});

test("an event and its delivery commit together or not at all", async ({ rig, hooks }) => {
  await hooks.add();
  const run = await queueRun(rig);
  const wait = (then: () => void) =>
    asPerson(rig, run, async (log) => {
      await moveStatus(log, run.id, "running");
      await moveStatus(log, run.id, "waiting", { code: "budget", message: "Out of budget." });
      then();
    });

  await expect(wait(() => expect.unreachable("rolled back"))).rejects.toThrow("rolled back");
  expect([await hooks.log(), await deliveryJobs(rig)]).toEqual([[], 0]);
  await wait(() => {});
  expect([await hooks.log(), await deliveryJobs(rig)]).toMatchObject([[{ event: "run.waiting" }], 1]);
});

test("a crash and a replay do not repeat an event", async ({ rig, hooks }) => {
  await hooks.add(["checkpoint.created"]);
  rig.crashAt("document:after-commit");
  await (await rig.start(everyCommit().flow)).takeOver();
  expect(await hooks.log()).toHaveLength(1);
});

test("nothing is written for an endpoint that is disabled or wants other events", async ({ rig, hooks }) => {
  await hooks.add(["run.failed"]);
  await changeEndpoint(hooks.admin, await hooks.add(), { enabled: false });
  await (await rig.start(everyCommit().flow)).ended();
  expect([await rig.db.prisma.webhookDelivery.count(), await deliveryJobs(rig)]).toEqual([0, 0]);
});

test("removing an endpoint at the instant of an event does not fail the run", async ({ rig, hooks }) => {
  await hooks.add();
  const [deleted, commit] = [deferred(), deferred()];
  const removing = transact(rig.db, async (tx) => {
    await tx.webhookEndpoint.deleteMany();
    deleted.resolve();
    await commit.promise;
  });
  await deleted.promise;
  const run = await rig.start(everyCommit().flow, { leaseMs: 600_000 });
  const blocked =
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
  await expect.poll(async () => (await rig.db.pool.query(blocked)).rowCount).toBe(1);
  commit.resolve();
  await removing;
  expect((await run.ended()).status).toBe("completed");
});

test("changes are audited, and no secret is shown a second time", async ({ rig, hooks }) => {
  const id = await hooks.add(["run.failed"]);
  await changeEndpoint(hooks.admin, id, { events: ["run.completed"] });
  await changeEndpoint(hooks.admin, id, { enabled: false });
  expect(JSON.stringify(await listEndpoints(rig.db.prisma))).not.toContain("whsec_");
  await removeEndpoint(hooks.admin, id);
  await expect(removeEndpoint(hooks.admin, id)).rejects.toMatchObject({ code: "no-such-endpoint" });

  const entries = await rig.db.prisma.auditEntry.findMany({ orderBy: { id: "asc" } });
  expect(entries.map(({ detail }) => detail.replace(/^Endpoint at 127\.0\.0\.1:\d+ /, ""))).toEqual([
    "added, for run.failed.",
    "now gets run.completed.",
    "disabled.",
    "removed.",
  ]);
});
