import { ModelMenu, readModelSettings } from "@dogear/llm";
import { appendTo, setArchived } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import {
  overviewQuerySchema,
  quoteSeveral,
  readOverview,
  resumeSeveral,
  selectRows,
} from "@dogear/workspaces";
import { expect } from "vitest";
import { CLAY } from "./support/files.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { DEMO, REAL, type TestCourse } from "./support/test-course.ts";

async function overviewOf({ db }: Studio, query: object = {}, model = REAL) {
  const parsed = overviewQuerySchema.parse(query);
  let overview = await readOverview(db, KINDS, model, parsed);
  while (overview.behind > 0) overview = await readOverview(db, KINDS, model, parsed, overview);
  return overview;
}

const slugs = (rows: { slug: string }[]) => rows.map(({ slug }) => slug);
const named = async (studio: Studio, name: string) => studio.open(await studio.folder(CLAY, name));

async function changeAudience(course: TestCourse): Promise<void> {
  await course.replace("COURSE-BRIEF.md", "never touched clay", "thrown pots for years");
  await course.sync();
}

async function failing(studio: Studio, name: string): Promise<TestCourse> {
  const course = await named(studio, name);
  const last = (await course.view()).lessons.at(-1)?.title;
  studio.fake.script(({ subject }) =>
    subject.includes(`"${last}"`) ? { stopReason: "refused" } : undefined,
  );
  await course.generate({}, "failed");
  studio.fake.script();
  return course;
}

test("each course is counted under one filter, and those that need a person come worst first", async ({
  studio,
}) => {
  await failing(studio, "failed");
  const drifted = await named(studio, "drifted");
  await drifted.generate();
  await changeAudience(drifted);
  await (await named(studio, "complete")).generate();
  await (await named(studio, "waiting")).generate({ budgetUsd: 0.02 }, "waiting");
  await named(studio, "untouched");
  const { id: workspaceId } = (await named(studio, "archived")).ref;
  await appendTo(studio.db, { workspaceId, actor: PERSON }, (log) => setArchived(log, true));
  studio.fake.script(() => ({ end: "no-response" }));
  await (await (await named(studio, "interrupted")).start()).crash();
  await (await (await named(studio, "paused")).start()).pause();
  const running = await (await named(studio, "running")).start();

  const { counts, urgent, courses } = await overviewOf(studio);
  expect(counts).toEqual({ all: 8, attention: 4, active: 1, stopped: 1, new: 1, completed: 1, archived: 1 });
  expect(slugs(urgent)).toEqual(["failed", "interrupted", "waiting", "drifted"]);
  expect(slugs(courses)).toEqual([
    "running",
    "paused",
    "interrupted",
    "untouched",
    "waiting",
    "complete",
    "drifted",
    "failed",
  ]);
  expect(urgent[0]).toMatchObject({
    title: "Clay",
    lessonsDone: 3,
    lessonsTotal: 4,
    run: { startedBy: PERSON },
  });
  expect(urgent[0]?.spentUsd).toBeGreaterThan(0);
  expect(slugs((await overviewOf(studio, { filter: "archived" })).courses)).toEqual(["archived"]);
  expect((await overviewOf(studio, { search: "DRIFT" })).counts).toMatchObject({
    all: 1,
    attention: 1,
    completed: 0,
  });
  expect((await overviewOf(studio, { search: PERSON })).counts.all).toBe(7);
  for (const search of ["%", "_", "\0"]) expect((await overviewOf(studio, { search })).courses).toEqual([]);
  await running.pause();
});

test("a summary is worked out again only when its course has changed", async ({ studio }) => {
  const [changed] = [await studio.finished(), await studio.finished()];
  const stored = () => studio.db.prisma.courseSummary.findMany({ orderBy: { workspaceId: "asc" } });
  expect((await overviewOf(studio)).counts.attention).toBe(0);
  const before = await stored();

  await changeAudience(changed);
  expect((await overviewOf(studio)).urgent).toMatchObject([
    { drift: expect.stringContaining("4 lessons are stale") },
  ]);
  expect((await stored())[1]).toEqual(before[1]);
});

