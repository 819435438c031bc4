import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { requirePostgres } from "@dogear/db/setup";
import { chromium } from "@playwright/test";
import { chosenChromium, findOnPath, prependToPath } from "../bootstrap/env.js";
import { root, run, SetupError, tool } from "../bootstrap/run.js";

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

/** Installs epubcheck, and Java with it, if there is none. */
export async function provideEpubcheck(): Promise<void> {
  if (!findOnPath("epubcheck") && findOnPath("apt-get"))
    await installWithApt("epubcheck").catch((error: Error) => console.error(error.message));
  if (findOnPath("epubcheck")) return;
  throw new SetupError("Could not install epubcheck. Install it yourself, as with `brew install epubcheck`.");
}

/** Installs Postgres if there is none, and puts it where every throwaway cluster will find it. */
export async function providePostgres(): Promise<void> {
  // Root's checkout may be closed to the user that Postgres runs as.
  const home = process.getuid?.() === 0 ? "/var/cache/dogear" : join(root, "node_modules/.cache/dogear");
  const { folder } = await requirePostgres({ home, confirm: async () => true, log: console.error });
  if (folder.startsWith(home)) prependToPath(folder);
}

async function installWithApt(...packages: string[]): Promise<void> {
  const apt = (...args: string[]) =>
    process.getuid?.() === 0
      ? run("apt-get", args, { env: { DEBIAN_FRONTEND: "noninteractive" } })
      : run("sudo", ["apt-get", ...args]);
  // One unreachable source fails an update that still fetched the list we need.
  await apt("update", "-qq").catch(() => {});
  await apt("install", "-y", "-qq", "--no-install-recommends", ...packages);
}
