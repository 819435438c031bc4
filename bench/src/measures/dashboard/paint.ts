import { type Browser, chromium, type Page } from "@playwright/test";
import { provideChromium } from "../../../../scripts/checks/provide-programs.ts";
import type { Bench } from "../../harness/bench.ts";
import type { Site } from "./site.ts";

export async function openBrowser(bench: Bench): Promise<Browser> {
  const browser = await chromium.launch({ executablePath: await provideChromium(), args: ["--disable-gpu"] });
  bench.defer(() => browser.close());
  return browser;
}

/** Until its scripts have run, a page from the server can be read and not used. */
export const usable = (selector: string) => `${selector}:not([inert] *)`;

/** Notes when the frame after each selector's first match has been drawn. */
const notePaints = (selectors: string[]) => `
  window.paints = Promise.all(${JSON.stringify(selectors)}.map((selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    })))`;

/** When each thing is drawn, from the start of navigation, in a browser that has nothing cached. `check` then uses the page. */
export async function paints<Name extends string>(
  browser: Browser,
  site: Site,
  path: string,
  selectors: Record<Name, string>,
  check: (page: Page) => Promise<unknown>,
): Promise<Record<Name, number>> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
  });
  const [name = "", value = ""] = site.cookie.split("=");
  await context.addCookies([{ name, value, url: site.url }]);
  await context.addInitScript(notePaints(Object.values(selectors)));
  const page = await context.newPage();
  await page.goto(site.url + path, { waitUntil: "commit" });
  const times = await page.evaluate<number[]>("window.paints");
  await check(page);
  await context.close();
  const named = Object.keys(selectors).map((key, index) => [key, times[index]]);
  return Object.fromEntries(named) as Record<Name, number>;
}
