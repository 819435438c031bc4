import type { ZodType } from "zod";
import type { DocumentForm } from "../answer/document.ts";
import type { Conversation } from "../providers/conversation.ts";

/** One thing to ask a model. */
export interface Prompt {
  /** The part that a course's calls share. It goes first, so that the provider can cache it. */
  system: string;
  prompt: string;
  /** Is sent in the place of `prompt`, which is then its text. */
  conversation?: Conversation | undefined;
  /** A hard limit on each answer. A model that reasons gets room for that on top, and the budget reserves for both. */
  maxTokens: number;
  /** How long a typical answer is, for the price shown beforehand and the room that is kept for it. */
  expectedTokens: number;
  /** Such as "lesson". How long a model's answers really are is learnt for each purpose. */
  purpose?: string;
  /** The answer is a Markdown document, and not a turn in a conversation: no remark is part of it. */
  document?: DocumentForm;
  /** For a JSON answer: what a provider keeps the model to, with every string and list bounded. */
  shape?: ZodType;
  /** Takes its place once an answer has been turned down, for a model that rambles within the usual bounds. */
  tighterShape?: ZodType;
  /** The same request for a model with a small context, with this share of all that can be done without. */
  shorter?(share: number): Prompt;
  /** Saved with a text, so that it is known which form of the prompt the text came from. It is never sent. */
  note?: string | undefined;
  /** The demo model's whole answer. The same prompt must always give the same one. */
  simulate(): string;
}

/** A prompt whose answer is one JSON value. */
export interface StructuredPrompt<T> extends Prompt {
  /** Reads the answer, and is the shape if there is no other. Its messages go back to a model whose answer did not fit. */
  schema: ZodType<T>;
}

/** A prompt with a change that its shorter forms have too. */
export function amended(prompt: Prompt, change: (prompt: Prompt) => Partial<Prompt>): Prompt {
  const { shorter } = prompt;
  return {
    ...prompt,
    ...change(prompt),
    ...(shorter && { shorter: (share) => amended(shorter(share), change) }),
  };
}
