import { setImmediate } from "node:timers/promises";
import { connect, type Database } from "@dogear/db";
import pg from "pg";
import { createTestDatabase } from "./database.ts";

// A test's first queries are its dearest: Postgres starts a process for each connection and fills its caches, and
// a new Prisma client has to warm up. So the tests of one process take turns at a database and its clients.

const MOST_SPARE_CLIENTS = 4;

const CONNECTIONS_AND_SCHEMA = `
  SELECT (SELECT count(*)::int FROM pg_stat_activity
          WHERE datname = current_database() AND backend_type = 'client backend') AS connections,
         (SELECT sum(hashtext(relname)) FROM pg_class) || '/' || sum(xmin::text::bigint) AS schema
  FROM (SELECT xmin FROM pg_attribute UNION ALL SELECT xmin FROM pg_constraint
        UNION ALL SELECT xmin FROM pg_trigger UNION ALL SELECT xmin FROM pg_proc) AS definitions`;
const USED_TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'graphile_worker')
    AND pg_relation_size(oid) > 0`;

interface Shared {
  /** Its `close()` drops the database. */
  owner: Database;
  schema: string;
  /** Puts back the rows that the migrations made. */
  refill: string;
  spareClients: { db: Database; connections: number }[];
}

const free: Shared[] = [];
const byUrl = new Map<string, Shared>();

/** A migrated database with nothing else in it, which is this test's alone until `close()`. */
export async function borrowDatabase(): Promise<Database> {
  const shared = free.pop() ?? (await createShared());
  const client = borrowClient(shared.owner.url, 10);
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= client.close().then(() => takeBack(shared));
    return closing;
  };
  return { ...client, close };
}

/**
 * Like `connect`. After `close()` it leads to a client that is really closed, so that nothing which outlives a test,
 * or a crash, can write. A client that is still busy then is not used again.
 */
export function borrowClient(url: string, connections: number): Database {
  const spare = byUrl.get(url)?.spareClients;
  if (!spare) return connect(url, { connections });
  const index = spare.findLastIndex((each) => each.connections === connections);
  const db = (index >= 0 && spare.splice(index, 1)[0]?.db) || connect(url, { connections });

  let closing: Promise<void> | undefined;
  let closed: Database | undefined;
  const current = () => {
    if (!closing) return db;
    closed ??= closedClient(url);
    return closed;
  };
  const giveBack = async () => {
    // By now, a query that had just been asked for has its connection.
    await setImmediate();
    const isIdle = db.pool.idleCount === db.pool.totalCount && db.pool.waitingCount === 0;
    if (!isIdle || !byUrl.has(url)) return db.close();
    spare.push({ db, connections });
    if (spare.length > MOST_SPARE_CLIENTS) await spare.shift()?.db.close();
  };
  return {
    url,
    prisma: leadingTo(() => current().prisma),
    pool: leadingTo(() => current().pool),
    queryPrepared: (sql, values) => current().queryPrepared(sql, values),
    close() {
      closing ??= giveBack();
      return closing;
    },
  };
}

function closedClient(url: string): Database {
  const db = connect(url);
  void db.pool.end();
  return db;
}

function leadingTo<T extends object>(target: () => T): T {
  return new Proxy({} as T, {
    has: (_, key) => key in target(),
    get(_, key) {
      const value: unknown = Reflect.get(target(), key);
      return typeof value === "function" ? value.bind(target()) : value;
    },
  });
}

async function createShared(): Promise<Shared> {
  const owner = await createTestDatabase({ connections: 1 });
  let refill = "";
  for (const table of await usedTables(owner)) {
    const { rows } = await owner.pool.query(
      `SELECT coalesce(json_agg(t), '[]')::text AS json FROM ${table} t`,
    );
    const json = pg.escapeLiteral(rows[0].json);
    refill += `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${json});`;
  }
  const { rows } = await owner.pool.query(CONNECTIONS_AND_SCHEMA);
  const shared = { owner, schema: rows[0].schema, refill, spareClients: [] };
  byUrl.set(owner.url, shared);
  return shared;
}

/** Drops a database whose schema the test changed, or that something of the test's is still connected to. */
async function takeBack(shared: Shared): Promise<void> {
  const { owner, schema, refill, spareClients } = shared;
  // The test may have ended this connection too.
  const found = (await owner.pool.query(CONNECTIONS_AND_SCHEMA).catch(() => undefined))?.rows[0];
  const known = spareClients.reduce((sum, { db }) => sum + db.pool.totalCount, 1);
  if (found?.schema !== schema || found.connections !== known) {
    byUrl.delete(owner.url);
    await Promise.all(spareClients.splice(0).map(({ db }) => db.close()));
    return owner.close();
  }
  // Unlike DELETE, this leaves no gaps, which would change the order of the next test's rows.
  await owner.pool.query(`
    SET LOCAL session_replication_role = replica;
    TRUNCATE ${(await usedTables(owner)).join()} RESTART IDENTITY CASCADE;
    ${refill}`);
  free.push(shared);
}

async function usedTables({ pool }: Database): Promise<string[]> {
  return (await pool.query<{ name: string }>(USED_TABLES)).rows.map(({ name }) => name);
}
