import type { Role } from "@dogear/api/roles";
import type { Database } from "@dogear/db";
import type { TestPostgres } from "@dogear/testing";
import type { FakeProvider } from "@dogear/testing/fake-provider";
import type { Installation } from "@dogear/testing/processes";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { signedInState } from "./sign-in.ts";
import { Stage, type Web } from "./stage.ts";

interface Fixtures {
  /** Settings on top of those that point at the fake provider: `test.use({ settings: { DOGEAR_MODEL: "demo" } })`. */
  settings: Record<string, string>;
  database: Database;
  provider: FakeProvider;
  /** No worker runs until a test calls `dogear.startWorker()`. */
  dogear: Installation;
  /** The dashboard that `page` is pointed at. It may have served earlier tests, and a test may kill it. */
  web: Web;
  /** Who `page`, `request` and any new context are: admin@example.org, unless a test says otherwise. */
  signedInAs: Role | "nobody";
  /** A page in a browser of its own, signed in as viewer@example.org, editor@example.org or the admin. */
  pageAs(role: Role | "nobody"): Promise<Page>;
}

export const test = base.extend<Fixtures, { stage: Stage; postgres: TestPostgres }>({
  settings: [{}, { option: true }],
  signedInAs: ["admin", { option: true }],

  stage: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const stage = await Stage.open();
      await use(stage);
      await stage.close();
    },
    { scope: "worker" },
  ],

  postgres: [({ stage }, use) => use(stage.postgres), { scope: "worker" }],

  async database({ stage }, use) {
    const database = await stage.createDatabase();
    await use(database);
    await database.close();
  },

  async provider({ stage }, use) {
    await use(stage.provider);
    stage.provider.reset();
  },

  async dogear({ stage, database, provider: _, settings }, use, info) {
    const dogear = await stage.install(database, settings);
    await use(dogear);
    await dogear.stop();
    if (info.status !== info.expectedStatus) {
      for (const { name, output } of [...stage.commands, ...dogear.commands])
        await info.attach(name, { body: output });
    }
  },

  async web({ stage, database, dogear, settings, signedInAs }, use) {
    // Settings are read, and the first admin's link is made, when a dashboard starts.
    const needsItsOwn = Object.keys(settings).length > 0 || signedInAs === "nobody";
    await use(await (needsItsOwn ? dogear.startWeb() : stage.web(database)));
  },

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
