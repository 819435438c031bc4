import { connect } from "@dogear/db";
import { startTestPostgres } from "./database.ts";
import { isolateFromUser, useTestPostgres } from "./env.ts";

/** One cluster for each Vitest run. Its workers start afterwards, and so inherit the environment set here. */
export default async function setup(): Promise<() => Promise<void>> {
  isolateFromUser();
  const postgres = await startTestPostgres();
  // Statistics that were gathered in one test would change the plans of the next that borrows its database.
  const { pool, close } = connect(postgres.url);
  await pool.query("ALTER SYSTEM SET autovacuum = off");
  await pool.query("SELECT pg_reload_conf()").finally(close);
  useTestPostgres(postgres);
  return postgres.stop;
}
