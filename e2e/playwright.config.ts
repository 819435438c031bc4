import { defineConfig } from "@playwright/test";
import { findChromium } from "../scripts/checks/provide-programs.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../test-results",
  globalSetup: "./support/build.ts",
  workers: 2,
  // So that neither worker is left with a long file while the other has finished.
  fullyParallel: true,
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
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        // A page is closed before optimising its scripts could pay off.
        "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=16 --single-threaded-gc",
      ],
    },
  },
});
