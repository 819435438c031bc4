import { type Rig, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { deferred, type Lease, moveStatus } from "../src/index.ts";
import { cleanAfterCompletion, LARGEST_GROUP } from "../src/services/retention/clean-completed.ts";
import { saveStep } from "../src/store/leases/save-step.ts";
import { encodeOutput } from "../src/store/values/pack.ts";
import { asPerson, confirm, NO_HEARTBEAT } from "./support.ts";

const { stored } = await encodeOutput("any text: \0 \ud800 \\ ' \"");
const STEP = { ...stored, ordinal: 1, key: "/a \\ ' \" é", fingerprint: "f", durationMs: 0 };

async function lease(rig: Rig): Promise<Lease> {
  const workspaceId = await rig.workspace();
  return (await confirm(rig, { workspaceId }, { holder: rig.holder(NO_HEARTBEAT) })).lease;
}

const threeLeases = (rig: Rig) => Promise.all([lease(rig), lease(rig), lease(rig)]);
const saveAll = (rig: Rig, leases: Lease[]) => leases.map((each) => saveStep(rig.db, each, STEP));

/** Holds a workspace's lock, as a frozen process would, until the returned function is called. */
async function lock(rig: Rig, at: Lease) {
  const [locked, released] = [deferred(), deferred()];
  const holding = asPerson(rig, at, () => {
    locked.resolve();
    return released.promise;
  });
  await locked.promise;
  return () => {
    released.resolve();
    return holding;
  };
}

test("steps that finish together commit together, as each would alone, and once if sent twice", async ({
  rig,
}) => {
  const [alone, ...others] = await threeLeases(rig);
  await saveStep(rig.db, alone, STEP);
  expect(await Promise.all(saveAll(rig, others))).toEqual([true, true]);
  expect(await Promise.all(saveAll(rig, others))).toEqual([true, true]);

  const { rows } = await rig.db.pool.query(`
    SELECT count(*)::int AS steps, count(DISTINCT xmin::text)::int AS commits,
           count(DISTINCT to_jsonb(step) - 'run_id' - 'created_at')::int AS shapes FROM step`);
  expect(rows).toEqual([{ steps: 3, commits: 2, shapes: 1 }]);
});

test("a stale holder's step is fenced out of a group, and the others land", async ({ rig }) => {
  const leases = await threeLeases(rig);
  await asPerson(rig, leases[1], (log) => moveStatus(log, leases[1].runId, "paused"));
  expect(await Promise.all(saveAll(rig, leases))).toEqual([true, false, true]);
  expect(await rig.db.prisma.step.count({ where: { runId: leases[1].runId } })).toBe(0);
});

test("a locked workspace holds up its own step, and no other", async ({ rig }) => {
  const leases = await threeLeases(rig);
  const unlock = await lock(rig, leases[0]);
  const [held, ...free] = saveAll(rig, leases);
  expect(await Promise.all(free)).toEqual([true, true]);
  expect(await rig.db.prisma.step.count()).toBe(2);
  await unlock();
  expect(await held).toBe(true);
});

test("a step that the database refuses fails alone", async ({ rig }) => {
  const leases = await threeLeases(rig);
  await rig.db.pool.query(`ALTER TABLE step ADD CONSTRAINT refused CHECK (run_id <> '${leases[2].runId}')`);
  const results = await Promise.allSettled(saveAll(rig, leases));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
});

test("runs that complete together are each cleaned and audited, a locked one when it is free", async ({
  rig,
}) => {
  await rig.db.prisma.teamSettings.updateMany({ data: { retentionDays: 0 } });
  const [running, ...leases] = [await lease(rig), ...(await threeLeases(rig))];
  await Promise.all(saveAll(rig, [running, ...leases]));
  for (const each of leases) await asPerson(rig, each, (log) => moveStatus(log, each.runId, "completed"));
  const withOutput = () => rig.db.prisma.step.count({ where: { output: { not: null } } });

  const unlock = await lock(rig, leases[0]);
  const [held, ...free] = [...leases, running].map((each) => cleanAfterCompletion(rig.db, each.workspaceId));
  await Promise.all(free);
  expect(await withOutput()).toBe(2);
  await unlock();
  await held;
  expect(await withOutput()).toBe(1);

  const entries = await rig.db.prisma.auditEntry.findMany({ where: { action: "cleaned" } });
  expect(new Set(entries.map(({ subject }) => subject)).size).toBe(3);
  for (const { detail } of entries) expect(detail).toMatch(/ in 1 step output and 4 checkpoints\.$/);
});

test("a run with more steps than one batch takes is cleaned in full, and so is a small one beside it", async ({
  rig,
}) => {
  await rig.db.prisma.teamSettings.updateMany({ data: { retentionDays: 0 } });
  const leases = await threeLeases(rig);
  await Promise.all(saveAll(rig, leases));
  await rig.db.pool.query(
    `INSERT INTO step SELECT (jsonb_populate_record(step, jsonb_build_object('ordinal', n))).*
     FROM step, generate_series(2, 2500) AS n WHERE run_id = $1`,
    [leases[0].runId],
  );
  for (const each of leases) await asPerson(rig, each, (log) => moveStatus(log, each.runId, "completed"));
  await Promise.all(leases.map((each) => cleanAfterCompletion(rig.db, each.workspaceId)));
  expect(await rig.db.prisma.step.count({ where: { output: null } })).toBe(2502);
});

test("however many runs complete at once, no cleanup takes more than a group of them", async ({ rig }) => {
  const leases = await Promise.all(Array.from({ length: 2 * LARGEST_GROUP + 1 }, () => lease(rig)));
  for (const each of leases) await asPerson(rig, each, (log) => moveStatus(log, each.runId, "completed"));

  await Promise.all(leases.map((each) => cleanAfterCompletion(rig.db, each.workspaceId)));

  const { rows } = await rig.db.pool.query(`
    SELECT count(*)::int AS runs FROM run WHERE cleaned_at IS NOT NULL GROUP BY xmin::text ORDER BY 1 DESC`);
  expect(rows.map(({ runs }) => runs)).toEqual([LARGEST_GROUP, LARGEST_GROUP, 1]);
});
