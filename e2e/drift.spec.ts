import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { courseFiles, lessonTitleOf, VOICE } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { holdLessonsAfter, lessonsRequested, range } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";
import { openView } from "./support/written-course.ts";

test("pause, edit, warning, choose, resume: it writes what was ticked and what is missing", async ({
  page,
  dogear,
  provider,
}) => {
  const files = courseFiles([4, 4]);
  const [folder] = await Promise.all([dogear.importFolder("bread", files), dogear.startWorker()]);
  const held = holdLessonsAfter(provider, 6);
  const course = await CoursePage.open(page, "bread");
  await course.click("Start");
  await expect(course.dialog).toContainText("Writes 8 lessons");
  await course.dialog.getByText("Options", { exact: true }).click();
  await course.dialog.getByLabel("Budget in dollars").fill("30");
  await course.dialog.getByLabel("Lessons only").check();
  await course.confirm("Start");
  await expect(course.progress).toContainText("Lesson 7 of 8");
  await course.click("Pause");
  await expect(course.status).toContainText("Paused");
  held.release();
  const sincePause = provider.requests.length;

  const own = {
    "lessons/1.1-technique-1.md": "# Mine\n\nKept.\n",
    "lessons/1.2-technique-2.md": "# Mine too\n\nGiven up.\n",
  };
  await dogear.writeFolder("bread", own);
  await page.getByRole("link", { name: /^Brief/ }).click();
  await openView(page, "Edit");
  await page
    .getByRole("textbox", { name: "Text" })
    .fill(files["COURSE-BRIEF.md"].replace(VOICE, VOICE.replace("Calm", "Playful")));
  await course.click("Save");
  await expect(page.getByRole("article")).toContainText("Playful");
  await page.getByRole("link", { name: "Courses" }).click();
  const needy = page.getByRole("region", { name: "Needs a person" });
  await expect(needy).toContainText("6 lessons are stale");
  await needy.getByRole("link", { name: "Bread at home" }).click();

  await course.click("See what changed");
  const changes = course.dialog.getByRole("region", { name: "What changed" });
  await expect(changes.getByRole("heading", { level: 4 })).toHaveText(["The brief's voice changed"]);
  await expect(changes.getByRole("deletion")).toHaveText("Calm");
  await expect(changes.getByRole("insertion")).toHaveText("Playful");
  await expect(course.dialog).toContainText("Keeps 2 lessons, writes 6,");
  await course.dialog.getByRole("radio", { name: /^Start fresh/ }).check();
  await expect(course.dialog).toContainText(/Covers8 lessons Time.*At most \$30\.00/);
  await course.dialog.getByRole("radio", { name: /^Keep everything/ }).check();
  await expect(course.dialog).toContainText("Keeps 6 lessons, writes 2,");
  await page.keyboard.press("ArrowUp");
  await course.dialog.getByRole("checkbox", { name: /^1\.2 / }).check();
  await course.dialog.getByRole("checkbox", { name: /^1\.3 / }).uncheck();
  await course.dialog.getByRole("checkbox", { name: /^1\.4 / }).uncheck();
  await expect(course.dialog).toContainText("Keeps 3 lessons, writes 5,");
  expect(provider.requests).toHaveLength(sincePause);

  await course.confirm("Resume");
  await course.expectComplete(8);
  expect(lessonsRequested(provider, sincePause)).toEqual([2, ...range(5, 8)]);
  expect(await readFile(join(folder, "lessons/1.1-technique-1.md"), "utf8")).toBe(
    own["lessons/1.1-technique-1.md"],
  );
  await expect(page.getByText("See what changed")).toBeHidden();
});

test("a plan that changes under its dialog starts nothing, and markup in a course stays text", async ({
  page,
  dogear,
  provider,
}) => {
  const markup = `<script>throw Error('ran')</script><img src=x onerror="throw Error('ran')">`;
  const titleOf = (number: number) => `${markup} ${lessonTitleOf(number)}`;
  const written = { "lessons/1.1.md": `# One\n\n${markup}\n\n<!-- a note -->\n\n![crumb](/crumb.png)\n` };
  await dogear.importFolder("パン", { ...courseFiles([2], titleOf), ...written });
  const course = await CoursePage.open(page, "パン");
  await expect(course.lesson("1.2")).toContainText(markup);

  await course.click("Continue");
  await expect(course.dialog).toContainText("Keeps 1 lesson, writes 1,");
  await dogear.writeFolder(
    "パン",
    courseFiles([2], (number) => (number === 1 ? "Plain" : titleOf(number))),
  );
  await course.dialog.getByRole("button", { name: "Continue", exact: true }).click();
  await expect(course.dialog).toContainText("so nothing was started");
  await expect(course.dialog.getByRole("region", { name: "What changed" })).toContainText(markup);

  await course.dialog.getByRole("radio", { name: /^Put the brief and curriculum back/ }).check();
  await expect(course.dialog.getByRole("region", { name: "What is undone" })).toContainText("Plain");
  await course.click("Put them back");
  await expect(course.dialog).toContainText("are back as they were");
  await course.confirm("Not now");
  await expect(course.status).toContainText("Not started");
  expect(provider.requests).toEqual([]);

  await course.lesson("1.1").click();
  const article = page.getByRole("article");
  await expect(article).toContainText("<script>throw Error('ran')</script>");
  await expect(article).toContainText("Image: crumb");
  await expect(article).not.toContainText("a note");
  await expect(article.locator("script, img")).toHaveCount(0);
});

