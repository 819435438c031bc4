import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { CONNECT_TIMEOUT_MS, createPool, TURN_TIMEOUT_MS } from "./pool.ts";
import { StatementNames } from "./prepared.ts";

export interface Database {
  prisma: PrismaClient;
  /** The pool that `prisma` runs on. */
  pool: pg.Pool;
  /** `pool.query` for a hot statement whose text does not vary. See `prepared`. */
  queryPrepared<Row extends pg.QueryResultRow>(sql: string, values: unknown[]): Promise<pg.QueryResult<Row>>;
  /** Holds the password: never show it. */
  url: string;
  /** Waits for checked-out clients to come back. May be called twice. */
  close(): Promise<void>;
}

export type Transaction = Prisma.TransactionClient;

export interface ConnectOptions {
  /** The most that are open at once. Default 10. */
  connections?: number;
}

/**
 * Postgres compiles any statement that it guesses to be dear, and guesses higher as the tables grow. Compiling
 * a cleanup takes many times as long as running it.
 */
const NO_JIT = { text: "SET jit = off", query_timeout: CONNECT_TIMEOUT_MS };

/** Opens no connection until the first query. */
export function connect(url: string, { connections = 10 }: ConnectOptions = {}): Database {
  const names = new StatementNames();
  const pool = createPool(url, connections, async (client) => {
    await names.inspect(client);
    // Through a pooler, the setting would stay behind on a connection that others use.
    if (names.isDirect) await client.query(NO_JIT);
  });
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: ({ sql }) => names.nameOf(sql) }),
    // Any other format takes a stack trace for every query, in case it fails.
    errorFormat: "minimal",
    // Prisma's own 2 s and 5 s are shorter than a wait for a row lock on a busy machine.
    transactionOptions: { maxWait: TURN_TIMEOUT_MS, timeout: 60_000 },
  });
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= prisma.$disconnect().finally(() => pool.end());
    return closing;
  };
  return { prisma, pool, queryPrepared: (sql, values) => pool.query(names.query(sql, values)), url, close };
}
