import { readFile, truncate } from "node:fs/promises";
import { join } from "node:path";
import { courseFiles } from "@dogear/testing/course-files";
import { CoursePage } from "./support/course-page.ts";
import { expectAskedOnce, holdLessonsAfter, range } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";

test("an admin cleans old state, finds it in the audit log, and continues that course", {
  tag: "@long",
}, async ({ page, dogear, provider, database }) => {
  const folder = await dogear.importFolder("bread", { ...courseFiles([3, 3]), "fees.csv": "40" });
  await dogear.writeFolder("bread", { ".dogearignore": "*.csv", "talk.mp4": "" });
  await truncate(join(folder, "talk.mp4"), 60 * 1024 * 1024);
  await dogear.startWorker();
  const held = holdLessonsAfter(provider, 4);
  const course = await CoursePage.open(page, "bread");
  await course.go("Start", "Writes 6 lessons");
  await expect(course.progress).toContainText("Lesson 5 of 6");
  await expect.poll(() => database.prisma.attempt.count({ where: { pieces: { some: {} } } })).toBe(2);
  await course.click("Pause");
  const expiry = page.getByRole("region", { name: "Recovery state" });
  await expect(expiry).toContainText(
    /\$[\d.]+ of unfinished work, including 2 drafts\. That stays.*expire on/,
  );
  await course.click("Keep");
  await expect(expiry).toContainText("Kept by");
  await course.click("Let it expire");
  await expect(expiry).toContainText("expire on");
  held.release();
  await database.pool.query("UPDATE run SET moved_at = moved_at - interval '2 days'");

  await page.goto("/courses/bread/files");
  await expect(page.getByRole("list", { name: "Files too large to store" })).toHaveText("talk.mp460 MB");
  await page.goto("/");
  await page.getByRole("link", { name: "Review and purge" }).click();
  await course.click("Purge fees.csv from bread");
  await course.confirm("Purge");
  await expect(page.getByRole("region", { name: "Private files" })).toBeHidden();
  expect(await database.prisma.revision.count({ where: { path: "fees.csv" } })).toBe(0);
  expect(await readFile(join(folder, "fees.csv"), "utf8")).toBe("40");

  await page.getByRole("link", { name: "Idle a day" }).click();
  await course.click("Clean all this old");
  await expect(course.dialog).toContainText(/in \d+ step outputs, 7 prompts and \d+ checkpoints\./);
  await course.dialog.getByRole("checkbox", { name: "Also discard unfinished work" }).check();
  await expect(course.dialog).toContainText(/Discards \$[\d.]+ of unfinished work/);
  const promised =
    /[\d.]+ k?B in .*? of unfinished work\./.exec(await course.dialog.innerText())?.[0] ?? "a summary";
  await course.click("Clean up");
  await page.getByRole("link", { name: "See it in the audit log" }).click();

  const entry = page.getByRole("list", { name: "Entries" }).getByRole("listitem");
  await expect(entry).toContainText(promised);
  await expect(entry).toContainText(/bread.*@.* in the dashboard/);
  const download = page.waitForEvent("download");
  await course.click("Export CSV");
  expect(await readFile(await (await download).path(), "utf8")).toContain(`"cleaned","bread","${promised}"`);

  await page.getByLabel("Who").pressSequentially("nobody");
  await expect(page.getByText("Nothing matches")).toBeVisible();
  await page.getByRole("link", { name: "Audit", exact: true }).click();
  await expect(entry.first()).toBeVisible();
  await expect(page.getByLabel("Who")).toHaveValue("");
  await page.goBack();
  await expect(page.getByLabel("Who")).toHaveValue("nobody");

  const admin = await page.context().newPage();
  await admin.goto("/admin/spend");
  const calls = admin.getByText(/in \d+ calls/);
  const before = await calls.innerText();
  await CoursePage.open(page, "bread");
  await course.go("Resume", /writes 2/i);
  await course.expectComplete(6);
  expectAskedOnce(provider, range(1, 4));
  await expect(calls, "Spend needs no reload").not.toHaveText(before);

  await database.prisma.workspace.updateMany({ data: { archivedAt: new Date() } });
  await expect(page.getByRole("region", { name: "Archived" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Start fresh" })).toBeDisabled();
});
