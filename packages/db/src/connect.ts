import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { CONNECT_TIMEOUT_MS, createPool } from "./pool.ts";

export interface Database {
  prisma: PrismaClient;
  /** The pool that `prisma` runs on. */
  pool: pg.Pool;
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

/** Opens no connection until the first query. */
export function connect(url: string, { connections = 10 }: ConnectOptions = {}): Database {
  const pool = createPool(url, connections);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    // Prisma's own 2 s and 5 s are shorter than a wait for a row lock on a busy machine.
    transactionOptions: { maxWait: CONNECT_TIMEOUT_MS, timeout: 60_000 },
  });
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= prisma.$disconnect().finally(() => pool.end());
    return closing;
  };
  return { prisma, pool, url, close };
}
