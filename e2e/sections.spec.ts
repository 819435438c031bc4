import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";

const OVEN =
  "Heat the oven to 240 degrees for an hour, with the pot inside it, so that the loaf springs at once.";
const notes = (oven: string) =>
  `<!-- page 4 -->\n\n## The oven\n\n${oven}\n\n## Margins\n\n${"We make three euros on a loaf. ".repeat(4)}\n`;
const BLUEPRINT = 'cards:\n  - lesson: "1.1"\n    sections: [notes.md#the-oven]\n  - lesson: "1.2"\n';

test("a section is traced from its lesson, moved on the Sources tab, and its change is shown as drift", async ({
  page,
  dogear,
}) => {
  const files = { ...courseFiles([2]), "sources/notes.md": notes(OVEN), "blueprint.yaml": BLUEPRINT };
  await dogear.run("generate", await dogear.writeFolder("bread", files), "--yes", "--only", "lessons");
  await dogear.writeFolder("bread", { "sources/notes.md": notes(OVEN.replace("240", "250")) });

  await page.goto("/courses/bread/sources");
  await expect(
    page.getByRole("heading", { name: "1 of the 2 sections of your material reaches no lesson" }),
  ).toBeVisible();
  await page.getByRole("checkbox", { name: "Margins" }).check();
  await page.getByLabel("Where to").selectOption("1.2");
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Every section" })).toBeVisible();

  const course = await CoursePage.open(page, "bread");
  await course.click("See what changed");
  await expect(course.dialog).toContainText("A section changed: sources/notes.md, page 4: The oven");
  await expect(course.dialog.locator("ins")).toHaveText("250");
  await expect(course.dialog).toContainText("A section was moved to this lesson");
  await page.keyboard.press("Escape");

  await page
    .getByRole("link", { name: /Technique 1/ })
    .first()
    .click();
  await page.getByRole("region", { name: "Sources" }).getByRole("link", { name: "The oven" }).click();
  await expect(page).toHaveURL(/#the-oven$/);
  await expect(page.getByText("250 degrees")).toBeVisible();
});
