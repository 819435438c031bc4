import { anchorOf } from "./anchor.ts";
import type { Joined } from "./join.ts";

const INSIDE_A_SENTENCE = /[\p{L}\p{N},;，、] ?$/u;
/** In a script with capitals, a sentence that goes on does not do so with one. */
const GOES_ON = /^ ?[\p{Ll}\p{Lo}\p{M}\p{N},;:.!?)，、。]/u;
const HEADING = /^#{1,6} .+$/gm;

/**
 * Whether a join is more than a guess. It is if the reply repeated the anchor, began again from the draft's whole
 * first line, or plainly finished the sentence that the draft broke off in. Any other reply may open with a remark,
 * say something twice or leave something out, and its text alone cannot tell.
 */
export function isSure(draft: string, reply: string, { discarded, restarted }: Joined): boolean {
  const [skipped, added] = [reply.slice(0, discarded), reply.slice(discarded)];
  if (draft.trim() === "" || added.trim() === "") return true;
  if (restarted) return added.startsWith(`${draft.trimStart().split("\n", 1)[0]}\n`);
  if (skipped.includes(anchorOf(draft).trimEnd())) return true;

  const goesStraightOn = draft.endsWith(skipped) && INSIDE_A_SENTENCE.test(draft) && GOES_ON.test(added);
  const headings = new Set(draft.match(HEADING));
  return (
    goesStraightOn &&
    !repeatsLastWord(draft, added) &&
    !added.match(HEADING)?.some((each) => headings.has(each))
  );
}

/** "rema" and "remains", or "the " and "the". */
function repeatsLastWord(draft: string, added: string): boolean {
  const [, word = "", space] = /([\p{L}\p{N}]{1,40})( ?)$/u.exec(draft.slice(-41)) ?? [];
  const [next = ""] = /[\p{L}\p{N}]+/u.exec(added) ?? [];
  return word !== "" && (space ? next === word : next.startsWith(word));
}
