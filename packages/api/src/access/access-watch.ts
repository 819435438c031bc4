import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { mayActAs, type Role } from "../roles.ts";
import type { Caller } from "./identify.ts";

const CHECK_EVERY_MS = 250;

type Grant = Pick<Caller, "credentialId" | "role">;

/**
 * Ends the streams of whoever has lost the access that they opened them with. It asks the database, which
 * is all that dashboards share: one query for all of a process's streams, and none while it has none.
 */
export class AccessWatch {
  readonly #db: Database;
  readonly #open = new Map<AbortController, Grant>();
  #checking = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The signal it returns aborts when any of these does, or when the grant no longer holds. */
  watch(grant: Grant, ...signals: AbortSignal[]): AbortSignal {
    if (signals.some(({ aborted }) => aborted)) return AbortSignal.abort();
    const stream = new AbortController();
    this.#open.set(stream, grant);
    for (const signal of signals)
      signal.addEventListener("abort", () => this.#end(stream), { signal: stream.signal });
    if (!this.#checking) void this.#checkWhileOpen();
    return stream.signal;
  }

  #end(stream: AbortController): void {
    this.#open.delete(stream);
    stream.abort();
  }

  async #checkWhileOpen(): Promise<void> {
    this.#checking = true;
    while (this.#open.size > 0) {
      // While the database is away a stream has nothing to tell, and nobody can be removed.
      await this.#check().catch(() => {});
      await sleep(CHECK_EVERY_MS, undefined, { ref: false });
    }
    this.#checking = false;
  }

  async #check(): Promise<void> {
    // A stream that opens during the query is not in its answer, and must not be judged by it.
    const asked = [...this.#open];
    const ids = [...new Set(asked.map(([, { credentialId }]) => credentialId))];
    const rows = await this.#db.prisma.$queryRaw<{ id: string; role: Role }[]>`
      SELECT s.id::text, p.role::text FROM session s JOIN person p ON p.id = s.person_id
      WHERE s.id = ANY(${ids}::uuid[]) AND s.expires_at > clock_timestamp()
      UNION ALL
      SELECT t.id::text, p.role::text FROM api_token t JOIN person p ON p.id = t.person_id
      WHERE t.id = ANY(${ids}::uuid[])`;
    const roles = new Map(rows.map(({ id, role }) => [id, role]));
    for (const [stream, grant] of asked) {
      const role = roles.get(grant.credentialId);
      if (!role || !mayActAs(role, grant.role)) this.#end(stream);
    }
  }
}
