import { costMicros, type Rates } from "../prices.ts";
import type { Usage } from "../providers/provider.ts";
import type { Prompt } from "./prompt.ts";

export const BYTES_PER_TOKEN = 4;
/** Roles and separators that a provider adds around the two messages. */
const FRAMING_TOKENS = 64;

export const NO_USAGE: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

type Sent = Pick<Prompt, "system" | "prompt" | "maxTokens">;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimateInput({ system, prompt }: Sent): number {
  return estimateTokens(system) + estimateTokens(prompt);
}

/** A bound, not a guess: no token is shorter than a byte, and no reply passes its limit. */
export function worstCaseMicros(rates: Rates, { system, prompt, maxTokens }: Sent): number {
  const input = Buffer.byteLength(system) + Buffer.byteLength(prompt) + FRAMING_TOKENS;
  const dearest = { ...rates, input: Math.max(rates.input, rates.cacheRead, rates.cacheWrite) };
  return costMicros(dearest, { ...NO_USAGE, input, output: maxTokens });
}

/** What a call typically uses, with no help from the cache. */
export function expectedUsage(prompt: Prompt): Usage {
  return { ...NO_USAGE, input: estimateInput(prompt), output: prompt.expectedTokens };
}
