import { type Database, explainDatabaseError } from "@dogear/db";
import { openDatabase } from "@dogear/db/setup";
import { KeptWork } from "@dogear/state/keeper";
import { ask, canAsk } from "./terminal/ask.ts";
import type { Output } from "./terminal/output.ts";

/** With a person at hand, a machine with no Postgres is offered one. */
export function setupOptions(out: Output) {
  const tell = (line: string) => out.alert(line);
  return { log: tell, warn: tell, ...(canAsk() && { confirm: ask }) };
}

/**
 * Opens the database, starting and migrating it if need be. The process's exit closes it. What was spent during
 * an outage is recorded first, so that the command shows it.
 */
export async function withDatabase<T>(out: Output, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await openDatabase(setupOptions(out));
  try {
    await new KeptWork(db, setupOptions(out)).settle();
    return await work(db);
  } catch (error) {
    throw explainDatabaseError(error, db.url);
  }
}
