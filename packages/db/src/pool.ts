import pg from "pg";

export const CONNECT_TIMEOUT_MS = 10_000;
/** For a turn in the pool. A thousand runs that start at once queue for longer than a connection may take to open. */
export const TURN_TIMEOUT_MS = 60_000;

/** pg's pool has one limit for both, and hands it on to its clients. */
class PromptClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  }
}

// Prisma's adapter writes timestamps with no offset and discards the offset of those it reads, so it is
// right only in UTC. PgBouncer refuses startup options, but carries these two settings with a client
// from one server connection to the next.
const sessionSettings = {
  text: "SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'",
  query_timeout: CONNECT_TIMEOUT_MS,
};

/** A pool that connects on first use and outlives any number of lost connections. */
export function createPool(
  url: string,
  connections: number,
  onConnect?: (client: pg.ClientBase) => Promise<void>,
): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    fallback_application_name: "dogear",
    Client: PromptClient,
    connectionTimeoutMillis: TURN_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
    allowExitOnIdle: true,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect: (client) => client.query(sessionSettings).then(() => onConnect?.(client)),
  });
  // An unheard 'error' event ends the process. Nothing is lost by ignoring these: the pool drops the
  // client, and whoever holds it gets an error from their next query.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}
