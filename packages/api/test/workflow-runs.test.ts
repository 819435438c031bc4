import { createSampleCourse } from "@dogear/course";
import type { ConversationUpdate } from "@dogear/llm";
import { applyConversationChange } from "@dogear/state/conversation-change";
import { cleanOnSchedule } from "@dogear/workspaces";
import { expect } from "vitest";
import { z } from "zod";
import { createToken } from "../src/team/tokens.ts";
import { kinds } from "../src/trpc.ts";
import { listen } from "./site.ts";
import { chat, firstOf, test } from "./workflow-desk.ts";

const slug = "chat";

test("runs are listed, filtered, searched and resumed together with courses", async ({ site, desk }) => {
  const api = desk.as("editor");
  const course = await createSampleCourse(site.db, "the operator");
  await desk.dogear.run(chat, { slug: "asking" });
  await desk.dogear.run(chat, { slug: "paused", input: { rounds: 1 } });
  await api.run.pause({ slug: "paused" });
  await desk.dogear.start(chat, { slug: "queued" });
  await site.db.pool.query(
    "INSERT INTO worker (id, name, workflows, services, expires_at) VALUES (gen_random_uuid(), 'w', '{course}', '{anthropic}', 'infinity')",
  );
  const overview = (search = "") => firstOf(api.live.overview({ search }), ({ behind }) => behind === 0);

  const { counts, urgent, courses } = await overview();
  expect(counts).toMatchObject({ all: 4, attention: 1, active: 1, stopped: 1, new: 1 });
  expect(urgent).toMatchObject([
    { kind: "workflow", slug: "asking", steps: 4, turns: 4, awaitsApproval: true },
  ]);
  expect(urgent[0]?.spentUsd).toBeGreaterThan(0);
  expect(courses[0]?.run?.stuck).toContain("No running worker has loaded chat");
  expect((await overview("CHAT")).counts.all).toBe(3);

  const { runs, leftOut } = await api.several.quote({ slugs: ["asking", "paused", "queued", course.slug] });
  expect(runs).toMatchObject([{ slug: "paused", steps: 2, turns: 2 }]);
  expect(leftOut.map(({ slug }) => slug).sort()).toEqual(["asking", course.slug, "queued"].sort());
  const chosen = runs.map(({ slug, token }) => ({ slug, token }));
  expect(await api.several.resume({ courses: chosen })).toEqual({ resumed: ["paused"], refused: [] });
  await api.run.pause({ slug: "paused" });
  expect((await api.several.resume({ courses: chosen })).refused).toMatchObject([{ slug: "paused" }]);
});

test("a conversation streams each character once, and adds up to its transcript", async ({ desk }) => {
  const release = desk.hold("guest 2");
  const running = desk.dogear.run(chat, { input: { rounds: 3 } });
  await desk.fake.waitFor(() => true);

  const updates: ConversationUpdate["change"][] = [];
  const shown = () =>
    updates.reduce<ReturnType<typeof first> | undefined>(applyConversationChange, undefined);
  const first = (change: ConversationUpdate["change"]) => applyConversationChange(undefined, change);
  let draft: string | undefined;
  for await (const { change, simulatedBefore } of await desk.as("viewer").live.conversation({ slug })) {
    updates.push(change);
    expect(simulatedBefore).toBe(0);
    const { drafts, messages = [], agents = [] } = shown() ?? {};
    if (!draft && messages.length === 3 && drafts?.has("guest")) {
      draft = drafts.get("guest");
      expect(agents[1]).toMatchObject({ kind: "guest", stack: ["round 2"], activity: { step: "line" } });
      release();
    }
    if (agents[0]?.activity.type === "asking" && agents[1]?.activity.type === "done") break;
  }
  await running;

  const { messages, agents } = await desk.dogear.conversation(slug);
  expect(shown()?.messages).toEqual(messages);
  expect(messages[3]?.body).toContain(draft);
  expect(shown()?.drafts.size).toBe(0);
  expect(shown()?.agents[0]?.snapshot.get("heard")).toBe(JSON.stringify(agents[0]?.variables.heard));
  expect(updates.flatMap(({ add }) => add)).toHaveLength(6);
  const sent = updates.flatMap(({ agents }) => agents[1]?.variables.map(([, change]) => change?.[1]) ?? []);
  expect(sent.join("")).toHaveLength(JSON.stringify(agents[1]?.variables.heard).length);
});

