import { expect, vi } from "vitest";
import { startWorker } from "../src/engine/dispatch/start-worker.ts";
import { readRun } from "../src/index.ts";
import {
  changeEndpoint,
  listDeliveries,
  listEndpoints,
  redeliver,
  renewSecret,
  sendTest,
} from "../src/services/webhooks/index.ts";
import { beginTry, endTry, pruneDeliveries } from "../src/services/webhooks/webhook-outbox.ts";
import { everyCommit, queueRun } from "./support.ts";
import { type Hooks, hang, status, test } from "./webhook-rig.ts";

/** An endpoint with one delivery owed, whose id is returned. */
async function owe(hooks: Hooks): Promise<string> {
  await sendTest(hooks.admin.db.prisma, await hooks.add());
  const [delivery] = await hooks.log();
  return delivery?.messageId ?? expect.unreachable();
}

test("a delivery is retried under one id until it is accepted, and each try is logged", async ({ hooks }) => {
  const id = await owe(hooks);
  hooks.replies.push(status(503, "Back\nsoon\0"), (response) => response.destroy());
  await hooks.send();
  const tries = [
    { number: 1, httpStatus: 503, error: expect.stringContaining("Back soon") },
    { number: 2, httpStatus: null, error: "The receiver hung up without an answer." },
    { number: 3, httpStatus: 204, error: null, durationMs: expect.any(Number) },
  ];
  expect(await hooks.settled()).toMatchObject([{ status: "delivered", dueAt: null, tries }]);
  expect(hooks.requests.map(({ headers }) => headers["webhook-id"])).toEqual([id, id, id]);
  expect(hooks.verified).toMatchObject(Array(3).fill({ type: "webhook.test" }));
});

test("a retry waits its turn, however many jobs ask for it", async ({ rig, hooks }) => {
  const id = await owe(hooks);
  hooks.otherwise = status(500);
  await hooks.send({ backoffMs: [3_600_000] });
  await expect.poll(() => hooks.log()).toMatchObject([{ tries: [{ httpStatus: 500 }] }]);
  const [delivery] = await hooks.log();
  expect(Number(delivery?.dueAt) - Number(delivery?.createdAt)).toBeGreaterThanOrEqual(3_600_000);
  expect(await beginTry(rig.db.prisma, id, 0)).toBeUndefined();
});

test("a delivery is given up after its last retry, and redelivering gives them back", async ({
  rig,
  hooks,
}) => {
  const id = await owe(hooks);
  hooks.replies.push(status(500), status(500), status(500));
  await hooks.send({ backoffMs: [0] });
  expect(await hooks.settled()).toMatchObject([{ status: "failed", tries: { length: 2 } }]);
  expect(await listEndpoints(rig.db.prisma)).toMatchObject([{ failing: { tries: 2 } }]);
  await redeliver(rig.db.prisma, id);
  expect(await hooks.settled()).toMatchObject([{ messageId: id, status: "delivered", tries: { length: 4 } }]);
  expect(await listEndpoints(rig.db.prisma)).toMatchObject([{ failing: undefined }]);
});

test("a redirect is not followed, and an endless answer is not read to its end", async ({ hooks }) => {
  await owe(hooks);
  hooks.replies.push(
    (response) => response.writeHead(307, { location: "/elsewhere" }).end(),
    (response) => response.writeHead(500).write("x".repeat(100_000)),
    (response) => response.writeHead(200).write("never ended"),
  );
  await hooks.send();
  const tries = [{ error: "Redirects are not followed." }, { error: "x".repeat(300) }, { error: null }];
  expect(await hooks.settled()).toMatchObject([{ status: "delivered", tries }]);
  expect(hooks.requests.map(({ path }) => path)).not.toContain("/elsewhere");
});

test("a receiver that does not answer is timed out", async ({ hooks }) => {
  await owe(hooks);
  hooks.otherwise = hang;
  await hooks.send({ timeoutMs: 100, backoffMs: [] });
  expect(await hooks.settled()).toMatchObject([
    { status: "failed", tries: [{ error: "No answer within 0.1 s." }] },
  ]);
});

test("a receiver is reached by its name", async ({ rig, hooks }) => {
  await sendTest(rig.db.prisma, await hooks.add(undefined, "localhost"));
  await hooks.send();
  expect(await hooks.settled()).toMatchObject([{ status: "delivered" }]);
  expect(hooks.requests[0]?.headers.host).toMatch(/^localhost:/);
});

test("runs are claimed while receivers hold every slot of the sender", async ({ rig, hooks }) => {
  const id = await hooks.add();
  hooks.otherwise = hang;
  for (let sent = 0; sent < 10; sent++) await sendTest(rig.db.prisma, id);
  await hooks.send();
  const worker = await startWorker({
    db: rig.db,
    name: "w",
    workflows: [everyCommit().flow],
    services: ["test"],
  });
  await hooks.received(4);
  const run = await queueRun(rig);
  await expect.poll(async () => (await readRun(rig.db.prisma, run.id)).status).toBe("completed");
  await worker.stop();
});

