import { deferred, digest } from "@dogear/state";
import type { ModelRequest } from "../providers/provider.ts";
import { estimateTokens } from "./estimate.ts";

/** Neither vendor caches a shorter prefix, so waiting for one would only cost time. */
const SHORTEST_CACHED_TOKENS = 1024;
/** How long a provider keeps an entry that nobody reads. */
const CACHE_LIFE_MS = 5 * 60_000;
const LONGEST_WAIT_MS = 15_000;

/**
 * A cache entry can be read only once the response that wrote it has begun. So the first call with a
 * given prefix goes ahead alone, and the others follow as soon as it has.
 */
export class CacheGate {
  readonly #leaders = new Map<string, { begun: Promise<void>; expiry: NodeJS.Timeout }>();

  /** Resolves when this call may go. The returned function is to be called when it has begun or failed. */
  async enter({ model, system }: ModelRequest, signal: AbortSignal): Promise<() => void> {
    if (estimateTokens(system) < SHORTEST_CACHED_TOKENS) return () => {};
    const prefix = digest([model, system]);
    const leader = this.#leaders.get(prefix);

    if (!leader) {
      const { promise: begun, resolve } = deferred();
      setTimeout(resolve, LONGEST_WAIT_MS).unref();
      this.#leaders.set(prefix, {
        begun,
        expiry: setTimeout(() => this.#leaders.delete(prefix), CACHE_LIFE_MS).unref(),
      });
      return resolve;
    }

    leader.expiry.refresh();
    const aborted = deferred();
    const onAbort = () => aborted.resolve();
    signal.addEventListener("abort", onAbort);
    if (!signal.aborted) await Promise.race([leader.begun, aborted.promise]);
    signal.removeEventListener("abort", onAbort);
    return () => {};
  }
}
