import { databaseSettings } from "../cluster/env.ts";
import type { InstallOptions } from "../cluster/install.ts";
import { startPrivatePostgres } from "../cluster/start.ts";
import { type WatchOptions, watchPrivatePostgres } from "../cluster/watch.ts";
import { type ConnectOptions, connect, type Database } from "../connect.ts";
import { explainDatabaseError } from "../explain-database-error.ts";
import { migrateOn } from "./migrate.ts";

export interface OpenOptions extends ConnectOptions, InstallOptions, WatchOptions {
  /** In place of DATABASE_URL. */
  url?: string | undefined;
}

/**
 * The database at DATABASE_URL, or else the private one. That is started if need be, and again if it dies before
 * `close`. Either way it is migrated.
 */
export async function openDatabase(options: OpenOptions = {}): Promise<Database> {
  const given = options.url ?? databaseSettings().url;
  const url = given ?? (await startPrivatePostgres(options));
  const database = connect(url, options);
  try {
    await migrateOn(database.pool, url);
  } catch (error) {
    await database.close();
    throw explainDatabaseError(error, url);
  }
  if (given !== undefined) return database;
  const stopWatching = watchPrivatePostgres(options);
  return { ...database, close: () => stopWatching().then(database.close) };
}
