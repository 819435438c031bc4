import { cleanWorkspace, listCheckpoints, olderThan, placeOfKey } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import { loadWorkflows } from "../src/runner.ts";
import { forkWorkflow, restoreWorkflow } from "../src/runs/history.ts";
import { readConversation, workflowView } from "../src/runs/index.ts";
import { example, test, transcriptOf } from "./support.ts";

const [negotiation] = await loadWorkflows([example("negotiation")]);
const TURNS = 30;
const SHORT = { input: { rounds: 2 } };

test("killed after every turn, a three-level negotiation says what an undisturbed one does, and asks for no turn twice", async ({
  rig,
  provider,
  start,
}) => {
  const calm = await start(negotiation, { slug: "calm" });
  await calm.ended();
  const expected = await transcriptOf(rig, calm);
  const prompts = provider.requests.map(({ prompt }) => prompt);
  expect(expected).toHaveLength(TURNS);
  expect(expected[13]).toMatchObject({ from: "seller/buyer", stack: ["negotiate", "delivery", "round 2"] });

  for (let turn = 1; turn <= TURNS; turn++) {
    rig.crashAt("transaction:after-commit", { key: "@send:", nth: turn });
    // And within some turns: with the reply saved and not yet sent, and with the message taken and not yet answered.
    if (turn % 7 === 1) rig.crashAt("step:after-commit", { key: "/@receive:", nth: turn * 2 });
  }
  for (const key of ["buyer/@call:negotiate/@call:price/@call:round 1/offer", "warranty/@call:round 5/offer"])
    rig.crashAt("step:after-commit", { key, nth: 2 });
  const killed = await start(negotiation, { slug: "killed" });
  let deaths = 0;
  for (let run = await killed.ended(); run.interrupted; run = await killed.takeOver()) deaths++;

  expect(deaths).toBeGreaterThan(TURNS);
  expect(await transcriptOf(rig, killed)).toEqual(expected);
  expect(provider.requests.slice(TURNS).map(({ prompt }) => prompt)).toEqual(prompts);
  expect(await workflowView(rig.db.prisma, killed.ref)).toMatchObject({
    status: "completed",
    turns: TURNS,
    result: { price: 700, delivery: 17, warranty: 21 },
  });
});

/** Runs the short negotiation to its end, keeping what a restore needs. */
async function finished(rig, start) {
  await rig.keepRecoveryState();
  const run = await start(negotiation, SHORT);
  await run.ended();
  const turns = (await listCheckpoints(rig.db.prisma, run.workspaceId)).filter(({ kind }) => kind === "turn");
  return { run, turns, whole: await transcriptOf(rig, run) };
}

test("every turn has a checkpoint, in the order of the turns, at which nothing is received and not sent", async ({
  rig,
  start,
}) => {
  const { turns, whole } = await finished(rig, start);
  const steps = await rig.db.prisma.step.findMany();
  const upTo = (position, mark) =>
    steps.filter(
      (step) =>
        step.position <= position && placeOfKey(step.key).mark === mark && !placeOfKey(step.key).suffix,
    ).length;

  expect(turns.map(({ label }) => label)).toEqual(whole.map(({ from, to }) => `${from} to ${to}`));
  expect(turns.map(({ position }) => [upTo(position, "send"), upTo(position, "receive")])).toEqual(
    whole.map((_, index) => [index + 1, index]),
  );
});

test("a restore goes back to mid-conversation, and a resume asks only for the turns after it", async ({
  rig,
  provider,
  start,
}) => {
  const { run, turns, whole } = await finished(rig, start);
  await restoreWorkflow(rig.db, run.ref, PERSON, turns[6].number);
  expect(await transcriptOf(rig, run)).toEqual(whole.slice(0, 7));
  expect(await workflowView(rig.db.prisma, run.ref)).toMatchObject({
    status: "paused",
    turns: 7,
    result: undefined,
  });

  await (await start(negotiation)).ended();
  expect(await transcriptOf(rig, run)).toEqual(whole);
  expect(provider.requests).toHaveLength(12 + 5);
});

test("a fork goes on from mid-conversation, with its agents as they stood, whatever befalls the original", async ({
  rig,
  provider,
  start,
}) => {
  const { run, turns, whole } = await finished(rig, start);
  const ref = await forkWorkflow(rig.db, run.ref, PERSON, turns[4].number, "second-try");
  await cleanWorkspace(rig.db, { workspaceId: run.workspaceId, actor: PERSON }, olderThan(0));
  expect(await workflowView(rig.db.prisma, ref)).toMatchObject({ status: "paused", cost: { spentUsd: 0 } });
  const paused = await rig.db.prisma.run.findFirstOrThrow({ where: { workspaceId: ref.id } });
  expect((await readConversation(rig.db.prisma, paused)).agents[1]).toMatchObject({
    id: "seller",
    stack: ["negotiate", "delivery", "round 1"],
    variables: { agreed: { price: 700 }, mine: 30 },
  });

  const fork = await start(negotiation, { slug: "second-try" });
  await fork.ended();
  expect(await transcriptOf(rig, fork)).toEqual(whole);
  expect(provider.requests).toHaveLength(12 + 7);
  expect(await transcriptOf(rig, run)).toEqual(whole);
});

test("a conversation that was cleaned up refuses to resume, rather than start again from its first word", async ({
  rig,
  start,
}) => {
  rig.crashAt("transaction:after-commit", { key: "@send:", nth: 2 });
  const run = await start(negotiation, SHORT);
  await run.ended();
  await run.pause();
  await cleanWorkspace(rig.db, { workspaceId: run.workspaceId, actor: PERSON }, olderThan(0));

  expect(await listCheckpoints(rig.db.prisma, run.workspaceId)).toEqual([]);
  await expect(start(negotiation)).rejects.toMatchObject({ code: "state-cleaned" });
});
