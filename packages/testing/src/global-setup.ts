import { startTestPostgres } from "./database.ts";
import { isolateEnvironment } from "./env.ts";

/** One cluster for each Vitest run. Its workers start afterwards, and so inherit the environment set here. */
export default async function setup(): Promise<() => Promise<void>> {
  const postgres = await startTestPostgres();
  isolateEnvironment(postgres);
  return postgres.stop;
}
