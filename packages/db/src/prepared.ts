import type pg from "pg";
import { Prisma } from "./generated/client.ts";
import { CONNECT_TIMEOUT_MS } from "./pool.ts";

const MARK = "/* prepared */";
/** A connection keeps each plan until it closes, so a text that varies by mistake must not fill its memory. */
const MOST_NAMES = 200;
const WHICH_PROCESS = { text: "SELECT pg_backend_pid() AS pid", query_timeout: CONNECT_TIMEOUT_MS };

/**
 * Marks a statement on a hot path, whose text does not vary, to be planned once for each connection.
 * Planning a step's statement takes longer than running it. The plan may date from when the tables were
 * nearly empty, until Postgres next analyses them: mark look-ups by key, never a join of many rows.
 */
export function prepared(strings: readonly string[], ...values: unknown[]): Prisma.Sql {
  return Prisma.sql`${Prisma.raw(MARK)} ${Prisma.sql(strings, ...values)}`;
}

/** Names the marked statements, but only while every connection of a pool has led straight to Postgres. */
export class StatementNames {
  readonly #names = new Map<string, string>();
  #direct: boolean | undefined;

  get isDirect(): boolean {
    return this.#direct === true;
  }

  /**
   * A pooler moves a client from one server connection to the next, and the name would be unknown there.
   * It gives itself away by making up the process id that it greets a client with.
   */
  async inspect(client: pg.ClientBase): Promise<void> {
    const { rows } = await client.query<{ pid: number }>(WHICH_PROCESS);
    this.#direct = this.#direct !== false && "processID" in client && client.processID === rows[0]?.pid;
  }

  /** The empty name is Postgres's own for a statement that is not kept. */
  nameOf(text: string): string {
    if (!this.#direct || !text.startsWith(MARK)) return "";
    if (!this.#names.has(text) && this.#names.size < MOST_NAMES)
      this.#names.set(text, `dogear_${this.#names.size}`);
    return this.#names.get(text) ?? "";
  }

  /** The same for a statement that goes to the pool itself. */
  query(sql: string, values: unknown[]): pg.QueryConfig {
    const text = `${MARK} ${sql}`;
    return { name: this.nameOf(text), text, values };
  }
}
