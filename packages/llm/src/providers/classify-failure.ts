import { codeOf, messageOf } from "@dogear/errors";
import { z } from "zod";
import type { Endpoint } from "./endpoint.ts";
import { overflowIn } from "./overflow.ts";
import { type FailureKind, ProviderError } from "./provider.ts";
import { redact } from "./redact.ts";

type ServersFailure = Exclude<FailureKind, "connection">;

/** The provider said no: with a status, or without one inside a stream that had begun with 200. */
export interface ErrorReply {
  status: number | undefined;
  headers: Headers | undefined;
  /** The JSON, with or without its `error` wrapper, or the text of a body that is not JSON. */
  body: unknown;
}

const label = z.coerce.string().optional().catch(undefined);
const errorFields = z.object({
  message: z.string().optional().catch(undefined),
  type: label,
  code: label,
  details: z.object({ error_code: label }).optional().catch(undefined),
  /** OpenRouter's: why moderation stopped the request, or which limit it met. */
  metadata: z.object({ reasons: z.unknown().optional(), limit_source: label }).optional().catch(undefined),
});
const errorText = z.string().transform((message): ErrorFields => ({ message }));
const errorBody = z
  .union([
    z.object({ error: errorFields.or(errorText) }).transform(({ error }) => error),
    errorFields,
    errorText,
  ])
  .catch({});

type ErrorFields = z.infer<typeof errorFields>;

const OUT_OF_CREDIT = new Set([
  "billing_error",
  "billing_hard_limit_reached",
  "contract_spend_limit_reached",
  "enforced_spend_limit_reached",
  "insufficient_quota",
]);

// Anthropic's 400 for an empty balance, or for a limit that the user set, has no code of its own.
const OUT_OF_CREDIT_WORDS = /credit balance|(specified|workspace).{0,20} usage limit|spend(ing)? limit/i;

const STATUS_BY_LABEL = new Map([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["invalid_api_key", 401],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["model_not_found", 404],
  ["request_too_large", 413],
  ["rate_limit_error", 429],
  ["rate_limit_exceeded", 429],
]);

const MAY_OVERFLOW = [400, 413, 422, 429];
const MODERATED = /moderation|flagged|guardrail|content (policy|filter)/i;
const WANTS_WORKSPACE = /anthropic-workspace-id/;
const NEVER_CONNECTED = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);
const QUOTE_LENGTH = 300;

export function classifyReply(endpoint: Endpoint, model: string, reply: ErrorReply): ProviderError {
  const { status, headers, body } = reply;
  const fields = errorBody.parse(body);
  const meant = status ?? impliedStatus(fields);
  const waitMs = retryAfterMs(headers);
  const overflow = status === undefined || MAY_OVERFLOW.includes(status) ? overflowIn(body) : undefined;
  const kind = overflow ? "too-large" : kindOf(meant, fields, waitMs !== undefined);
  const said = quote(fields.message ?? JSON.stringify(body) ?? "", endpoint);
  const ending = said
    ? ` It said: ${said}${/[.!?…]$/.test(said) ? "" : "."}`
    : status
      ? ` It answered with status ${status}.`
      : "";
  return new ProviderError(kind, explain(kind, endpoint, model, fields) + ending, {
    retryAfterMs: waitMs,
    overflow,
    requestId: requestIdOf(headers),
    unbilled: status !== undefined && status >= 400,
    ownWord: true,
  });
}

/** For whatever was thrown without the provider's having said anything about it. */
export function classifyBreak(endpoint: Endpoint, error: unknown, requestId?: string): ProviderError {
  const causes = causesOf(error);
  const unbilled = causes.some((cause) => NEVER_CONNECTED.has(codeOf(cause) ?? ""));
  const root = causes.at(-1);
  const trouble = unbilled
    ? `could not be reached. Check the connection and ${endpoint.settings.address}.`
    : "did not finish its answer: the connection broke, or the answer could not be read.";
  // A JSON error quotes a few characters of its input: too few to be recognised as part of a key.
  const detail =
    root instanceof SyntaxError ? "invalid JSON" : messageOf(root) || codeOf(root) || "no reason";
  return new ProviderError("transient", `${endpoint.label} ${trouble} (${quote(detail, endpoint)})`, {
    requestId,
    unbilled,
  });
}

export function requestIdOf(headers: Headers | undefined): string | undefined {
  return headers?.get("request-id") ?? headers?.get("x-request-id") ?? undefined;
}

function impliedStatus({ code = "", type = "" }: ErrorFields): number {
  if (/^[45]\d\d$/.test(code)) return Number(code);
  return STATUS_BY_LABEL.get(code) ?? STATUS_BY_LABEL.get(type) ?? 500;
}

function kindOf(status: number, fields: ErrorFields, saysWhenToRetry: boolean): ServersFailure {
  const { type, code, details, metadata, message = "" } = fields;
  if ([type, code, details?.error_code].some((name) => OUT_OF_CREDIT.has(name ?? ""))) return "out-of-credit";
  // OpenRouter's 402 for calls in flight passes as they end.
  if (status === 402) return saysWhenToRetry ? "rate-limit" : "out-of-credit";
  if (status === 400 && OUT_OF_CREDIT_WORDS.test(message)) return "out-of-credit";
  if (status === 400 && WANTS_WORKSPACE.test(message)) return "bad-key";
  if (status === 403 && metadata?.limit_source) return "out-of-credit";
  if (status === 403 && isModerated(fields)) return "rejected";
  if (status === 401 || status === 403) return "bad-key";
  if (status === 404) return "unknown-model";
  if (status === 429) return "rate-limit";
  return status === 408 || status === 409 || status >= 500 ? "transient" : "rejected";
}

function isModerated({ metadata, message = "" }: ErrorFields): boolean {
  return metadata?.reasons !== undefined || MODERATED.test(message);
}

function explain(
  kind: ServersFailure,
  { label, settings }: Endpoint,
  model: string,
  fields: ErrorFields,
): string {
  switch (kind) {
    case "transient":
      return `${label} is busy or having trouble.`;
    case "rate-limit":
      return `${label} asked for fewer requests at a time.`;
    case "out-of-credit":
      return `${label} says that the account is out of credit or has reached its spending limit.`;
    case "bad-key":
      return WANTS_WORKSPACE.test(fields.message ?? "")
        ? `${label} needs to know which workspace to use the key in. Set ${settings.workspace}.`
        : `${label} did not accept the API key. Check ${settings.key}.`;
    case "unknown-model":
      return `${label} does not know the model "${model}". Check ${settings.model} and ${settings.address}.`;
    case "too-large":
      return `${label} says that the request is too large for the model.`;
    case "rejected":
      return isModerated(fields)
        ? `${label} held the request back for its content. Reword the title, the brief or the material.`
        : `${label} turned the request down.`;
  }
}

/** Redacts before it shortens, since half a key would no longer be recognised. */
function quote(text: string, endpoint: Endpoint): string {
  const plain = redact(text, endpoint.secrets)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return (plain.length > QUOTE_LENGTH ? `${plain.slice(0, QUOTE_LENGTH)}…` : plain).toWellFormed();
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get("retry-after") || "none";
  const wait = [
    Number(headers?.get("retry-after-ms") || "none"),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.ceil(wait));
}

function causesOf(error: unknown): unknown[] {
  const causes = [error];
  for (let last = error; last instanceof Error && last.cause && causes.length < 8; last = last.cause) {
    causes.push(last.cause);
  }
  return causes;
}