test("the timeline keeps a workflow's own names, and a message outlives its step", async ({ desk }) => {
  const api = desk.as("editor");
  const { questions } = await desk.dogear.run(chat, { input: { rounds: 1 } });
  const { add: entries } = await firstOf(api.live.timeline({ slug }));
  const steps = entries.filter(({ type }) => type === "step");
  expect(steps.map(({ label }) => label)).toEqual([
    ...["guest", "line", "Message: line", "line", "Message: line", "Sleep: breath", "Question: publish"],
  ]);
  expect(
    entries.flatMap((entry) => (entry.type === "event" && entry.kind === "phase" ? entry.label : [])),
  ).toEqual(chat.phases);
  expect(entries.filter(({ type }) => type === "checkpoint")).toHaveLength(2);

  const message = { slug, position: Number(steps[2]?.position) };
  const shown = await api.timeline.step(message);
  expect(shown).toEqual({ text: `To guest:\n\n${(await desk.dogear.conversation(slug)).messages[0]?.body}` });
  await api.workflow.answer({
    slug,
    questionId: String(questions[0]?.id),
    approved: false,
    comment: "Later",
  });
  expect((await desk.dogear.run(chat)).result).toEqual({ approved: false, comment: "Later", by: "editor" });
  await desk.as("admin").cleanup.clean({});
  expect(await api.timeline.step(message)).toEqual(shown);
  expect((await firstOf(api.live.conversation({ slug }))).change.add).toHaveLength(2);
});

test("a run is restored and forked at a turn, and at no checkpoint that cleanup has emptied", async ({
  desk,
}) => {
  const api = desk.as("editor");
  await desk.dogear.run(chat);
  const turns = (await api.checkpoint.list({ slug })).filter(({ kind }) => kind === "turn");
  expect(turns).toMatchObject([1, 2, 3, 4].map((count) => ({ steps: count, turns: count, cleaned: false })));
  const number = Number(turns[1]?.number);

  await api.checkpoint.fork({ slug, number, name: "other" });
  expect(await api.workflow.get({ slug: "other" })).toMatchObject({ status: "paused", turns: 2 });
  const watching = (await api.live.conversation({ slug }))[Symbol.asyncIterator]();
  await watching.next();
  const { undo } = await api.checkpoint.restore({ slug, number });
  expect((await watching.next()).value).toMatchObject({ change: { keep: 2, add: [] } });
  await api.checkpoint.restore({ slug, number: undo });

  const [question] = (await api.workflow.get({ slug })).questions;
  await api.workflow.answer({ slug, questionId: String(question?.id), approved: true });
  expect((await desk.dogear.run(chat)).status).toBe("completed");
  expect(await api.checkpoint.list({ slug })).not.toContainEqual(expect.objectContaining({ cleaned: true }));
  await desk.as("admin").cleanup.clean({});
  const talked = (await api.checkpoint.list({ slug })).find(({ label }) => label === "talked");
  expect(talked).toMatchObject({ turns: 4, cleaned: true });
  const emptied = { slug, number: Number(talked?.number) };
  await expect(api.checkpoint.restore(emptied)).rejects.toThrow("Cleanup has removed");
  await expect(api.checkpoint.fork({ ...emptied, name: "third" })).rejects.toThrow("Cleanup has removed");
  expect(await api.workflow.get({ slug })).toMatchObject({ result: { approved: true } });
});

