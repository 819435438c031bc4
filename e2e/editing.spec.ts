import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { courseFiles } from "@dogear/testing/course-files";
import { png } from "@dogear/testing/illustrated-course";
import type { Page } from "@playwright/test";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";
import { openTab, openView, writeSmallCourse } from "./support/written-course.ts";

const text = (page: Page) => page.getByRole("textbox", { name: "Text" });
const lines = (page: Page) => text(page).locator(".cm-line");
const save = (page: Page) => page.getByRole("button", { name: "Save", exact: true }).click();

test.beforeEach(({ page }) => void page.on("dialog", (leaving) => leaving.accept()));

test("two people editing one lesson get a conflict, and the history has every version", {
  tag: "@long",
}, async ({ page, browser, dogear }) => {
  const course = await writeSmallCourse(page, dogear);
  await course.lesson("1.1").click();
  await openView(page, "Edit");
  await text(page).fill("Mine: weigh the <b>water</b> in a <bowl>.");
  await expect(page.getByRole("region", { name: "Preview" })).toHaveText(
    "Mine: weigh the water in a <bowl>.",
  );

  await openTab(page, "Files");
  await course.confirm("Keep editing");
  await page.evaluate(() => history.back());
  await course.confirm("Keep editing");

  const other = await browser.newPage();
  await other.goto(page.url());
  await text(other).fill("Theirs: weigh the flour.");
  await save(other);
  await expect(other.getByRole("article")).toHaveText("Theirs: weigh the flour.");
  await openView(other, "Edit");
  await text(other).fill("Theirs again.");

  await save(page);
  await expect(course.dialog).toContainText(/Theirs: weigh the flour.*Mine: weigh/s);
  await course.confirm("Keep editing");
  await expect(text(page)).toHaveText("Mine: weigh the <b>water</b> in a <bowl>.");
  await save(page);
  await course.confirm("Save mine over it");
  await expect(page.getByRole("article")).toContainText("Mine: weigh");

  await save(other);
  await other.getByRole("button", { name: "Take theirs" }).click();
  await expect(text(other)).toHaveText(/^Mine: weigh/);
  await expect(other.getByRole("textbox", { name: "Your unsaved version" })).toHaveValue("Theirs again.");
  await other.close();

  await openView(page, "History");
  await expect(page.getByRole("list", { name: "Versions" }).getByRole("link")).toHaveCount(3);
  await expect(page.getByRole("deletion").first()).toHaveText("Theirs");
  await page.getByRole("link", { name: "Version 2" }).click();
  await course.click("Restore this version");
  await expect(page.getByRole("article")).toHaveText("Theirs: weigh the flour.");
});

test("what is typed and pasted outlasts a reload and another's edit, and not signing out", async ({
  page,
  dogear,
}) => {
  const lesson = "lessons/1.1-technique-1.md";
  const folder = await dogear.importFolder("bread", { ...courseFiles([1]), [lesson]: "Weigh the flour" });
  const course = await CoursePage.open(page, "bread");
  await course.lesson("1.1").click();
  await openView(page, "Edit");
  await text(page).press("ControlOrMeta+End");
  await page.keyboard.press("ControlOrMeta+b");
  await page.keyboard.press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("Weigh");
  await page.getByRole("textbox", { name: "Replace" }).pressSequentially("Sift");
  await page.getByRole("button", { name: "replace all" }).click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+End");
  await text(page).evaluate(
    (field, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [...png(8, 8)],
  );
  await expect(page.getByText("The image is added.")).toBeVisible();
  await page.keyboard.type("A sieve");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("region", { name: "Preview" })).toBeFocused();

  await dogear.writeFolder("bread", { [lesson]: "Buy the flour" });
  await dogear.run("import", folder);
  await page.reload();
  await expect(page.getByText(/It has since been edited/)).toBeVisible();
  await save(page);
  await expect(course.dialog).toContainText(/Buy the flour.*Sift the/s);
  await course.confirm("Save mine over it");
  await expect(page.getByRole("article").getByRole("img", { name: "A sieve" })).toHaveJSProperty(
    "naturalWidth",
    8,
  );
  expect(await readFile(join(folder, lesson), "utf8")).toMatch(
    /^Sift the \*\*flour\*\*\n\n!\[A sieve\]\(images\//,
  );
  const kept = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await kept()).not.toContain("Sift");

  await openView(page, "Edit");
  await text(page).fill("Half a thought");
  await expect.poll(kept).toContain("Half a thought");
  const signOut = async (answer) => {
    await page.getByRole("button", { name: /^Account/ }).click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await course.confirm(answer);
  };
  await signOut("Keep editing");
  await expect(text(page)).toHaveText("Half a thought");
  await signOut("Discard my changes");
  await expect(page).toHaveURL(/\/sign-in$/);
  expect(await kept()).not.toContain("Half a thought");
});

