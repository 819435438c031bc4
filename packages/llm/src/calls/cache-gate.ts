import { deferred, digest } from "@dogear/state";
import { habitsOf } from "../providers/catalogue.ts";
import type { ModelRequest } from "../providers/provider.ts";
import { estimateTokens } from "./estimate.ts";

/** How long a provider keeps an entry that nobody reads. */
const CACHE_LIFE_MS = 5 * 60_000;
const LONGEST_WAIT_MS = 15_000;

/** A call's way through the gate. Only the first thing that it reports counts. */
export interface Pass {
  begun(): void;
  ended(): void;
}

const FOLLOWER: Pass = { begun() {}, ended() {} };

/**
 * A cache entry can be read only once the response that wrote it has begun. So the first call with a
 * given prefix goes ahead alone, and the others follow as soon as it has. If it is turned away instead,
 * nothing has been cached, and the next one leads.
 */
export class CacheGate {
  readonly #leaders = new Map<string, { settled: Promise<void>; expiry: NodeJS.Timeout }>();

  /** Resolves when this call may go, or is aborted. */
  async enter({ model, system }: ModelRequest, signal: AbortSignal): Promise<Pass> {
    const { tokenFactor, shortestCachedTokens } = habitsOf(model);
    // Waiting for a prefix that is too short to be cached would only cost time.
    if (estimateTokens(system) * tokenFactor < shortestCachedTokens) return FOLLOWER;
    const prefix = digest([model, system]);

    while (!signal.aborted) {
      const leader = this.#leaders.get(prefix);
      if (!leader) return this.#lead(prefix);
      leader.expiry.refresh();
      await untilAborted(leader.settled, signal);
      if (this.#leaders.get(prefix) === leader) break;
    }
    return FOLLOWER;
  }

  #lead(prefix: string): Pass {
    const { promise: settled, resolve } = deferred();
    const expiry = setTimeout(() => this.#leaders.delete(prefix), CACHE_LIFE_MS).unref();
    this.#leaders.set(prefix, { settled, expiry });

    let leading = true;
    const begun = () => {
      leading = false;
      resolve();
    };
    setTimeout(begun, LONGEST_WAIT_MS).unref();
    return {
      begun,
      ended: () => {
        if (!leading) return;
        clearTimeout(expiry);
        this.#leaders.delete(prefix);
        begun();
      },
    };
  }
}

export async function untilAborted(promise: Promise<void>, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const aborted = deferred();
  const onAbort = () => aborted.resolve();
  signal.addEventListener("abort", onAbort);
  await Promise.race([promise, aborted.promise]);
  signal.removeEventListener("abort", onAbort);
}
