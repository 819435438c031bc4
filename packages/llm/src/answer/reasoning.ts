import { linesOf } from "./fences.ts";

/** A server with no reasoning parser sends a model's thoughts as part of its text, between tags. */

const TAGS = [
  ["<think>", "</think>"],
  ["<thinking>", "</thinking>"],
  ["<thought>", "</thought>"],
  ["<reasoning>", "</reasoning>"],
  ["<seed:think>", "</seed:think>"],
  ["[THINK]", "[/THINK]"],
  ["<|channel>thought", "<channel|>"],
  ["<|channel|>analysis", "<|channel|>final<|message|>"],
] as const;
const LONGEST_TAG = Math.max(...TAGS.map(([, closing]) => closing.length));

/**
 * Some chat templates write the opening tag themselves, and some servers drop the marks around gpt-oss's channels.
 * Text about such tags has them inside a line, or in code.
 */
const LONE_CLOSING_TAG = /(?:^|\n)<\/think>|<\/think>(?=[ \t]*\r?\n|[#{]|```)|(?<=\S)assistantfinal/;

/** Where the answer begins in a text whose reasoning has only a closing tag. Otherwise 0. */
export function afterUnopenedReasoning(text: string): number {
  const tag = LONE_CLOSING_TAG.exec(text);
  if (!tag) return 0;
  const before = text.slice(0, tag.index);
  const isInCode = linesOf(`${before}\n`).at(-1)?.role === "code";
  if (isInCode || before.includes("<think>") || /^\s*#{1,2} /.test(before)) return 0;
  return text.length - text.slice(tag.index + tag[0].length).trimStart().length;
}

/** The answer in a text that may have broken off anywhere. */
export function withoutReasoning(text: string): string {
  const filter = new ReasoningFilter("no");
  const answer = filter.take(text) + filter.rest();
  return answer.slice(afterUnopenedReasoning(answer));
}

/** Whether a reply may begin with reasoning that has no opening tag, and so is held back, and until what. */
export type Doubt = "no" | "until a title" | "until the tag";

/** Takes the reasoning out of a reply as it streams, so that none of it is saved as a draft. */
export class ReasoningFilter {
  /** Whether any reasoning has gone by, and whether it came without an opening tag. */
  found: "no" | "tagged" | "unopened" = "no";
  #state: "undecided" | "doubtful" | "thinking" | "after" | "answer" = "undecided";
  #doubt: Doubt;
  #closingTag = "</think>";
  #held = "";
  /** The end of what is held, which is all that a new piece need be read with. */
  #tail = "";

  constructor(doubt: Doubt) {
    this.#doubt = doubt;
  }

  get isThinking(): boolean {
    return this.#state === "thinking" || this.#state === "doubtful";
  }

  /** The server keeps reasoning apart, so the text is all answer. */
  trustText(): void {
    this.#doubt = "no";
  }

  /** Returns the part of the answer that this piece lets out. */
  take(piece: string): string {
    if (this.#state === "answer") return piece;
    this.#held += piece;
    if (this.#state === "undecided") return this.#decide();
    return this.#state === "after"
      ? this.#release(this.#held.trimStart())
      : this.#lookForEnd(this.#tail + piece);
  }

  /** What was held back in doubt, for a reply that has come to its proper end. */
  rest(): string {
    return this.#state === "thinking" || this.#state === "after" ? "" : this.#release(this.#held);
  }

  #decide(): string {
    const start = this.#held.trimStart();
    const [, closing] = TAGS.find(([opening]) => start.startsWith(opening)) ?? [];
    if (closing) [this.#state, this.#closingTag, this.found] = ["thinking", closing, "tagged"];
    else if (TAGS.some(([opening]) => opening.startsWith(start))) return "";
    else if (this.#doubt === "no" || (this.#doubt === "until a title" && start.startsWith("#")))
      return this.#release(this.#held);
    else this.#state = "doubtful";
    return this.#lookForEnd(this.#held);
  }

  #lookForEnd(recent: string): string {
    this.#tail = recent.slice(-LONGEST_TAG);
    const tagAt = recent.indexOf(this.#closingTag);
    const isTitleAwaited = this.#state === "doubtful" && this.#doubt === "until a title";
    if (isTitleAwaited && tagAt < 0 && recent.includes("\n# ")) return this.#release(this.#held);
    if (tagAt < 0) return "";

    if (this.#state === "doubtful") this.found = "unopened";
    this.#state = "after";
    return this.#release(recent.slice(tagAt + this.#closingTag.length).trimStart());
  }

  #release(text: string): string {
    this.#held = "";
    if (text !== "") this.#state = "answer";
    return text;
  }
}
