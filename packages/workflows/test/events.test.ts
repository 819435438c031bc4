import {
  cleanWorkspace,
  deferred,
  listCheckpoints,
  olderThan,
  readTimeline,
  schemaOf,
  shapeOf,
} from "@dogear/state";
import { expect } from "vitest";
import { defineWorkflow, z } from "../src/index.ts";
import { forkWorkflow, restoreWorkflow } from "../src/runs/history.ts";
import { requireWorkflow } from "../src/runs/index.ts";
import { testWithDogear as test } from "./support.ts";

const payment = z.object({ amount: z.number() });
const flow = (run, more) => defineWorkflow({ name: "order", run, ...more });
const codeOf = (sending) => sending.catch(({ code }) => code);

async function twoPayments(ctx) {
  const first = await ctx.event("deposit", "paid", { schema: payment });
  await ctx.milestone("deposit");
  return [first.amount, (await ctx.event("rest", "paid", { schema: payment })).amount];
}

test("a run waits for an event with no process, takes each once and in order, and a repeat is harmless", async ({
  dogear,
}) => {
  const order = flow(twoPayments);
  const send = (data, idempotencyKey) => codeOf(dogear.send("order", "paid", data, { idempotencyKey }));
  expect(await dogear.run(order)).toMatchObject({
    status: "waiting",
    reason: { code: "event" },
    awaiting: ["paid"],
  });

  expect(await send({ amount: "ten" }, "a")).toBe("bad-event");
  expect(await send({ amount: 1, note: "x".repeat(256_000) })).toBe("bad-event");
  expect(await send({ amount: 1n })).toBe("bad-event");
  const both = await Promise.all([send({ amount: 10 }, "a"), send({ amount: 10 }, "a")]);
  expect(both.map(({ result }) => result).sort()).toEqual(["delivered", "repeat"]);
  expect(await send({ amount: 11 }, "a")).toBe("idempotency-key-reused");
  expect((await dogear.status("order")).status).toBe("queued");
  expect(await dogear.run(order)).toMatchObject({ status: "waiting", awaiting: ["paid"] });

  await dogear.pause("order");
  expect(await send({ amount: 20, note: "\0\ud800" }, "b")).toEqual({ result: "kept", checked: true });
  await send({ amount: 30 });
  expect((await dogear.status("order")).status).toBe("paused");
  expect(await dogear.run(order)).toMatchObject({ result: [10, 20], awaiting: [] });
  expect(await send({ amount: 10 }, "a")).toMatchObject({ result: "repeat" });
  expect(await send({ amount: 40 })).toBe("already-complete");
});

test("a question is asked once, though an event or the answer to another wakes its run", async ({
  rig,
  dogear,
}) => {
  const { prisma } = rig.db;
  await prisma.user.create({ data: { email: "admin@example.org", name: "admin", role: "admin" } });
  const order = flow((ctx) =>
    Promise.all([ctx.approval("ship", "Ship it?"), ctx.approval("wrap", "Wrap it?"), twoPayments(ctx)]),
  );
  const told = () => prisma.notice.findMany({ select: { text: true, settledAt: true } });
  const { questions } = await dogear.run(order);
  const asked = await told();
  expect(asked).toEqual([{ text: expect.stringContaining(" it?"), settledAt: null }]);
  const [first, other] = questions.toSorted(({ question }) => (question === asked[0].text ? -1 : 1));

  await dogear.send("order", "paid", { amount: 10 });
  await dogear.run(order);
  await dogear.answer("order", other.id, { approved: true });
  await dogear.run(order);
  expect(await told()).toEqual(asked);
  await dogear.answer("order", first.id, { approved: true });
  expect(await told()).toEqual([{ ...asked[0], settledAt: expect.any(Date) }]);
});

test("an early event is checked against what the workflow declares, or else passed over by a wait that it does not fit", async ({
  rig,
  dogear,
}) => {
  const declaring = flow((ctx) => ctx.event("payment", "paid"), { events: { paid: payment } });
  await dogear.start(declaring, { slug: "declared" });
  expect(await codeOf(dogear.send("declared", "paid", { amount: "ten" }))).toBe("bad-event");
  expect(await codeOf(dogear.send("declared", "constructor"))).toBe("unknown-event");
  expect(await dogear.send("declared", "paid", { amount: 1, extra: 2 })).toEqual({
    result: "kept",
    checked: true,
  });
  expect((await dogear.run(declaring, { slug: "declared" })).result).toEqual({ amount: 1 });

  const order = flow(twoPayments);
  await dogear.start(order);
  expect(await dogear.send("order", "paid", { amount: "ten" })).toEqual({ result: "kept", checked: false });
  for (const _ of [1, 2]) expect((await dogear.run(order)).status).toBe("waiting");
  const { entries } = await readTimeline(rig.db.prisma, (await requireWorkflow(rig.db.prisma, "order")).id);
  expect(entries.filter(({ detail }) => detail?.text?.includes("passed over"))).toHaveLength(1);
  for (const amount of [1, 2]) await dogear.send("order", "paid", { amount });
  expect((await dogear.run(order)).result).toEqual([1, 2]);
});

