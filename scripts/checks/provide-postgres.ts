import { join } from "node:path";
import { requirePostgres } from "@dogear/db/setup";
import { prependToPath } from "../bootstrap/env.js";
import { root } from "../bootstrap/run.js";

/** Installs Postgres if there is none, and puts it where every throwaway cluster will find it. */
export async function providePostgres(): Promise<void> {
  // Root's checkout may be closed to the user that Postgres runs as.
  const home = process.getuid?.() === 0 ? "/var/cache/dogear" : join(root, "node_modules/.cache/dogear");
  const { folder } = await requirePostgres({ home, confirm: async () => true, log: console.error });
  if (folder.startsWith(home)) prependToPath(folder);
}
