import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { courseFiles } from "@dogear/testing/course-files";
import { checkAccessibility } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

const PATH = "lessons/1.1-technique-1.md";
const LESSON =
  "# Technique 1\n\nMy own opening.\n\nWeigh the **flour** first.\n\nAdd the water.\n\nMy own ending.\n";

test("a selection is revised, and its diff outlasts a reload and is decided by keyboard, change by change", async ({
  page,
  dogear,
  provider,
}) => {
  const folder = await dogear.writeFolder("bread", { ...courseFiles([1]), [PATH]: LESSON });
  await dogear.run("import", folder);
  await dogear.startWorker();
  const edits = [
    { find: "first.", replace: "first, to the gram." },
    { find: "the water", replace: "the milk" },
  ];
  provider.script(() => ({ text: JSON.stringify({ edits, summary: "Made both steps exact." }) }));

  const course = await CoursePage.open(page, "bread");
  await course.lesson("1.1").click();
  await page.getByText("Weigh the").click({ position: { x: 1, y: 8 } });
  await page.getByText("Add the water.").click({ modifiers: ["Shift"] });
  await course.click("Revise the selection");
  await expect(course.dialog).toContainText("Weigh the **flour** first. Add the water.");
  await page.getByRole("textbox", { name: "What should be different?" }).fill("Be exact.");
  await course.click("See the price");
  await expect(course.dialog).toContainText(/Suggests changes to 1 lesson, about .*\$/);
  await course.confirm("Suggest changes");

  const review = page.getByRole("region", { name: "Suggested changes" });
  await expect(review).toContainText("2 suggested changes");
  await page.reload();
  await review.getByRole("button", { name: "Accept change 1" }).focus();
  await checkAccessibility(page, "suggested changes");
  expect(await readFile(join(folder, PATH), "utf8")).toBe(LESSON);

  for (const key of ["a", "r", "Enter"]) await page.keyboard.press(key);
  await expect(review).toBeHidden();
  await expect(page.getByRole("article")).toContainText("first, to the gram.");
  // The page hears of the commit before the folder has been written.
  await expect
    .poll(() => readFile(join(folder, PATH), "utf8"))
    .toBe(LESSON.replace("first.", "first, to the gram."));
});
