import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "@dogear/db";
import { createTestDatabase } from "@dogear/testing";
import { PERSON, test as withRig } from "@dogear/testing/rig";
import { expect, onTestFinished, vi } from "vitest";
import { appendTo, claimRun, confirmRun, deferred, Executor, readSpend } from "../src/index.ts";
import { lineOf, readEntries } from "../src/store/kept/entries.ts";
import { Keeper, KeptWork } from "../src/store/kept/keeper.ts";
import { CALL, charge, untilAborted, workflow } from "./support.ts";

/** Every write of a holder's raises its workspace's position. */
const FILL = `
  CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
  CREATE TRIGGER no_room BEFORE UPDATE ON workspace EXECUTE FUNCTION no_room()`;

/** A run whose holder stopped during a full disk, with a paid call and a plain step finished and a second call half done. */
const test = withRig.extend("outage", async ({ rig }, { onCleanup }) => {
  const { db } = rig;
  const folder = join(mkdtempSync(join(tmpdir(), "dogear-kept-")), "kept");
  const [full, done, said] = [deferred(), [], []];
  const options = { folder, warn: (line) => said.push(line) };
  let results = [];

  const paid = async (step) => {
    const attempt = await step.begin(CALL);
    done.push("paid");
    await full.promise;
    attempt.charge(charge(70));
    return "a lesson";
  };
  const half = async (step) => {
    const attempt = await step.begin(CALL);
    if (step.past.length > 0) return `${step.past.map(({ draft }) => draft).join("")}…`;
    attempt.append("Saved, ");
    await full.promise;
    attempt.append("then kept 🍞");
    attempt.charge(charge(20, { estimated: true }));
    return untilAborted(step);
  };
  const plain = () => full.promise.then(() => done.push("plain") && "an email");
  const flow = workflow(async (ctx) => {
    results = await Promise.all(
      Object.entries({ paid, half, plain }).map(([key, work]) => ctx.step(key, null, work)),
    );
  });

  function hold(lease, holder, keeper) {
    const executor = new Executor({ db, holder, workflows: [flow], keeper });
    const execution = executor.execute(lease);
    return { execution, exited: execution.done.then(() => executor.close()) };
  }

  const [workspaceId, holder] = [await rig.workspace(), rig.holder()];
  const confirmation = { workflow: flow.name, service: "test", input: null, budgetMicros: null, holder };
  const { lease } = await appendTo(db, { workspaceId, actor: PERSON }, (log) =>
    confirmRun(log, confirmation),
  );
  // It stays open until `exit`, as that of a frozen process would.
  const keeper = new Keeper(db, options);
  onCleanup(() => {
    keeper.close();
    rmSync(join(folder, ".."), { recursive: true });
  });
  const first = hold(lease, holder, keeper);
  await expect.poll(() => db.prisma.draftPiece.count(), { interval: 20 }).toBe(1);
  await db.pool.query(FILL);
  full.resolve();
  await expect.poll(() => db.pool.query("SELECT").then(() => done), { interval: 5 }).toHaveLength(2);
  first.execution.abandon();
  await first.exited;
  await db.pool.query("DROP TRIGGER no_room ON workspace");

  return {
    ...{ done, said, options, exit: () => keeper.close() },
    files: () => readdirSync(folder).map((name) => join(folder, name)),
    spend: async () => (await readSpend(db.prisma, workspaceId))[0],
    /** Resolves to the workflow's results. Without `here`, it is a worker on another machine. */
    async takeOver({ here }) {
      await db.pool.query("UPDATE lease SET expires_at = '2000-01-01'");
      const next = { ...rig.holder(), leaseMs: 1000 };
      const taken = await vi.waitUntil(() => claimRun(db, lease.runId, next, () => true), 60_000);
      const itsKeeper = here ? new Keeper(db, options) : undefined;
      await hold(taken, next, itsKeeper).exited;
      itsKeeper?.close();
      return results;
    },
  };
});

test("the next holder takes up finished steps and drafts, even from a process that is still there", async ({
  rig,
  outage,
}) => {
  expect(outage.files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);
  expect(await outage.takeOver({ here: true })).toEqual(["a lesson", "Saved, then kept 🍞…", "an email"]);
  expect(outage.done).toEqual(["paid", "plain"]);
  expect(await outage.spend()).toMatchObject({ spentMicros: 90, wastedMicros: 0 });

  outage.exit();
  await new KeptWork(rig.db, outage.options).settle();
  expect(outage.files()).toEqual([]);
});

test("costs are recorded before any resume, once, and the work waits for it, whichever database looks", async ({
  rig,
  outage,
}) => {
  outage.exit();
  const other = await createTestDatabase();
  onTestFinished(other.close);
  for (const db of [other, rig.db, rig.db, other]) await new KeptWork(db, outage.options).settle();
  expect(await outage.spend()).toMatchObject({ spentMicros: 90 });

  await outage.takeOver({ here: true });
  expect(outage.done).toEqual(["paid", "plain"]);
  expect(outage.said).toEqual([]);
});