test("the dialog asks which lesson is which, and missing or removed lessons come back free", {
  tag: "@long",
}, async ({ page, dogear, provider }) => {
  const numbers = range(1, 4);
  const written = numbers.map((number) => [
    `lessons/1.${number}.md`,
    `# Technique ${number}\n\nText ${number}.\n`,
  ]);
  const assessments = { "assessments/quiz-1.md": "1. Why?\n", "assessments/final-project.md": "Bake.\n" };
  const files = { ...courseFiles([4]), ...Object.fromEntries(written), ...assessments };
  const folder = await dogear.importFolder("bread", files);
  await dogear.writeFolder(
    "bread",
    courseFiles([2], (number) => (number === 1 ? lessonTitleOf(1) : "Scoring")),
  );
  await rm(join(folder, "lessons/1.1.md"));
  const course = await CoursePage.open(page, "bread");

  await course.click("See what changed");
  await course.dialog.getByRole("radio", { name: /^Keep everything/ }).check();
  await expect(course.dialog.getByRole("button", { name: "Start", exact: true })).toBeDisabled();
  await course.dialog
    .getByRole("combobox", { name: "What 1.2 Scoring was before" })
    .selectOption("1.3 Technique 3 (your words)");
  await course.click("Use its text");
  await expect(course.dialog.getByRole("region", { name: "Which is which" })).toBeHidden();
  await course.click("Bring it back, free");
  await expect(course.dialog).toContainText("Keeps 2 lessons, writes nothing, free");
  await course.confirm("Confirm");

  await page.getByRole("button", { name: "Bring back Technique 2" }).click();
  await expect(course.lesson("1.2")).toContainText("Technique 2");
  await expect(page.getByRole("region", { name: "Removed lessons" }).getByRole("link")).toHaveText([
    "Technique 4",
  ]);
  await course.lesson("1.3").click();
  await expect(page.getByRole("heading", { name: "Scoring" })).toBeVisible();
  await expect(page.getByRole("article")).toHaveText("Text 3.");
  expect(provider.requests).toEqual([]);
});

test("the outline editor asks about a title that is typed over, and its answers outlast another's save", {
  tag: "@long",
}, async ({ page, dogear }) => {
  const written = range(1, 5).map((number) => [`lessons/1.${number}.md`, `Text ${number}.\n`]);
  const quiz = { "assessments/quiz-2.md": "1. Why?\n" };
  await dogear.importFolder("bread", { ...courseFiles([5, 1]), ...Object.fromEntries(written), ...quiz });
  const course = await CoursePage.open(page, "bread");
  await page.getByRole("link", { name: /^Curriculum/ }).click();
  await openView(page, "Edit");
  const title = (number: string) => page.getByRole("textbox", { name: `Title of lesson ${number}` });
  const save = page.getByRole("button", { name: "Save", exact: true });

  await title("1.1").fill("Scoring");
  await expect(save).toBeDisabled();
  await course.click("New lesson: 1.1");
  await title("1.2").fill("Technique 2, at length");
  await course.click("Make it a new lesson: 1.2");
  await course.click("Undo removing the old lesson");
  await expect(save).toBeEnabled();
  await title("1.3").fill("Steam");
  await title("1.4").fill("Crust");
  await course.click("All are the same lessons");
  await page.getByRole("textbox", { name: "Title of module 2" }).fill("Cakes");
  await title("2.1").fill("Sponge");
  await course.click("Make it a new lesson: 2.1");

  // Theirs has another lesson at 1.2, and the one that was 1.2 at the end.
  const theirs = ["Technique 1", "Mixing", "Technique 3", "Technique 4", "Technique 5", "Technique 2 again"];
  await dogear.writeFolder(
    "bread",
    courseFiles([6, 1], (number) => theirs[number - 1] ?? "Technique 6"),
  );
  await save.click();
  await course.confirm("Save mine over it");
  for (const [name, text] of Object.entries({ "Technique 2, at length": "Text 2.", Crust: "Text 4." })) {
    await page.getByRole("article").getByRole("link", { name }).click();
    await expect(page.getByRole("article")).toHaveText(text);
    await page.goBack();
  }
  await CoursePage.open(page, "bread");
  await expect(page.getByRole("region", { name: "Removed lessons" }).getByRole("link")).toHaveText([
    "Technique 1",
  ]);
  await course.click("See what changed");
  await expect(course.dialog).toContainText("1 lesson and 1 quiz left the curriculum");
});
