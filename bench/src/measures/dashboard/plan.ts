import type { CourseRef, Quote, Verdict } from "@dogear/course";
import type { Database } from "@dogear/db";
import { defineMeasure } from "../../harness/measure.ts";
import { interleave, timed } from "../../harness/rounds.ts";
import { figure, median, percentile } from "../../harness/statistics.ts";
import { changeAudience, importCourse, lessonText, writeCourse } from "./courses.ts";
import { Site } from "./site.ts";
import { watchEditing } from "./viewers.ts";

const LESSONS = 2000;

/** Every lesson has 10 KB of text, which a plan reads to check it for damage. */
async function seed(db: Database, lessons: number): Promise<{ course: CourseRef; importMs: number }> {
  const text = await lessonText(db, await writeCourse(db, "sample", 1));
  const startedAt = performance.now();
  const course = await importCourse(db, "large", lessons, text);
  const importMs = performance.now() - startedAt;
  await db.pool.query("VACUUM ANALYZE");
  return { course, importMs };
}

function quoteMs(site: Site, { slug }: CourseRef, lessons: number, verdict: Verdict): Promise<number> {
  return timed(async () => {
    const { items } = await site.query<Quote>("run.quote", { slug });
    const found = items.filter(
      (item) => item.kind === "lesson" && item.verdict === verdict && item.rewriteUsd,
    );
    if (found.length !== lessons)
      throw new Error(`The plan has ${found.length} priced lessons to ${verdict}.`);
  });
}

export const plan = defineMeasure({
  name: "plan",
  title: "Plan for 2,000 lessons",
  targets: [{ name: "plan-ms", label: "at the API, with every lesson stale", unit: "ms", atMost: 1000 }],

  async run(bench) {
    const db = await bench.database();
    const { course, importMs } = await seed(db, LESSONS);
    const site = await Site.open(bench, db);
    const quotes = async (verdict: Verdict) =>
      (await interleave(bench.rounds, [verdict], () => quoteMs(site, course, LESSONS, verdict)))(verdict);

    const first = await quoteMs(site, course, LESSONS, "keep");
    const kept = await quotes("keep");
    const { ms: live } = await watchEditing(site, db, course, 200);
    await changeAudience(db, course);
    const stale = await quotes("stale");

    bench.say(`importing them: ${figure(importMs)} ms`);
    bench.say(`a commit to this course, to 200 viewers: p95 ${figure(percentile(live, 95))} ms`);
    const others = `with none stale ${figure(median(kept))}, a new dashboard's first ${figure(first)}`;
    return { "plan-ms": { value: median(stale), beside: `ms: ${others}, ${await site.bareRoundTrip()}` } };
  },

  /** From a tenth of the target's size, since a course can have no more lessons than that has. */
  async cost(bench, times) {
    const [db, lessons] = [await bench.database(), Math.min(LESSONS, (LESSONS / 10) * times)];
    const [{ course }, site] = [await seed(db, lessons), await Site.open(bench, db)];
    const before = site.megabytes;
    const ms = await interleave(bench.rounds, ["plan"], () => quoteMs(site, course, lessons, "keep"));
    return { ms: median(ms("plan")), megabytes: site.megabytes - before };
  },
});
