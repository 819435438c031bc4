import { splitAtWholeCharacter } from "@dogear/state";
import { ANCHOR_TAGS, anchorOf } from "./anchor.ts";
import { knownPreambleLength, mayBeUnfinishedPreamble, possiblePreambleLength } from "./preamble.ts";
import { anchoredRepeatLength, occursIn, shortRepeatLength, startsOver } from "./repeats.ts";

export interface Joined {
  text: string;
  /** How many characters were not used, all of them from the start of the reply. */
  discarded: number;
  /** The reply replaced the draft. A word-for-word restart does not: it is only a very long repeat. */
  restarted: boolean;
}

type Ending = "finished" | "broken";
type Seam = { at: number; restarted?: true } | "nothing-new";

/**
 * Joins a draft and the reply to its continuation prompt, in linear time. A reply stopped by the token limit
 * counts as "broken". A reply that begins with the anchor always joins exactly. For one that does not, some
 * cases cannot be told apart by their text, and are read as follows. `isSure` says whether that was needed.
 *
 * - A text that says something twice, cut between the copies, looks like a repeat. It is kept if the copy
 *   has under five letters, is one table cell, or extends a run that the draft already shows. Otherwise it is
 *   taken for a repeat. So a repeat that short, or from inside such a run, is doubled.
 * - In a run of copies longer than the longest anchor, a reply that begins like the anchor is taken to obey.
 * - A preamble with no anchor after it is recognised only by its wording, and a line of real text with that
 *   wording is taken for one. If the model then leaves out the space at the seam, two words run together.
 * - One sentence on a line of its own, followed by the anchor, is taken for a preamble and not for a refrain.
 * - A restart is recognised by its heading or its first 16 characters. With another opening, or one that the
 *   draft itself uses again, it is taken for new text, and so is a repeat in other words. New text that
 *   shares those 16 characters with the draft's opening alone is taken for a restart, unless a number differs.
 * - A broken reply that may yet have become a preamble or a repeat is discarded, as is a broken restart that
 *   is shorter than the draft. That loses no text, because the next continuation writes it again.
 */
export function join(draft: string, reply: string, ended: Ending): Joined {
  // A stream can break between the two halves of an emoji. The model writes the whole of it again.
  const kept = /^[\udc00-\udfff]/.test(reply) ? draft : splitAtWholeCharacter(draft)[0];
  // The model saw the draft well-formed. Mending keeps every position, so the seam holds for the originals.
  const seam = findSeam(kept.toWellFormed(), splitAtWholeCharacter(reply)[0].toWellFormed(), ended);
  if (seam === "nothing-new") return { text: draft, discarded: reply.length, restarted: false };
  const restarted = seam.restarted ?? false;
  return { text: (restarted ? "" : kept) + reply.slice(seam.at), discarded: seam.at, restarted };
}

function findSeam(draft: string, reply: string, ended: Ending): Seam {
  if (draft.trim() === "") return { at: anchoredRepeatLength(draft, reply) ?? 0 };
  if (reply === "" && ended === "broken") return "nothing-new";

  const preamble = knownPreambleLength(reply);
  const body = reply.slice(preamble);
  const starts = possibleStarts(reply, [0, preamble, preamble + possiblePreambleLength(body)]);

  for (const start of starts) {
    const repeat = anchoredRepeatLength(draft, reply.slice(start));
    if (repeat !== undefined) return afterAnchor(reply, start, start + repeat, ended);
  }
  if (ended === "broken" && starts.some((start) => occursIn(draft, reply.slice(start)))) return "nothing-new";

  const restart = starts.find((start) => startsOver(draft, reply.slice(start)));
  if (restart !== undefined) {
    const isBehind = ended === "broken" && reply.length - restart <= draft.length;
    return isBehind ? "nothing-new" : { at: restart, restarted: true };
  }

  const repeat = shortRepeatLength(draft, body);
  if (repeat > 0) return { at: preamble + repeat };
  if (ended === "broken" && mayBeUnfinishedPreamble(body)) return "nothing-new";
  return { at: needsParagraphBreak(draft, body) ? reply.slice(0, preamble).trimEnd().length : preamble };
}

const LEAD_IN = new RegExp(String.raw`^(?:\.{1,3}|…|${ANCHOR_TAGS.open})\s*`);

/** Where a repeat may begin: at each offset, past white space, and past an ellipsis or an echoed tag. */
function possibleStarts(reply: string, offsets: number[]): number[] {
  const starts = offsets.flatMap((offset) => {
    const rest = reply.slice(offset).trimStart();
    const start = reply.length - rest.length;
    return [start, start + (LEAD_IN.exec(rest)?.[0].length ?? 0)];
  });
  return [...new Set(starts)];
}

function afterAnchor(reply: string, start: number, end: number, ended: Ending): Seam {
  const { open, close } = ANCHOR_TAGS;
  if (!reply.slice(0, start).trimEnd().endsWith(open)) return { at: end };
  if (reply.startsWith(close, end)) return { at: end + close.length };
  return ended === "broken" && close.startsWith(reply.slice(end)) ? "nothing-new" : { at: end };
}

/** The break after a preamble may be the only thing between one sentence and the next. */
function needsParagraphBreak(draft: string, body: string): boolean {
  return /\p{Ll}{2}[.!?:]$/u.test(draft.slice(-3)) && /^(?:\p{Lu}|#+ |[-*] )/u.test(body);
}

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
