import type { CourseRef } from "@dogear/course";
import type { Database } from "@dogear/db";
import type { watchTimeline } from "@dogear/workspaces";
import type { Browser } from "@playwright/test";
import { defineMeasure } from "../../harness/measure.ts";
import { interleave, timed } from "../../harness/rounds.ts";
import { figure, median } from "../../harness/statistics.ts";
import { writeCourse } from "./courses.ts";
import { openBrowser, paints, usable } from "./paint.ts";
import { Site } from "./site.ts";

type Update = ReturnType<typeof watchTimeline> extends AsyncGenerator<infer T> ? T : never;

const STEPS = 40_000;

/** A run that waits at its budget, with this many more steps, copied from its last. Each is a row of its own. */
async function seed(db: Database, name: string, steps: number): Promise<CourseRef> {
  const course = await writeCourse(db, name, 22, { waits: true });
  await db.pool.query(
    `WITH log AS (UPDATE workspace SET position = position + $2 WHERE id = $1 RETURNING position - $2 AS start),
     last AS (SELECT s FROM step s JOIN run r ON r.id = s.run_id WHERE r.workspace_id = $1 ORDER BY s.position DESC LIMIT 1)
     INSERT INTO step SELECT copy.* FROM log, last, generate_series(1, $2) AS n,
       jsonb_populate_record(s, jsonb_build_object('ordinal', (s).ordinal + n, 'position', start + n,
         'key', '/step-' || n, 'created_at', now() + n * interval '10 ms')) AS copy`,
    [course.id, steps],
  );
  await db.pool.query("VACUUM ANALYZE");
  return course;
}

const ROW = "[role=treeitem]";

function paint(browser: Browser, site: Site, course: CourseRef, steps: number) {
  const selectors = { first: ROW, usable: usable(ROW), whole: usable(`[aria-busy=false] ${ROW}`) };
  return paints(browser, site, `/courses/${course.slug}/timeline`, selectors, async (page) => {
    await page.getByRole("tree").press("End");
    await page.getByRole("treeitem", { name: new RegExp(`^step-${steps}\\b`), selected: true }).waitFor();
  });
}

export const timeline = defineMeasure({
  name: "timeline",
  title: "Timeline of 40,000 steps",
  targets: [{ name: "timeline-first-paint", label: "first paint in Chromium", unit: "ms", atMost: 1000 }],

  async run(bench) {
    const db = await bench.database();
    const steps = { long: STEPS, short: 1 };
    const courses = { long: await seed(db, "long", steps.long), short: await seed(db, "short", steps.short) };
    const site = await Site.open(bench, db);
    const browser = await openBrowser(bench);
    await paint(browser, site, courses.short, steps.short);

    const longs: Awaited<ReturnType<typeof paint>>[] = [];
    const firsts = await interleave(bench.rounds, ["long", "short"], async (which) => {
      const times = await paint(browser, site, courses[which], steps[which]);
      if (which === "long") longs.push(times);
      return times.first;
    });
    const later = (name: "usable" | "whole") => figure(median(longs.map((times) => times[name])));
    const others = `usable in ${later("usable")}, all rows in ${later("whole")}, a short timeline's first paint ${figure(median(firsts("short")))}`;
    return {
      "timeline-first-paint": {
        value: median(firsts("long")),
        beside: `ms: ${others}, ${await site.bareRoundTrip()}`,
      },
    };
  },

  /** To the last entry, at the API. */
  async cost(bench, times) {
    const db = await bench.database();
    const [{ slug }, site] = [await seed(db, "long", STEPS * times), await Site.open(bench, db)];
    const before = site.megabytes;
    const isLast = ({ add }: Update) => add.at(-1)?.label === `step-${STEPS * times}`;
    return {
      ms: await timed(() => site.until("live.timeline", { slug }, isLast)),
      megabytes: site.megabytes - before,
    };
  },
});
