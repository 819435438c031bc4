import { toStrictJsonSchema } from "openai/lib/transform";
import { habitsOf } from "./catalogue.ts";
import type { ErrorReply } from "./classify-failure.ts";
import type { Endpoint } from "./endpoint.ts";
import { ABOUT_EFFORT, ABOUT_FORMAT, complaintIn } from "./protocol.ts";
import type { Format, ModelRequest } from "./provider.ts";

type LimitField = "max_completion_tokens" | "max_tokens";

/** How one model on a server compatible with OpenAI wants to be asked. */
export interface Dialect {
  api: "chat" | "responses";
  limitFields: LimitField[];
  /** Refused even on their own. */
  refusedLimitFields: LimitField[];
  format: "json_schema" | "json_object" | "none";
  effort: boolean;
  cacheBreakpoints: boolean;
}

/**
 * OpenAI takes only the newer limit field. Other servers get both, because one that knows only the older, as
 * Ollama does, ignores the newer without a word and writes past what the budget reserved.
 */
export function firstDialect({ isVendorsOwn }: Endpoint, model: string): Dialect {
  return {
    api: "chat",
    limitFields: isVendorsOwn ? ["max_completion_tokens"] : ["max_completion_tokens", "max_tokens"],
    refusedLimitFields: [],
    format: "json_schema",
    effort: true,
    cacheBreakpoints: habitsOf(model).cacheBreakpoints,
  };
}

const ONLY_RESPONSES = /v1\/responses|responses api|not a chat model/i;
const UNKNOWN_FIELD =
  /unsupported|not supported|unknown|unrecogni[sz]ed|unexpected|extra|not (permitted|allowed)|both/i;

/** Each step gives something up for good, so there is an end to them. A request is never sent without a limit. */
export function nextDialect(
  dialect: Dialect,
  { format, effort }: ModelRequest,
  reply: ErrorReply | undefined,
): Dialect | undefined {
  const said = complaintIn(reply);
  const missing = reply?.status === 404 ? JSON.stringify(reply.body) : "";
  if (dialect.api === "chat" && ONLY_RESPONSES.test(said || missing)) return { ...dialect, api: "responses" };

  const field = /max_(completion_)?tokens/.exec(said)?.[0];
  if (field && UNKNOWN_FIELD.test(said)) return withOtherLimitField(dialect, field);
  if (dialect.cacheBreakpoints && /prompt_cache/.test(said)) return { ...dialect, cacheBreakpoints: false };
  if (effort && dialect.effort && ABOUT_EFFORT.test(said)) return { ...dialect, effort: false };
  if (format && dialect.format !== "none" && ABOUT_FORMAT.test(said))
    return { ...dialect, format: dialect.format === "json_schema" ? "json_object" : "none" };
  return undefined;
}

function withOtherLimitField(dialect: Dialect, named: string): Dialect | undefined {
  const { limitFields } = dialect;
  const refusedLimitFields = [
    ...dialect.refusedLimitFields,
    ...(limitFields.length === 1 ? limitFields : []),
  ];
  const order: LimitField[] = ["max_tokens", "max_completion_tokens"];
  if (named === "max_tokens") order.reverse();
  const next = order.find((field) => !refusedLimitFields.includes(field));
  return next && { ...dialect, limitFields: [next], refusedLimitFields };
}

/** OpenAI enforces only a schema in which nothing is optional. Any other is still sent, as advice. */
export function namedSchema({ schema, closed }: Format) {
  try {
    if (closed) return { name: "answer", strict: true, schema: { ...toStrictJsonSchema(schema) } };
  } catch {}
  return { name: "answer", strict: false, schema };
}
