import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { expectAskedOnce, range } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";

test("a run waits at its budget, and goes on when the budget is raised", async ({
  page,
  dogear,
  provider,
}) => {
  await Promise.all([dogear.importFolder("bread", courseFiles()), dogear.startWorker()]);
  const course = await CoursePage.open(page, "bread");
  const budget = course.dialog.getByLabel("Budget in dollars");
  await course.click("Start");
  await course.dialog.getByText("Options").click();
  await budget.fill("lots");
  await expect(course.dialog.getByRole("button", { name: "Start" })).toBeDisabled();
  await budget.fill("0.3");
  await course.confirm("Start");

  await expect(course.progress).toContainText("The budget of $0.30 has");
  await expect(course.status).toContainText("Waiting");
  expect(provider.requests.length).toBeGreaterThan(0);

  await course.click("Raise budget and resume");
  await budget.fill("20");
  await course.confirm("Raise budget and resume");
  await course.expectComplete();
  await expect(page.getByRole("region", { name: "Money" })).toContainText("of its $20.00 budget");
  expectAskedOnce(provider, range(1, 22));
});
