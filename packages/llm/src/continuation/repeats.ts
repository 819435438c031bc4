import { sharedStart } from "@dogear/basics";
import { longest, prefixLengths, suffixLengths } from "../answer/match-lengths.ts";
import { anchorOf } from "./anchor.ts";

/** The ways in which a reply can say again what the draft has. Each test takes linear time. */

// "that that", "nous nous" and "couscous" are real text. With one more letter, a double is rarely meant.
const MIN_SHORT_REPEAT_LETTERS = 5;
const MIN_SHARED_OPENING = 16;

/** The length of a repeat at the start of the reply that covers the anchor and reaches the draft's end. */
export function anchoredRepeatLength(draft: string, reply: string): number | undefined {
  const text = draft.trimEnd();
  if (text === "") return sharedStart(draft, reply);
  const anchorLength = anchorOf(draft).trimEnd().length;
  const end = suffixLengths(text, reply).findIndex((shared, at) => at >= anchorLength && shared === at);
  if (end < 0) return undefined;
  return end + sharedStart(draft.slice(text.length), reply.slice(end));
}

/** The length of a repeat that is shorter than the anchor, or 0 if the text may really go on that way. */
export function shortRepeatLength(draft: string, reply: string): number {
  const length = suffixLengths(draft, reply).findLastIndex((shared, at) => shared === at);
  const repeat = reply.slice(0, length);
  const letters = repeat.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  const isRun = draft.endsWith(repeat + repeat) || occursIn((repeat + repeat).slice(1, -1), repeat);
  const isOneTableCell = repeat.split("|").length === 2 && !repeat.includes("\n");
  return letters < MIN_SHORT_REPEAT_LETTERS || isRun || isOneTableCell ? 0 : length;
}

/** Whether the reply opens as the draft does, in words that the draft uses nowhere else. */
export function startsOver(draft: string, reply: string): boolean {
  const text = draft.trimStart();
  const shared = sharedStart(text, reply);
  if (shared <= longest(prefixLengths(text, text.slice(1)))) return false;

  const opening = text.slice(0, shared);
  if (opening.includes("\n")) return opening.startsWith("#") || shared >= MIN_SHARED_OPENING;
  const differsByNumber = /\d/.test(text.charAt(shared) + reply.charAt(shared));
  const isBetweenSentences = /[\s.!?]/.test(text.slice(-1));
  return shared >= MIN_SHARED_OPENING && !(differsByNumber && isBetweenSentences);
}

export function occursIn(text: string, piece: string): boolean {
  return longest(prefixLengths(piece, text)) === piece.length;
}
