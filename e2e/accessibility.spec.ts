import { readdirSync } from "node:fs";
import { checkAccessibility as check } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { failCourses } from "./support/failed-course.ts";
import { holdLessonsAfter } from "./support/provider-log.ts";
import { expect, test } from "./support/test.ts";

/** Read from the app itself, so that a new page is checked without anyone remembering to. */
const ROUTES = readdirSync(new URL("../apps/web/src/app", import.meta.url), {
  recursive: true,
  encoding: "utf8",
})
  .filter((path) => path.endsWith("page.tsx"))
  .map((path) => `/${path.replace(/\/?page\.tsx$/, "")}`)
  // It only leads on to its first tab.
  .filter((route) => route !== "/admin")
  // These need a workflow's run, and runs.spec.ts checks them.
  .filter((route) => !route.startsWith("/runs/"));

test("no screen has a serious accessibility finding, in light or dark", { tag: "@long" }, async ({
  page,
  pageAs,
  dogear,
  provider,
  web,
}) => {
  await page.goto("/");
  await check(page, "first use");

  await Promise.all([failCourses(dogear, provider, "rye", "oat"), dogear.startWorker()]);
  const course = await CoursePage.open(page, "rye");
  const lesson = String(await course.lesson("1.1").getAttribute("href"));
  const stranger = await pageAs("nobody");
  for (const route of [...ROUTES, "/new?from=folder", "/nowhere"]) {
    const visitor = route === "/sign-in" ? stranger : page;
    await visitor.goto(web.url + (route.includes("[documentId]") ? lesson : route.replace("[slug]", "rye")));
    await check(visitor, route);
  }

  await page.goto(lesson);
  for (const name of ["Edit", "History"]) {
    const view = page.getByRole("navigation", { name: "Document" }).getByRole("link", { name });
    await view.click();
    await expect(view).toHaveAttribute("aria-current");
    await check(page, `a lesson: ${name}`);
  }

  await page.goto("/courses/rye/timeline");
  await page.getByRole("button", { name: "Expand all" }).click();
  await page.getByRole("treeitem", { name: /Broke off/ }).click();
  await check(page, "the inspector");

  await page.goto("/");
  await page.getByRole("button", { name: "Resume these together" }).click();
  await check(page, "resume several");

  await CoursePage.open(page, "rye");
  await course.click("Resume");
  await expect(course.dialog).toContainText("Keeps 3 lessons");
  await check(page, "the plan");
  holdLessonsAfter(provider, 3);
  await course.confirm("Resume");
  await expect(page.getByRole("article", { name: /^Draft of/ })).toBeVisible();
  await check(page, "a course being written");
});
