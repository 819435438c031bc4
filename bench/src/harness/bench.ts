import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@dogear/db";
import { cleanEnvironment } from "@dogear/testing";
import { Installation } from "@dogear/testing/processes";
import type { Postgres } from "./postgres.ts";

/** What a measure is given. All that it starts through this is stopped when the measure ends. */
export class Bench {
  /** How many times to repeat what is timed. */
  readonly rounds: number;
  readonly #postgres: Postgres;
  readonly #cleanups: (() => unknown)[] = [];

  constructor(postgres: Postgres, rounds: number) {
    this.#postgres = postgres;
    this.rounds = rounds;
  }

  /** Progress, and figures that have no target. Standard output is kept for the results. */
  say(line: string): void {
    console.error(`  ${line}`);
  }

  /** Runs when the measure ends, however it does: last in, first out. */
  defer(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  /** A database of its own on the one Postgres. Unless `migrated` is false, it has Dogear's tables. */
  async database(options?: { migrated?: boolean }): Promise<Database> {
    const db = await this.#postgres.createDatabase(options);
    this.defer(db.close);
    return db;
  }

  folder(): string {
    return mkdtempSync(join(this.#postgres.home, "folder-"));
  }

  /** Real `dogear` processes on a database: `run("status")`, `startWorker()`, `startWeb()`. */
  installation(databaseUrl: string, env: Record<string, string> = {}): Installation {
    const home = this.folder();
    const settings = { ...cleanEnvironment(), DOGEAR_HOME: home, DATABASE_URL: databaseUrl, ...env };
    const installation = new Installation(home, settings);
    this.defer(() => installation.stop());
    return installation;
  }

  async close(): Promise<void> {
    const errors: unknown[] = [];
    for (let cleanup = this.#cleanups.pop(); cleanup; cleanup = this.#cleanups.pop()) {
      try {
        await cleanup();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}
