import { readFile, truncate } from "node:fs/promises";
import { join } from "node:path";
import { kindOf } from "@dogear/testing/course-answers";
import { courseFiles } from "@dogear/testing/course-files";
import { strToU8, zipSync } from "fflate";
import { CoursePage } from "./support/course-page.ts";
import { expect, test } from "./support/test.ts";
import { openTab } from "./support/written-course.ts";

const SRT =
  "1\n00:00:01,000 --> 00:00:04,000\nToday we look at the foundations: feed the starter with rye.\n";
const VTT = "WEBVTT\n\n00:01.000 --> 00:04.000\nIn practice, fold the dough every half hour.\n";

function file(name: string, content: string | Uint8Array) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

test("uploaded transcripts become a validated course", async ({ page, dogear, provider }) => {
  const course = new CoursePage(page);
  await Promise.all([dogear.startWorker(), page.goto("/new")]);
  await page.getByRole("tab", { name: "My material" }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), course.click("Choose files")]);
  await chooser.setFiles([
    file("workshop.srt", SRT),
    file("questions.vtt", VTT),
    file("students.txt", "Foundations: Zofia Quillfeather."),
  ]);
  await course.click("Upload and review");

  await expect(page.getByRole("list", { name: "Matched files" }).getByRole("listitem")).toHaveText([
    /questions\.vtt.*transcript/,
    /students\.txt.*notes/,
    /workshop\.srt.*transcript/,
  ]);
  await page.getByRole("checkbox", { name: "Send to the model: sources/questions.vtt" }).click();
  await expect(page.getByRole("list", { name: "Unused files" })).toContainText(/questions\.vtt.*left out/);
  await page.getByRole("link", { name: "Go to the course" }).click();
  await course.click("Start");
  await expect(course.dialog).toContainText("Material sent to the model: 2 of 3 files");
  await course.dialog.getByRole("checkbox", { name: "sources/questions.vtt" }).check();
  await course.dialog.getByRole("checkbox", { name: "sources/students.txt" }).uncheck();
  await course.confirm("Start");

  await expect(page.getByRole("region", { name: "Approval" })).toContainText("2 modules and 6 lessons");
  expect(provider.requests.map(({ subject }) => kindOf(subject))).not.toContain("lesson");
  await course.click("Approve");
  await course.confirm("Approve");
  await course.expectComplete(6);
  const lessons = provider.requests.filter(({ subject }) => kindOf(subject) === "lesson");
  expect(lessons.map(({ system, prompt }) => system + prompt).join()).toContain("feed the starter with rye");
  expect(JSON.stringify(provider.requests)).toContain("fold the dough");
  expect(JSON.stringify(provider.requests)).not.toContain("Quillfeather");

  await openTab(page, "Report");
  await expect(page.getByText("The course is complete")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["6 of 6", "2 of 2", "1 of 1", /\d+ of 100/]);
  await expect(page.getByRole("list", { name: "Lesson scores" }).locator("summary")).toHaveCount(6);
  await dogear.run("validate-course", "workshop");
});

test("a guided brief's outline is regenerated with a comment, edited and approved", { tag: "@long" }, async ({
  page,
  dogear,
  provider,
  database,
}) => {
  const course = new CoursePage(page);
  await Promise.all([dogear.startWorker(), page.goto("/new")]);
  const field = (name: string) => page.getByRole("textbox", { name });
  await field("Title").fill("Knots for sailors");
  await field("What is it about?").fill("Six knots that hold on a small boat.");
  await course.click("Create the course");
  await expect(field("Who is it for?")).toBeFocused();
  await field("Who is it for?").fill("Dinghy sailors in their first season.");
  await page.getByText("Voice", { exact: true }).click();
  await field("How should it sound?").fill("Dry and unhurried.");
  await page.getByRole("button", { name: "Create the course" }).dblclick();

  await course.go("Start", /\$\d/);
  await course.click("Regenerate with a comment");
  await field("What should be different?").fill("Begin with the bowline.");
  await course.click("Regenerate");
  await course.confirm("Regenerate");
  await expect(course.lesson("1.1")).toContainText("First look at Foundations, revised");
  expect(provider.requests.at(-1)?.prompt).toContain("Begin with the bowline.");
  expect(await database.prisma.workspace.count(), "a double click makes one course").toBe(1);

  const title = page.getByRole("heading", { level: 1 });
  await expect(title).toHaveText("Knots for sailors");
  await page.getByRole("button", { name: "Rename the course" }).dblclick();
  await field("Title").fill("Knots that hold");
  await Promise.all([page.keyboard.press("Enter"), page.keyboard.press("Enter")]);
  await expect(title).toHaveText("Knots that hold");
  expect(await database.prisma.event.count({ where: { detail: { contains: "Renamed" } } })).toBe(1);

  await page.getByRole("region", { name: "Approval" }).getByRole("link", { name: "Edit" }).click();
  await field("Title of lesson 1.1").fill("The bowline");
  await course.click("Remove lesson 2.3");
  await course.click("Save");
  await page.getByRole("link", { name: "Go to the course" }).click();

  await course.click("Approve");
  await course.confirm("Approve");
  await course.expectComplete(5);
  const bowline = await provider.waitFor(({ subject }) =>
    subject.startsWith('Write the lesson "The bowline"'),
  );
  expect(bowline.system + bowline.prompt).toContain("Dry and unhurried.");
});

