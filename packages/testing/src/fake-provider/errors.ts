import type { Protocol } from "./request-log.ts";

export interface FakeError {
  status: number;
  message?: string;
  type?: string;
  code?: string;
  /** Sent in place of the vendor's shape: a string as it is, anything else as JSON. */
  body?: unknown;
}

const NO_QUOTA = {
  status: 429,
  type: "insufficient_quota",
  code: "insufficient_quota",
  message: "You exceeded your current quota, please check your plan and billing details.",
};

function inBoth(status: number, message: string, metadata: object) {
  const error = { status, body: { error: { code: status, message, metadata } } };
  return { anthropic: error, openai: error };
}

/** OpenAI has one way to be out of money, so there every such preset gives that one. */
const PRESETS = {
  "rate-limit": {
    anthropic: { status: 429, message: "This request would exceed your rate limit." },
    openai: { status: 429, type: "requests", code: "rate_limit_exceeded", message: "Rate limit reached." },
  },
  overloaded: {
    anthropic: { status: 529, message: "Overloaded" },
    openai: { status: 503, message: "The engine is currently overloaded, please try again later." },
  },
  "out-of-credit": {
    anthropic: { status: 402, message: "There is a problem with your billing." },
    openai: NO_QUOTA,
  },
  "low-balance": {
    anthropic: { status: 400, message: "Your credit balance is too low to access the Anthropic API." },
    openai: NO_QUOTA,
  },
  "usage-limit": {
    anthropic: { status: 400, message: "You have reached your specified API usage limits." },
    openai: NO_QUOTA,
  },
  "spend-limit": {
    anthropic: { status: 429, code: "enforced_spend_limit_reached", message: "Your monthly cap is reached." },
    openai: NO_QUOTA,
  },
  "contract-limit": {
    anthropic: { status: 429, code: "contract_spend_limit_reached", message: "Your contract is used up." },
    openai: NO_QUOTA,
  },
  "bad-request": {
    anthropic: { status: 400, message: "messages: text content blocks must be non-empty" },
    openai: { status: 400, code: "invalid_prompt", message: "The prompt is not valid." },
  },
  "too-long": {
    anthropic: { status: 400, message: "prompt is too long" },
    openai: { status: 400, code: "context_length_exceeded", message: "The prompt is too long." },
  },
  // The last two are OpenRouter's.
  "in-flight-budget": inBoth(402, "Your in-flight budget is full.", {
    limit_source: "openrouter_in_flight_budget",
  }),
  moderated: inBoth(403, "Your input was flagged.", { reasons: ["violence"] }),
  "bad-key": {
    anthropic: { status: 401, message: "Invalid API key." },
    openai: { status: 401, code: "invalid_api_key", message: "Incorrect API key provided." },
  },
  "unknown-model": {
    anthropic: { status: 404, message: "No such model." },
    openai: { status: 404, code: "model_not_found", message: "The model does not exist." },
  },
} satisfies Record<string, Record<Protocol, FakeError>>;

export type ErrorPreset = keyof typeof PRESETS;

const ANTHROPIC_TYPES: Record<number, string> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export function renderError(protocol: Protocol, wanted: ErrorPreset | FakeError) {
  const error: FakeError = typeof wanted === "string" ? PRESETS[wanted][protocol] : wanted;
  const body = error.body ?? vendorBody(protocol, error);
  return { status: error.status, body: typeof body === "string" ? body : JSON.stringify(body) };
}

/** One echo is whole and the other partly masked, so that a client has to redact both kinds. */
export function badKeyError(protocol: Protocol, key: string): FakeError {
  const echo = protocol === "openai" ? `${key.slice(0, 6)}${"*".repeat(12)}${key.slice(-4)}` : key;
  return { ...PRESETS["bad-key"][protocol], message: `Incorrect API key provided: ${echo}. Check it.` };
}

function vendorBody(
  protocol: Protocol,
  { status, type, code, message = "Something went wrong." }: FakeError,
) {
  if (protocol === "openai") {
    const usual = status >= 500 ? "server_error" : "invalid_request_error";
    return { error: { message, type: type ?? usual, param: null, code: code ?? null } };
  }
  const usual = ANTHROPIC_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type: type ?? usual, message, details: code && { error_code: code } } };
}
