import type { CourseRef } from "@dogear/course";
import type { Database } from "@dogear/db";
import type { watchTimeline } from "@dogear/workspaces";
import { type Browser, chromium } from "@playwright/test";
import { provideChromium } from "../../../../scripts/checks/provide-programs.ts";
import { defineMeasure } from "../../harness/measure.ts";
import { interleave, timed } from "../../harness/rounds.ts";
import { figure, median } from "../../harness/statistics.ts";
import { writeCourse } from "./courses.ts";
import { Site } from "./site.ts";

type Update = ReturnType<typeof watchTimeline> extends AsyncGenerator<infer T> ? T : never;

const STEPS = 40_000;

/** A run that waits in its lessons, with this many more steps, copied from its last. Each is a row of its own. */
async function seed(db: Database, name: string, steps: number): Promise<CourseRef> {
  const course = await writeCourse(db, name, 22, { budgetUsd: 0.0001 });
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

/** Notes when the frame after each of two things has been drawn: the first row, and the whole run. */
const NOTE_PAINTS = `
  window.paints = Promise.all(['[role=treeitem]', '[aria-busy=false] [role=treeitem]'].map((selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    })))`;

/** From the start of navigation, in a browser that has nothing cached. */
async function paint(browser: Browser, site: Site, course: CourseRef, steps: number) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
  });
  const [name = "", value = ""] = site.cookie.split("=");
  await context.addCookies([{ name, value, url: site.url }]);
  await context.addInitScript(NOTE_PAINTS);
  const page = await context.newPage();
  await page.goto(`${site.url}/courses/${course.slug}/timeline`, { waitUntil: "commit" });
  const [first, whole] = await page.evaluate<[number, number]>("window.paints");
  await page.getByRole("tree").press("End");
  await page.getByRole("treeitem", { name: new RegExp(`^step-${steps}\\b`), selected: true }).waitFor();
  await context.close();
  return { first, whole };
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
    const browser = await chromium.launch({
      executablePath: await provideChromium(),
      args: ["--disable-gpu"],
    });
    bench.defer(() => browser.close());
    await paint(browser, site, courses.short, steps.short);

    const wholes: number[] = [];
    const firsts = await interleave(bench.rounds, ["long", "short"], async (which) => {
      const { first, whole } = await paint(browser, site, courses[which], steps[which]);
      if (which === "long") wholes.push(whole);
      return first;
    });
    const others = `all rows in ${figure(median(wholes))}, a short timeline's first paint ${figure(median(firsts("short")))}`;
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