test("a zip's ambiguous file is assigned, and an unknown one is kept", async ({ page }) => {
  const files = {
    ...courseFiles([3]),
    "lessons/1.1-technique-1.md": "# Technique 1\n\nWeigh the flour.\n",
    "lessons/1.2-technique-2.md": "# Technique 2\n\nThe first draft.\n",
    "lessons/1.2-technique-2-final.md": "# Technique 2\n\nThe draft that I prefer.\n",
    "cover.png": "not a lesson",
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`bread/${path}`, strToU8(text)])),
  );
  const course = new CoursePage(page);
  await page.goto("/new?from=folder");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), course.click("Choose a zip")]);
  await chooser.setFiles(file("bread.zip", zip));
  await course.click("Import and review");

  const rows = (group: string) => page.getByRole("list", { name: `${group} files` }).getByRole("listitem");
  await expect(page.getByText("2 files need your decision")).toBeVisible();
  await rows("Ambiguous")
    .filter({ hasText: "The draft that I prefer." })
    .getByRole("button", { name: "It is lesson 1.2" })
    .click();
  await expect(rows("Unused")).toHaveText([/cover\.png/, /1\.2-technique-2\.md/]);

  await page.reload();
  await expect(page.getByText("2 of 3 lessons")).toBeVisible();
  await page.getByRole("link", { name: "Go to the course" }).click();
  await course.lesson("1.2").click();
  await expect(page.getByRole("article")).toHaveText("The draft that I prefer.");
  await expect(page.getByRole("region", { name: "Quality check" })).toContainText("Advice only");
});

test("a folder is sent without .git or a file over the limit, and material comes and goes", async ({
  page,
  dogear,
}) => {
  const folder = await dogear.writeFolder("bread", {
    ...courseFiles([2]),
    ".git/config": "[core]",
    "node_modules/left-pad/index.js": "",
    "talk.mp4": "",
  });
  await truncate(join(folder, "talk.mp4"), 51 * 1024 * 1024);
  const course = new CoursePage(page);
  await page.goto("/new?from=folder");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), course.click("Choose a folder")]);
  await chooser.setFiles(folder);
  await expect(page.getByRole("list", { name: "Chosen files" }).getByRole("listitem")).toHaveCount(3);
  await expect(page.getByText("It stays where it is, and the rest is uploaded.")).toBeVisible();
  await course.click("Import and review");
  await expect(page).toHaveURL("/courses/bread/files");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("talk.mp4 (51 MB)");

  async function addMaterial(text: string) {
    await course.click("Add material");
    const dataTransfer = await page.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "workshop.srt"));
      return dropped;
    }, text);
    await page.getByRole("region", { name: "Files to upload" }).dispatchEvent("drop", { dataTransfer });
  }
  await addMaterial(SRT);
  await course.confirm("Upload");
  await addMaterial(SRT.replace("rye", "spelt"));
  await expect(page.getByRole("radio", { name: "Keep both" })).toBeChecked();
  await page.getByRole("radio", { name: "Replace" }).check();
  await course.confirm("Upload");

  await page.getByRole("link", { name: "sources/workshop.srt" }).click();
  await expect(page.getByRole("article", { name: "The text that was read" })).toContainText("spelt");
  await page.getByRole("link", { name: /^History/ }).click();
  await expect(page.getByRole("region", { name: "Version 2" })).toContainText("spelt");
  await page.getByRole("link", { name: /^Version 1/ }).click();
  await course.click("Restore this version");
  await expect(page.getByRole("article", { name: "The text that was read" })).toContainText("rye");
  await page.getByRole("link", { name: /^History/ }).click();
  await expect(page.getByRole("region", { name: "Version 3" })).toContainText("rye");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(SRT);

  await openTab(page, "Files");
  await course.click("Remove sources/workshop.srt");
  await course.confirm("Remove");
  await expect(page.getByRole("list", { name: "Matched files" }).getByRole("listitem")).toHaveText([
    /COURSE-BRIEF\.md/,
    /curriculum\.yaml/,
  ]);
});
