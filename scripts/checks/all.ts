import { DogearError } from "@dogear/errors";
import { isolateFromUser } from "@dogear/testing/env";
import { prepare } from "../bootstrap/prepare.js";
import { exitWith, run, tool } from "../bootstrap/run.js";
import { provideChromium } from "./provide-chromium.ts";
import { providePostgres } from "./provide-postgres.ts";

const check = (name: string, args: string[], env?: Record<string, string>) =>
  run(tool(name), args, { env, stdout: true });

/** Quickest first, so that a slip is reported in seconds. */
const stages: Record<string, () => Promise<void>> = {
  Lint: () => check("biome", ["ci"]),
  Types: async () => {
    await check("tsc", ["-p", "tsconfig.json"]);
    await check("next", ["typegen", "apps/web"]);
    await check("tsc", ["-p", "apps/web/tsconfig.json"]);
  },
  "Schema drift": async () => {
    await providePostgres();
    await check("tsx", ["scripts/schema/check-drift.ts"]);
  },
  Build: () => prepare(["cli", "web"]),
  Vitest: () => check("vitest", ["run"]),
  Playwright: async () =>
    check("playwright", ["test", "--config", "e2e/playwright.config.ts"], {
      DOGEAR_CHROMIUM: await provideChromium(),
    }),
};

isolateFromUser();
try {
  for (const [name, stage] of Object.entries(stages)) {
    console.log(`\n== ${name}`);
    const started = performance.now();
    await stage();
    console.log(`== ${name} passed in ${Math.round((performance.now() - started) / 1000)} s`);
  }
} catch (error) {
  if (!(error instanceof DogearError)) exitWith(error);
  console.error(`${error.message}\n${error.hint}`);
  process.exitCode = 1;
}
