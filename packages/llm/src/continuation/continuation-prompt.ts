import { splitAtWholeCharacter } from "@dogear/state";
import { ANCHOR_TAGS, anchorOf } from "./anchor.ts";

/**
 * A user message that asks for the rest of a draft; newer models refuse an assistant prefill. The original
 * prompt comes first and unchanged, so that a cached prefix still matches.
 */
export function continuationPrompt(prompt: string, draft: string): string {
  const text = splitAtWholeCharacter(draft)[0].toWellFormed();
  return `${prompt}

Your answer to this was cut off. Here is all of it so far:
<written_so_far>
${text}
</written_so_far>

Finish that answer, in the same language and format. Begin your reply by copying the anchor below, which is \
how the text so far ends, character for character and without its tags. Then carry straight on, even if the \
anchor ends in the middle of a word. Do not start over, repeat anything else or add any remark. If the \
answer was already complete, reply with the anchor alone.
${ANCHOR_TAGS.open}${anchorOf(text)}${ANCHOR_TAGS.close}`;
}
