import { checkAccessibility } from "./support/check-accessibility.ts";
import { CoursePage } from "./support/course-page.ts";
import { failCourses } from "./support/failed-course.ts";
import { expect, test } from "./support/test.ts";

// A headless browser has nowhere to show one, so the page's own calls are noted.
const NOTE_NOTIFICATIONS = `
  window.shown = [];
  window.Notification = class extends EventTarget {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(title) { super(); shown.push(title); }
    close() {}
  }`;

test("a failed run asks in the inbox until someone resumes it, and its end is notified", async ({
  page,
  dogear,
  provider,
}) => {
  await Promise.all([failCourses(dogear, provider, "rye"), dogear.startWorker()]);
  await page.addInitScript(NOTE_NOTIFICATIONS);
  await page.goto("/");
  await page.getByRole("link", { name: "Inbox, 1 waiting" }).click();
  const items = page.getByRole("region", { name: "Waiting" }).getByRole("listitem");
  await expect(items).toContainText(["“rye” has failed"]);
  await checkAccessibility(page, "the inbox");
  await page.getByLabel("In this browser").click();

  await items.getByRole("link", { name: "See why" }).click();
  await new CoursePage(page).go("Resume", "Keeps 3 lessons");
  await expect.poll(() => page.evaluate("shown")).toEqual(["“rye” is finished"]);
  await page.getByRole("link", { name: "Inbox, 1 waiting" }).click();
  await items.getByRole("link", { name: "Open it" }).click();
  await expect(page.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
});
