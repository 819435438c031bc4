import { isDeepStrictEqual } from "node:util";
import { watchConversation } from "@dogear/llm";
import { deferred, Feed } from "@dogear/state";
import { kindOf } from "@dogear/testing/course-answers";
import { PERSON } from "@dogear/testing/rig";
import type { TimelineEntry } from "@dogear/workspaces";
import { inspectCall, readRunTimeline, watchTimeline } from "@dogear/workspaces";
import { expect, onTestFinished } from "vitest";
import { applyChange } from "../src/actions/views/course-change.ts";
import { type CourseView, courseKind, watchCourse } from "../src/index.ts";
import { PINCHING } from "./support/files.ts";
import { ONE_LESSON, reviewed } from "./support/panel.ts";
import { test } from "./support/studio.ts";
import { callOf, REAL } from "./support/test-course.ts";

function untilTestEnds(): AbortSignal {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  return leaving.signal;
}

test("a draft is joined across continuations, and reaches a viewer as it grows", async ({ studio }) => {
  const course = await studio.import();
  const [first] = (await course.view()).lessons;
  const more = deferred();
  let tries = 0;
  studio.fake.script((request) => {
    if (callOf(request) !== `lesson ${first?.title}`) return undefined;
    return ++tries === 1
      ? { after: 300, stopReason: "cut", hold: { after: 200, until: more.promise } }
      : { continuation: "preamble", after: 700, end: "silence" };
  });
  const run = await course.start({ options: { concurrency: 1 } });
  const whole = studio.fake.answerFor((await studio.fake.waitFor(() => true)).subject);

  let text = "";
  let received = 0;
  for await (const { drafts } of watchCourse(new Feed(studio.db), course.ref, REAL, untilTestEnds())) {
    for (const { keep, add } of drafts) {
      text = text.slice(0, keep) + add;
      received += add.length;
      more.resolve();
    }
    expect(text).toBe(whole.slice(0, text.length));
    if (text.length > 300) break;
  }
  expect(received).toBe(text.length);
  await run.pause();
});

test("a timeline that is followed as it grows ends up as one read afresh", async ({ studio }) => {
  const course = await studio.import();
  studio.fake.script(({ subject }) =>
    studio.fake.requests.filter((each) => each.subject === subject).length === 1
      ? { after: 200, end: "disconnect" }
      : undefined,
  );
  const updates = watchTimeline(new Feed(studio.db, 5), courseKind, course.ref, undefined, untilTestEnds());
  const run = await course.start({ options: { concurrency: 2 } });

  let followed: TimelineEntry[] = [];
  for await (const { keep, add } of updates) {
    followed = followed.slice(0, keep).concat(add);
    if (followed.some(({ label }) => label === "Completed")) break;
  }
  await run.ended();
  const latest = new Map(followed.map((entry) => [entry.id, entry]));
  const { entries } = await readRunTimeline(studio.db, courseKind, course.ref, undefined);
  expect(followed.filter((entry) => latest.get(entry.id) === entry)).toEqual(entries);
  expect(entries.filter((entry) => entry.type === "attempt" && entry.outcome === "retried")).toHaveLength(7);
  expect(entries).toContainEqual(expect.objectContaining({ type: "step", label: "Write the outline" }));
});

test("a timeline read in strides ends up as one read at once, and its first read is short", async ({
  studio,
}) => {
  const course = await studio.finished();
  const whole = await readRunTimeline(studio.db, courseKind, course.ref, undefined);
  let read = await readRunTimeline(studio.db, courseKind, course.ref, undefined, undefined, 8);
  expect(read.entries).toEqual(whole.entries.filter(({ position }) => position < 8));
  while (read.more) read = await readRunTimeline(studio.db, courseKind, course.ref, undefined, read, 8);
  expect(read.entries).toEqual(whole.entries);
});

test("a viewer is sent only the lessons that changed, and makes the whole view of them", async ({
  studio,
}) => {
  const course = await studio.finished();
  const updates = watchCourse(new Feed(studio.db), course.ref, REAL, untilTestEnds());
  let seen: CourseView | undefined;
  const sent: number[] = [];
  async function catchUp(): Promise<void> {
    const wanted = await course.view();
    sent.length = 0;
    while (!isDeepStrictEqual(seen, wanted)) {
      const { change } = (await updates.next()).value;
      seen = applyChange<CourseView>(seen, change);
      sent.push(...change.lessons.set.map(([index]: [number]) => index));
    }
  }

  await catchUp();
  expect(sent).toEqual([0, 1, 2, 3]);
  await course.replace(PINCHING, "Pinching", "Pinching by hand");
  await catchUp();
  expect(sent).toEqual([1]);
  await course.replace("curriculum.yaml", '      - id: "2.2"\n        title: Glazing\n', "");
  await catchUp();
  expect(seen?.lessons).toHaveLength(3);
});

