import { deferred } from "@dogear/state";
import { courseAnswer, kindOf } from "@dogear/testing/course-answers";
import { PERSON } from "@dogear/testing/rig";
import { readRunTimeline } from "@dogear/workspaces";
import { describe, expect } from "vitest";
import {
  answerQuestions,
  courseKind,
  createCourse,
  createSampleCourse,
  listCourses,
  startCourse,
  validateCourse,
} from "../src/index.ts";
import { BRIEF, CLAY, OUTLINE, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { callOf, DEMO, REAL, TestCourse } from "./support/test-course.ts";

const LESSONS = ["lesson Drying", "lesson Glazing", "lesson Pinching", "lesson Wedging"];
const ASSESSMENTS = ["project", "quiz Firing", "quiz Shaping"];
const EXTRACTS = ["extract audience", "extract objectives", "extract topic", "extract voice"];
const AUTO = { options: { autoApprove: true } };

async function fromIdea(studio: Studio, sections: object = { basics: "Pots.", audience: "Beginners." }) {
  return new TestCourse(
    studio,
    await createCourse(studio.db, PERSON, { brief: { title: "Clay", sections } }),
  );
}

describe("from an idea", () => {
  test("it waits for approval holding no worker, and then becomes a validated course", async ({ studio }) => {
    const course = await fromIdea(studio);
    expect((await course.quote()).estimateUsd).toBeGreaterThan(0);
    expect(await course.generate({}, "waiting")).toEqual(["curriculum"]);
    expect(await studio.db.prisma.lease.count()).toBe(0);
    expect(await course.view()).toMatchObject({
      awaitsApproval: true,
      phase: "curriculum",
      drift: undefined,
    });
    expect(await course.generate({}, "waiting")).toEqual([]);

    const { estimate, needsConfirmation } = await course.quote({ approve: true });
    expect([needsConfirmation, estimate.minutes > 0]).toEqual([true, true]);
    expect(await course.generate({ approve: true })).toHaveLength(6 + 2 + 1);
    expect(await validateCourse(studio.db, course.ref)).toMatchObject({
      complete: true,
      counts: { lesson: { done: 6 }, quiz: { done: 2 }, project: { done: 1 } },
      flagged: [],
    });
    const { quiz } = await course.document("quiz:1");
    expect(quiz?.questions.map(({ kind }) => kind).join()).toBe("choice,choice,several,true-false,short");
    expect(quiz?.questions[0].answer).not.toBe(quiz?.questions[1].answer);

    const milestones = (await course.checkpoints()).filter(({ kind }) => kind === "milestone");
    expect(milestones.map(({ label, lessonsDone }) => [label, lessonsDone])).toEqual([
      ["folder_organization", 0],
      ["brief_completion", 0],
      ["curriculum_approval", 0],
      ["lesson_generation", 6],
    ]);
    const { entries } = await readRunTimeline(studio.db, courseKind, course.ref, 1);
    expect(entries.filter(({ type }) => type === "attempt")).toHaveLength(10);
    expect(entries.at(-1)).toMatchObject({ label: "Completed" });
  });

  test("a person is asked only for what is essential, before anything is spent", async ({ studio }) => {
    const course = await fromIdea(studio, {});
    expect((await course.view()).questions).toEqual(["audience"]);
    await expect(course.start()).rejects.toMatchObject({ code: "brief-incomplete" });
    await answerQuestions(course.editor, { audience: "Retired sailors." });
    await course.generate({}, "waiting");
    expect(studio.fake.requests.map(({ system, prompt }) => system + prompt)).toEqual([
      expect.stringContaining("Retired sailors."),
    ]);
  });

  test("a draft is made again with a comment, and only while it waits for approval", async ({ studio }) => {
    const course = await fromIdea(studio);
    await course.generate({}, "waiting");
    const redraft = { choices: { redraft: "More on kilns." } };
    expect((await course.quote(redraft)).needsConfirmation).toBe(true);
    expect(await course.generate(redraft, "waiting")).toEqual(["curriculum"]);
    expect(studio.fake.requests.at(-1)?.prompt).toMatch(/First look at Foundations.*More on kilns/s);
    expect((await course.view()).lessons[0]?.title).toContain("revised");

    await course.generate({ approve: true, options: { onlyLessons: true } });
    await expect(course.start(redraft)).rejects.toMatchObject({ code: "nothing-to-redraft" });
  });

  test("an approval is of what was shown: an edit in between starts nothing", async ({ studio }) => {
    const course = await studio.import({ "COURSE-BRIEF.md": BRIEF });
    await course.generate({}, "waiting");
    const request = { approve: true };
    const { token } = await course.quote(request);
    await course.outline({ Shaping: ["Coiling"] });

    const approving = startCourse(studio.db, course.ref, { actor: PERSON, model: REAL, request, token });
    await expect(approving).rejects.toMatchObject({ code: "plan-changed" });
    expect(await course.generate(request)).toEqual(["lesson Coiling", "project", "quiz Shaping"]);
  });

  test("two approvals at once start one run", async ({ studio }) => {
    const course = await fromIdea(studio);
    await course.generate({}, "waiting");
    const request = { approve: true };
    const { token } = await course.quote(request);
    const approve = (actor: string) =>
      startCourse(studio.db, course.ref, { actor, model: REAL, request, token }).then(
        ({ kind }) => kind,
        ({ code }) => code,
      );

    expect((await Promise.all([approve("Ana"), approve("Bo")])).sort()).toEqual([
      "already-running",
      "started",
    ]);
    expect(await studio.db.prisma.run.findMany()).toMatchObject([{ status: "queued" }]);
    expect(await studio.db.prisma.approval.count()).toBe(1);
  });
});

describe("from material", () => {
  test("with autoApprove it goes to the end, and lessons draw on the sources", async ({ studio }) => {
    const notes = { "sources/notes.md": "Mastering the foundations takes a steady wheel.\n" };
    const course = await studio.import({ ...TRANSCRIPTS, ...notes });
    const calls = await course.generate(AUTO);
    expect(calls.filter((call) => !/^(lesson|quiz|project)/.test(call))).toEqual(["curriculum", ...EXTRACTS]);
    const lesson = await studio.fake.waitFor((each) => callOf(each) === "lesson Mastering Foundations");
    expect(lesson.prompt).toContain("a steady wheel");
    expect(await course.files()).toMatchObject({ ...TRANSCRIPTS, "course-outline.md": expect.any(String) });
    expect(await course.quote()).toMatchObject({ drift: false, complete: true });
  });

  test("long material is condensed in pieces, and none is paid for twice", async ({ studio }) => {
    const book = Array.from({ length: 2500 }, (_, index) => `Paragraph ${index} is about clay and kilns.`);
    const course = await studio.import({ "sources/book.txt": book.join("\n\n") });
    studio.rig.crashAt("step:after-commit", { key: "condense", nth: 2 });
    await (await course.start({ options: { concurrency: 1 } })).ended();
    await course.generate({}, "waiting");

    const condensing = studio.fake.requests.filter(({ subject }) => kindOf(subject) === "condense");
    expect(condensing.map(({ nth }) => nth)).toEqual([1, 1, 1]);
    expect(studio.fake.requests.at(-1)?.prompt).toContain("# Notes on");
  });

  test("gaps are filled without overwriting a person, and that is not drift", async ({ studio }) => {
    const brief = "# Brief: Clay\n\n## Audience\nMy own audience.\n";
    const course = await studio.import({
      ...CLAY,
      ...TRANSCRIPTS,
      "COURSE-BRIEF.md": brief,
      [WEDGING]: "Mine.\n",
    });
    expect((await course.generate()).filter((call) => call.startsWith("extract"))).toEqual(EXTRACTS.slice(1));
    expect(await course.read("COURSE-BRIEF.md")).toMatch(/My own audience\..*The voice found/s);
    expect(await course.verdicts()).toEqual({});

    await course.replace("COURSE-BRIEF.md", "The voice found", "Loud");
    expect(await course.verdicts()).toMatchObject({ "1.1": "stale" });
  });

  test("where the sources do not say who it is for, it waits and asks", async ({ studio }) => {
    const course = await studio.import(TRANSCRIPTS);
    studio.fake.script((each) =>
      callOf(each) === "extract audience" ? { text: '{"text":null}' } : undefined,
    );
    expect(await course.generate({}, "waiting")).toEqual(EXTRACTS);
    expect((await course.view()).run?.reason?.message).toContain("who the course is for");
    await answerQuestions(course.editor, { audience: "Beginners." });
    expect(await course.generate({}, "waiting")).toEqual(["curriculum"]);
  });
});

describe("lessons", () => {
  test("onlyLessons makes no other call, and what it leaves is not drift", async ({ studio }) => {
    const course = await studio.import({ "curriculum.yaml": CLAY["curriculum.yaml"], ...TRANSCRIPTS });
    expect(await course.generate({ options: { onlyLessons: true } })).toEqual(LESSONS);
    expect(await course.view()).toMatchObject({ status: "completed", drift: undefined, hasWork: true });
    expect((await validateCourse(studio.db, course.ref)).missing).toHaveLength(3);
    expect(await course.generate()).toEqual(ASSESSMENTS);
  });

  test("a weak lesson is rewritten until it passes or `revisions` run out, and the best is kept and flagged", async ({
    studio,
  }) => {
    const course = await studio.import();
    const weak = "# Weak\n\nToo little.\n";
    const better = courseAnswer({ subject: 'Write the lesson "A" of the module "B"', prompt: "" }).split(
      "### 2",
    )[0];
    studio.fake.script((request) => {
      if (callOf(request) === "lesson Pinching") return { text: weak };
      if (request.subject.includes("Wedging"))
        return { text: /^Rewrite 1/.test(request.subject) ? better : weak };
    });

    const calls = await course.generate({ options: { onlyLessons: true } });
    expect(calls).toEqual([...LESSONS, "rewrite Pinching", "rewrite Wedging", "rewrite Wedging"]);
    expect(await course.read(WEDGING)).toBe(better);
    expect((await validateCourse(studio.db, course.ref)).flagged).toEqual(["Lesson 1.1"]);
    expect((await course.view()).lessons.map(({ flagged }) => flagged)).toEqual([true, false, false, false]);

    const once = { choices: { rewrite: ["1.1"] }, options: { onlyLessons: true, revisions: 0 } };
    expect(await course.generate(once)).toEqual(["lesson Wedging"]);
  });

  test("on a person's lesson the check only advises", async ({ studio }) => {
    const course = await studio.finished({ ...CLAY, [WEDGING]: "Short.\n" });
    const { lessons, flagged, complete } = await validateCourse(studio.db, course.ref);
    expect([lessons[0], flagged, complete]).toMatchObject([{ passed: false, advisory: true }, [], true]);
  });

  test("one that fails does not stop the others, and is all that a resume retries", async ({ studio }) => {
    const course = await studio.import();
    studio.fake.script((each) => (callOf(each) === "lesson Wedging" ? { stopReason: "refused" } : undefined));
    expect(await course.generate({ options: { concurrency: 1 } }, "failed")).toEqual(LESSONS);
    const { lessons, run } = await course.view();
    expect(lessons.map(({ state }) => state)).toEqual(["failed", "done", "done", "done"]);
    expect(run?.reason?.message).toContain("Lesson 1.1");

    studio.fake.script();
    expect(await course.generate()).toEqual(["lesson Wedging", ...ASSESSMENTS]);
  });

  test("a lesson deleted during the run keeps it from being called complete", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, [WEDGING]: "Mine.\n" });
    const release = deferred();
    studio.fake.script(() => ({ hold: { after: 0, until: release.promise } }));
    const run = await course.start({ options: { onlyLessons: true } });
    await studio.fake.waitFor(() => true);
    await course.remove(WEDGING);
    await course.sync();
    release.resolve();
    expect(await run.ended()).toMatchObject({ status: "failed", reasonCode: "incomplete" });
    expect(await course.generate()).toEqual(["lesson Wedging"]);
  });
});

