import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { DogearError, messageOf } from "@dogear/errors";
import pg from "pg";
import { findClient } from "../cluster/binaries.ts";
import { clientEnvironment } from "../cluster/env.ts";
import { withConnection } from "../with-connection.ts";

export interface Server {
  url: string;
  major: number;
  tables: number;
  isDogears: boolean;
}

/** Looks at a database without migrating it. */
export function describeServer(url: string): Promise<Server> {
  return withConnection(url, async (pool) => {
    const { rows } = await pool.query<Omit<Server, "url">>(`
      SELECT current_setting('server_version_num')::int / 10000 AS major,
             to_regclass('_prisma_migrations') IS NOT NULL AND to_regclass('workspace') IS NOT NULL AS "isDogears",
             (SELECT count(*)::int FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')) AS tables`);
    return { url, major: 0, tables: 0, isDogears: false, ...rows[0] };
  });
}

/** Runs one of Postgres's own programs on a database. The password stays out of the list of processes. */
export async function runClient(
  name: "pg_dump" | "pg_restore",
  server: Server,
  args: string[],
): Promise<void> {
  const program = await findClient(name, server.major);
  if (!program) {
    throw new DogearError({
      kind: "failed",
      code: "postgres-client-missing",
      message: `This needs ${name} of PostgreSQL ${server.major} or later, and there is none on this machine.`,
      hint: `Install it (on Debian, postgresql-client-${server.major}), or put it on the PATH.`,
    });
  }
  const env = clientEnvironment(settingsOf(server.url));
  // An empty name makes pg_restore connect, to PGDATABASE, rather than print.
  const common = ["--no-password", "--no-owner", "--no-privileges", "--dbname="];
  await promisify(execFile)(program, [...common, ...args], { env }).catch((error: { stderr?: string }) => {
    throw new DogearError({
      kind: "failed",
      code: "backup-failed",
      message: error.stderr?.trim() || `${name} failed: ${messageOf(error).split("\n")[0]}`,
      hint: "Nothing was changed. Mend the cause, and run the command again.",
    });
  });
}

/** The address as the driver reads it. Postgres's programs would refuse what only Prisma knows, such as `?schema=`. */
function settingsOf(url: string): Record<string, string | undefined> {
  const { host, port, user, password, database } = new pg.Client({ connectionString: url });
  const query = new URLSearchParams(url.split("?")[1]);
  const tls = ["sslmode", "sslrootcert", "sslcert", "sslkey"].flatMap((name) => {
    const value = query.get(name);
    return value ? [[`PG${name.toUpperCase()}`, value === "no-verify" ? "require" : value]] : [];
  });
  const address = { PGHOST: host, PGPORT: String(port), PGUSER: user, PGDATABASE: database };
  return { ...address, ...(password && { PGPASSWORD: password }), ...Object.fromEntries(tls) };
}
