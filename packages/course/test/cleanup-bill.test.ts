import { kindOf, type TaskKind } from "@dogear/testing/course-answers";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import { PERSON } from "@dogear/testing/rig";
import { changeSettings, cleanOnSchedule, cleanUp, planCleanup, stopWorkspace } from "@dogear/workspaces";
import { expect } from "vitest";
import { type CourseRequest, forkCourse, restoreCourse } from "../src/index.ts";
import { ONE_LESSON, reviewed } from "./support/panel.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { REAL, type TestCourse } from "./support/test-course.ts";

const book = Array.from({ length: 2500 }, (_, index) => `Paragraph ${index} is about clay and kilns.`);
const BOOK = { "sources/book.txt": book.join("\n\n") };
/** Whether a prompt is in the provider's cache on the day of a resume is not for a preview to know. */
const RATES = { input: 3, cacheRead: 3, cacheWrite: 3, output: 15 };
const PANEL = { review: true, reviewStudents: 2, reviewRounds: 1 };

const TURN = "editor/author to editor/student 2 (Lesson 1.1)";

const outputUsd = ({ billed }: FakeRequest) => (billed.output * RATES.output) / 1e6;
const billUsd = (each: FakeRequest) =>
  ((each.billed.input + each.billed.cacheRead + each.billed.cacheWrite) * RATES.input) / 1e6 +
  outputUsd(each);

/** What the provider billed, from request `from` on, for what it had already answered in `earlier`. */
function boughtAgain({ fake }: Studio, from: number, earlier = fake.requests.slice(0, from)): number {
  return fake.requests.slice(from).reduce((total, request) => {
    const last = earlier.findLast(({ subject }) => subject === request.subject);
    if (!last || request.draft) return total;
    // A prompt that was cut off is sent again whatever happens, so only its draft is lost.
    return total + (last.ended === "stop" ? billUsd(request) : outputUsd(last));
  }, 0);
}

/** Writes one thing at a time, and pauses at the nth call of a kind that is new, `after` characters into it. */
async function pauseAt(course: TestCourse, [kind, nth, after]: Stop, request: CourseRequest = {}) {
  const { fake, db } = course.studio;
  const answered = new Set(fake.requests.map(({ subject }) => subject));
  const reached: string[] = [];
  fake.script(({ subject }) => {
    if (kindOf(subject) === kind && !answered.has(subject) && reached.push(subject) >= nth)
      return { after, end: "silence" };
    return answerInBrief(subject);
  });
  const run = await course.start({ ...request, options: { ...request.options, concurrency: 1 } });
  await fake.waitFor(({ subject, sent }) => subject === reached[nth - 1] && sent.length >= after);
  if (after > 0) await expect.poll(() => db.prisma.draftPiece.count()).toBeGreaterThan(0);
  await run.pause();
  fake.script(({ subject }) => answerInBrief(subject));
}

/** One lesson, whose first draft needs a rewrite. */
function answerInBrief(subject: string) {
  if (kindOf(subject) === "lesson")
    return { text: `# Wedging\n\n${"Clay is soft and heavy. ".repeat(3)}${subject}` };
  if (kindOf(subject) !== "curriculum") return undefined;
  const lessons = ["Wedging", "Pinching"].map((title) => ({
    ...{ title, objectives: ["Do it."], keyConcepts: [title], durationMinutes: 12 },
  }));
  return {
    text: JSON.stringify({ title: "Clay", modules: [{ title: "Shaping", description: "How.", lessons }] }),
  };
}

type Stop = [kind: TaskKind, nth: number, after: number];
/** Each stage, how the course gets there, and whether it then has paid work that is in no document. */
const STAGES: [name: string, stop: Stop | "waits", request: CourseRequest, hasUnfinished: boolean][] = [
  ["condensing", ["condense", 3, 0], { options: PANEL }, true],
  ["the brief", ["extract", 3, 0], {}, true],
  ["the curriculum", ["curriculum", 1, 0], {}, true],
  ["awaiting approval", "waits", {}, false],
  ["a redraft", ["curriculum", 1, 0], { choices: { redraft: "Shorter." } }, true],
  ["awaiting approval again", "waits", {}, false],
  ["the blueprint", ["blueprint", 1, 0], { approve: true }, false],
  ["a lesson", ["lesson", 1, 0], {}, false],
  ["a rewrite", ["rewrite", 1, 1000], {}, true],
  ["the review panel", ["answer", 1, 0], {}, true],
  ["the second lesson's revision", ["revision", 2, 1000], {}, true],
  ["a quiz", ["quiz", 1, 0], {}, false],
  ["the project", ["project", 1, 200], {}, true],
  ["the fact check", ["facts", 2, 0], {}, false],
];

