import { setTimeout as sleep } from "node:timers/promises";
import { isDatabaseAway } from "@dogear/db";

/** A view that can be watched. */
export interface Source<T> {
  /** A workspace's id, or `EVERYTHING`. */
  scope: string;
  /** Returning `previous` itself says that nothing changed, and wakes nobody. */
  load(previous: T | undefined): Promise<T>;
  /** It is to be loaded again even if nothing changes. */
  isPartial?(value: T): boolean;
  /** The least time from one load to the next. */
  restMs?: number;
}

/** One view, loaded once for each change however many watch it. A slow viewer skips to the newest. */
export class Topic<T> {
  readonly #source: Source<T>;
  readonly #viewers = new Set<() => void>();
  #latest: { value: T } | undefined;
  #failure: { error: unknown } | undefined;
  #wanted: string | undefined;
  #loaded: string | undefined;
  #loading = false;

  constructor(source: Source<T>) {
    this.#source = source;
  }

  get scope(): string {
    return this.#source.scope;
  }

  get isOver(): boolean {
    return this.#viewers.size === 0 || this.#failure !== undefined;
  }

  /** Each stamp is read before the load that it causes, so a change during a load always causes another. */
  notice(stamp: string): void {
    this.#wanted = stamp;
    if (!this.#loading) void this.#catchUp();
  }

  fail(error: unknown): void {
    this.#failure = { error };
    for (const wake of this.#viewers) wake();
  }

  async *watch(signal: AbortSignal, onJoined: () => void): AsyncGenerator<T> {
    let resume = () => {};
    const wake = () => resume();
    // Also on abort, because a consumer that has stopped reading never lets `finally` run.
    const leave = () => {
      this.#viewers.delete(wake);
      wake();
    };
    this.#viewers.add(wake);
    signal.addEventListener("abort", leave);
    onJoined();
    try {
      let seen: { value: T } | undefined;
      while (!signal.aborted) {
        if (this.#failure) throw this.#failure.error;
        if (this.#latest && this.#latest !== seen) {
          seen = this.#latest;
          yield seen.value;
        } else {
          await new Promise<void>((resolve) => {
            resume = resolve;
          });
        }
      }
    } finally {
      signal.removeEventListener("abort", leave);
      leave();
    }
  }

  async #catchUp(): Promise<void> {
    this.#loading = true;
    try {
      while (this.#loaded !== this.#wanted && !this.isOver) await this.#load();
    } catch (error) {
      // The next poll tries again, and gives up for everyone if the database stays away.
      if (!isDatabaseAway(error)) this.fail(error);
    }
    this.#loading = false;
  }

  async #load(): Promise<void> {
    const { load, isPartial, restMs = 0 } = this.#source;
    const [stamp, startedAt] = [this.#wanted, performance.now()];
    const value = await load(this.#latest?.value);
    this.#loaded = isPartial?.(value) ? undefined : stamp;
    if (value !== this.#latest?.value) {
      this.#latest = { value };
      for (const wake of this.#viewers) wake();
    }
    // A view that is slow to load gets no more than half of the process's time.
    await sleep(Math.max(restMs, performance.now() - startedAt));
  }
}
