import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DogearError } from "@dogear/errors";
import { isolateFromUser } from "@dogear/testing/env";
import { providePeers } from "../../bench/peers.js";
import { prepareAll } from "../bootstrap/prepare.js";
import { exitWith, root, run, tool } from "../bootstrap/run.js";
import { provideChromium, provideEpubcheck, providePostgres } from "./provide-programs.ts";

const check = (name: string, args: string[], env?: Record<string, string>) =>
  run(tool(name), args, { env, stdout: true });

async function stage(name: string, work: () => Promise<unknown>): Promise<void> {
  console.log(`\n== ${name}`);
  const started = performance.now();
  await work();
  console.log(`== ${name} passed in ${Math.round((performance.now() - started) / 1000)} s`);
}

async function checkTypes(): Promise<void> {
  for (const folder of [".", "apps/web", "bench"]) await check("tsc", ["-p", folder]);
}

function sourceFolders(): string[] {
  return ["apps", "packages"].flatMap((parent) =>
    readdirSync(join(root, parent)).map((name) => `${parent}/${name}/src`),
  );
}

let installed: Promise<unknown> | undefined;

isolateFromUser();
try {
  // Quickest first, so that a slip is reported in seconds.
  await stage("Lint", () => check("biome", ["ci"]));
  await providePostgres();
  // Only the last two stages need these, so they are installed beside the others. Apt does one thing at a time.
  const epubcheck = provideEpubcheck();
  const chromium = epubcheck.then(provideChromium);
  installed = chromium.catch(() => {});

  await stage("Types, imports and unused code", async () => {
    await Promise.all([providePeers(), check("next", ["typegen", "apps/web"])]);
    await Promise.all([checkTypes(), check("depcruise", sourceFolders()).then(() => check("knip", []))]);
  });
  await stage("Schema drift", () => check("tsx", ["scripts/schema/check-drift.ts"]));
  await stage("Build", prepareAll);
  await stage("Vitest", () => epubcheck.then(() => check("vitest", ["run"])));
  await stage("Playwright", async () =>
    check("playwright", ["test", "--config", "e2e/playwright.config.ts"], {
      DOGEAR_CHROMIUM: await chromium,
    }),
  );
} catch (error) {
  // An installer is never left running behind the prompt.
  await installed;
  if (!(error instanceof DogearError)) exitWith(error);
  console.error(`${error.message}\n${error.hint}`);
  process.exitCode = 1;
}
