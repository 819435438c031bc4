import type { FencedWriter } from "../../store/leases/fenced-writer.ts";

/** The database's time, in milliseconds since 1970, so that every machine agrees on when a timer is due. */
export class Clock {
  readonly #writer: FencedWriter;
  #offset: number | undefined;

  constructor(writer: FencedWriter) {
    this.#writer = writer;
  }

  /** Counted on from the last reading, and never ahead. Undefined before the first. */
  get estimate(): number | undefined {
    return this.#offset === undefined ? undefined : this.#offset + performance.now();
  }

  async read(): Promise<number> {
    const [{ now }] = await this.#writer.read(
      (db) =>
        db.$queryRaw<[{ now: number }]>`SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS now`,
    );
    this.#offset = now - performance.now();
    return now;
  }
}