test("a first answer does not wait for summaries, and says how many are behind", async ({ studio }) => {
  await studio.import();
  const blocker = await studio.db.pool.connect();
  await blocker.query("BEGIN; LOCK course_summary IN SHARE MODE");
  const first = await readOverview(studio.db, KINDS, REAL, overviewQuerySchema.parse({})).finally(() =>
    blocker.release(true),
  );
  expect(first).toMatchObject({ behind: 1, courses: [{ status: "new" }] });
  expect((await overviewOf(studio)).courses).toMatchObject([{ lessonsTotal: 4 }]);
});

test("the courses on screen are worked out before all the others", async ({ studio }) => {
  await named(studio, "oldest");
  const data = Array.from({ length: 250 }, (_, index) => ({
    slug: `c${index}`,
    kind: "course",
    title: "New",
  }));
  const query = overviewQuerySchema.parse({ search: "oldest" });
  const shown = await overviewOf(studio, query);
  await studio.db.prisma.workspace.createMany({ data });
  await studio.db.prisma.courseSummary.deleteMany();
  const { behind, courses } = await readOverview(studio.db, KINDS, REAL, query, shown);
  expect(behind).toBeGreaterThan(0);
  expect(courses).toMatchObject([{ lessonsTotal: 4 }]);
});

test("the demo's text is drift only to a dashboard that has a real model", async ({ studio }) => {
  const course = await studio.import();
  course.model = DEMO;
  await course.generate();
  expect((await overviewOf(studio, {}, REAL)).counts.attention).toBe(1);
  expect((await overviewOf(studio, {}, DEMO)).counts.attention).toBe(0);
});

test("pages hold every course once", async ({ studio }) => {
  const data = Array.from({ length: 30 }, (_, index) => ({
    slug: `c${index}`,
    kind: "course",
    title: "A course",
  }));
  await studio.db.prisma.workspace.createMany({ data });
  const pages = await Promise.all([1, 2, 3].map((page) => overviewOf(studio, { page })));
  expect(pages.map(({ courses }) => courses.length)).toEqual([25, 5, 0]);
  expect(pages.flatMap(({ courses }) => slugs(courses)).sort()).toEqual(slugs(data).sort());
});

test("several are resumed each by its own quote, and what needs a decision is left out", async ({
  studio,
}) => {
  await failing(studio, "plain");
  const changedLater = await failing(studio, "changed-later");
  await changeAudience(await failing(studio, "drifted"));
  await (await named(studio, "over-budget")).generate({ budgetUsd: 0.02 }, "waiting");
  await named(studio, "untouched");
  await (await failing(studio, "unplugged")).remove(".");

  const asked = ["plain", "changed-later", "drifted", "over-budget", "untouched", "gone", "unplugged"];
  const menu = new ModelMenu(readModelSettings(studio.fake.env("anthropic")), "dashboard");
  const { ready, leftOut, totalUsd } = await quoteSeveral(studio.db, KINDS, asked, menu);
  expect(ready).toMatchObject([{ slug: "plain", keeps: 3, writes: 1 }, { slug: "changed-later" }]);
  expect(totalUsd).toBeCloseTo(2 * Number(ready[0]?.estimateUsd));
  expect(leftOut.map(({ why }) => why)).toEqual(
    [/stale/, /budget/, /nothing to resume/, /no course/, /cannot be reached/].map((why) =>
      expect.stringMatching(why),
    ),
  );

  await changeAudience(changedLater);
  expect(await resumeSeveral(studio.db, KINDS, ready, { actor: PERSON, menu })).toEqual({
    resumed: ["plain"],
    refused: [{ slug: "changed-later", why: expect.stringContaining("changed after its price was shown") }],
  });
  expect(slugs((await overviewOf(studio, { filter: "active" })).courses)).toEqual(["plain"]);
});

test("a finished course stays finished while its summary is worked out for another model", async ({
  studio,
}) => {
  const course = await named(studio, "complete");
  await overviewOf(studio, {}, DEMO);
  await course.generate();
  const firstShown = async () =>
    (await selectRows(studio.db.prisma, KINDS, false, overviewQuerySchema.parse({}))).page;
  const finished = [{ counted: true, lessonsDone: 4, lessonsTotal: 4, hasWork: false }];

  await overviewOf(studio);
  expect(await firstShown(), "its own summary is older").toMatchObject(finished);
  await studio.db.prisma.courseSummary.deleteMany({ where: { realModel: false } });
  expect(await firstShown(), "it has none of its own").toMatchObject(finished);
  await studio.db.prisma.courseSummary.deleteMany();
  expect(await firstShown()).toMatchObject([{ counted: false, hasWork: false }]);
});
