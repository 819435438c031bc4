/** A server with no reasoning parser sends a model's thoughts as part of its text, between tags. */

const OPENING_TAGS = ["<think>", "<thinking>", "<reasoning>", "[THINK]", "<seed:think>"];
const CLOSING_TAG = /<\/(?:think|thinking|reasoning|seed:think)>|\[\/THINK\]/;
/** Some chat templates write the opening tag themselves. Text about such tags has them inside a line, or in code. */
const LONE_CLOSING_TAG = /(?:^|\n)<\/think>|<\/think>[ \t]*\r?\n/;
const HEADING = /(?:^|\n)#{1,3} /;
const LONGEST_TAG = 16;

/** Where the answer begins in a text whose reasoning has only a closing tag. Otherwise 0. */
export function afterUnopenedReasoning(text: string): number {
  const tag = LONE_CLOSING_TAG.exec(text);
  if (!tag) return 0;
  const before = text.slice(0, tag.index);
  const isInCode = (before.match(/^\s*```/gm)?.length ?? 0) % 2 === 1;
  if (isInCode || before.includes("<think>") || /^\s*#{1,2} /.test(before)) return 0;
  return text.length - text.slice(tag.index + tag[0].length).trimStart().length;
}

/** Takes the reasoning out of a reply as it streams, so that none of it is saved as a draft. */
export class ReasoningFilter {
  /** Whether any reasoning has gone by, and whether it came without an opening tag. */
  found: "no" | "tagged" | "unopened" = "no";
  #state: "undecided" | "doubtful" | "thinking" | "after" | "answer" = "undecided";
  #held = "";
  #mayBeUnopened: boolean;

  /** With `mayBeUnopened`, text is held back until a closing tag or a heading shows what it is. */
  constructor(mayBeUnopened: boolean) {
    this.#mayBeUnopened = mayBeUnopened;
  }

  get isThinking(): boolean {
    return this.#state === "thinking" || this.#state === "doubtful";
  }

  /** The server keeps reasoning apart, so the text is all answer. */
  trustText(): void {
    this.#mayBeUnopened = false;
  }

  /** Returns the part of the answer that this piece lets out. */
  take(piece: string): string {
    if (this.#state === "answer") return piece;
    const recent = this.#held.slice(-LONGEST_TAG) + piece;
    this.#held += piece;
    if (this.#state === "undecided") return this.#decide();
    if (this.#state === "after") return this.#release(this.#held.trimStart());
    return CLOSING_TAG.test(recent) || HEADING.test(recent) ? this.#lookForEnd() : "";
  }

  /** What was held back in doubt, for a reply that has come to its proper end. */
  rest(): string {
    return this.#state === "thinking" || this.#state === "after" ? "" : this.#release(this.#held);
  }

  #decide(): string {
    const start = this.#held.trimStart();
    if (OPENING_TAGS.some((tag) => start.startsWith(tag))) {
      this.#state = "thinking";
      this.found = "tagged";
    } else if (OPENING_TAGS.some((tag) => tag.startsWith(start))) {
      return "";
    } else if (this.#mayBeUnopened) {
      this.#state = "doubtful";
    } else {
      return this.#release(this.#held);
    }
    return this.#lookForEnd();
  }

  #lookForEnd(): string {
    const tag = CLOSING_TAG.exec(this.#held);
    const heading = this.#state === "doubtful" ? HEADING.exec(this.#held) : null;
    if (heading && (!tag || heading.index < tag.index)) return this.#release(this.#held);
    if (!tag) return "";
    if (this.#state === "doubtful") this.found = "unopened";
    this.#state = "after";
    return this.#release(this.#held.slice(tag.index + tag[0].length).trimStart());
  }

  #release(text: string): string {
    this.#held = "";
    if (text !== "") this.#state = "answer";
    return text;
  }
}
