import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DogearError } from "@dogear/errors";
import { isolateFromUser } from "@dogear/testing/env";
import { providePeers } from "../../bench/peers.js";
import { prepare, prepareAll } from "../bootstrap/prepare.js";
import { exitWith, root, run, tool } from "../bootstrap/run.js";
import { provideChromium, provideEpubcheck, providePostgres } from "./provide-programs.ts";

/** `--long` builds the whole package, and runs only the tests that are tagged so. */
const { long } = parseArgs({ options: { long: { type: "boolean" } } }).values;
const VITEST = ["run", "--tagsFilter", long ? "long" : "!long"];
const PLAYWRIGHT = ["test", "-c", "e2e", long ? "--grep" : "--grep-invert", "@long"];

const check = (name: string, args: string[]) => run(tool(name), args, { stdout: true });

async function stage(name: string, work: () => Promise<unknown>): Promise<void> {
  console.log(`\n== ${name}`);
  const started = performance.now();
  await work();
  console.log(`== ${name} passed in ${Math.round((performance.now() - started) / 1000)} s`);
}

/** Waits for all, even after one has failed, so that nothing is left running behind the prompt. */
async function together(...work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

async function checkTypes(): Promise<void> {
  await together(providePeers(), check("tsc", ["-p", "."]));
  await check("tsc", ["-p", "bench"]);
  await check("tsx", ["scripts/schema/check-drift.ts"]);
}

async function checkImports(): Promise<void> {
  await check("depcruise", sourceFolders());
  await check("knip", []);
}

/** Each leaves a core idle whenever its tests wait, and the other uses it. Playwright's report follows Vitest's. */
async function runTests(
  readyForVitest: Promise<void>,
  chromium: Promise<string>,
  built: Promise<void>,
): Promise<void> {
  const report: Buffer[] = [];
  const playwright = (path: string) =>
    run(tool("playwright"), PLAYWRIGHT, { env: { DOGEAR_CHROMIUM: path }, into: report });
  await together(
    readyForVitest.then(() => check("vitest", VITEST)),
    built.then(() => chromium).then(playwright),
  ).finally(() => new Promise((written) => process.stdout.write(Buffer.concat(report), written)));
}

function sourceFolders(): string[] {
  return ["apps", "packages"].flatMap((parent) =>
    readdirSync(join(root, parent)).map((name) => `${parent}/${name}/src`),
  );
}

/** What goes on beside the stages, and is never left running behind the prompt. */
const background: Promise<unknown>[] = [];

function inBackground<T>(work: Promise<T>): Promise<T> {
  background.push(work.catch(() => {}));
  return work;
}

async function checkAndTest(): Promise<void> {
  // Quickest first, so that a slip is reported in seconds.
  await stage("Lint", () => check("biome", ["ci"]));
  await providePostgres();
  // Only the last stage needs these, so they are installed beside the others. Apt does one thing at a time.
  const epubcheck = provideEpubcheck();
  const chromium = inBackground(epubcheck.then(provideChromium));

  await check("next", ["typegen", "apps/web"]);
  // The dashboard's build deletes the routes' types, so it waits for their check. Vitest needs only the command.
  const command = together(check("tsc", ["-p", "apps/web"]), prepare(["cli"]));
  const built = inBackground(command.then(() => prepare(["web"])));

  await stage("Types, imports, unused code and schema drift", () =>
    together(command, checkTypes(), checkImports()),
  );
  await stage("Build, Vitest and Playwright", () => runTests(epubcheck, chromium, built));
}

async function runLongTests(): Promise<void> {
  await providePostgres();
  const built = prepareAll();
  await stage("Long tests", () => runTests(built, inBackground(provideChromium()), built));
}

isolateFromUser();
try {
  await (long ? runLongTests() : checkAndTest());
} catch (error) {
  await Promise.all(background);
  if (!(error instanceof DogearError)) exitWith(error);
  console.error(`${error.message}\n${error.hint}`);
  process.exitCode = 1;
}
