import { type Attempt, type Charge, deferred, type StepContext } from "@dogear/state";
import { expect, test, vi } from "vitest";
import { ask } from "../src/calls/ask.ts";
import { CacheGate } from "../src/calls/cache-gate.ts";
import { Fit } from "../src/calls/fit.ts";
import { RATES } from "./call-rig.ts";
import { REQUEST } from "./provider-rig.ts";

const request = { ...REQUEST, system: "A brief that is long enough to be cached. ".repeat(120) };

test.for(["at the cache's gate", "for its SDK to load"])(
  "a call whose lease was lost while it waited %s is neither sent nor charged",
  async (wait) => {
    const abort = new AbortController();
    const charges: Charge[] = [];
    let takenOver = false;
    const attempt: Attempt = {
      id: "1",
      reservedMicros: 1e6,
      async checkLease() {
        if (takenOver) abort.abort();
      },
      append() {},
      charge: (charge) => void charges.push(charge),
      setThinking() {},
      heard() {},
      quietAheadMs: async () => 0,
      async end() {},
    };
    const step = { signal: abort.signal, begin: async () => attempt } as Partial<StepContext> as StepContext;

    const gate = new CacheGate();
    const leader = await gate.enter(request, abort.signal);
    const loaded = deferred();
    const provider = { service: "test", prepare: () => loaded.promise, stream: vi.fn(async function* () {}) };
    const model = { provider: "anthropic", name: request.model, rates: RATES } as const;
    const line = { model, provider, gate, fit: new Fit(model), idleTimeoutMs: 60_000, retryBaseMs: 1 };
    const asking = ask(line, step, request, {
      draft: true,
      prose: false,
      titled: false,
      usualTokens: 50,
      leastTokens: 50,
    });

    const ends = [() => leader.begun(), () => loaded.resolve()];
    const [first, last] = wait.includes("SDK") ? ends : ends.reverse();
    first();
    await new Promise(setImmediate);
    takenOver = true;
    last();

    await expect(asking).rejects.toMatchObject({ name: "AbortError" });
    expect(provider.stream).not.toHaveBeenCalled();
    expect(charges.at(-1)).toMatchObject({ costMicros: 0, estimated: false });
  },
);
