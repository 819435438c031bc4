import { codeOf } from "@dogear/errors";
import type pg from "pg";
import { z } from "zod";
import { withConnection } from "../with-connection.ts";
import { type Migration, readMigrations } from "./files.ts";

/** Graphile Worker's newest migration. Known here so that an ordinary command never has to load it. */
export const QUEUE_VERSION = 19;

export interface MigrationStatus {
  applied: string[];
  pending: string[];
  /** In the database but not in this build. */
  unknown: string[];
  /** Edited since they were applied. */
  changed: string[];
  /** Left half done by `prisma migrate`, which uses no transaction. */
  failed: string[];
  /** Whether Graphile Worker's schema is installed and current. */
  queueReady: boolean;
}

const recordsSchema = z.array(z.object({ name: z.string(), checksum: z.string(), finished: z.boolean() }));
const rowSchema = z.object({ records: recordsSchema, queue: z.number() });

const RECORDS = `(
  SELECT coalesce(json_agg(json_build_object(
    'name', migration_name, 'checksum', checksum, 'finished', finished_at IS NOT NULL
  ) ORDER BY migration_name), '[]')
  FROM _prisma_migrations WHERE rolled_back_at IS NULL
)`;
const QUEUE = "(SELECT coalesce(max(id), 0) FROM graphile_worker.migrations)";
const UNDEFINED_TABLE = "42P01";

type Queryable = Pick<pg.Pool, "query">;

async function read(db: Queryable, migrations: Migration[], tables = { records: true, queue: true }) {
  const { rows } = await db.query(
    `SELECT ${tables.records ? RECORDS : "'[]'::json"} AS records, ${tables.queue ? QUEUE : 0} AS queue`,
  );
  const { records, queue } = rowSchema.parse(rows[0]);
  const checksums = new Map(migrations.map(({ name, checksum }) => [name, checksum]));
  const finished = records.filter((record) => record.finished);
  const names = (list: { name: string }[]) => list.map(({ name }) => name);
  return {
    applied: names(finished),
    pending: names(migrations).filter((name) => !names(records).includes(name)),
    unknown: names(finished).filter((name) => !checksums.has(name)),
    changed: names(finished.filter(({ name, checksum }) => checksum !== (checksums.get(name) ?? checksum))),
    failed: names(records.filter((record) => !record.finished)),
    queueReady: queue >= QUEUE_VERSION,
  };
}

/** Looks for the tables first, so that a missing one does not abort the caller's transaction. */
export async function readStatusSafely(db: Queryable, migrations: Migration[]): Promise<MigrationStatus> {
  const { rows } = await db.query(`
    SELECT to_regclass('_prisma_migrations') IS NOT NULL AS records,
           to_regclass('graphile_worker.migrations') IS NOT NULL AS queue`);
  return read(db, migrations, z.object({ records: z.boolean(), queue: z.boolean() }).parse(rows[0]));
}

/** One query on a database that has ever been migrated. */
export async function readStatus(pool: pg.Pool, migrations: Migration[]): Promise<MigrationStatus> {
  try {
    return await read(pool, migrations);
  } catch (error) {
    if (codeOf(error) !== UNDEFINED_TABLE) throw error;
    return readStatusSafely(pool, migrations);
  }
}

/** Changes nothing. */
export function migrationStatus(url: string, folder?: string): Promise<MigrationStatus> {
  return withConnection(url, (pool) => readStatus(pool, readMigrations(folder)));
}
