import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** Undefined leaves Playwright to use its own. */
function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  return process.env.DOGEAR_CHROMIUM || onPath.find((path) => existsSync(path));
}

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../test-results",
  globalSetup: "./support/build.ts",
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Tests wait for signals, so a long timeout costs time only when one is failing.
  timeout: 480_000,
  expect: { timeout: 90_000 },
  use: {
    viewport: { width: 1280, height: 900 },
    // With no GPU, a spinner costs a good part of a core.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 90_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
