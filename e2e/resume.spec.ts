import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import {
  expectAskedOnce,
  holdLessonsAfter,
  lessonNumber,
  lessonsRequested,
  range,
} from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";

test.beforeEach(({ dogear }) => dogear.importFolder("bread", courseFiles()));

test("a course whose only worker is killed says so, and finishes when another starts", async ({
  page,
  dogear,
  provider,
}) => {
  const worker = await dogear.startWorker();
  const held = holdLessonsAfter(provider, 12);
  const course = await CoursePage.open(page, "bread");

  await course.click("Start");
  await expect(course.dialog).toContainText("anthropic:claude-sonnet-4-6");
  await expect(course.dialog).toContainText(/\$[\d.]+ to \$[\d.]+/);
  expect(provider.requests).toEqual([]);
  await course.confirm("Start");
  await expect(course.progress).toContainText("Lesson 13 of 22");
  const lastLesson = await course.lesson("5.4").boundingBox();

  await worker.kill("SIGKILL");
  await expect(course.status).toContainText("Interrupted");
  await expect(course.progress).toContainText("No worker is running");
  expect(await course.lesson("5.4").boundingBox(), "the news moves nothing").toEqual(lastLesson);

  held.release();
  await dogear.startWorker();
  await course.expectComplete();
  expectAskedOnce(provider, range(1, 12));

  await page.getByRole("link", { name: "Timeline" }).click();
  await expect(page.getByRole("treeitem", { name: /^Taken over/ })).toBeVisible();
});

test("a paused course resumes with a click, and continues its drafts", async ({ page, dogear, provider }) => {
  await dogear.startWorker();
  const held = holdLessonsAfter(provider, 12);
  const course = await CoursePage.open(page, "bread");
  await course.go("Start", "Writes 22 lessons");
  await expect(course.progress).toContainText("Lesson 13 of 22");
  await provider.waitFor((request) => lessonNumber(request) === 13 && request.sent.length >= 900);

  await course.click("Pause");
  await expect(course.status).toContainText("Paused");
  await expect(course.lesson("3.5")).toContainText("Draft saved");

  held.release();
  const sinceResume = provider.requests.length;
  await course.go("Resume", /Keeps 12 lessons, writes 10, about \$/);
  await course.expectComplete();
  expectAskedOnce(provider, range(1, 12));
  expect(lessonsRequested(provider, sinceResume)).toEqual(range(13, 22));
  expect(provider.requests.findLast((request) => lessonNumber(request) === 13)?.draft).toBeTruthy();
});

test("a provider's failure at lesson 18 is explained, and Resume writes only that lesson", {
  tag: "@long",
}, async ({ page, dogear, provider }) => {
  await dogear.startWorker();
  provider.script((request) =>
    lessonNumber(request) === 18
      ? { httpError: { status: 500, message: "The oven is on fire." } }
      : undefined,
  );
  const course = await CoursePage.open(page, "bread");
  await course.go("Start", "Writes 22 lessons");

  await expect(course.status).toContainText("Failed");
  await expect(course.progress).toContainText("The oven is on fire.");
  await expect(course.lesson("4.5")).toContainText(/Failed.*The oven is on fire/);

  provider.script();
  const sinceResume = provider.requests.length;
  await course.go("Resume", "Keeps 21 lessons, writes 1,");
  await course.expectComplete();
  expectAskedOnce(provider, [...range(1, 17), ...range(19, 22)]);
  expect(lessonsRequested(provider, sinceResume)).toEqual([18]);

  await page.getByRole("link", { name: "Timeline" }).click();
  await page.getByRole("checkbox", { name: "Only setbacks" }).check();
  await expect(page.getByRole("treeitem", { name: "Broke off, to be tried again" })).toHaveCount(4);
});

test("of two browsers that resume at once, one proceeds and the other is told who is running it", {
  tag: "@long",
}, async ({ page, browser, dogear, provider }) => {
  await dogear.startWorker();
  const held = holdLessonsAfter(provider, 12);
  const first = await CoursePage.open(page, "bread");
  await first.go("Start", "Writes 22 lessons");
  await expect(first.progress).toContainText("Lesson 13 of 22");
  await first.click("Pause");
  await expect(first.status).toContainText("Paused");

  const otherBrowser = await browser.newContext({ storageState: await page.context().storageState() });
  const both = [first, await CoursePage.open(await otherBrowser.newPage(), "bread")];
  const sinceResume = provider.requests.length;
  for (const course of both) {
    await course.click("Resume");
    await expect(course.dialog).toContainText("Keeps 12 lessons");
  }
  await Promise.all(both.map(({ dialog }) => dialog.getByRole("button", { name: "Resume" }).click()));

  const dialogs = async () => (await Promise.all(both.map(({ dialog }) => dialog.allInnerTexts()))).flat();
  await expect.poll(dialogs).toEqual([expect.stringContaining("is already running: started from")]);
  held.release();
  await expect(page.getByText("Completed", { exact: true })).toBeVisible();
  expect(lessonsRequested(provider, sinceResume)).toEqual(range(13, 22));
  await otherBrowser.close();
});
