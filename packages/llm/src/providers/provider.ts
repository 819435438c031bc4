import { z } from "zod";
import type { Conversation } from "./conversation.ts";

export const PROTOCOLS = ["anthropic", "openai"] as const;
export type ProtocolName = (typeof PROTOCOLS)[number];

export const PROVIDER_NAMES = [...PROTOCOLS, "demo"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

/** How hard a model that reasons should think, from least to most. */
export const effortSchema = z.enum(["none", "low", "medium", "high", "xhigh", "max"]);
export type Effort = z.infer<typeof effortSchema>;

/** The shape that an answer must have. */
export interface Format {
  schema: Record<string, unknown>;
  /** Every value has a type and every object lists its keys, which is all that the vendors can enforce. */
  closed: boolean;
}

export interface ModelRequest {
  /** The model's name at its provider. */
  model: string;
  /** The part that many calls share. It is sent first, so that the provider can cache it. */
  system: string;
  prompt: string;
  /** Is sent in the place of `prompt`, which is then its text, to judge its size by. */
  conversation?: Conversation | undefined;
  /** For the answer and the reasoning before it. */
  maxTokens: number;
  effort?: Effort | undefined;
  format?: Format | undefined;
  /** What the demo model answers. Real providers never see it. */
  simulate: () => string;
}

/** Token counts that do not overlap: `input` leaves out what was read from or written to the cache. */
export type Usage = {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** Reasoning included. */
  output: number;
};

export type StopReason = "finished" | "cut" | "refused";

/** A piece of a tool call's arguments. The first in a slot usually has the call's id and name. */
export interface CallPiece {
  type: "call";
  slot: number | undefined;
  id?: string | null | undefined;
  name?: string | null | undefined;
  text: string;
}

/** A stream may end without a `stop`: it is then broken. */
export type StreamEvent =
  | { type: "begun"; requestId: string | undefined }
  | { type: "text"; text: string }
  /** Its text is empty where the provider only says that the model thinks, or has thought. */
  | { type: "thinking"; text: string }
  | CallPiece
  /** To be sent back as it is, with the message that it came in. */
  | { type: "reasoning"; data: Record<string, unknown> }
  /** Totals so far. Only `final` usage is the provider's word on what the call cost. */
  | { type: "usage"; usage: Usage; final: boolean }
  | { type: "stop"; reason: StopReason };

export interface Limits {
  /** For the prompt and the reply together. */
  contextTokens?: number | undefined;
  outputTokens?: number | undefined;
}

/** What a server says of one of its models. */
export interface ModelFacts extends Limits {
  /** The program that serves it, if that is one which people run themselves. */
  server?: string | undefined;
  /** It runs on a machine of the user's own, and so costs nothing. */
  local?: boolean | undefined;
  /** The server is the vendor's own, which neither cuts a prompt nor sends reasoning as text. */
  official?: boolean | undefined;
  reasons?: boolean | undefined;
  efforts?: Effort[] | undefined;
  retirement?: { stage: "retiring" | "retired"; on: string | undefined } | undefined;
}

export interface Provider {
  /** Names the account-side service, for cool-downs that all workers share. Holds no secret. */
  readonly service: string;
  /** Loads what `stream` needs, so that its request then leaves at once. A failure is left for `stream` to report. */
  prepare?(): Promise<void>;
  /** Asks the server, which costs nothing. Resolves to nothing if it could not be asked. */
  describe?(model: string): Promise<ModelFacts | undefined>;
  /** The tokens of a request's prompt, which costs nothing. Resolves to nothing if the server cannot tell. */
  count?(request: ModelRequest, signal: AbortSignal): Promise<number | undefined>;
  /**
   * Makes one request, and never retries one that was billed. Throws only `ProviderError`, or the signal's
   * reason. `onLife` is called for any bytes that arrive, even those that only keep the connection open.
   */
  stream(request: ModelRequest, signal: AbortSignal, onLife?: () => void): AsyncIterable<StreamEvent>;
}

export type FailureKind =
  /** Worth another try: a timeout, an overload, a broken connection. */
  | "transient"
  | "rate-limit"
  | "out-of-credit"
  | "bad-key"
  | "unknown-model"
  /** The run's connection is gone, leads elsewhere, or has a key that cannot be decrypted here. */
  | "connection"
  /** The prompt, or the token limit, is more than the model takes. A smaller request may pass. */
  | "too-large"
  /** This request will never be accepted as it is. */
  | "rejected";

/** What a server let on of its limits, when a request passed them. */
export interface Overflow extends Limits {
  promptTokens?: number | undefined;
}

export interface FailureDetails {
  retryAfterMs?: number | undefined;
  requestId?: string | undefined;
  /** The request was turned away before the model ran, so it is known to have cost nothing. */
  unbilled?: boolean;
  /** The provider itself ended the request, and so writes no more. */
  ownWord?: boolean;
  overflow?: Overflow | undefined;
}

/** Its message is in plain words and free of keys: it is stored, logged and shown as it is. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly kind: FailureKind;
  readonly details: FailureDetails;

  constructor(kind: FailureKind, message: string, details: FailureDetails = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
}
