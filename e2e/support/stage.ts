import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "@dogear/db";
import { cleanEnvironment, startTestPostgres, type TestPostgres } from "@dogear/testing";
import { courseAnswer } from "@dogear/testing/course-answers";
import { type FakeProvider, startFakeProvider } from "@dogear/testing/fake-provider";
import { type Command, Installation } from "@dogear/testing/processes";

export type Web = Awaited<ReturnType<Installation["startWeb"]>>;

/**
 * What the tests of one Playwright worker use in turn: a Postgres, a provider and a dashboard, whose start and
 * warming up would otherwise be a quarter of each test. Every test gets a new database under the same name, so
 * the dashboard, which keeps nothing outside Postgres, finds nothing of the test before.
 */
export class Stage {
  readonly postgres: TestPostgres;
  readonly provider: FakeProvider;
  readonly #folder: string;
  readonly #cookieSecret = randomBytes(32).toString("base64url");
  #web: Web | undefined;

  private constructor(postgres: TestPostgres, provider: FakeProvider, folder: string) {
    this.postgres = postgres;
    this.provider = provider;
    this.#folder = folder;
  }

  static async open(): Promise<Stage> {
    return new Stage(
      await startTestPostgres(),
      await startFakeProvider({ answer: courseAnswer, chunkCharacters: 300 }),
      await mkdtemp(join(tmpdir(), "dogear-e2e-")),
    );
  }

  get commands(): Command[] {
    return this.#web ? [this.#web.process] : [];
  }

  async createDatabase(): Promise<Database> {
    const database = await this.postgres.createDatabase({ name: "dogear_e2e" });
    // A dashboard reads this once, and any other that a test starts must accept the same cookies.
    await database.prisma.cookieSecret.create({ data: { id: 1, value: this.#cookieSecret } });
    return database;
  }

  async install(database: Database, settings: Record<string, string> = {}): Promise<Installation> {
    const cwd = await mkdtemp(join(this.#folder, "test-"));
    return new Installation(cwd, {
      ...cleanEnvironment(),
      ...this.provider.env("anthropic"),
      DATABASE_URL: database.url,
      DOGEAR_HOME: join(cwd, ".dogear"),
      DOGEAR_RETRY_BASE_SECONDS: "0.05",
      ...settings,
    });
  }

  async web(database: Database): Promise<Web> {
    if (!this.#web?.process.isRunning) this.#web = await (await this.install(database)).startWeb();
    return this.#web;
  }

  async close(): Promise<void> {
    await this.#web?.process.kill();
    await Promise.all([this.provider.close(), this.postgres.stop()]);
    await rm(this.#folder, { recursive: true, force: true });
  }
}
