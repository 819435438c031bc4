import { type DraftPart, splitAtWholeCharacter, storableText } from "@dogear/state";
import {
  type DocumentForm,
  type Frame,
  frameIn,
  reopenedFenceLength,
  startOfDocument,
  withoutClosing,
} from "../answer/document.ts";
import { lengthBeforeLoop } from "../answer/loops.ts";
import { withoutReasoning } from "../answer/reasoning.ts";
import { anchorOf } from "../continuation/anchor.ts";
import { isSure, join } from "../continuation/join.ts";

/** A small model may echo the tags that a continuation quotes its draft in. */
const OWN_TAGS = /<\/?written_so_far>\n?/g;

/**
 * The answer so far, and the attempts that it came from. It is a function of their saved texts alone, so a resume
 * and a live view find the same seams, and leave out the same remarks and loops, as the process that wrote them.
 */
export class Draft {
  text = "";
  attemptIds: string[] = [];
  /** Attempts whose text the model replaced by starting over. */
  replacedIds: string[] = [];
  /** One of its seams is only a guess. */
  isDoubtful = false;
  readonly #form: DocumentForm | undefined;
  #frame: Frame = { fenced: false, ruled: false };

  constructor(form: DocumentForm | undefined) {
    this.#form = form;
  }

  /** Returns how many characters of the reply were used. A reply that ends in a loop counts as broken before it. */
  add(attemptId: string, reply: string, ended: "finished" | "broken"): number {
    const whole = storableText(splitAtWholeCharacter(reply)[0]);
    const answer = this.#withoutOpening(withoutReasoning(whole).replace(OWN_TAGS, ""));
    const end =
      ended === "broken" ? lengthBeforeLoop(answer, { prose: this.#form !== undefined }) : undefined;
    const used = answer.slice(0, end);

    const joined = join(this.text, used, ended);
    const { text, discarded, restarted } = joined;
    this.isDoubtful = (this.isDoubtful && !restarted) || !isSure(this.text, used, joined);
    if (restarted) this.replacedIds = [...this.attemptIds];
    // A greeting that broke off is known for one only now, with the title after it.
    this.text = this.#fromStart(text);
    this.attemptIds.push(attemptId);
    return used.length - discarded;
  }

  /** For a draft whose last reply came to its proper end. */
  finished(): string {
    return this.#form ? withoutClosing(this.text.replace(/<\/?anchor>/g, ""), this.#frame) : this.text;
  }

  #withoutOpening(reply: string): string {
    if (!this.#form) return reply;
    if (this.text === "") return this.#fromStart(reply);
    const [title = ""] = /^# .*\n/.exec(this.text) ?? [];
    const startsOver = title && reply.startsWith(title, startOfDocument(reply, this.#form));
    if (startsOver) return this.#fromStart(reply);
    const fence = reopenedFenceLength(reply, anchorOf(this.text));
    this.#frame.fenced ||= fence > 0;
    return reply.slice(fence);
  }

  #fromStart(text: string): string {
    const start = this.#form ? startOfDocument(text, this.#form) : 0;
    if (start > 0) this.#frame = frameIn(text.slice(0, start));
    return text.slice(start);
  }
}

/** The text that a step's saved attempts add up to. */
export function joinDraft(parts: readonly DraftPart[], form?: DocumentForm): string {
  const draft = new Draft(form);
  for (const { attemptId, text } of parts) draft.add(attemptId, text, "broken");
  return draft.text;
}
