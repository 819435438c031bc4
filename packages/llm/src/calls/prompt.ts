import type { ZodType } from "zod";

/** One thing to ask a model. */
export interface Prompt {
  /** The part that a course's calls share. It goes first, so that the provider can cache it. */
  system: string;
  prompt: string;
  /** A hard limit on each reply: the budget reserves for it. */
  maxTokens: number;
  /** How long a typical reply is, for the price shown beforehand. */
  expectedTokens: number;
  /** The demo model's whole answer. The same prompt must always give the same one. */
  simulate(): string;
}

/** A prompt whose answer is one JSON value. */
export interface StructuredPrompt<T> extends Prompt {
  /** Its messages are sent back to a model whose answer did not fit. */
  schema: ZodType<T>;
}