describe("resuming", () => {
  test("it is idempotent: one of two proceeds, and a complete course opens no run", async ({ studio }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying");
    const release = deferred();
    studio.fake.script(() => ({ hold: { after: 0, until: release.promise } }));
    const results = await Promise.allSettled([course.start(), course.start()]);
    release.resolve();

    const [first, second] = results.sort((a, b) => a.status.localeCompare(b.status));
    expect(second).toMatchObject({
      reason: { code: "already-running", message: expect.stringMatching(/worker \d/) },
    });
    expect(first?.status === "fulfilled" && (await first.value.ended()).status).toBe("completed");
    expect(await course.generate()).toEqual([]);
    expect(await studio.db.prisma.run.count()).toBe(1);
  });

  test("confirmation is needed for new spending, and not to go on with what was agreed", async ({
    studio,
  }) => {
    const course = await studio.import();
    const needed = async (request = {}) => (await course.quote(request)).needsConfirmation;
    expect(await needed()).toBe(true);
    await course.pauseDuring("lesson Drying", { options: { onlyLessons: true, revisions: 1 } });

    expect(await needed()).toBe(false);
    expect(await needed({ options: { concurrency: 3, revisions: 0 } })).toBe(false);
    expect(await needed({ options: { revisions: 2 } })).toBe(true);
    expect(await needed({ options: { onlyLessons: false } })).toBe(true);
    expect(await needed({ choices: { rewrite: ["1.1"] } })).toBe(true);
    expect(await needed({ choices: { drift: "fresh" } })).toBe(true);
    course.model = { ...REAL, name: "claude-opus-4-1" };
    expect(await needed()).toBe(true);
    course.model = DEMO;
    expect(await course.quote()).toMatchObject({ needsConfirmation: true, model: { simulated: false } });
    course.model = REAL;
    await course.outline({ ...OUTLINE, Firing: ["Drying", "Glazing", "Stacking"] });
    expect(await needed({ choices: { drift: "keep" } })).toBe(true);
  });

  test("agreeing to a draft is not agreeing to write the course", async ({ studio }) => {
    const course = await fromIdea(studio);
    studio.rig.crashAt("attempt-begin:before-commit");
    await (await course.start()).ended();
    expect((await course.quote()).needsConfirmation).toBe(false);
    expect((await course.quote(AUTO)).needsConfirmation).toBe(true);
  });

  test("a budget stops the run, stays with it, and is refused for a model with no price", async ({
    studio,
  }) => {
    const course = await studio.import();
    course.model = { ...REAL, rates: null };
    expect(await course.quote()).toMatchObject({ estimateUsd: null, model: { priceKnown: false } });
    await expect(course.start({ budgetUsd: 5 })).rejects.toMatchObject({ code: "budget-without-price" });

    course.model = REAL;
    expect(await course.generate({ budgetUsd: 0.02 }, "waiting")).toHaveLength(1);
    expect(await course.generate({}, "waiting")).toEqual([]);
    expect(await course.generate({ budgetUsd: null })).toHaveLength(7);
  });
});

