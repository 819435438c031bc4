import type { BilledTokens, FakeRequest } from "./request-log.ts";

export const CHARACTERS_PER_TOKEN = 4;

export function tokensIn(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

/** Unlike the vendors' caches, it has no minimum length and never expires. */
export class PromptCache {
  readonly #entries = new Set<string>();

  /** Call it as the response begins, which is when an entry becomes readable. Only Anthropic bills a write. */
  bill({ protocol, model, system, prompt }: FakeRequest, cachesSystem: boolean): BilledTokens {
    const billed = { input: tokensIn(prompt), cacheRead: 0, cacheWrite: 0, output: 0 };
    const entry = `${protocol} ${model} ${system}`;
    const miss = cachesSystem && protocol === "anthropic" ? "cacheWrite" : "input";
    billed[cachesSystem && this.#entries.has(entry) ? "cacheRead" : miss] += tokensIn(system);
    if (cachesSystem) this.#entries.add(entry);
    return billed;
  }
}
