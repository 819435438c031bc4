import type { Effort, Usage } from "../providers/provider.ts";
import type { Prompt } from "./prompt.ts";

export const BYTES_PER_TOKEN = 4;
/** Roles and separators that a provider adds around the two messages. */
export const FRAMING_TOKENS = 64;

export const NO_USAGE: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

type Sent = Pick<Prompt, "system" | "prompt">;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

/** Rather too many than too few, for fitting a text into a context. Small vocabularies do badly beyond English. */
export function ample(text: string): number {
  return Math.ceil(ampleShare(text));
}

/** The same for a piece of a text, and so not rounded. */
export function ampleShare(piece: string): number {
  const extraBytes = Buffer.byteLength(piece) - piece.length;
  return piece.length / 3.6 + extraBytes / 2.5;
}

/**
 * More than any tokenizer makes of a text. No token is shorter than a byte, and a plain Latin word with its space
 * takes no more than one for every two letters and one besides. The measurements are in docs/money.md.
 */
export function mostTokens(text: string): number {
  const words = text.match(/(?<= )[A-Za-z][a-z]{1,13}(?![\p{L}\p{M}])/gu) ?? [];
  return words.reduce((tokens, word) => tokens - Math.floor(word.length / 2), Buffer.byteLength(text));
}

/** In characters, as an average over a text. */
const LONGEST_TOKEN = 5;

/** Fewer than any tokenizer makes of a text: most words are a token at least, and so are three wide characters. */
export function fewestTokens(text: string): number {
  const words = text.match(/[\p{L}\p{N}]{1,12}/gu)?.length ?? 0;
  const spaced = text.match(/\s[\p{L}\p{N}]/gu)?.length ?? 0;
  const wide = text.match(/[\u3040-\u9fff\uac00-\ud7af]/g)?.length ?? 0;
  return Math.floor(Math.min(Math.max(spaced * 0.95, words * 0.75, wide / 3), text.length / LONGEST_TOKEN));
}

/** Whether a server that counted so few tokens cannot have read all of a text. Its length alone usually settles that. */
export function isTooFewFor(text: string, tokens: number): boolean {
  return tokens < text.length / LONGEST_TOKEN && tokens < fewestTokens(text);
}

export function estimateInput({ system, prompt }: Sent): number {
  return estimateTokens(system) + estimateTokens(prompt);
}

/** The room follows OpenAI's advice of 25,000 tokens. What is expected of it is a guess: no such model was measured. */
const REASONING: Record<Effort, { expected: number; room: number }> = {
  none: { expected: 0, room: 8_000 },
  low: { expected: 600, room: 8_000 },
  medium: { expected: 1_500, room: 25_000 },
  high: { expected: 3_000, room: 25_000 },
  xhigh: { expected: 6_000, room: 50_000 },
  max: { expected: 12_000, room: 50_000 },
};

export function reasoningRoom(effort: Effort = "medium"): number {
  return REASONING[effort].room;
}

export function expectedReasoning(effort: Effort = "medium"): number {
  return REASONING[effort].expected;
}
