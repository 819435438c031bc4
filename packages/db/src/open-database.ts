import type { InstallOptions } from "./cluster/install.ts";
import { startPrivatePostgres } from "./cluster/start.ts";
import { type ConnectOptions, connect, type Database } from "./connect.ts";
import { databaseSettings } from "./env.ts";
import { explainDatabaseError } from "./explain-database-error.ts";
import { migrateOn } from "./migrations/migrate.ts";

export interface OpenOptions extends ConnectOptions, InstallOptions {
  /** In place of DATABASE_URL. */
  url?: string | undefined;
}

/** The database at DATABASE_URL, or else the private one, started if need be. Either way, migrated. */
export async function openDatabase(options: OpenOptions = {}): Promise<Database> {
  const url = options.url ?? databaseSettings().url ?? (await startPrivatePostgres(options));
  const database = connect(url, options);
  try {
    await migrateOn(database.pool, url);
    return database;
  } catch (error) {
    await database.close();
    throw explainDatabaseError(error, url);
  }
}