test("a deleted workspace's text leaves the disk, though its file has work that waits", async ({
  rig,
  outage,
}) => {
  outage.exit();
  const [file] = outage.files();
  const { entries } = readEntries(readFileSync(file, "utf8"));
  const call = entries.find(({ kind }) => kind === "call");
  const gone = { runId: randomUUID(), attemptId: randomUUID(), text: "Ann owes $400." };
  appendFileSync(file, lineOf({ ...call, ...gone }));

  await new KeptWork(rig.db, outage.options).settle();
  expect(outage.files().map((each) => readEntries(readFileSync(each, "utf8")))).toEqual([
    { entries, damaged: 0 },
  ]);
  await outage.takeOver({ here: true });
  expect(outage.done).toEqual(["paid", "plain"]);
});

test("what another machine bought again meanwhile is still counted, as waste", async ({ rig, outage }) => {
  outage.exit();
  expect(await outage.takeOver({ here: false })).toEqual(["a lesson", "Saved, …", "an email"]);
  await new KeptWork(rig.db, outage.options).settle();
  expect(await outage.spend()).toMatchObject({ spentMicros: 160, wastedMicros: 90 });
  expect(outage.files()).toEqual([]);
});

test("damage to a file is reported, and costs only the entry that it touches", async ({ outage }) => {
  outage.exit();
  const [file] = outage.files();
  writeFileSync(file, readFileSync(file, "utf8").replace('"key":"/plain', '"key":"/plane'));
  expect(await outage.takeOver({ here: true })).toEqual(["a lesson", "Saved, then kept 🍞…", "an email"]);
  expect(outage.done).toEqual(["paid", "plain", "plain"]);
  expect(outage.said).toEqual([expect.stringContaining("is damaged")]);
});

withRig(
  "a step that charges in an outage ends, and it and its charges outlast the process",
  async ({ rig }) => {
    const { db } = rig;
    const folder = mkdtempSync(join(tmpdir(), "dogear-kept-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [full, began, done] = [deferred(), [], []];
    const named = { target: "other", simulated: false };
    const buy = (name) => async (step) => {
      began.push(name);
      await full.promise;
      for (const micros of [10, 20]) await step.charge(Promise.resolve({ ...named, micros, usage: {} }));
      done.push(name);
      if (name === "unfinished" && began.length === 3) await untilAborted(step);
    };
    const flow = workflow(async (ctx) => {
      await Promise.all([
        ctx.step("reserved", null, buy("reserved"), { tries: { reserve: { ...named, micros: 100 } } }),
        ctx.step("unreserved", null, buy("unreserved")),
        ctx.step("unfinished", null, buy("unfinished")),
      ]);
    });
    const kept = () =>
      readdirSync(folder).flatMap((name) => readEntries(readFileSync(join(folder, name), "utf8")).entries);
    async function hold(lease, holder, meanwhile) {
      const keeper = new Keeper(db, { folder, warn() {} });
      const own = connect(db.url, { connections: 2 });
      const executor = new Executor({ db: own, holder, workflows: [flow], keeper });
      const execution = executor.execute(lease);
      await meanwhile?.(execution);
      await execution.done;
      await Promise.all([executor.close(), own.close()]);
      keeper.close();
    }

    const [workspaceId, holder] = [await rig.workspace(), rig.holder()];
    const confirmation = { workflow: flow.name, service: "test", input: null, budgetMicros: null, holder };
    const { lease } = await appendTo(db, { workspaceId, actor: PERSON }, (log) =>
      confirmRun(log, confirmation),
    );
    await hold(lease, holder, async (execution) => {
      await expect.poll(() => began, { interval: 5 }).toHaveLength(3);
      await db.pool.query(FILL);
      full.resolve();
      await expect
        .poll(() => kept().filter(({ kind }) => kind === "step"), { interval: 300 })
        .toHaveLength(2);
      await expect.poll(() => done, { interval: 5 }).toHaveLength(3);
      execution.abandon();
    });
    await db.pool.query("DROP TRIGGER no_room ON workspace");
    await new KeptWork(db, { folder, warn() {} }).settle();
    expect(await readSpend(db.prisma, workspaceId)).toMatchObject([{ spentMicros: 90 }]);

    await db.pool.query("UPDATE lease SET expires_at = '2000-01-01'");
    const next = { ...rig.holder(), leaseMs: 1000 };
    await hold(await vi.waitUntil(() => claimRun(db, lease.runId, next, () => true), 60_000), next);
    expect(began.slice(3)).toEqual(["unfinished"]);
    expect(await readSpend(db.prisma, workspaceId)).toMatchObject([
      { spentMicros: 120, wastedMicros: 30, unconfirmedMicros: 0 },
    ]);
  },
);
