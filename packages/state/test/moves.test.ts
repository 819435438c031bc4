import { RunStatus } from "@dogear/db";
import { type Rig, test } from "@dogear/testing/rig";
import { expect, onTestFinished, vi } from "vitest";
import { isLegal, LEGAL_MOVES, latestRun, listCheckpoints, moveStatus, readRun } from "../src/index.ts";
import { asPerson, confirm, eventsOf, hangingCall, type InWorkspace, queueRun, workflow } from "./support.ts";

const REASON = { code: "test", message: "For a reason." };
const STATUSES = Object.values(RunStatus);

function move(rig: Rig, run: InWorkspace & { id: string }, ...statuses: RunStatus[]) {
  return asPerson(rig, run, async (log) => {
    for (const to of statuses) await moveStatus(log, run.id, to, REASON);
  });
}

async function stateOf(rig: Rig, run: InWorkspace & { id: string }) {
  const { prisma } = rig.db;
  return {
    run: await readRun(prisma, run.id),
    workspace: await prisma.workspace.findUnique({ where: { id: run.workspaceId } }),
    checkpoints: await listCheckpoints(prisma, run.workspaceId),
    events: await eventsOf(rig, run),
  };
}

test.for(STATUSES)(
  "from %s, a legal move has its two checkpoints and any other changes nothing",
  async (from, { rig }) => {
    for (const to of STATUSES) {
      const run = await queueRun(rig);
      await rig.db.prisma.run.update({ where: { id: run.id }, data: { status: from, reason: "So." } });

      if (!LEGAL_MOVES[from].includes(to)) {
        const before = await stateOf(rig, run);
        await expect(move(rig, run, to)).rejects.toThrow(`${from}_to_${to} is not a legal move`);
        expect(await stateOf(rig, run)).toEqual(before);
        continue;
      }
      await move(rig, run, to);
      expect(await stateOf(rig, run)).toMatchObject({
        run: { status: to },
        events: [{ type: "opened" }, { type: "status", from, to }],
        checkpoints: [
          { number: 1, position: 2, label: `pre_${from}_to_${to}`, status: from, damaged: false },
          { number: 2, position: 3, label: `post_${from}_to_${to}`, status: to, damaged: false },
        ],
      });
    }
  },
);

test("only completed and superseded are final, and every other stop can be resumed", () => {
  expect(STATUSES.filter((status) => LEGAL_MOVES[status].length === 0)).toEqual(["completed", "superseded"]);
  for (const status of ["waiting", "paused", "failed", "cancelled"] as const) {
    expect(isLegal({ status, phase: "start" }, { status: "queued" })).toBe(true);
  }
});

test.for(["pre", "post"])(
  "if the %s checkpoint cannot be written, nothing changes",
  async (side, { rig }) => {
    const run = await queueRun(rig);
    await confirm(rig, run, { holder: rig.holder() });
    await rig.db.pool.query(
      `ALTER TABLE checkpoint ADD CONSTRAINT full_disk CHECK (label <> '${side}_running_to_paused')`,
    );

    const before = await stateOf(rig, run);
    await expect(move(rig, run, "paused")).rejects.toThrow("full_disk");
    expect(await stateOf(rig, run)).toEqual(before);
  },
);

test("only the newest checkpoints around moves are kept, with those that a person pinned or named", async ({
  rig,
}) => {
  vi.stubEnv("DOGEAR_KEEP_CHECKPOINTS", "4");
  onTestFinished(() => void vi.unstubAllEnvs());
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.milestone("Planned");
      await rig.db.prisma.checkpoint.updateMany({ where: { number: 1 }, data: { pinned: true } });
      await rig.db.prisma.checkpoint.updateMany({ where: { number: 2 }, data: { name: "Mine" } });
      await ctx.waitForPerson("Go on?");
    }),
  );
  await run.ended();
  await move(rig, run, "paused", "queued", "paused");

  const kept = await listCheckpoints(rig.db.prisma, run.workspaceId);
  expect(kept.map(({ number }) => number)).toEqual([1, 2, 3, 8, 9, 10, 11]);
});

test("a phase has its two checkpoints, and never moves back", async ({ rig }) => {
  await rig.keepRecoveryState();
  const phases: string[] = [];
  const flow = workflow(async (ctx, order) => {
    for (const phase of order as string[]) {
      await ctx.enter(phase);
      phases.push((await latestRun(rig.db.prisma, ctx.workspaceId))?.phase ?? "");
    }
  });
  rig.crashAt("run-end:before-commit");
  const run = await rig.start(flow, { input: ["write"] });
  await run.resume({ input: ["plan", "write"] });
  await run.ended();

  expect(phases).toEqual(["write", "write", "write"]);
  const labels = (await listCheckpoints(rig.db.prisma, run.workspaceId)).map(({ label }) => label);
  expect(labels.filter((label) => /plan|write/.test(label))).toEqual([
    "pre_start_to_write",
    "post_start_to_write",
  ]);
});

test.for(["here", "for a worker"])(
  "of several confirmations at once to run %s, one proceeds",
  async (where, { rig }) => {
    const at = { workspaceId: await rig.workspace() };
    const race = async () => {
      const holders = [1, 2, 3].map(() => (where === "here" ? rig.holder({ leaseMs: 600_000 }) : undefined));
      const results = await Promise.all(holders.map((holder) => confirm(rig, at, { holder })));
      const winner = holders[results.findIndex(({ kind }) => kind === "confirmed")];
      const busy = { kind: "busy", run: { holder: winner?.name ?? null } };
      expect(results.filter(({ kind }) => kind !== "confirmed")).toMatchObject([busy, busy]);
    };

    await race();
    const { id } = await rig.db.prisma.run.findFirstOrThrow();
    await move(rig, { ...at, id }, "paused");
    await race();
    expect(await rig.db.prisma.run.findMany()).toMatchObject([{ round: 2 }]);
  },
);

test("a fresh start supersedes the unfinished run, and replays none of it", async ({ rig }) => {
  const call = hangingCall();
  const first = await rig.start(call.flow);
  await call.begun;
  await first.pause();
  call.finish();
  const second = await rig.start(call.flow, { workspaceId: first.workspaceId, fresh: true });

  expect((await second.ended()).status).toBe("completed");
  expect((await first.read()).status).toBe("superseded");
  expect(call.seen.result).toBe("all the words");
});

test("a takeover continues with the input that was confirmed", async ({ rig }) => {
  const inputs: unknown[] = [];
  rig.crashAt("run-end:before-commit");
  const run = await rig.start(
    workflow(async (_, input) => inputs.push(input)),
    { input: { model: "a" } },
  );
  await run.takeOver();
  expect(inputs).toEqual([{ model: "a" }, { model: "a" }]);
});
