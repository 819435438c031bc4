import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { lessonNumber, lessonsRequested } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";

test("a blueprint is read and edited before any lesson is bought", async ({ page, dogear, provider }) => {
  await Promise.all([dogear.importFolder("bread", courseFiles([2])), dogear.startWorker()]);
  const course = await CoursePage.open(page, "bread");
  await page.getByRole("link", { name: /^Blueprint/ }).click();
  await course.click("Draw it now");
  await expect(course.dialog).toContainText("Draws the blueprint for 2 lessons, writes none");
  await course.confirm("Draw it");

  const card = page.getByRole("region", { name: "Lesson 1.2" });
  await card.getByRole("button", { name: "Edit card" }).click();
  await course.dialog.getByLabel("Hook").fill("A loaf like a <b>brick</b>.");
  await course.confirm("Save");
  await expect(card).toContainText(/Edited.*A loaf like a <b>brick<\/b>\./);
  expect(lessonsRequested(provider)).toEqual([]);

  await CoursePage.open(page, "bread");
  await expect(course.progress).toContainText("The blueprint is ready to read");
  await course.go("Resume", "Writes 2 lessons");
  await course.expectComplete(2);
  expect(provider.requests.find((request) => lessonNumber(request) === 2)?.prompt).toContain("A loaf like a");
});
