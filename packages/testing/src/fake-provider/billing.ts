import type { BilledTokens, FakeRequest } from "./request-log.ts";

export const CHARACTERS_PER_TOKEN = 4;

export type TokenCounter = (text: string) => number;

/** Tokens for each character, in the middle of what the vendors' tokenizers make of these scripts. */
const DEARER_SCRIPTS: [RegExp, number][] = [
  [/\p{sc=Cyrillic}/gu, 0.4],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, 1],
];

export function tokensIn(text: string): number {
  const usual = text.length / CHARACTERS_PER_TOKEN;
  if (Buffer.byteLength(text) === text.length) return Math.ceil(usual);
  const extra = DEARER_SCRIPTS.map(
    ([script, tokens]) => (text.match(script)?.length ?? 0) * (tokens - 1 / CHARACTERS_PER_TOKEN),
  );
  return Math.ceil(extra.reduce((sum, tokens) => sum + tokens, usual));
}

/** How much of a text's start fits in so many tokens. */
export function charactersWithin(text: string, tokens: number, count: TokenCounter): number {
  if (count(text) <= tokens) return text.length;
  let [fits, tooMany] = [0, text.length];
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    if (count(text.slice(0, middle)) <= tokens) fits = middle;
    else tooMany = middle;
  }
  return fits;
}

/** Unlike the vendors' caches, it has no minimum length and never expires. */
export class PromptCache {
  readonly #entries = new Set<string>();

  /** Call it as the response begins, which is when an entry becomes readable. Only Anthropic bills a write. */
  bill(
    { protocol, model, system, prompt }: FakeRequest,
    cachesSystem: boolean,
    count: TokenCounter,
  ): BilledTokens {
    const billed = { input: count(prompt), cacheRead: 0, cacheWrite: 0, output: 0 };
    const entry = `${protocol} ${model} ${system}`;
    const miss = cachesSystem && protocol === "anthropic" ? "cacheWrite" : "input";
    billed[cachesSystem && this.#entries.has(entry) ? "cacheRead" : miss] += count(system);
    if (cachesSystem) this.#entries.add(entry);
    return billed;
  }
}
