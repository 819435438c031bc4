import { statfsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Database, isDatabaseAway } from "@dogear/db";
import {
  migrate,
  type PrivatePostgresStatus,
  privatePostgresStatus,
  startPrivatePostgres,
  stopPrivatePostgres,
} from "@dogear/db/setup";
import { exhaustLog, fillDisk } from "@dogear/testing/small-disk";
import { installWitness } from "./witness.ts";

/** What a worker asks the disk for before it begins a call. */
const ROOM_BYTES = 512_000;

export interface Outage {
  from: number;
  /** Infinity while it lasts. */
  until: number;
  /** The part of it for which the disk had no room at all. */
  full?: { from: number; until: number };
}

/** A private Postgres that exists to be broken. */
export class ScratchDatabase {
  readonly db: Database;
  readonly outages: Outage[] = [];
  readonly #home: string;
  readonly #commits = new Map<string, number>();
  #isStopped = false;

  private constructor(home: string, db: Database) {
    this.#home = home;
    this.db = db;
  }

  static async start(home: string, { fence }: { fence: boolean }): Promise<ScratchDatabase> {
    const url = await startPrivatePostgres({ home });
    await migrate(url);
    const db = connect(url, { connections: 3 });
    await installWitness(db);
    // The usual gigabyte of log would not fit on the small disk.
    for (const size of ["min_wal_size = '32MB'", "max_wal_size = '64MB'"])
      await db.pool.query(`ALTER SYSTEM SET ${size}`);
    await db.pool.query("SELECT pg_reload_conf()");
    if (!fence) {
      await db.pool.query(`CREATE OR REPLACE FUNCTION epoch_holds(current integer, claimed integer)
        RETURNS boolean LANGUAGE sql IMMUTABLE AS 'SELECT true'`);
    }
    return new ScratchDatabase(home, db);
  }

  get isUp(): boolean {
    return this.outages.at(-1)?.until !== Number.POSITIVE_INFINITY;
  }

  /** A worker that was started now would fail, or would start a server that is meant to stay stopped. */
  get refusesWorkers(): boolean {
    return this.#isStopped || this.outages.at(-1)?.full?.until === Number.POSITIVE_INFINITY;
  }

  /** When each document's first step was committed, by document. One that a crash then lost still counts. */
  async commits(): Promise<ReadonlyMap<string, number>> {
    const { rows } = await this.#query<{ id: string; at: number }>(`
      SELECT substring(key FROM '/document:([^@]+)@') AS id, extract(epoch FROM min(created_at))::float8 * 1000 AS at
      FROM step WHERE key LIKE '%/document:%' GROUP BY 1`);
    for (const { id, at } of rows) if (!this.#commits.has(id)) this.#commits.set(id, at);
    return this.#commits;
  }

  /** A stop that was asked for, though with no checkpoint, and so with crash recovery at the next start. */
  async stopImmediately(): Promise<Outage> {
    const outage = await this.#beginOutage();
    this.#isStopped = true;
    await stopPrivatePostgres({ home: this.#home, immediately: true });
    return outage;
  }

  async restart(outage: Outage): Promise<void> {
    const url = await startPrivatePostgres({ home: this.#home });
    if (url !== this.db.url) throw new Error("Another program took Postgres's port while it was stopped.");
    this.#isStopped = false;
    outage.until = Date.now();
  }

  async kill(): Promise<Outage> {
    const outage = await this.#beginOutage();
    const status = privatePostgresStatus({ home: this.#home });
    if (status.state !== "running") throw new Error(`Postgres is ${status.state}, and should be running.`);
    process.kill(status.pid, "SIGKILL");
    const isThere = (now: PrivatePostgresStatus) => "pid" in now && now.pid === status.pid;
    while (isThere(privatePostgresStatus({ home: this.#home }))) await sleep(20);
    return outage;
  }

  /** The workers keep their work on the same disk, as they do under default settings. */
  async fillDisk({ panic }: { panic: boolean }) {
    const outage = await this.#beginOutage();
    const remove = await fillDisk(this.#home);
    const full = { from: Date.now(), until: Number.POSITIVE_INFINITY };
    outage.full = full;
    // Postgres frees old files of its log when it recovers, and a call may rightly begin in that room.
    const watching = setInterval(() => {
      const { bavail, bsize } = statfsSync(this.#home);
      if (bavail * bsize >= ROOM_BYTES) full.until = Math.min(full.until, Date.now());
    }, 50).unref();
    if (panic) await exhaustLog(this.db);
    const makeRoom = () => {
      clearInterval(watching);
      full.until = Math.min(full.until, Date.now());
      return remove();
    };
    return { outage, makeRoom };
  }

  /** Starts nothing. If no worker does either, the run ends at its time limit, and fails. */
  async awaitRecovery(outage: Outage, signal: AbortSignal): Promise<void> {
    const answers = () => this.db.pool.query("SELECT").then(Boolean, () => false);
    while (privatePostgresStatus({ home: this.#home }).state !== "running" || !(await answers()))
      await sleep(50, undefined, { signal });
    outage.until = Date.now();
  }

  async #beginOutage(): Promise<Outage> {
    await this.commits();
    const outage = { from: Date.now(), until: Number.POSITIVE_INFINITY };
    this.outages.push(outage);
    return outage;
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
