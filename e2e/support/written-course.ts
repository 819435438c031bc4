import { courseFiles } from "@dogear/testing/course-files";
import type { Installation } from "@dogear/testing/processes";
import type { Page } from "@playwright/test";
import { CoursePage } from "./course-page.ts";

/** Writes "bread", of two modules with two lessons each, one lesson at a time, and leaves its page open. */
export async function writeSmallCourse(page: Page, dogear: Installation): Promise<CoursePage> {
  const folder = await dogear.writeFolder("bread", courseFiles([2, 2]));
  await dogear.run("generate", folder, "--yes", "--concurrency", "1");
  return CoursePage.open(page, "bread");
}

export function openTab(page: Page, name: "Progress" | "Files" | "Checkpoints" | "Report"): Promise<void> {
  return page.getByRole("navigation", { name: "Course", exact: true }).getByRole("link", { name }).click();
}

export function openView(page: Page, name: "Read" | "Edit" | "History"): Promise<void> {
  return page.getByRole("navigation", { name: "Document" }).getByRole("link", { name }).click();
}