test("a sender that is stopped hands its delivery on, and uses up no retry", async ({ hooks }) => {
  await owe(hooks);
  hooks.replies.push(hang);
  const first = await hooks.send({ backoffMs: [] });
  await hooks.received(1);
  await first.stop();
  await hooks.send();
  const tries = [{ error: "The worker was stopped." }, { httpStatus: 204 }];
  expect(await hooks.settled()).toMatchObject([{ status: "delivered", tries }]);
});

test("a dead worker's delivery is taken over, and its late word changes nothing", async ({ rig, hooks }) => {
  const id = await owe(hooks);
  // What a killed worker leaves: a job that the queue keeps locked for hours, and a try without an end.
  await rig.db.pool.query("UPDATE graphile_worker._private_jobs SET locked_at = now(), locked_by = 'dead'");
  const lost = (await beginTry(rig.db.prisma, id, 0)) ?? expect.unreachable();
  await hooks.send({ sweepMs: 50 });
  const tries = [{ durationMs: null }, { httpStatus: 204 }];
  expect(await hooks.settled()).toMatchObject([{ status: "delivered", tries }]);

  const late = { httpStatus: 500, error: "Late.", durationMs: 1, failures: 1, retryInMs: 0 };
  await endTry(rig.db.prisma, lost, { ...late, status: "pending" });
  expect(await hooks.log()).toMatchObject([{ status: "delivered", tries: [{ error: "Late." }, {}] }]);
});

test("what a disabled endpoint is owed waits until it is enabled", async ({ rig, hooks }) => {
  const id = await owe(hooks);
  await changeEndpoint(hooks.admin, hooks.endpoint.id, { enabled: false });
  await expect(redeliver(rig.db.prisma, id)).rejects.toMatchObject({ code: "endpoint-disabled" });
  await hooks.send({ sweepMs: 50 });
  await expect
    .poll(async () => (await rig.db.pool.query("SELECT FROM graphile_worker.jobs")).rowCount)
    .toBe(0);
  expect(hooks.requests).toEqual([]);
  await changeEndpoint(hooks.admin, hooks.endpoint.id, { enabled: true });
  expect(await hooks.settled()).toMatchObject([{ status: "delivered" }]);
});

test("the log is paged, and forgets what is old unless it is still owed", async ({ rig, hooks }) => {
  const endpointId = await hooks.add();
  const row = { endpointId, payload: "{}", createdAt: new Date(0) };
  await rig.db.prisma.webhookDelivery.createMany({
    data: [
      { ...row, event: "old", status: "delivered" },
      { ...row, event: "owed", dueAt: new Date(0) },
      { ...row, event: "new", status: "failed", createdAt: new Date() },
    ],
  });
  const first = await listDeliveries(rig.db.prisma, { endpointId, limit: 2 });
  const second = await listDeliveries(rig.db.prisma, { endpointId, limit: 2, before: first.next ?? 0 });
  expect(first.deliveries).toMatchObject([{ event: "new" }, { event: "owed" }]);
  expect(second).toMatchObject({ deliveries: [{ event: "old" }], next: null });

  await pruneDeliveries(rig.db.prisma);
  expect(await hooks.log()).toMatchObject([{ event: "owed" }, { event: "new" }]);
});

test("a secret rests encrypted, and one that a release stored in clear keeps signing and becomes so", async ({
  rig,
  hooks,
}) => {
  await owe(hooks);
  const stored = async () => (await rig.db.prisma.webhookEndpoint.findFirstOrThrow()).secret;
  const { secret } = hooks.endpoint;
  expect(await stored()).not.toContain(secret.slice(6));
  await rig.db.prisma.webhookEndpoint.updateMany({ data: { secret } });
  await hooks.send();
  expect(await stored()).not.toContain(secret.slice(6));
  await hooks.settled();
  expect(hooks.verified).toHaveLength(1);
});

test("a worker without the key says so and loses nothing, until it has the key or a new secret", async ({
  rig,
  hooks,
}) => {
  async function triedWithoutKey() {
    const keyless = {
      status: "pending",
      tries: [
        { number: expect.toSatisfy((number) => number > 2), error: expect.stringContaining("DOGEAR_SECRET") },
      ],
    };
    await expect.poll(async () => (await hooks.log()).at(-1)).toMatchObject(keyless);
  }
  vi.stubEnv("DOGEAR_SECRET", "the secret of the dashboard's machine");
  await owe(hooks);
  vi.stubEnv("DOGEAR_SECRET", "");
  await hooks.send({ backoffMs: [], keylessMs: 20 });
  await triedWithoutKey();
  expect(await listEndpoints(rig.db.prisma)).toMatchObject([
    { failing: { error: expect.stringContaining("cannot decrypt") } },
  ]);
  vi.stubEnv("DOGEAR_SECRET", "the secret of the dashboard's machine");
  await hooks.settled();
  expect(hooks.verified).toHaveLength(1);

  hooks.requests.length = 0;
  vi.stubEnv("DOGEAR_SECRET", "");
  await sendTest(rig.db.prisma, hooks.endpoint.id);
  await triedWithoutKey();
  Object.assign(hooks.endpoint, await renewSecret(hooks.admin, hooks.endpoint.id));
  expect(await hooks.settled()).toMatchObject([{ status: "delivered" }, { status: "delivered" }]);
  expect(hooks.verified).toHaveLength(1);
});
