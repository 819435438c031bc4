import { startTestPostgres } from "./database.ts";
import { isolateFromUser, useTestPostgres } from "./env.ts";

/** One cluster for each Vitest run. Its workers start afterwards, and so inherit the environment set here. */
export default async function setup(): Promise<() => Promise<void>> {
  isolateFromUser();
  const postgres = await startTestPostgres();
  useTestPostgres(postgres);
  return postgres.stop;
}
