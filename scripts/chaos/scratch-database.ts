import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Database, isDatabaseAway } from "@dogear/db";
import { migrate, privatePostgresStatus, startPrivatePostgres } from "@dogear/db/setup";
import { installWitness } from "./witness.ts";

export interface Outage {
  from: number;
  /** Infinity while it lasts. */
  until: number;
}

/** A private Postgres that exists to be broken. */
export class ScratchDatabase {
  readonly db: Database;
  readonly outages: Outage[] = [];
  readonly #home: string;
  readonly #commits = new Map<string, number>();

  private constructor(home: string, db: Database) {
    this.#home = home;
    this.db = db;
  }

  static async start(home: string, { fence }: { fence: boolean }): Promise<ScratchDatabase> {
    const url = await startPrivatePostgres({ home });
    await migrate(url);
    const db = connect(url, { connections: 3 });
    await installWitness(db);
    if (!fence) {
      await db.pool.query(`CREATE OR REPLACE FUNCTION epoch_holds(current integer, claimed integer)
        RETURNS boolean LANGUAGE sql IMMUTABLE AS 'SELECT true'`);
    }
    return new ScratchDatabase(home, db);
  }

  get isUp(): boolean {
    return this.outages.at(-1)?.until !== Number.POSITIVE_INFINITY;
  }

  /** When each document's first step was committed, by document. One that a crash then lost still counts. */
  async commits(): Promise<ReadonlyMap<string, number>> {
    const { rows } = await this.#query<{ id: string; at: number }>(`
      SELECT substring(key FROM '/document:([^@]+)@') AS id, extract(epoch FROM min(created_at))::float8 * 1000 AS at
      FROM step WHERE key LIKE '%/document:%' GROUP BY 1`);
    for (const { id, at } of rows) if (!this.#commits.has(id)) this.#commits.set(id, at);
    return this.#commits;
  }

  /** As `pg_ctl stop --mode=immediate` does it: no checkpoint, and crash recovery at the next start. */
  async stopImmediately(): Promise<Outage> {
    await this.commits();
    const status = privatePostgresStatus({ home: this.#home });
    if (status.state !== "running") throw new Error(`Postgres is ${status.state}, and should be running.`);
    const outage = { from: Date.now(), until: Number.POSITIVE_INFINITY };
    this.outages.push(outage);
    process.kill(status.pid, "SIGQUIT");
    return outage;
  }

  async restart(outage: Outage): Promise<void> {
    while (privatePostgresStatus({ home: this.#home }).state !== "stopped") await sleep(20);
    const url = await startPrivatePostgres({ home: this.#home });
    if (url !== this.db.url) throw new Error("Another program took Postgres's port while it was stopped.");
    outage.until = Date.now();
  }

  async dropConnectionsOf(applications: string[]): Promise<void> {
    await this.#query(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = ANY ($1)",
      [applications],
    );
  }

  /** The pool may still hold a connection from before the last outage, which fails once and is dropped. */
  async #query<Row extends object>(text: string, values: unknown[] = []) {
    for (let tries = 1; ; tries++) {
      try {
        return await this.db.pool.query<Row>(text, values);
      } catch (error) {
        if (tries === 5 || !isDatabaseAway(error)) throw error;
      }
    }
  }
}
