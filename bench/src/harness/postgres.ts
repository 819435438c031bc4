import { statfsSync } from "node:fs";
import { connect, type Database } from "@dogear/db";
import { migrate, startPrivatePostgres } from "@dogear/db/setup";
import { createTestHome } from "@dogear/testing";

const TEMPLATE = "bench_template";
const IN_MEMORY = new Set([0x01021994, 0x858458f6]); // tmpfs and ramfs
const MUST_BE_ON = ["fsync", "synchronous_commit", "full_page_writes"];

/** The one scratch Postgres that everything is measured on. It goes when this process does, even if killed. */
export class Postgres {
  readonly home: string;
  readonly #admin: Database;
  readonly #remove: () => Promise<void>;
  #databases = 0;

  private constructor(home: string, url: string, remove: () => Promise<void>) {
    this.home = home;
    this.#admin = connect(url, { connections: 1 });
    this.#remove = remove;
  }

  static async start(): Promise<Postgres> {
    const { home, remove } = createTestHome("dogear-bench-");
    if (IN_MEMORY.has(statfsSync(home).type)) {
      throw new Error(`${home} is in memory, where fsync costs nothing. Set TMPDIR to a folder on a disk.`);
    }
    const postgres = new Postgres(home, await startPrivatePostgres({ home }), remove);
    for (const name of MUST_BE_ON) {
      if ((await postgres.setting(name)) !== "on") throw new Error(`Postgres has ${name} off.`);
    }
    await postgres.#admin.pool.query(`CREATE DATABASE ${TEMPLATE}`);
    await migrate(postgres.#urlOf(TEMPLATE));
    return postgres;
  }

  async setting(name: string): Promise<string | undefined> {
    const { rows } = await this.#admin.pool.query<{ value: string }>("SELECT current_setting($1) AS value", [
      name,
    ]);
    return rows[0]?.value;
  }

  /** `close()` drops it. */
  async createDatabase({ migrated = true } = {}): Promise<Database> {
    const name = `bench_${++this.#databases}`;
    await this.#admin.pool.query(`CREATE DATABASE ${name} TEMPLATE ${migrated ? TEMPLATE : "template0"}`);
    const db = connect(this.#urlOf(name), { connections: 4 });
    const close = async () => {
      await db.close();
      await this.#admin.pool.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    };
    return { ...db, close };
  }

  async stop(): Promise<void> {
    await this.#admin.close().finally(this.#remove);
  }

  #urlOf(name: string): string {
    return new URL(`/${name}`, this.#admin.url).href;
  }
}
