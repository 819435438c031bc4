import type { Locator } from "@playwright/test";

/** A person's double click, which is slow enough for the page to have shown `outcome` between its two halves. */
export async function doubleClickAcross(button: Locator, outcome: Locator): Promise<void> {
  await button.click();
  await outcome.waitFor();
  const { mouse } = button.page();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}