test("an event is lost neither as the run parks, nor in a crash, nor while other branches work", async ({
  rig,
  start,
  dogear,
}) => {
  const parking = rig.stallAt("run-end:before-commit");
  const run = await start(flow(twoPayments));
  await parking.reached;
  for (const amount of [1, 2]) await dogear.send("order", "paid", { amount });
  parking.release();
  rig.crashAt("step:after-commit", { key: "@event:deposit" });
  expect((await run.takeOver()).interrupted).toBe(true);
  await run.takeOver();
  expect((await dogear.status("order")).result).toEqual([1, 2]);

  const taken = deferred();
  const waiting = rig.at("step:after-commit", { key: "@wait" }, () => {});
  const busy = flow((ctx) =>
    Promise.all([ctx.step("busy", null, () => taken.promise), ctx.event("go", "go").then(taken.resolve)]),
  );
  const beside = await start(busy, { slug: "beside" });
  await waiting.reached;
  await dogear.send("beside", "go");
  expect((await beside.ended()).status).toBe("completed");
});

test("a wait ends at its timeout, a later event is kept for the next, and one that is taken out of the code is withdrawn", async ({
  rig,
  start,
  dogear,
}) => {
  const timed = flow(async (ctx) => [
    (await ctx.event("soon", "paid", { timeoutMs: 0 })) ?? "none",
    await ctx.event("later", "paid", { timeoutMs: 3_600_000 }),
  ]);
  rig.crashAt("step:after-commit", { key: "@deadline" });
  const run = await start(timed);
  await run.ended();
  await rig.db.pool.query("SELECT pg_sleep(0.005)");
  await dogear.send("order", "paid", "late");
  await run.takeOver();
  expect((await dogear.status("order")).result).toEqual(["none", "late"]);

  const parked = await (await start(timed, { slug: "edited" })).ended();
  expect(parked).toMatchObject({ status: "waiting", reasonCode: "event", wakeAt: expect.any(Date) });
  const edited = flow((ctx) => ctx.event("other", "shipped"));
  expect((await dogear.run(edited, { slug: "edited" })).awaiting).toEqual(["shipped"]);
});

test("a restore and a fork have the events up to their checkpoint, and a run that is cleaned up refuses more", async ({
  rig,
  dogear,
}) => {
  const order = flow(twoPayments);
  const send = (slug, amount, idempotencyKey) => dogear.send(slug, "paid", { amount }, { idempotencyKey });
  await dogear.start(order);
  await send("order", 1, "a");
  await dogear.run(order);
  await send("order", 2, "b");
  const ref = await requireWorkflow(rig.db.prisma, "order");
  const { number } = (await listCheckpoints(rig.db.prisma, ref.id)).find(({ label }) => label === "deposit");

  await forkWorkflow(rig.db, ref, "a person", number, "copy");
  const idle = await forkWorkflow(rig.db, ref, "a person", number, "idle");
  await restoreWorkflow(rig.db, ref, "a person", number);
  for (const [slug, amount] of [
    ["copy", 3],
    ["order", 4],
  ]) {
    expect((await send(slug, 1, "a")).result).toBe("repeat");
    expect((await dogear.run(order, { slug })).awaiting).toEqual(["paid"]);
    await send(slug, amount, "b");
    expect((await dogear.run(order, { slug })).result).toEqual([1, amount]);
  }
  await cleanWorkspace(rig.db, { workspaceId: idle.id, actor: "a person" }, olderThan(0));
  expect(await codeOf(send("idle", 5))).toBe("state-cleaned");
});

test("what senders know of a schema never refuses what the schema takes", () => {
  const tree = z.object({
    get children() {
      return z.array(tree);
    },
  });
  for (const [schema, fits, unfit] of [
    [z.string().regex(/^ab$/i), "AB", 1],
    [z.string().trim().max(2), " ab ", 1],
    [z.email(), "a@example.org", "a"],
    [z.guid(), "11111111-1111-1111-1111-111111111111", "1"],
    [z.iso.datetime({ local: true }), "2027-01-04T09:00", "noon"],
    [z.object({ n: z.coerce.number(), at: z.coerce.date() }), { n: "5", at: "2027-01-04" }, []],
    [
      z.object({ n: z.number().catch(0), list: z.preprocess((one) => [one].flat(), z.array(z.int())) }),
      { list: 1 },
      1,
    ],
    [
      z.discriminatedUnion("is", [z.object({ is: z.literal(1) }), z.object({ is: z.literal(2) })]),
      { is: 2 },
      { is: 3 },
    ],
    [tree, { children: [{ children: [] }] }, { children: [1] }],
    [z.string().optional(), undefined, 1],
  ]) {
    const known = schemaOf(shapeOf(schema));
    const verdicts = [schema, known].flatMap((each) =>
      [fits, unfit].map((value) => each.safeParse(value).success),
    );
    expect(verdicts, JSON.stringify(fits)).toEqual([true, false, true, false]);
  }
});
