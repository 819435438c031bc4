import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { answerQuestion, deferred, listCheckpoints, openQuestions, restoreCheckpoint } from "../src/index.ts";
import { agent } from "./agent-support.ts";
import { asPerson, workflow } from "./support.ts";

const HOUR_MS = 3_600_000;

async function answer(rig, run, approved = true) {
  const [{ id }] = await openQuestions(rig.db.prisma, await run.read());
  await asPerson(rig, run, (log) => answerQuestion(log, id, { approved, comment: "Because." }));
  return id;
}

test("a sleep holds no worker, and no resume moves its end", async ({ rig }) => {
  const run = await rig.start(workflow((ctx) => ctx.sleep("until the dough rises", HOUR_MS)));
  const asleep = await run.ended();
  expect(asleep).toMatchObject({ status: "waiting", reasonCode: "sleeping", holder: null });
  expect(await run.claim()).toBe(false);
  const deadlines = () => rig.db.prisma.step.findMany({ where: { key: { endsWith: "/@deadline" } } });
  const [fixed] = await deadlines();

  const again = await (await run.resume()).ended();
  expect(await deadlines()).toEqual([fixed]);
  expect(again.wakeAt.getTime()).toBeGreaterThanOrEqual(Number(Buffer.from(fixed.output)) - 1);
  expect(again.wakeAt - asleep.wakeAt).toBeLessThan(HOUR_MS / 2);
});

test("a worker takes a sleeping run when it is due, and it goes on from there", async ({ rig }) => {
  const times = [];
  const now = (ctx, key) => ctx.step(key, null, () => times.push(Date.now()));
  const run = await rig.start(
    workflow(async (ctx) => {
      await now(ctx, "before");
      await ctx.sleep("nap", 1200);
      await now(ctx, "after");
    }),
  );
  // On a slow machine so little of the sleep may be left that the run sees it out.
  while ((await run.ended()).status === "waiting") await expect.poll(() => run.claim()).toBe(true);

  expect(await run.read()).toMatchObject({ status: "completed" });
  expect(times).toHaveLength(2);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1200);
});

test("a sleep ends on time while another branch is still at work", async ({ rig }) => {
  const woke = deferred();
  const run = await rig.start(
    workflow((ctx) =>
      Promise.all([ctx.step("long", null, () => woke.promise), ctx.sleep("nap", 20).then(woke.resolve)]),
    ),
  );
  expect(await run.ended()).toMatchObject({ status: "completed" });
});

test("a timeout is recorded: a replay does not take the message that came after it", async ({ rig }) => {
  const seen = [];
  const late = agent("late", async (ctx) => {
    await ctx.receive("too late");
    await ctx.send("answer", "workflow", "at last");
  });
  const run = await rig.start(
    workflow(async (ctx) => {
      const other = await ctx.spawn("late", late, null);
      const first = await ctx.receive("first", { timeoutMs: 20 });
      await ctx.send("too late", other, null);
      seen.push([first, (await ctx.receive("second", { timeoutMs: HOUR_MS })).body]);
      await ctx.approval("end", "Done?");
    }),
  );
  await (await run.resume()).ended();
  expect(seen).toEqual([
    [undefined, "at last"],
    [undefined, "at last"],
  ]);
});

test("a run that waits for a person and a timer asks the person, and still wakes", async ({ rig }) => {
  const run = await rig.start(
    workflow((ctx) =>
      Promise.all([ctx.receive("word", { timeoutMs: HOUR_MS }), ctx.approval("ok", "May I?")]),
    ),
  );
  expect(await run.ended()).toMatchObject({
    reasonCode: "answer",
    reason: "May I?",
    wakeAt: expect.any(Date),
  });
});

test("a question holds no worker, is answered once, and queues its run", async ({ rig }) => {
  const answers = [];
  const run = await rig.start(
    workflow(async (ctx) => answers.push(await ctx.approval("ok", "May I?", "All of it."))),
  );
  expect(await run.ended()).toMatchObject({ status: "waiting", holder: null });
  expect(await (await run.resume()).ended()).toMatchObject({ status: "waiting" });
  expect(await openQuestions(rig.db.prisma, await run.read())).toMatchObject([
    { name: "ok", agent: "workflow", question: "May I?", details: "All of it." },
  ]);

  const id = await answer(rig, run, false);
  const second = asPerson(rig, run, (log) => answerQuestion(log, id, { approved: true, comment: "" }));
  await expect(second).rejects.toMatchObject({ code: "question-closed" });
  expect(await run.takeOver()).toMatchObject({ status: "completed" });
  expect(answers).toEqual([{ approved: false, comment: "Because.", by: "a person" }]);
});

