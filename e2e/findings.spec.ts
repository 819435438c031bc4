import { kindOf } from "@dogear/testing/course-answers";
import { courseFiles } from "@dogear/testing/course-files";
import { checkAccessibility } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

const [CLAIM, TRUTH] = ["Bake the loaf at 130 degrees.", "Bake the loaf at 230 degrees."];

test("a person's lesson is checked from the Report, and its finding is dismissed, reopened and fixed", async ({
  page,
  dogear,
  provider,
}) => {
  const files = {
    ...courseFiles([1]),
    "lessons/1.1-technique-1.md": `# Technique 1\n\n${CLAIM}\n`,
    "sources/oven.md": `<!-- page 7 -->\n\n${TRUTH}\n`,
  };
  await Promise.all([dogear.importFolder("bread", files), dogear.startWorker()]);
  const findings = [{ kind: "contradicted", claim: CLAIM, quotation: TRUTH, why: "It takes <b>230</b>." }];
  const fix = { edits: [{ find: CLAIM, replace: TRUTH }], summary: "Raised the heat." };
  provider.script(({ subject }) => ({
    text: JSON.stringify(kindOf(subject) === "facts" ? { findings } : fix),
  }));

  await page.goto("/courses/bread/report");
  const [course, report] = [new CoursePage(page), page.getByRole("region", { name: "Fact check" })];
  await course.click("Check 1 lesson…");
  await expect(course.dialog).toContainText(/Checks 1 lesson, changes nothing, about .*\$/);
  await course.confirm("Check");
  await expect(report).toContainText(`sources/oven.md, page 7${TRUTH}It takes <b>230</b>.`);
  await checkAccessibility(page, "findings");

  await course.click("Dismiss");
  await report.getByText("1 dismissed finding").click();
  await course.click("Reopen");
  await expect(course.status).toContainText("Completed");
  await course.click("Fix…");
  await expect(course.dialog.getByRole("textbox")).toHaveValue(new RegExp(CLAIM));
  await course.click("See the price");
  await course.confirm("Suggest changes");
  await expect(page.getByRole("region", { name: "Suggested changes" })).toContainText("Raised the heat.");
});
