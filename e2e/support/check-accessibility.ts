import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type axe from "axe-core";
import { expect } from "./test.ts";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

// A colour that is still on its way from one scheme to the other has no contrast worth measuring.
const STILL = "*, ::after { transition: none !important; animation: none !important }";

export async function checkAccessibility(page: Page, screen: string): Promise<void> {
  await expect(
    page.getByRole("main").getByRole("heading", { includeHidden: true }).or(page.getByRole("dialog")).first(),
  ).toBeAttached();
  await expect(page.getByText(/^(Loading|Working out).*…$/)).toHaveCount(0);
  // After a link is followed, Next sends the title apart from the page.
  await expect(page).toHaveTitle(/./);
  await page.addStyleTag({ content: STILL });
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ in the dark.
    const only = colorScheme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] };
    const options = JSON.stringify({ resultTypes: ["violations"], ...only });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${options})`);
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect.soft(serious, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