test("each run has its own timeline, and the latest is the default", async ({ studio }) => {
  const course = await studio.finished();
  await course.generate({ choices: { rewrite: ["1.1"], drift: "keep" }, options: { onlyLessons: true } });
  const callsOf = async (run?: number) =>
    (await readRunTimeline(studio.db, courseKind, course.ref, run)).entries.flatMap((entry) =>
      entry.type === "attempt" ? [entry.subject?.label] : [],
    );
  expect(await callsOf(1)).toHaveLength(7);
  expect(await callsOf()).toEqual(["Lesson 1.1"]);
  expect((await readRunTimeline(studio.db, courseKind, course.ref, 9)).runs).toMatchObject([
    { startedBy: PERSON },
    { number: 2 },
  ]);
});

test("the inspector shows the very prompt that was sent, to its own course only, until cleanup", async ({
  studio,
}) => {
  const [course, other] = [await studio.import(), await studio.import()];
  const [first, second] = (await course.view()).lessons;
  await course.pauseDuring(`lesson ${second?.title}`);
  const { entries } = await readRunTimeline(studio.db, courseKind, course.ref, undefined);
  const [finished = 0, stopped = 0] = entries.flatMap(({ type, position }) =>
    type === "attempt" ? position : [],
  );

  const call = await inspectCall(studio.db, courseKind, course.ref, finished);
  expect(call).toMatchObject({
    outcome: "succeeded",
    prompt: { text: studio.fake.requests[0]?.prompt },
    output: { text: expect.stringContaining(`${first?.title}`) },
    requestId: expect.any(String),
  });
  expect(await inspectCall(studio.db, courseKind, course.ref, stopped)).toMatchObject({
    outcome: "stopped",
    output: { text: expect.any(String) },
  });
  await expect(inspectCall(studio.db, courseKind, other.ref, finished)).rejects.toMatchObject({
    code: "entry-not-found",
  });

  await course.generate();
  expect(
    await inspectCall(studio.db, courseKind, course.ref, finished),
    "once the course is complete",
  ).toEqual(call);

  await studio.db.prisma.attemptPrompt.deleteMany();
  expect(await inspectCall(studio.db, courseKind, course.ref, finished)).toEqual({
    ...call,
    instructions: undefined,
    prompt: { absent: "Cleanup has removed this prompt." },
  });
});

test("a lesson's panel is watched as it talks, and the timeline shows its messages but not its records", async ({
  studio,
}) => {
  const course = await studio.import(ONE_LESSON);
  const documentId = (await course.view()).lessons[0]?.documentId;
  const more = deferred();
  await studio.db.prisma.teamSettings.updateMany({ data: { retentionDays: 0 } });
  studio.fake.script(({ subject }) =>
    kindOf(subject) === "revision" ? { hold: { after: 300, until: more.promise } } : undefined,
  );
  const run = await course.start(reviewed());

  const senders: string[] = [];
  const which = { workspaceId: course.ref.id, documentId };
  for await (const { change, cleaned } of watchConversation(new Feed(studio.db), which, untilTestEnds())) {
    senders.push(...change.add.map(({ from }) => from));
    const author = change.agents.find(({ agent }) => agent.kind === "author")?.agent;
    if (author?.stack[0] === "revision" && change.drafts.some(([id, text]) => id === author.id && text)) {
      expect(senders.toSorted()).toEqual(
        ["", "/author", "/author", "/student 1", "/student 2"].map((name) => `editor${name}`),
      );
      more.resolve();
    }
    if (cleaned && change.agents.length === 0) break;
  }
  await run.ended();

  const { entries } = await readRunTimeline(studio.db, courseKind, course.ref, undefined);
  const keys = entries.flatMap((entry) => (entry.type === "step" ? entry.key : []));
  expect(keys.filter((key) => /@(note|receive|end)/.test(key))).toEqual([]);
  expect(entries.filter(({ label }) => label.startsWith("Message: "))).toHaveLength(6);
  expect(
    entries.filter((entry) => entry.type === "checkpoint" && !entry.milestone && !entry.ofDocument),
  ).toEqual([]);
});
