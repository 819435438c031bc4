import { deferred } from "@dogear/state";
import { courseFiles } from "@dogear/testing/course-files";
import type { Page } from "@playwright/test";
import { CoursePage } from "./support/course-page.ts";
import { holdLessonsAfter, lessonNumber } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";
import { openTab, openView, writeSmallCourse } from "./support/written-course.ts";

const rows = (page: Page) => page.getByRole("list", { name: "Checkpoints" }).getByRole("listitem");

test("a restore shows its effect, keeps a later edit, and can be undone", async ({
  page,
  dogear,
  provider,
}) => {
  const course = await writeSmallCourse(page, dogear);
  const paid = provider.requests.length;
  await course.lesson("2.2").click();
  await openView(page, "Edit");
  await page.getByRole("textbox", { name: "Text" }).fill("My own last lesson.");
  await course.click("Save");
  await expect(page.getByRole("article")).toBeVisible();

  await openTab(page, "Checkpoints");
  const second = rows(page).filter({ hasText: "Lesson 1.2 written" });
  await expect(second).toContainText("2 lessons fewer than now");
  await second.getByRole("button", { name: "Restore" }).click();
  await expect(course.dialog).toContainText("Taken away: 1 lesson, 2 quizzes, the final project");
  await expect(course.dialog.getByRole("list", { name: "Kept" })).toHaveText("lessons/2.2-technique-4.md");
  await course.dialog.getByRole("checkbox").check();
  await expect(course.dialog).toContainText("Taken away: 2 lessons");
  await course.dialog.getByRole("checkbox").uncheck();
  await course.confirm("Restore");
  await expect(course.status).toContainText("Paused");
  await expect(second).toContainText("1 lesson fewer than now");

  await course.click("Undo");
  await expect(page.getByText("Undone")).toBeVisible();
  await openTab(page, "Progress");
  await course.expectComplete(4);
  await course.lesson("2.2").click();
  await expect(page.getByRole("article")).toHaveText("My own last lesson.");
  expect(provider.requests).toHaveLength(paid);
});

test("a checkpoint of a live run is named, pinned and forked, with no model call", { tag: "@long" }, async ({
  page,
  dogear,
  provider,
}) => {
  holdLessonsAfter(provider, 2);
  dogear.spawn(
    "generate",
    await dogear.writeFolder("bread", courseFiles([2, 2])),
    "--yes",
    "--concurrency",
    "1",
  );
  await provider.waitFor((request) => lessonNumber(request) === 3);
  const paid = provider.requests.length;
  const course = new CoursePage(page);
  await page.goto("/courses/bread/checkpoints");
  await rows(page).filter({ hasText: "Lesson 1.2 written" }).getByRole("button", { name: "Name" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("The free half");
  await page.keyboard.press("Enter");
  const named = rows(page).filter({ hasText: "The free half" });
  await named.getByRole("button", { name: "Pin" }).click();
  await expect(named.getByRole("button", { name: "Pin", pressed: true })).toBeVisible();

  await expect(page.getByText("After moving on to the lessons")).toBeHidden();
  await page.getByRole("checkbox", { name: "Include starts" }).check();
  await expect(page.getByText("After moving on to the lessons")).toBeVisible();
  await page.getByRole("link", { name: "Named or pinned" }).click();
  await expect(rows(page)).toHaveCount(1);

  await named.getByRole("button", { name: "Restore" }).click();
  await expect(course.dialog.getByRole("button", { name: "Stop and restore" })).toBeVisible();
  await course.confirm("Cancel");

  await named.getByRole("button", { name: "Fork" }).click();
  const name = page.getByRole("textbox", { name: "Name of the new course" });
  await name.fill("Bread");
  await name.press("Enter");
  await expect(course.dialog).toContainText('There is already a course "bread".');
  await name.fill("Bread, the taster");
  await course.confirm("Fork");
  await expect(page).toHaveURL("/courses/bread-the-taster");
  await expect(course.progress).toContainText("2 of 4 lessons written");
  await expect(page.getByRole("status", { name: "Status" })).toContainText("A fork of bread");
  expect(provider.requests).toHaveLength(paid);
  await page.goto("/");
  await expect(page.getByTitle("is a fork of bread.")).toHaveText(/Fork\s*bread-the-taster/);
});

test("a list whose first answer comes late still shows what was written meanwhile", { tag: "@long" }, async ({
  page,
  dogear,
}) => {
  const folder = await dogear.importFolder("bread", courseFiles([1]));
  const [read, written] = [deferred(), deferred()];
  await page.route(/checkpoint\.list/, async (route) => {
    const response = await route.fetch();
    read.resolve();
    await written.promise;
    await route.fulfill({ response });
  });
  await page.clock.install();
  await page.goto("/courses/bread/checkpoints");
  await read.promise;

  await dogear.run("generate", folder, "--yes");
  await expect(new CoursePage(page).status).toContainText("Complete");
  // Past the page's rest between two reads.
  await page.clock.runFor(2000);
  written.resolve();
  await expect(rows(page).filter({ hasText: "Lesson 1.1 written" })).toBeVisible();
});
