import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { VOICE } from "@dogear/testing/course-files";
import type { Page } from "@playwright/test";
import { CoursePage } from "./support/course-page.ts";
import { failCourses } from "./support/failed-course.ts";
import { holdLessonsAfter, lessonNumber, lessonsRequested } from "./support/provider-log.ts";
import { startRelay } from "./support/relay.ts";
import { expect, test } from "./support/test.ts";

test.use({ signedInAs: "editor" });

const draftOf = (page: Page) => page.getByRole("article", { name: "Draft of Technique 4" });

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate(`
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));`);
}

test("an editor resumes while a viewer watches it finish, and is refused at the API", async ({
  page,
  pageAs,
  dogear,
  provider,
  web,
}) => {
  await Promise.all([failCourses(dogear, provider, "rye"), dogear.startWorker()]);
  const viewer = await pageAs("viewer");
  const stream = viewer.waitForResponse(/live\.course/);
  await viewer.goto(`${web.url}/courses/rye`);
  const watched = new CoursePage(viewer);
  await expect(watched.status).toContainText("Failed");
  const headers = (await stream).headers();
  expect(headers).toMatchObject({ "x-accel-buffering": "no", "cache-control": "no-cache, no-transform" });
  expect(headers["content-encoding"]).toBeUndefined();

  const call = (name: string, data: object) => viewer.request.post(`${web.url}/api/trpc/${name}`, { data });
  const { token } = (await (await call("run.quote", { slug: "rye" })).json()).result.data;
  expect((await call("run.start", { slug: "rye", token })).status()).toBe(403);
  expect((await call("several.resume", { courses: [{ slug: "rye", token }] })).status()).toBe(403);

  const asked: string[] = [];
  viewer.on("request", (request) => asked.push(request.url()));
  const held = holdLessonsAfter(provider, 3);
  await (await CoursePage.open(page, "rye")).go("Resume", "Keeps 3 lessons");
  await expect(watched.status).toContainText("Running");
  await expect(draftOf(viewer)).toContainText("Technique 4");
  held.release();
  await watched.expectComplete(4);
  await expect(viewer.getByRole("region", { name: "Money" })).toContainText("Saved by resuming");
  expect(asked.filter((url) => url.includes("course.get"))).toEqual([]);
});

test("a dropped connection says so and catches up, and a hidden tab holds no stream", {
  tag: "@long",
}, async ({ page, dogear, provider, web }) => {
  await Promise.all([failCourses(dogear, provider, "rye"), dogear.startWorker()]);
  const relay = await startRelay(web.url);
  const streams = new Set<unknown>();
  page.on("request", (request) => request.url().includes("/live.") && streams.add(request));
  page.on("requestfailed", (request) => streams.delete(request));
  await page.goto(`${relay.url}/courses/rye`);
  const course = new CoursePage(page);
  const held = holdLessonsAfter(provider, 3);
  await course.go("Resume", "Keeps 3 lessons");
  await expect(draftOf(page)).toContainText("Technique 4");

  await setHidden(page, true);
  await expect.poll(() => streams.size).toBe(0);
  await setHidden(page, false);
  await expect.poll(() => streams.size).toBe(1);

  // The timeline draws only the rows in view, and all of them are compared.
  await page.setViewportSize({ width: 1280, height: 1500 });
  await page.getByRole("link", { name: "Timeline" }).click();
  const rows = page.getByRole("treeitem");
  await expect(rows.filter({ hasText: "Lesson 2.2" })).toContainText("Under way");
  relay.cut();
  await expect(page.getByText("Connection lost")).toBeVisible();
  held.release();
  await expect.poll(async () => (await dogear.run("status", "rye")).stdout).toMatch(/completed/i);
  await expect(course.status).toContainText("Running");

  relay.mend();
  await expect(course.status).toContainText("Completed");
  await expect(page.getByText("Connection lost")).toBeHidden();
  await expect(rows.last()).toContainText("Completed");
  const caughtUp = await rows.allTextContents();
  await page.reload();
  await expect(rows).toHaveText(caughtUp);
});

test("several are resumed at one price, and one that has changed is left out", { tag: "@long" }, async ({
  page,
  dogear,
  provider,
}) => {
  const [[, , spelt = ""]] = await Promise.all([
    failCourses(dogear, provider, "rye", "oat", "spelt"),
    dogear.startWorker(),
  ]);
  const brief = join(spelt, "COURSE-BRIEF.md");
  await writeFile(brief, (await readFile(brief, "utf8")).replace(VOICE, "Brisk and funny."));
  await dogear.run("import", spelt);

  await page.goto("/");
  const filters = page.getByRole("navigation", { name: "Filters" });
  const rows = page.getByRole("list", { name: "Courses" }).getByRole("listitem");
  await expect(page.getByRole("heading", { name: "3 courses need a person" })).toBeVisible();
  await page.getByRole("checkbox", { name: "Select rye" }).check();
  await page.getByRole("button", { name: "Select all" }).click();
  await page.getByRole("button", { name: "Resume selected" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/Keeps 6 lessons, writes 2, about \$\d+\.\d\d in all/);
  await expect(dialog.getByRole("list", { name: "Left out" })).toContainText(/spelt.*3 lessons are stale/);

  const before = provider.requests.length;
  await dialog.getByRole("button", { name: "Resume 2 courses" }).click();
  await expect(page.getByRole("heading", { name: "1 course needs a person" })).toBeVisible();
  await filters.getByRole("link", { name: "Completed 2" }).click();
  await expect(rows).toHaveCount(2);
  expect(lessonsRequested(provider, before)).toEqual([4, 4]);

  await page.getByRole("searchbox").fill("OAT");
  await expect(page).toHaveURL(/\?q=OAT&show=completed$/);
  await page.reload();
  await expect(rows).toHaveText([/oat.*4 of 4 lessons written/]);
  await page.getByRole("searchbox").fill("barley");
  await page.getByRole("link", { name: "Show all courses" }).click();
  await expect(rows).toHaveCount(3);
  await expect(page.getByRole("searchbox")).toBeEmpty();
});

test("the inspector shows a retry that later succeeded, by keyboard and by address", {
  tag: "@long",
}, async ({ page, dogear, provider, database }) => {
  await failCourses(dogear, provider, "rye");
  await page.goto("/courses/rye/timeline");
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const selected = page.getByRole("treeitem", { selected: true });
  await page.getByRole("treeitem", { name: /^Lesson 1\.2.*1 retry/ }).click();
  await expect(inspector).toContainText(/Finished.*Tokens.*written.*Price\$/);
  await expect(inspector.getByRole("tabpanel")).toContainText("Technique 2");

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(selected).toContainText("Attempt 1 Broke off");
  await expect(inspector).toContainText(/Overloaded.*Request idreq/);
  await expect(page).toHaveURL(/\?run=1&at=a\d+$/);

  await page.reload();
  await expect(selected).toContainText("Attempt 1 Broke off");
  await inspector.getByRole("tab", { name: "Prompt" }).click();
  const sent = provider.requests.find((request) => lessonNumber(request) === 2);
  await expect(inspector.locator("pre").last()).toHaveText(String(sent?.prompt));

  await database.prisma.attemptPrompt.deleteMany();
  await page.reload();
  await inspector.getByRole("tab", { name: "Prompt" }).click();
  await expect(inspector).toContainText("Cleanup has removed this prompt.");
});
