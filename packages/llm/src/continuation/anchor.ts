import { suffixLengths } from "../answer/match-lengths.ts";

export const ANCHOR_TAGS = { open: "<anchor>", close: "</anchor>" };

const USUAL_LENGTH = 25;
const MAX_LENGTH = 240;
const MAX_WORD_LENGTH = 15;

/**
 * The end of a well-formed draft, which the model is asked to repeat: its last few words, or more where the
 * text repeats itself, so that the anchor fits one place only. It never begins with white space, which
 * models do not reproduce at the start of a reply.
 */
export function anchorOf(draft: string): string {
  const text = draft.trimEnd();
  const earliest = Math.max(0, text.length - distinctLength(text));
  let start = earliest;
  while (start > 0 && earliest - start < MAX_WORD_LENGTH && !isWordStart(text, start)) start--;
  if (start > 0 && !isWordStart(text, start)) start = earliest;
  while (start > 0 && /[\s\udc00-\udfff]/.test(text.charAt(start))) start--;
  return draft.slice(start).trimStart();
}

function isWordStart(text: string, at: number): boolean {
  return /^\s\S$/.test(text.slice(at - 1, at + 1));
}

/** Longer than any earlier copy of the ending and, if the text ends in a run of copies, than the whole run. */
function distinctLength(text: string): number {
  let length = USUAL_LENGTH;
  suffixLengths(text, text.slice(0, -1)).forEach((shared, end) => {
    const distance = text.length - end;
    length = Math.max(length, shared + 1 + (shared >= distance ? distance : 0));
  });
  return Math.min(length, MAX_LENGTH);
}