test("cleanup says that it ends a run's resume, spares a kept one, and leaves a fresh start", async ({
  site,
  desk,
}) => {
  const api = desk.as("admin");
  await desk.dogear.run(chat);
  await api.run.pause({ slug });
  expect((await api.cleanup.storage()).courses).toMatchObject([{ kind: "workflow", slug, status: "paused" }]);
  expect((await api.cleanup.preview({})).courses).toMatchObject([{ slug, endsResume: true }]);
  expect((await api.settings.spend({})).byCourse).toMatchObject([{ kind: "workflow", slug, calls: 4 }]);

  await site.db.prisma.teamSettings.updateMany({ data: { retentionDays: 0 } });
  await api.cleanup.keep({ slug, keep: true });
  expect((await cleanOnSchedule(site.db, kinds)).courses).toEqual([]);
  await api.cleanup.keep({ slug, keep: false });
  expect((await cleanOnSchedule(site.db, kinds)).courses).toMatchObject([
    { slug, prompts: 4, endsResume: false },
  ]);
  expect((await api.workflow.quote({ slug })).onlyFresh).toBeUndefined();
  expect((await api.checkpoint.list({ slug })).filter(({ kind }) => kind === "turn")).toHaveLength(4);
  await api.cleanup.clean({ slugs: [slug] });

  expect(await api.workflow.quote({ slug })).toMatchObject({ onlyFresh: "cleaned", steps: 4, turns: 4 });
  expect(await firstOf(api.live.conversation({ slug }))).toMatchObject({
    cleaned: true,
    change: { add: [] },
  });
  await expect(api.workflow.resume({ slug })).rejects.toThrow("cleaned up");
  await api.cleanup.archive({ slug, archived: true });
  await expect(api.workflow.resume({ slug, fresh: true })).rejects.toThrow("archived");
  await api.cleanup.archive({ slug, archived: false });
  await api.workflow.resume({ slug, fresh: true });
  expect(await api.workflow.get({ slug })).toMatchObject({ status: "queued", steps: 0 });
  await api.run.cancel({ slug });
  await api.cleanup.delete({ slug, typedSlug: slug });
  await expect(api.workflow.get({ slug })).rejects.toThrow("No workflow");
});

test("a script raises a run's budget within the team's limits, watches it and answers it", async ({
  site,
  desk,
}) => {
  await site.add("editor");
  const { token } = await createToken(site.operator, "editor@example.org", { name: "nightly" });
  const script = site.visitor({ authorization: `Bearer ${token}` });
  const call = async (path: string, body?: unknown) => (await script.fetch(`/api/v1${path}`, body)).json();
  await desk.as("admin").settings.change({ defaultBudgetUsd: 5 });
  await desk.dogear.run(chat, { budgetUsd: 0.000001 });
  expect(await call("/runs")).toMatchObject({ runs: [{ slug, run: { reason: { code: "budget" } } }] });
  expect(await desk.as("editor").workflow.quote({ slug })).toMatchObject({ aboveUsd: 0.000001, mostUsd: 5 });

  for (const [path, body, code] of [
    ["/runs/chat/resume", { budgetUsd: 6 }, "budget-above-default"],
    ["/runs/chat/resume", { budget: 1 }, "bad-request"],
    ["/runs/chat/answer", { questionId: "none", approved: true }, "question-closed"],
    ["/runs/a%00b/pause", {}, "run-not-found"],
    ["/courses/chat/cancel", {}, "course-not-found"],
  ] as const)
    expect(await call(path, body), path).toMatchObject({ error: { code } });

  expect(await call("/runs/chat/resume", { budgetUsd: 5 })).toEqual({ result: "started" });
  const events = listen(await script.fetch("/api/v1/runs/chat/events?until=stopped"));
  await events.until('"status":"queued"');
  await desk.dogear.startWorker([chat]);
  const last = JSON.parse((await events.ended()).replace(/.*data: /s, ""));
  expect(last).toMatchObject({ status: "waiting", input: {}, turns: 4 });
  const [{ id }] = z.tuple([z.object({ id: z.string() })]).parse(last.questions);
  await call("/runs/chat/answer", { questionId: id, approved: true });
  expect(await desk.dogear.settled(slug)).toMatchObject({
    result: { by: expect.stringContaining("nightly") },
  });
  expect(await call("/runs/chat/conversation")).toMatchObject({ messages: { length: 4 } });
});

test("an archived run's question cannot be answered, and is still open once it is unarchived", async ({
  desk,
}) => {
  const api = desk.as("admin");
  await desk.dogear.run(chat, { slug });
  await api.cleanup.archive({ slug, archived: true });
  const { questions } = await api.workflow.get({ slug });
  const approve = () => api.workflow.answer({ slug, questionId: String(questions[0]?.id), approved: true });
  await expect(approve()).rejects.toThrow("archived");
  expect(await api.workflow.get({ slug })).toMatchObject({ archived: true, status: "waiting", questions });

  await api.cleanup.archive({ slug, archived: false });
  await approve();
  expect(await api.workflow.get({ slug })).toMatchObject({ archived: false, status: "queued" });
});
