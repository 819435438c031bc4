import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { lessonNumber, range } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";

test("a run waits at its budget and at the top of its price, and goes on when a person says so", async ({
  page,
  dogear,
  provider,
}) => {
  await Promise.all([dogear.importFolder("bread", courseFiles([8])), dogear.startWorker()]);
  const course = await CoursePage.open(page, "bread");
  const budget = course.dialog.getByLabel("Budget in dollars");
  const money = page.getByRole("region", { name: "Money" });
  await course.click("Start");
  await course.dialog.getByText("Options", { exact: true }).click();
  await expect(course.dialog).toContainText("It stops to ask if it spends more than");
  await course.dialog.getByLabel("Lessons only").check();
  await course.dialog.getByLabel("No limit").check();
  await expect(course.dialog).toContainText("It has no limit");
  await budget.fill("1,250");
  await expect(course.dialog.getByRole("button", { name: "Start" })).toBeDisabled();
  await budget.fill("0.001");
  await expect(budget).toHaveAccessibleDescription(/too small for even one call/);
  await budget.fill("0,05");
  await course.confirm("Start");

  await expect(course.progress).toContainText("The budget of $0.05 has");
  await expect(course.status).toContainText("Waiting");
  expect(provider.requests.length).toBeGreaterThan(0);

  // From here each call is billed $0.45 for its prompt, which no price has allowed for.
  provider.script(() => ({ readsOnly: 150_000 }));
  await course.click("Raise budget and resume");
  await budget.fill("");
  await course.dialog.getByText("Options", { exact: true }).click();
  await course.dialog.getByLabel("Rewrites").fill("0");
  await course.dialog.getByLabel("Calls at once").fill("1");
  await expect(course.dialog).toContainText("stops to ask if the total passes");
  await course.confirm("Raise budget and resume");
  await expect(course.progress).toContainText("It has cost more than the price that was confirmed");

  provider.script();
  await course.click("Confirm a new price");
  await expect(course.dialog).toContainText(/It has spent \$[\d.]+ so far/);
  await budget.fill("20");
  await course.dialog.getByText("Options", { exact: true }).click();
  await course.dialog.getByLabel("Calls at once").fill("8");
  await course.confirm("Resume");
  await course.expectComplete(8);
  await expect(money).toContainText("of its $20.00 budget");
  // A lesson that ran into the end of the budget is continued, and none is begun twice.
  const begun = provider.requests
    .filter(({ draft }) => !draft)
    .flatMap((request) => lessonNumber(request) ?? []);
  expect(begun.sort((a, b) => a - b)).toEqual(range(1, 8));

  await course.click("Start fresh");
  await expect(course.dialog).toContainText("It keeps the last run's budget of $20.00");
});
