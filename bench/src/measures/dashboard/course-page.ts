import { defineMeasure } from "../../harness/measure.ts";
import { figure, median } from "../../harness/statistics.ts";
import { writeCourse } from "./courses.ts";
import { openBrowser, paints, usable } from "./paint.ts";
import { Site } from "./site.ts";

const LESSON = 'main li a[href*="/documents/"]';

export const coursePage = defineMeasure({
  name: "course-page",
  title: "Page of a course of 22 lessons",
  targets: [{ name: "course-first-paint", label: "first paint in Chromium", unit: "ms", atMost: 575 }],

  async run(bench) {
    const db = await bench.database();
    const { slug } = await writeCourse(db, "pots", 22, { options: { onlyLessons: true } });
    const [site, browser] = [await Site.open(bench, db), await openBrowser(bench)];
    const paint = () =>
      paints(browser, site, `/courses/${slug}`, { first: LESSON, usable: usable(LESSON) }, (page) =>
        page.getByRole("link", { name: /Pot 22\b/ }).waitFor(),
      );
    await paint();

    const rounds: Awaited<ReturnType<typeof paint>>[] = [];
    for (let round = 0; round < bench.rounds; round++) rounds.push(await paint());
    return {
      "course-first-paint": {
        value: median(rounds.map(({ first }) => first)),
        beside: `ms: usable in ${figure(median(rounds.map((each) => each.usable)))}, ${await site.bareRoundTrip()}`,
      },
    };
  },
});
