import { splitAtWholeCharacter } from "@dogear/state";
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

/**
 * A user message that asks for the rest of a draft; newer models refuse an assistant prefill. The original
 * prompt comes first and unchanged, so that a cached prefix still matches. A small context has room only for the
 * last `quoted` characters of the draft, under the headings of the rest.
 */
export function continuationPrompt(prompt: string, draft: string, quoted = draft.length): string {
  const text = splitAtWholeCharacter(draft)[0].toWellFormed();
  const omitted = text.slice(0, Math.max(0, text.length - quoted));
  const outline = omitted
    ? [...(omitted.match(/^#{1,3} .{1,80}$/gm) ?? []).slice(-12), "[…] "].join("\n")
    : "";
  return `${prompt}

Your answer to this was cut off. Here is ${omitted ? "how it ends, under its headings" : "all of it"} so far:
<written_so_far>
${outline}${text.slice(omitted.length).toWellFormed()}
</written_so_far>

Finish that answer, in the same language and format. Begin your reply by copying the anchor below, which is \
how the text so far ends, character for character and without its tags. Then carry straight on, even if the \
anchor ends in the middle of a word. Do not start over, repeat anything else or add any remark. If the \
answer was already complete, reply with the anchor alone.
${ANCHOR_TAGS.open}${anchorOf(text)}${ANCHOR_TAGS.close}`;
}
