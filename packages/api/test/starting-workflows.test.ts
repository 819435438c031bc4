import { defineWorkflow, z } from "@dogear/workflows";
import { expect, vi } from "vitest";
import { createToken } from "../src/team/tokens.ts";
import { firstOf, test } from "./workflow-desk.ts";

const order = defineWorkflow({
  name: "order",
  input: z.object({ item: z.string().refine((item) => item !== "moon"), count: z.int().min(1).default(1) }),
  events: { paid: z.object({ amount: z.number() }) },
  schedule: { cron: "0 0 30 2 *", input: { item: "bread" }, budgetUsd: 50 },
  run: async (ctx, input) => ({ ...input, paid: await ctx.event("payment", "paid") }),
});

test("a script starts what a worker has loaded, within its role and the team's budget, and sends it an event", async ({
  site,
  desk,
}) => {
  await site.add("editor");
  const { token } = await createToken(site.operator, "editor@example.org", { name: "shop" });
  const script = site.visitor({ authorization: `Bearer ${token}` });
  const call = async (path: string, body?: unknown) => (await script.fetch(`/api/v1${path}`, body)).json();
  const start = (body: object) => call("/workflows/order/runs", { input: { item: "rye" }, ...body });
  await desk.as("admin").settings.change({ defaultBudgetUsd: 5 });
  expect(await start({})).toMatchObject({ error: { code: "workflow-not-loaded" } });

  await desk.dogear.startWorker([order]);
  expect(await call("/workflows")).toMatchObject({
    workflows: [{ name: "order", input: { json: { required: ["item"] } }, schedule: { budgetUsd: 50 } }],
  });
  for (const [body, code] of [
    [{ input: { item: "rye", count: 0 } }, "bad-workflow-input"],
    [{ budgetUsd: 6 }, "budget-above-default"],
    [{ budgetUsd: null, model: "demo" }, "budget-above-default"],
    [{ budget: 1 }, "bad-request"],
    [{ slug: "../up" }, "bad-slug"],
  ] as const)
    expect(await start(body), code).toMatchObject({ error: { code } });
  expect(await call("/runs")).toMatchObject({ total: 0 });

  expect(await start({ slug: "one", budgetUsd: 2 })).toEqual({ slug: "one", result: "started" });
  expect(await start({ slug: "one", budgetUsd: 2 })).toEqual({ slug: "one", result: "repeat" });
  expect(await start({ slug: "one", input: { item: "oat" } })).toMatchObject({
    error: { code: "slug-taken" },
  });
  const send = (data: unknown) => call("/runs/one/send", { name: "paid", data, idempotencyKey: "k" });
  expect(await send({ amount: "ten" })).toMatchObject({ error: { code: "bad-event" } });
  await desk.dogear.settled("one");
  const { counts } = await firstOf(desk.as("viewer").live.overview({}), ({ behind }) => behind === 0);
  expect(counts).toMatchObject({ active: 1, attention: 0 });
  expect(await send({ amount: 10 })).toEqual({ result: "delivered", checked: true });
  await desk.dogear.settled("one");
  expect(await call("/runs/one")).toMatchObject({
    result: { item: "rye", count: 1, paid: { amount: 10 } },
    run: { budgetUsd: 2 },
  });
  const audited = await site.db.prisma.auditEntry.findMany({
    where: { actor: { contains: "editor@" }, subject: "one" },
  });
  expect(audited.map(({ action }) => action).sort()).toEqual(["sent-event", "started"]);

  const { slug } = await desk.as("editor").workflow.start({ workflow: "order", input: { item: "moon" } });
  expect(await desk.dogear.settled(slug)).toMatchObject({
    status: "failed",
    reason: { code: "bad-workflow-input" },
  });
});

test("a schedule's time starts one run with its budget, however often it is handed out", async ({
  site,
  desk,
}) => {
  await Promise.all([desk.dogear.startWorker([order]), desk.dogear.startWorker([order])]);
  const { pool } = site.db;
  const tick = JSON.stringify({ _cron: { ts: "2027-01-04T09:00:00.000Z", backfilled: false } });
  await pool.query("SELECT graphile_worker.add_job('start:order', $1::json) FROM generate_series(1, 3)", [
    tick,
  ]);
  const left = "SELECT FROM graphile_worker.jobs WHERE task_identifier = 'start:order'";
  await vi.waitUntil(async () => (await pool.query(left)).rowCount === 0, { timeout: 30_000 });
  expect((await desk.as("viewer").workflow.list({})).runs).toMatchObject([
    { slug: "order-20270104-0900", run: { budgetUsd: 50, startedBy: "the schedule of order" } },
  ]);

  for (const cron of [
    "0 9 * *",
    "60 * * * *",
    "5-2 * * * *",
    "*/0 * * * *",
    "0 9 * * MON",
    "* * * * * other",
  ])
    expect(() => defineWorkflow({ ...order, schedule: { cron } }), cron).toThrow(/five fields/);
  const noInput = defineWorkflow({ ...order, schedule: { cron: "*/5 0-8,20 1 1 7" } });
  await expect(desk.dogear.startWorker([noInput])).rejects.toMatchObject({ code: "bad-workflow-input" });
});
