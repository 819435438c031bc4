import type { ErrorReply } from "./classify-failure.ts";

export type LimitField = "max_completion_tokens" | "max_tokens";

const REFUSAL =
  /unsupported|not supported|unknown|unrecogni[sz]ed|unexpected|extra|not (permitted|allowed)|both/i;

/**
 * OpenAI takes only the newer field. Other servers get both, because one that knows only the older field
 * may ignore the newer without a word, and then write past what the budget reserved.
 */
export function firstLimitFields(isVendorsOwn: boolean): LimitField[] {
  return isVendorsOwn ? ["max_completion_tokens"] : ["max_completion_tokens", "max_tokens"];
}

/** The field to try alone after this error, or nothing if the error is about something else. */
export function fieldToTryNext(
  reply: ErrorReply | undefined,
  triedAlone: readonly LimitField[],
): LimitField | undefined {
  if (reply?.status !== 400 && reply?.status !== 422) return undefined;
  const said = JSON.stringify(reply.body) ?? "";
  const refused = /max_(completion_)?tokens/.exec(said)?.[0];
  if (!refused || !REFUSAL.test(said)) return undefined;
  const order: LimitField[] = ["max_tokens", "max_completion_tokens"];
  if (refused === "max_tokens") order.reverse();
  return order.find((field) => !triedAlone.includes(field));
}

/**
 * The last defence, against a server that ignores both fields. Pieces and characters must both say that the
 * limit is passed, since a token can be long and a gateway can split one into several pieces.
 */
export function isPastLimit(sent: { pieces: number; characters: number }, maxTokens: number): boolean {
  return sent.pieces > maxTokens && sent.characters > maxTokens * 4;
}
