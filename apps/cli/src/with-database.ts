import { type Database, explainDatabaseError } from "@dogear/db";
import { openDatabase } from "@dogear/db/setup";
import { ask, canAsk } from "./terminal/ask.ts";
import type { Output } from "./terminal/output.ts";

/** With a person at hand, a machine with no Postgres is offered one. */
export function setupOptions(out: Output) {
  return { log: (line: string) => out.alert(line), ...(canAsk() && { confirm: ask }) };
}

/** Opens the database, starting and migrating it if need be. The process's exit closes it. */
export async function withDatabase<T>(out: Output, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await openDatabase(setupOptions(out));
  try {
    return await work(db);
  } catch (error) {
    throw explainDatabaseError(error, db.url);
  }
}
