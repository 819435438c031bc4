import { expect, type Locator, type Page } from "@playwright/test";

/** A course's Progress tab, by the names that a person sees. */
export class CoursePage {
  readonly status: Locator;
  readonly progress: Locator;
  readonly dialog: Locator;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.status = page.getByRole("status", { name: "Status" });
    this.progress = page.getByRole("region", { name: "Progress" });
    this.dialog = page.getByRole("dialog");
  }

  static async open(page: Page, slug: string): Promise<CoursePage> {
    await page.goto(`/courses/${encodeURIComponent(slug)}`);
    return new CoursePage(page);
  }

  lesson(id: string): Locator {
    return this.#page.getByRole("link").filter({ has: this.#page.getByText(id, { exact: true }) });
  }

  click(name: string): Promise<void> {
    return this.#page.getByRole("button", { name, exact: true }).click();
  }

  async confirm(name: string): Promise<void> {
    await this.dialog.getByRole("button", { name, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }

  /** Clicks Start or Resume, reads the plan, and confirms it. */
  async go(name: "Start" | "Resume", plan: string | RegExp): Promise<void> {
    await this.click(name);
    await expect(this.dialog).toContainText(plan);
    await this.confirm(name);
  }

  async expectComplete(lessons = 22): Promise<void> {
    await expect(this.status).toContainText("Completed");
    await expect(this.progress).toContainText(`${lessons} of ${lessons} lessons written`);
  }
}
