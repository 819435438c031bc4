import { isDeepStrictEqual } from "node:util";
import { courseKind } from "@dogear/course";
import type { Database } from "@dogear/db";
import { Kinds, overviewQuerySchema, readOverview } from "@dogear/workspaces";
import { defineMeasure } from "../../harness/measure.ts";
import { timed } from "../../harness/rounds.ts";
import { figure, median, percentile } from "../../harness/statistics.ts";
import { cloneCourse } from "./clone-course.ts";
import { changeAudience, importCourse, writeCourse } from "./courses.ts";
import { Site } from "./site.ts";

type Overview = Awaited<ReturnType<typeof readOverview>>;

const COURSES = 10_000;
const LESSONS = 4;
const QUERIES = [{}, { filter: "attention" }, { search: "77" }, { filter: "completed", page: 20 }];

/** Of every ten courses, seven are complete, and one each is new, has drifted and waits for a higher budget. */
async function seed(db: Database, courses: number): Promise<void> {
  const complete = await writeCourse(db, "complete", LESSONS);
  const drifted = await writeCourse(db, "drifted", LESSONS);
  await changeAudience(db, drifted);
  const waiting = await writeCourse(db, "waiting", LESSONS, { waits: true });
  const kinds = [await importCourse(db, "new", LESSONS), drifted, waiting, complete];
  const query = overviewQuerySchema.parse({});
  let shown: Overview | undefined;
  do shown = await readOverview(db, new Kinds([courseKind]), { provider: "demo" }, query, shown);
  while (shown.behind > 0);

  // The first of each kind is the original.
  const numbers = Array.from({ length: courses }, (_, number) => number).slice(kinds.length);
  await Promise.all(
    kinds.map((course, kind) =>
      cloneCourse(
        db,
        course,
        numbers.filter((number) => Math.min(number % 10, 3) === kind),
      ),
    ),
  );
  await db.pool.query("VACUUM ANALYZE workspace, run, course_summary, document, attempt");
  await db.pool.query("ANALYZE");
}

/** From opening the stream to its first update. Nobody else watches, so each is worked out afresh. */
async function firstAnswers(site: Site, count: number): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) {
    for (const query of QUERIES) samples.push(await timed(() => site.until("live.overview", query)));
  }
  return samples;
}

async function checkedOverview(site: Site, courses: number): Promise<Overview> {
  const overview = await site.until<Overview>("live.overview", {}, ({ behind }) => behind === 0);
  const { all, completed, attention } = overview.counts;
  if (all !== courses || completed !== courses * 0.7 || attention !== courses * 0.2)
    throw new Error(`The overview counts ${JSON.stringify(overview.counts)}.`);
  return overview;
}

export const overview = defineMeasure({
  name: "overview",
  title: "Overview with 10,000 courses",
  targets: [
    { name: "overview-p95", label: "p95 at the API", unit: "ms", atMost: 150 },
    { name: "overview-cold-p95", label: "the same, with every summary out of date", unit: "ms", atMost: 150 },
  ],

  async run(bench) {
    const db = await bench.database();
    await seed(db, COURSES);
    const site = await Site.open(bench, db);
    const right = await checkedOverview(site, COURSES);
    const warm = await firstAnswers(site, 20 * bench.rounds);
    const bare = await site.bareRoundTrip();

    // As after a change from the demo to a real model. The copies must come out as their originals did.
    await db.prisma.courseSummary.deleteMany();
    const isRight = ({ courses }: Overview) => isDeepStrictEqual(courses, right.courses);
    const pageMs = await timed(() => site.until("live.overview", {}, isRight));
    const [before, startedAt] = [await db.prisma.courseSummary.count(), performance.now()];
    const { behind } = await site.until<Overview>(
      "live.overview",
      {},
      () => performance.now() > startedAt + 5000,
    );
    const perSecond = (COURSES - behind - before) / ((performance.now() - startedAt) / 1000);
    const cold = await firstAnswers(site, 10 * bench.rounds);

    return {
      "overview-p95": { value: percentile(warm, 95), beside: `ms: median ${figure(median(warm))}, ${bare}` },
      "overview-cold-p95": {
        value: percentile(cold, 95),
        beside: `ms: median ${figure(median(cold))}, first page up to date in ${figure(pageMs)}; the rest at ${figure(perSecond)} a second`,
      },
    };
  },

  /** From a tenth of the target's size, which is already more than a team has. */
  async cost(bench, times) {
    const [db, courses] = [await bench.database(), (COURSES / 10) * times];
    await seed(db, courses);
    const site = await Site.open(bench, db);
    const before = site.megabytes;
    await checkedOverview(site, courses);
    return { ms: median(await firstAnswers(site, 40)), megabytes: site.megabytes - before };
  },
});
