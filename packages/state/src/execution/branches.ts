import type { Reason } from "../runs/move-run.ts";
import { abandoned } from "./abandoned.ts";
import { deferred } from "./deferred.ts";

/** Knows whether any branch of a workflow is still getting somewhere, and what the others wait for. */
export class Branches {
  #busy = 0;
  #onQuiet: (() => void)[] = [];
  readonly #blocked = deferred<Reason>();
  readonly #held = new AbortController();
  #reason: Reason | undefined;

  /** Resolves when every branch is blocked. */
  get parked(): Promise<Reason> {
    return this.#blocked.promise;
  }

  /** Aborted once the run is on hold: no new attempt may begin. */
  get held(): AbortSignal {
    return this.#held.signal;
  }

  async busy<T>(work: () => Promise<T>): Promise<T> {
    this.#busy++;
    try {
      return await work();
    } finally {
      this.#leave();
    }
  }

  /** Called from inside `busy` work, which then never returns. */
  block(reason?: Reason): Promise<never> {
    this.#reason ??= reason;
    this.#leave();
    return abandoned();
  }

  /** Blocks every branch at its next attempt. */
  hold(reason: Reason): void {
    if (!this.held.aborted) this.#reason = reason;
    this.#held.abort();
  }

  /** Resolves when no branch is busy. */
  quiet(): Promise<void> {
    return new Promise((resolve) => {
      this.#onQuiet.push(resolve);
      this.#lookSoon();
    });
  }

  #leave(): void {
    this.#busy--;
    if (this.#busy === 0 && (this.#reason || this.#onQuiet.length > 0)) this.#lookSoon();
  }

  // Between two steps a branch is plain promise callbacks, and all of those run before an immediate.
  #lookSoon(): void {
    setImmediate(() => {
      if (this.#busy > 0) return;
      for (const resolve of this.#onQuiet.splice(0)) resolve();
      if (this.#reason) this.#blocked.resolve(this.#reason);
    });
  }
}