test("the outline is rearranged by keyboard, and saving over another's edit keeps each lesson's details", async ({
  page,
  browser,
  dogear,
}) => {
  const files = courseFiles([2, 2]);
  const curriculum = `# My own notes\n${files["curriculum.yaml"]}        oven: hot\n`;
  const folder = await dogear.importFolder("bread", { ...files, "curriculum.yaml": curriculum });
  await page.goto("/courses/bread/files");
  await page.getByRole("link", { name: "curriculum.yaml" }).click();
  await openView(page, "Edit");

  const title = (of: string, on = page) => on.getByRole("textbox", { name: `Title of ${of}` });
  await title("lesson 1.2").press("Alt+ArrowDown");
  await expect(title("lesson 2.1")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("Shaping: a first try");
  await page.reload();
  await page.getByRole("button", { name: "Move module 2 up" }).press("Enter");
  await expect(page.getByRole("button", { name: "Move module 1 up" })).toBeFocused();
  await page.getByRole("button", { name: "Remove module 1" }).press("Enter");
  await page.keyboard.press("Enter");
  await expect(title("module 1")).toHaveValue("Part 2");

  const other = await browser.newPage();
  await other.goto(page.url());
  await title("lesson 2.2", other).press("Alt+ArrowUp");
  await save(other);
  await expect(other.getByRole("article")).toBeVisible();
  await other.close();

  await page.keyboard.press("ControlOrMeta+s");
  await new CoursePage(page).confirm("Save mine over it");
  await expect(page.getByRole("article").getByRole("link")).toHaveText([
    "Technique 2",
    "Shaping: a first try",
    "Technique 3",
    "Technique 4",
    "Technique 1",
  ]);
  const saved = await readFile(join(folder, "curriculum.yaml"), "utf8");
  expect(saved).toMatch(/^# My own notes\n.*"Technique 4"\n +oven: hot\n/s);

  await openView(page, "Edit");
  await page.getByRole("link", { name: "Edit as YAML" }).click();
  await expect(lines(page)).toHaveText(saved.split("\n"));
  await text(page).fill("modules: [");
  await save(page);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("curriculum.yaml");
  await expect(text(page)).toHaveText("modules: [");
});

test("a quiz is edited in a form, and a lesson is deleted, written by hand and written again", {
  tag: "@long",
}, async ({ page, dogear, provider }) => {
  const course = await writeSmallCourse(page, dogear);
  await course.lesson("1.2").click();
  await page.getByRole("link", { name: "Next: quiz" }).click();
  await expect(page.getByText("Question 1 of 5")).toBeVisible();
  await openView(page, "Edit");
  await course.click("Add a question");
  const added = page.getByRole("region", { name: "Question 6" });
  await page.keyboard.type("The loaf is pale. What now?");
  for (const [letter, option] of Object.entries({
    A: "Slice it",
    B: "Add salt",
    C: "Bake it longer",
    D: "Freeze it",
  }))
    await added.getByRole("textbox", { name: `Option ${letter}` }).fill(option);
  await page.reload();
  await expect(page.getByText("Question 6 needs a right answer.")).toBeVisible();
  await added.getByRole("radio", { name: "C is the right answer" }).check();
  await added.getByRole("button", { name: "Remove option A" }).click();
  const first = page.getByRole("region", { name: "Question 1" });
  await first.getByRole("combobox", { name: "Kind" }).selectOption("Short answer");
  await first.getByRole("textbox", { name: "Answers to accept" }).fill("steam\nvapour");
  await save(page);
  const right = page.getByRole("article").getByRole("img", { name: "Right answer" }).locator("..");
  await expect(right).toContainText(["steam", "vapour", "True", "twelve", "BBake it longer"]);

  await page.getByRole("link", { name: "Previous: lesson 1.2" }).click();
  await expect(page.getByRole("heading", { name: "Technique 2" })).toBeVisible();
  await course.click("Delete");
  await course.confirm("Delete");
  await page.getByRole("link", { name: "Write it yourself" }).click();
  await text(page).fill("By hand.");
  await save(page);
  await expect(page.getByRole("article")).toHaveText("By hand.");

  await dogear.startWorker();
  await course.click("Write again");
  await page.getByRole("textbox", { name: "What should be different?" }).fill("Open with a burnt loaf.");
  await course.click("See the price");
  await expect(course.dialog).toContainText(/\$\d/);
  await course.confirm("Write again");
  await expect(page.getByRole("article")).toContainText("Where you are");
  await provider.waitFor(({ prompt }) => prompt.includes("Open with a burnt loaf."));
});