describe("the demo model", () => {
  test("its text is labelled, needs no confirmation, and is stale once a real model is set", async ({
    studio,
  }) => {
    const course = await studio.import();
    course.model = DEMO;
    expect((await course.quote()).needsConfirmation).toBe(false);
    expect(await course.generate()).toEqual([]);
    const pieces = Object.entries(await course.files()).filter(([path]) => path.includes("/"));
    expect(pieces.map(([, text]) => text.includes("Simulated text"))).toEqual(Array(7).fill(true));
    expect((await course.view()).cost.simulated).toBe(true);

    course.model = REAL;
    await expect(course.start()).rejects.toMatchObject({ kind: "drift" });
    const calls = await course.generate({ choices: { drift: "update", keep: ["2.2"] } });
    expect(calls).toEqual([...LESSONS.filter((call) => !call.includes("Glazing")), ...ASSESSMENTS]);
    expect(await course.view()).toMatchObject({ drift: undefined, cost: { simulated: false } });
    expect((await validateCourse(studio.db, course.ref)).simulated).toEqual(["Lesson 2.2"]);
  });

  test("it takes material to a validated course, and the sample is ready to start", async ({ studio }) => {
    const course = await studio.import(TRANSCRIPTS);
    course.model = DEMO;
    await course.generate(AUTO);
    expect(await validateCourse(studio.db, course.ref)).toMatchObject({ complete: true, flagged: [] });

    await createSampleCourse(studio.db, PERSON);
    expect((await listCourses(studio.db, DEMO)).courses).toMatchObject([
      { status: "new", lessonsDone: 0, hasWork: true },
      { status: "completed", hasWork: false, drift: undefined },
    ]);
  });
});
