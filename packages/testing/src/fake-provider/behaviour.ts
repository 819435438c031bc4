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

export interface Reasoning {
  /** They count against the token limit, and are billed as output. */
  tokens: number;
  /**
   * By default, in the protocol's own field. "silent" shows only in the usage, and "parts" is Mistral's list in
   * `content`. "tagged" and "unopened" are part of the text, the second with a closing tag alone.
   */
  style?: "silent" | "parts" | "tagged" | "unopened";
}

export interface FakeCall {
  name: string;
  /** Text is sent as it is, and anything else as JSON. */
  arguments?: unknown;
  /** By default a new one. With null it has none. */
  id?: string | null;
}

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
  /** They follow the text, which is then empty unless it is given. The token limit, or `after`, can cut one off. */
  toolCalls?: FakeCall[];
  /**
   * How Chat Completions streams them. By default one after another, in pieces. "repeating" has the id and the name in
   * every piece. "one-index" sends each whole, all as the first. "gemini" sends each whole, with no index and a signature.
   */
  callStyle?: "interleaved" | "repeating" | "one-index" | "gemini";
  continuation?: ContinuationStyle;
  reasoning?: Reasoning;
  /** The prompt tokens that it reports, having read no more than that. */
  readsOnly?: number;
  charactersPerSecond?: number;
  /** Waits after this many characters until the promise settles, then goes on. It may send pings or comments meanwhile. */
  hold?: { after: number; until: Promise<unknown>; keepAliveMs?: number };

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
  /** What it bills by, such as a real tokenizer. By default it counts characters, at a rate for each script. */
  countTokens?: (text: string) => number;
  /** The key that it accepts. With null it asks for none, like a local server. */
  key?: string | null;
  /** How it treats the two fields that can carry the token limit in Chat Completions. Default: honours both. */
  limitFields?: Partial<Record<"max_completion_tokens" | "max_tokens", "refuse" | "ignore">>;
  /** Behaves as that server does, with its usual context, and a model called "small". */
  server?: "ollama" | "llama.cpp" | "vllm" | "groq";
  contextTokens?: number;
  outputTokens?: number;
  /** The entries of its list of models, with whatever fields a vendor gives them. */
  models?: ({ id: string } & Record<string, unknown>)[];
  /** With false it has no path but that for calls, as behind a proxy. */
  tellsLimits?: boolean;
  /** Its model reasons before every reply, and takes an effort. */
  reasoning?: Reasoning;
  /** The kinds of structured output that it takes. Default: "json_schema" and "json_object". */
  formats?: string[];
  /** Its key works only with this workspace named in a header. */
  workspace?: string;
  /** Its model answers only on OpenAI's Responses API. */
  onlyResponses?: boolean;
}