test("a yes to one text is no yes to another", async ({ rig }) => {
  const asking = (text) => workflow((ctx) => ctx.approval("ok", "Publish?", text));
  const run = await rig.start(asking("Old."));
  await run.ended();
  await answer(rig, run);

  expect(await run.takeOver({ workflow: asking("New.") })).toMatchObject({ status: "waiting" });
  expect(await openQuestions(rig.db.prisma, await run.read())).toMatchObject([{ details: "New." }]);
});

test("an answer reaches a run that is still at work on something else", async ({ rig }) => {
  const answered = deferred();
  const asked = rig.at("step:after-commit", { key: "@approval:" }, () => {});
  const run = await rig.start(
    workflow((ctx) =>
      Promise.all([
        ctx.step("long", null, () => answered.promise),
        ctx.approval("ok", "May I?").then(answered.resolve),
      ]),
    ),
  );
  await asked.reached;
  await answer(rig, run);
  expect(await run.ended()).toMatchObject({ status: "completed" });
});

test("an answer given just as the run parks is not missed", async ({ rig }) => {
  const parking = rig.stallAt("run-end:before-commit");
  const run = await rig.start(workflow((ctx) => ctx.approval("ok", "May I?")));
  await parking.reached;
  await answer(rig, run);
  parking.release();
  await run.ended();

  await expect.poll(() => run.claim()).toBe(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
});

test("going back to before an answer opens its question again", async ({ rig }) => {
  const run = await rig.start(workflow((ctx) => ctx.approval("ok", "May I?")));
  await run.ended();
  const { number } = (await listCheckpoints(rig.db.prisma, run.workspaceId)).at(-1);
  await answer(rig, run);

  await restoreCheckpoint(rig.db, { workspaceId: run.workspaceId, actor: "a person" }, number, {
    discardEdits: false,
  });
  const again = await rig.start(
    workflow((ctx) => ctx.approval("ok", "May I?")),
    { workspaceId: run.workspaceId },
  );
  expect(await again.ended()).toMatchObject({ status: "waiting", reason: "May I?" });
});

test("only what today's code asks is open, also when it comes back to an earlier question", async ({
  rig,
}) => {
  const asking = (key, text) => workflow((ctx) => ctx.approval(key, text));
  const run = await rig.start(asking("ok", "A?"));
  for (const [name, question] of [
    ["ok", "B?"],
    ["ok", "A?"],
    ["renamed", "A?"],
    ["ok", "A?"],
  ]) {
    const waiting = await (await run.resume({ workflow: asking(name, question) })).ended();
    expect(await openQuestions(rig.db.prisma, waiting)).toMatchObject([{ name, question }]);
  }
  await answer(rig, run);
  expect(await run.takeOver()).toMatchObject({ status: "completed" });
});

test("a broadcast after a crash reaches an agent that was spawned behind a question, a sleep, a failure and a join", async ({
  rig,
}) => {
  const spawned = deferred();
  const crier = agent("crier", async (ctx) => {
    await ctx.step("think", null, () => spawned.promise);
    await ctx.broadcast("news", "Hear ye.");
  });
  const brief = agent("brief", (ctx) => ctx.call("deep", (ctx) => ctx.step("work", null, () => {})));
  const flow = workflow(async (ctx) => {
    await ctx.spawn("crier", crier, null);
    await ctx.approval("ok", "May I?");
    await ctx.sleep("nap", 1);
    await ctx.step("try", null, () => Promise.reject(new Error("No."))).catch(() => {});
    for (const name of ["one", "two"]) await ctx.join(await ctx.spawn(name, brief, null));
    await ctx.spawn(
      "listener",
      agent("listener", (ctx) => ctx.receive("news")),
      null,
    );
    spawned.resolve();
  });
  const asked = rig.at("step:after-commit", { key: "@approval:" }, () => {});
  rig.crashAt("transaction:before-commit", { key: "@send:news" });
  const run = await rig.start(flow);
  await asked.reached;
  await answer(rig, run);

  expect(await run.takeOver()).toMatchObject({ status: "completed" });
});
