import type { ErrorPreset, FakeError } from "./errors.ts";
import type { FakeRequest } from "./request-log.ts";

export type ContinuationStyle =
  /** Repeats the anchor, then carries on. */
  | "obey"
  /** Carries on with no repeat. */
  | "exact"
  /** Repeats the last 200 characters. */
  | "repeat-tail"
  /** Makes a remark, then obeys. */
  | "preamble"
  /** Makes a remark, then carries on with no repeat. */
  | "preamble-exact"
  /** Writes the whole answer again. */
  | "start-over"
  /** Writes the first line again, and then other words. */
  | "start-over-reworded";

/** How one reply differs from the normal one. The fields combine. */
export interface Behaviour {
  /** Turns the request away. */
  httpError?: ErrorPreset | FakeError;
  /** Added to the response, such as `retry-after`. */
  headers?: Record<string, string>;

  /** The reply's text, in place of the answer or its continuation. */
  text?: string;
  /** The same, in exactly these pieces. */
  chunks?: string[];
  continuation?: ContinuationStyle;
  /** Events with no text that come first: pings from Anthropic, reasoning from OpenAI. */
  pings?: number;
  charactersPerSecond?: number;
  /** Waits after this many characters until the promise settles, then goes on. */
  hold?: { after: number; until: Promise<unknown> };

  /** Sends only this many characters before it ends. By default it sends them all. */
  after?: number;
  /** "finished", "cut" and "refused" become each vendor's own word. Any other is sent as it is. */
  stopReason?: string;
  /** Ends with an error inside the 200 stream. */
  streamError?: ErrorPreset | FakeError;
  /**
   * Ends by cutting the connection, cleanly but with no stop reason, or not at all. "no-response" is silent
   * from before the headers, and "disconnect-after-stop" cuts the connection just after the stop reason.
   */
  end?: "disconnect" | "disconnect-after-stop" | "no-stop" | "silence" | "no-response";
}

export type Script = (request: FakeRequest) => Behaviour | undefined;

export interface FakeProviderOptions {
  /** The rough length of a normal answer. Default 300. */
  words?: number;
  /** Default: as fast as it can. */
  charactersPerSecond?: number;
  /** The size of a streamed piece. Default 24. */
  chunkCharacters?: number;
  /** The whole answer, in place of the normal one. It must be the same for a request and its continuations. */
  answer?: (request: FakeRequest) => string | undefined;
  /** The key that it accepts. With null it asks for none, like a local server. */
  key?: string | null;
  /** How it treats the two fields that can carry the token limit in Chat Completions. Default: honours both. */
  limitFields?: Partial<Record<"max_completion_tokens" | "max_tokens", "refuse" | "ignore">>;
}
