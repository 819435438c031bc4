import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Role } from "@dogear/api/roles";
import type { Database } from "@dogear/db";
import { cleanEnvironment, startTestPostgres, type TestPostgres } from "@dogear/testing";
import { courseAnswer } from "@dogear/testing/course-answers";
import { type FakeProvider, startFakeProvider } from "@dogear/testing/fake-provider";
import { Installation } from "@dogear/testing/processes";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { signedInState } from "./sign-in.ts";

interface Fixtures {
  /** Settings on top of those that point at the fake provider: `test.use({ settings: { DOGEAR_MODEL: "demo" } })`. */
  settings: Record<string, string>;
  database: Database;
  provider: FakeProvider;
  /** No worker runs until a test calls `dogear.startWorker()`. */
  dogear: Installation;
  /** The dashboard that `page` is pointed at. */
  web: Awaited<ReturnType<Installation["startWeb"]>>;
  /** Who `page`, `request` and any new context are: admin@example.org, unless a test says otherwise. */
  signedInAs: Role | "nobody";
  /** A page in a browser of its own, signed in as viewer@example.org, editor@example.org or the admin. */
  pageAs(role: Role | "nobody"): Promise<Page>;
}

export const test = base.extend<Fixtures, { postgres: TestPostgres }>({
  settings: [{}, { option: true }],
  signedInAs: ["admin", { option: true }],

  postgres: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const postgres = await startTestPostgres();
      await use(postgres);
      await postgres.stop();
    },
    { scope: "worker" },
  ],

  async database({ postgres }, use) {
    const database = await postgres.createDatabase();
    await use(database);
    await database.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  async provider({}, use) {
    const provider = await startFakeProvider({ answer: courseAnswer });
    await use(provider);
    await provider.close();
  },

  async dogear({ database, provider, settings }, use, info) {
    const cwd = await mkdtemp(join(tmpdir(), "dogear-e2e-"));
    const dogear = new Installation(cwd, {
      ...cleanEnvironment(),
      ...provider.env("anthropic"),
      DATABASE_URL: database.url,
      DOGEAR_HOME: join(cwd, ".dogear"),
      DOGEAR_RETRY_BASE_SECONDS: "0.05",
      ...settings,
    });
    await use(dogear);
    await dogear.stop();
    if (info.status !== info.expectedStatus) {
      for (const { name, output } of dogear.commands) await info.attach(name, { body: output });
    }
    await rm(cwd, { recursive: true, force: true });
  },

  web: async ({ dogear }, use) => use(await dogear.startWeb()),

  baseURL: ({ web }, use) => use(web.url),

  storageState: async ({ database, web, signedInAs }, use) =>
    use(await signedInState(database, web.url, signedInAs)),

  async pageAs({ browser, database, web }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (role) => {
      const context = await browser.newContext({
        storageState: await signedInState(database, web.url, role),
      });
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  async page({ page }, use) {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    await use(page);
    expect(problems, "uncaught errors in the page").toEqual([]);
  },
});

export { expect };
