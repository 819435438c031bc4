import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import type pg from "pg";
import { describeDatabase } from "../explain-database-error.ts";
import { isDatabaseAway } from "../is-database-away.ts";
import { createPool } from "../pool.ts";
import { withConnection } from "../with-connection.ts";
import { type Migration, readMigrations } from "./files.ts";
import { type MigrationStatus, readStatus, readStatusSafely } from "./status.ts";

/** The lock and the table are Prisma's own, so that `prisma migrate` can be used on the same database. */
const PRISMA_LOCK = 72707369;
const CREATE_RECORDS = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;
const INSUFFICIENT_PRIVILEGE = "42501";

/** Brings Dogear's tables and Graphile Worker's up to date. Any number of processes may call it at once. */
export function migrate(url: string, folder?: string): Promise<void> {
  return withConnection(url, (pool) => migrateOn(pool, url, folder));
}

export async function migrateOn(pool: pg.Pool, url: string, folder?: string): Promise<void> {
  const migrations = readMigrations(folder);
  let status = await readStatus(pool, migrations);
  while (needsWork(status, url)) {
    await withMigrationLock(pool, async (client) => {
      // Whoever held the lock before may have done the work, or be a newer build.
      status = await readStatusSafely(client, migrations);
      if (!needsWork(status, url)) return;
      const next = migrations.find(({ name }) => status.pending.includes(name));
      try {
        await (next && status.queueReady ? apply(client, next) : installQueue(url));
      } catch (error) {
        throw migrationFailed(next && status.queueReady ? next.name : "graphile_worker", error);
      }
    });
  }
}

function needsWork({ unknown, changed, failed, pending, queueReady }: MigrationStatus, url: string): boolean {
  const refuse = (code: string, problem: string, hint: string) =>
    new DogearError({
      kind: "failed",
      code,
      message: `The database ${describeDatabase(url)} ${problem}.`,
      hint,
    });
  if (unknown.length > 0) {
    throw refuse(
      "database-newer",
      `has migrations that this version of Dogear does not know: ${unknown.join(", ")}`,
      "Update Dogear, or point DATABASE_URL or DOGEAR_HOME at another database.",
    );
  }
  if (changed.length > 0) {
    throw refuse(
      "migration-changed",
      `was migrated with a different text of ${changed.join(", ")}`,
      "Restore that file in prisma/migrations, and put the change in a new migration.",
    );
  }
  if (failed.length > 0) {
    throw refuse(
      "migration-unfinished",
      `has a migration that never finished: ${failed.join(", ")}`,
      "Undo what it did, then mark it with `prisma migrate resolve --rolled-back`.",
    );
  }
  return pending.length > 0 || !queueReady;
}

/**
 * The lock belongs to the transaction, as PgBouncer requires. It is polled, because waiters blocked on it
 * could fill PgBouncer's pool while its holder needs a second connection.
 */
async function withMigrationLock(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<void>) {
  const client = await pool.connect();
  try {
    for (;;) {
      // The timeout takes the lock away from a frozen process.
      await client.query(
        "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '2min'",
      );
      const lock = await client.query("SELECT WHERE pg_try_advisory_xact_lock($1)", [PRISMA_LOCK]);
      if (lock.rowCount === 1) break;
      await client.query("ROLLBACK");
      await sleep(50);
    }
    await work(client);
    await client.query("COMMIT");
    client.release();
  } catch (error) {
    // Closing the connection rolls back, and works even when it is broken.
    client.release(true);
    throw error;
  }
}

async function apply(client: pg.PoolClient, { name, sql, checksum }: Migration): Promise<void> {
  await client.query(CREATE_RECORDS);
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}

/** On a connection of its own, since Graphile Worker commits as it goes and would release the lock. */
async function installQueue(url: string): Promise<void> {
  // It is CommonJS, of which a split bundle gives only the default export, and tsx only the named ones.
  const imported = await import("graphile-worker");
  const graphile = imported.default ?? imported;
  const pgPool = createPool(url, 1);
  try {
    await graphile.runMigrations({ pgPool, noPreparedStatements: true });
  } finally {
    await pgPool.end();
  }
}

function migrationFailed(name: string, cause: unknown): unknown {
  if (isDatabaseAway(cause)) return cause;
  return new DogearError({
    kind: "failed",
    code: "migration-failed",
    message: `The migration ${name} failed and was rolled back: ${messageOf(cause)}.`,
    hint:
      codeOf(cause) === INSUFFICIENT_PRIVILEGE
        ? "Make the user in DATABASE_URL the owner of the database."
        : "Dogear needs a database of its own. If this one is, mend the cause and run the command again.",
    cause,
  });
}
