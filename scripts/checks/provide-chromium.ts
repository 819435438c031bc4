import { existsSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chosenChromium, findOnPath } from "../bootstrap/env.js";
import { run, SetupError, tool } from "../bootstrap/run.js";
import { installWithApt } from "./install-with-apt.ts";

/** The headless shell is the same engine without the browser's own windows and services, and costs less. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function findChromium(): string | undefined {
  const found = [...NAMES.map(findOnPath), chromium.executablePath()];
  return chosenChromium() ?? found.find((path) => path && existsSync(path));
}

/** Not on Ubuntu, whose package only fetches a snap. */
async function installFromDebian(): Promise<void> {
  if (!existsSync("/etc/os-release") || !/^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) return;
  await installWithApt("chromium-headless-shell", "fonts-liberation");
}

const installFromPlaywright = () => run(tool("playwright"), ["install", "--no-shell", "chromium"]);

/** The path of a Chromium, installed now if need be. */
export async function provideChromium(): Promise<string> {
  let path = findChromium();
  for (const install of [installFromDebian, installFromPlaywright]) {
    if (path) break;
    await install().catch((error: Error) => console.error(error.message));
    path = findChromium();
  }
  if (path) return path;
  throw new SetupError(
    "Could not install Chromium. Install it yourself, or set DOGEAR_CHROMIUM to its path.",
  );
}
