import { splitAtWholeCharacter } from "@dogear/state";
import { ANCHOR_TAGS, anchorOf } from "./anchor.ts";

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
