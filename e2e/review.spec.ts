import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";
import { openTab } from "./support/written-course.ts";

test("a panel is asked for in the plan, shows while it meets, and leaves a transcript", {
  tag: "@long",
}, async ({ page, dogear, provider }) => {
  await Promise.all([dogear.importFolder("bread", courseFiles([1])), dogear.startWorker()]);
  let release = () => {};
  const until = new Promise<void>((resolve) => {
    release = resolve;
  });
  provider.script(({ subject }) =>
    subject.startsWith("Answer a panel") ? { hold: { after: 300, until } } : undefined,
  );

  const course = await CoursePage.open(page, "bread");
  await course.click("Start");
  await course.dialog.getByText("Options", { exact: true }).click();
  await course.dialog.getByRole("checkbox", { name: "Review panel" }).check();
  await course.dialog.getByRole("textbox", { name: "Students" }).fill("2");
  await course.dialog.getByRole("textbox", { name: "Questions each" }).fill("1");
  await expect(course.dialog).toContainText("a review panel for each lesson");
  await course.confirm("Start");

  await provider.waitFor(({ subject, sent }) => subject.startsWith("Answer a panel of 2") && sent !== "");
  await expect(course.lesson("1.1")).toContainText("In review");
  await expect(page.getByRole("region", { name: "As it is written" })).toContainText(
    "questioning the author",
  );
  await openTab(page, "Checkpoints");
  const turn = page.getByText("Message from editor/student 2");
  const unfold = page.getByRole("checkbox", { name: "Include each turn" });
  await expect(unfold).toBeVisible();
  await expect(turn).toBeHidden();
  await unfold.check();
  await expect(turn).toBeVisible();

  release();
  await openTab(page, "Progress");
  await expect(course.status).toContainText("Completed");
  await course.lesson("1.1").click();
  await page.getByRole("link", { name: "Read the transcript" }).click();
  await expect(page.getByRole("article")).toContainText("a learner of kind 2");
  await expect(page.getByRole("article")).not.toContainText("dogear:transcript");
});
