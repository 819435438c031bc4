import { connect, type Database } from "@dogear/db";

const CHANNEL = "dogear_change";

/** One connection that hears the hints which commits send. Nothing but promptness depends on it. */
export class Listener {
  readonly #db: Database;
  readonly #onHint: () => void;
  /** Resolves to the way to hang up. Unset while there is no connection, nor one being made. */
  #line: Promise<(() => void) | undefined> | undefined;

  constructor(databaseUrl: string, onHint: () => void) {
    this.#db = connect(databaseUrl, { connections: 1 });
    this.#onHint = onHint;
  }

  keepConnected(): void {
    this.#line ??= this.#listen().catch(() => {
      this.#line = undefined;
      return undefined;
    });
  }

  async close(): Promise<void> {
    (await this.#line)?.();
    await this.#db.close();
  }

  async #listen(): Promise<() => void> {
    const client = await this.#db.pool.connect();
    let open = true;
    const hangUp = () => {
      if (!open) return;
      open = false;
      this.#line = undefined;
      client.release(true);
      // Whatever was committed while nobody listened has had no hint.
      this.#onHint();
    };
    client.on("notification", this.#onHint).on("error", hangUp).on("end", hangUp);
    await client.query(`LISTEN ${CHANNEL}`).then(this.#onHint, hangUp);
    return hangUp;
  }
}
