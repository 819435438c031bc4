export const PROVIDER_NAMES = ["anthropic", "openai", "demo"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export interface ModelRequest {
  /** The model's name at its provider. */
  model: string;
  /** The part that many calls share. It is sent first, so that the provider can cache it. */
  system: string;
  prompt: string;
  maxTokens: number;
  /** What the demo model answers. Real providers never see it. */
  simulate: () => string;
}

/** Token counts that do not overlap: `input` leaves out what was read from or written to the cache. */
export type Usage = {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
};

export type StopReason = "finished" | "cut" | "refused";

/** Any event shows that the stream is alive. A stream may end without a `stop`: it is then broken. */
export type StreamEvent =
  | { type: "begun"; requestId: string | undefined }
  | { type: "text"; text: string }
  /** Totals so far. Only `final` usage is the provider's word on what the call cost. */
  | { type: "usage"; usage: Usage; final: boolean }
  | { type: "stop"; reason: StopReason }
  | { type: "alive" };

export interface Provider {
  /** Names the account-side service, for cool-downs that all workers share. Holds no secret. */
  readonly service: string;
  /** Loads what `stream` needs, so that its request then leaves at once. A failure is left for `stream` to report. */
  prepare?(): Promise<void>;
  /** Makes one request, and never retries. Throws only `ProviderError`, or the signal's reason. */
  stream(request: ModelRequest, signal: AbortSignal): AsyncIterable<StreamEvent>;
}

export type FailureKind =
  /** Worth another try: a timeout, an overload, a broken connection. */
  | "transient"
  | "rate-limit"
  | "out-of-credit"
  | "bad-key"
  | "unknown-model"
  /** This request will never be accepted as it is. */
  | "rejected";

export interface FailureDetails {
  retryAfterMs?: number | undefined;
  requestId?: string | undefined;
  /** The request was turned away before the model ran, so it is known to have cost nothing. */
  unbilled?: boolean;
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
