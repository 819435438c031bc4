import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

test.use({ settings: { DOGEAR_MODEL: "demo", DOGEAR_DEMO_WORDS_PER_SECOND: "20000" } });

test("a newcomer writes the sample course on the demo model, and is told that it is simulated", async ({
  page,
  dogear,
  provider,
  web,
}) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "New course" })).toBeVisible();
  await page.getByRole("button", { name: "Try the sample course" }).click();
  // Until then the overview, which now lists the course, has a Start button of its own.
  await expect(page).toHaveURL("/courses/vegetables-on-a-balcony");

  const course = new CoursePage(page);
  await course.go("Start", /Writes 22 lessons, about \$[\d.]+ \(simulated\)/);
  await expect(course.progress).toContainText("No worker is running");
  await dogear.startWorker();
  await course.expectComplete();
  await expect(course.lesson("1.1")).toContainText("Simulated");
  await expect(page.getByRole("region", { name: "Money" })).toContainText("Simulated");
  expect(provider.requests).toEqual([]);

  await page.getByRole("link", { name: "Courses" }).click();
  const row = page.getByRole("list", { name: "Courses" }).getByRole("listitem");
  await expect(row).toContainText(/Vegetables on a balcony.*Completed.*22 of 22.*simulated/);

  await web.process.kill();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await expect(row).toBeVisible();
  await dogear.startWeb(Number(new URL(web.url).port));
  await expect(page.getByText("Connection lost")).toBeHidden();
});
