import { type ChatMessage, renderMessage } from "@dogear/llm";
import { digest } from "@dogear/state";

/** A conversation as it grows. Each message is digested once, and kept for inspection once. */
export class Thread {
  readonly messages: ChatMessage[] = [];
  /** Of all the messages so far. */
  fingerprint = "";
  readonly #shown: Set<string>;
  #unshown: { message: ChatMessage; fingerprint: string }[] = [];

  /** `shown` has the fingerprint of every opening that a prompt of this run has had, so that chats can build on each other. */
  constructor(shown: Set<string>, messages: readonly ChatMessage[]) {
    this.#shown = shown;
    for (const message of messages) this.add(message);
  }

  add(message: ChatMessage): void {
    this.messages.push(message);
    this.fingerprint = digest([this.fingerprint, message]);
    this.#unshown.push({ message, fingerprint: this.fingerprint });
  }

  /** For the next turn's prompt: its last message, and any others that no earlier prompt had. */
  show(): string {
    const fresh = this.#unshown.filter(
      ({ fingerprint }) => fingerprint === this.fingerprint || !this.#shown.has(fingerprint),
    );
    for (const { fingerprint } of this.#unshown.splice(0)) this.#shown.add(fingerprint);
    const earlier = this.messages.length - fresh.length;
    const gap = `[${earlier === 1 ? "The first message is" : `The first ${earlier} messages are`} in earlier prompts.]`;
    return [...(earlier > 0 ? [gap] : []), ...fresh.map(({ message }) => renderMessage(message))].join(
      "\n\n",
    );
  }
}