/** Stops one course at every stage. `clean` resolves to what it says that the next resume will buy again. */
async function walk(studio: Studio, clean: (stage: string, hasUnfinished: boolean) => Promise<number>) {
  const course = await studio.import(BOOK);
  course.model = { ...REAL, rates: RATES };
  course.options = {};
  let promised = { stage: "the start", usd: 0, from: 0 };
  const check = () => expect(boughtAgain(studio, promised.from), promised.stage).toBeCloseTo(promised.usd, 3);

  for (const [stage, stop, request, hasUnfinished] of STAGES) {
    if (stop === "waits") {
      await course.generate(request, "waiting");
      expect(await stopWorkspace(studio.db, course.ref, "paused", PERSON)).toBe(true);
    } else await pauseAt(course, stop, request);
    check();
    promised = { stage, usd: await clean(stage, hasUnfinished), from: studio.fake.requests.length };
  }
  await course.generate();
  check();
}

test("at every stage, the preview's figure is what the provider then bills again", {
  tags: ["long"],
}, async ({ studio }) => {
  await walk(studio, async (stage, hasUnfinished) => {
    const preview = await planCleanup(studio.db, KINDS, {});
    expect(preview.total.unfinishedUsd > 0, stage).toBe(hasUnfinished);
    expect((await cleanUp(studio.db, KINDS, {}, PERSON)).total, stage).toEqual(preview.total);
    return preview.total.unfinishedUsd;
  });
});

test("at no stage does the schedule take anything that the provider then bills again", {
  tags: ["long"],
}, async ({ studio }) => {
  await changeSettings(studio.db, PERSON, { retentionDays: 0 });
  let outputs = 0;
  await walk(studio, async (stage) => {
    const { total } = await cleanOnSchedule(studio.db, KINDS);
    expect([total.unfinishedUsd, await studio.db.prisma.attemptPrompt.count()], stage).toEqual([0, 0]);
    outputs += total.outputs;
    return 0;
  });
  expect(outputs, "those of finished documents").toBeGreaterThan(0);
});

test.for([
  ["brief_completion", BOOK, { options: { autoApprove: true, onlyLessons: true } }, "extract"],
  [TURN, ONE_LESSON, reviewed(), "answer"],
] as const)(
  "what a restore to %s inherits is spared, and priced",
  async ([label, files, request, last], { studio }) => {
    const { db, fake } = studio;
    const course = await studio.import(files);
    course.model = { ...REAL, rates: RATES };
    fake.script(({ subject }) => answerInBrief(subject));
    await course.generate(request);
    const inherited = fake.requests.slice(
      0,
      fake.requests.findLastIndex(({ subject }) => kindOf(subject) === last) + 1,
    );
    const { number = 0 } = (await course.checkpoints()).find((each) => each.label === label) ?? {};
    await restoreCourse(db, course.ref, PERSON, number, { discardEdits: true });

    await changeSettings(db, PERSON, { retentionDays: 0 });
    const { unfinishedUsd } = (await planCleanup(db, KINDS, {})).total;
    expect((await cleanOnSchedule(db, KINDS)).total.prompts).toBeGreaterThan(0);
    expect((await cleanUp(db, KINDS, {}, PERSON)).total.unfinishedUsd).toBe(unfinishedUsd);

    const from = fake.requests.length;
    await course.generate(request);
    expect(unfinishedUsd).toBeGreaterThan(0);
    expect(boughtAgain(studio, from, inherited)).toBeCloseTo(unfinishedUsd, 5);
  },
);

test("a draft that an edit has made useless is not priced, and a fork's inherited calls are not called free", async ({
  studio,
}) => {
  const course = await studio.import(ONE_LESSON);
  await pauseAt(course, ["revision", 1, 1000], reviewed());
  await forkCourse(studio.db, course.ref, PERSON, await course.checkpoint(TURN), "fork");
  await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
  await course.sync();

  const [fork, edited] = await Promise.all(
    ["fork", course.ref.slug].map((slug) => planCleanup(studio.db, KINDS, { slugs: [slug] })),
  );
  expect(edited?.total).toMatchObject({ drafts: 1, unfinishedUsd: 0 });
  expect(fork?.courses[0]?.summary).toContain("an unknown amount of unfinished work");
});
