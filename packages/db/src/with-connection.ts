import type pg from "pg";
import { explainDatabaseError } from "./explain-database-error.ts";
import { createPool } from "./pool.ts";

/** For one job on a database that may not be migrated. Trouble with reaching it is explained. */
export async function withConnection<T>(url: string, work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const pool = createPool(url, 1);
  try {
    return await work(pool);
  } catch (error) {
    throw explainDatabaseError(error, url);
  } finally {
    await pool.end();
  }
}
