import { FAULT_POINTS, type Rig, type TestRun, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { addEvent, COMMITS, deferred, listCheckpoints, listRevisions } from "../src/index.ts";
import {
  attemptsOf,
  eventsOf,
  everyCommit,
  killConnections,
  stepKeysOf,
  textOf,
  workflow,
} from "./support.ts";

async function expectWhole(rig: Rig, run: TestRun, spec: { id: string }) {
  const document = `/document:${spec.id}@0`;
  expect(await run.read()).toMatchObject({ status: "completed", phase: "write" });
  expect(await textOf(rig, spec)).toBe("Title: body");
  expect(await listRevisions(rig.db.prisma, run.workspaceId)).toHaveLength(1);
  expect(await stepKeysOf(rig, run)).toEqual(["/phase:write", "/title", `${document}/body`, document]);
  const checkpoints = await listCheckpoints(rig.db.prisma, run.workspaceId);
  expect(checkpoints.filter(({ kind }) => kind !== "move").map(({ label }) => label)).toEqual([
    "Lesson 1",
    "Lessons",
  ]);
  const outcomes = (await attemptsOf(rig, run)).map(({ outcome }) => outcome);
  expect(outcomes.filter((outcome) => outcome !== "lost")).toEqual(["cut", "succeeded"]);
  expect(await rig.db.prisma.draftPiece.count()).toBe(0);
}

test("an undisturbed run does each step once, and passes every fault point", async ({ rig }) => {
  const { flow, spec, done } = everyCommit();
  const run = await rig.start(flow);
  await run.ended();

  await expectWhole(rig, run, spec);
  expect(done).toEqual(["title", "body"]);
  expect(new Set(rig.passed.map(({ point }) => point))).toEqual(new Set(FAULT_POINTS));
});

test.for(FAULT_POINTS)("a crash at each %s ends like an undisturbed run", async (point, { rig }) => {
  const times = /^(step|attempt-begin):/.test(point) ? 2 : 1;
  for (let nth = 1; nth <= times; nth++) {
    const { flow, spec, done } = everyCommit();
    rig.crashAt(point, { nth });
    const run = await rig.start(flow);
    const { interrupted } = await run.ended();
    expect(interrupted).toBe(point !== "run-end:after-commit");
    const committed = (await stepKeysOf(rig, run)).map((key) => key.split("/").at(-1));
    done.length = 0;

    if (interrupted) await run.takeOver();
    await expectWhole(rig, run, spec);
    expect(done).toEqual(["title", "body"].filter((name) => !committed.includes(name)));
  }
});

test.for([
  ["before", ["title", "title", "body"]],
  ["after", ["title", "body"]],
] as const)(
  "a step counts as finished only once committed: a crash %s",
  async ([side, expected], { rig }) => {
    const { flow, done } = everyCommit();
    rig.crashAt(`step:${side}-commit`, { key: "title" });
    await (await rig.start(flow)).takeOver();
    expect(done).toEqual(expected);
  },
);

test.for(COMMITS)("a commit of %s whose answer is lost lands once", async (commit, { rig }) => {
  const { flow, spec, done } = everyCommit();
  rig.disconnectAt(`${commit}:after-commit`);
  if (commit === "step") rig.disconnectAt("step:after-commit", { key: "body" });
  const run = await rig.start(flow);
  await run.ended();

  await expectWhole(rig, run, spec);
  expect(await run.execution.done).toEqual({ kind: "released" });
  expect(done).toEqual(["title", "body"]);
  expect((await attemptsOf(rig, run)).map(({ costMicros }) => costMicros)).toEqual([10n, 20n]);
  expect((await eventsOf(rig, run)).map(({ type }) => type)).toEqual(["opened", "status", "phase", "status"]);
});

test("a piece of a draft whose answer is lost is saved once", async ({ rig }) => {
  rig.disconnectAt("draft:after-commit");
  rig.crashAt("attempt-end:after-commit");
  await (await rig.start(everyCommit().flow)).ended();
  const pieces = await rig.db.prisma.draftPiece.findMany();
  expect(pieces.map(({ content }) => Buffer.from(content).toString())).toEqual(["first half"]);
});

test("a failure whose answer is lost is recorded once", async ({ rig }) => {
  rig.disconnectAt("attempt-end:after-commit");
  const run = await rig.start(workflow((ctx) => ctx.step("a", null, () => Promise.reject(new Error("No.")))));
  expect(await run.ended()).toMatchObject({ status: "failed", reason: "No." });
  expect(await attemptsOf(rig, run)).toHaveLength(1);
});

test("a run whose connections are killed before every commit keeps every result", async ({ rig }) => {
  const { flow, spec, done } = everyCommit();
  let killed = 0;
  for (const commit of COMMITS) {
    rig.at(`${commit}:before-commit`, {}, async () => {
      killed += await killConnections(rig);
    });
  }
  const run = await rig.start(flow);
  await run.ended();

  expect(killed).toBeGreaterThanOrEqual(COMMITS.length);
  expect(done).toEqual(["title", "body"]);
  await expectWhole(rig, run, spec);
});

test("a transaction whose connection is killed halfway has its effects once", async ({ rig }) => {
  const halfway = deferred();
  const killed = deferred();
  const run = await rig.start(
    workflow((ctx) =>
      ctx.transaction("notes", null, async (log) => {
        await addEvent(log, null, { type: "note", text: "one" });
        halfway.resolve();
        await killed.promise;
        await addEvent(log, null, { type: "note", text: "two" });
      }),
    ),
  );
  await halfway.promise;
  await killConnections(rig);
  killed.resolve();

  expect((await run.ended()).status).toBe("completed");
  const notes = (await eventsOf(rig, run)).flatMap((event) => (event.type === "note" ? event.text : []));
  expect(notes).toEqual(["one", "two"]);
});
