import { z } from "zod";
import type { FakeProviderOptions } from "./behaviour.ts";
import type { FakeError } from "./errors.ts";
import type { Protocol } from "./request-log.ts";

const content = z.union([
  z.string().transform((text) => [{ text, cache_control: undefined }]),
  z.array(z.object({ text: z.string(), cache_control: z.unknown().optional() })),
]);
const limit = z.int().positive().optional();
const requestBody = z.object({
  model: z.string(),
  stream: z.literal(true),
  system: content.optional(),
  messages: z.array(z.object({ role: z.string(), content })).min(1),
  max_tokens: limit,
  max_completion_tokens: limit,
  stream_options: z.object({ include_usage: z.boolean().optional() }).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
});

type Body = z.infer<typeof requestBody>;
type LimitFields = NonNullable<FakeProviderOptions["limitFields"]>;

const LIMIT_FIELDS = ["max_completion_tokens", "max_tokens"] as const;
const CONTINUATION = /\n<written_so_far>\n(.*)\n<\/written_so_far>\n.*?\n<anchor>(.*)<\/anchor>$/s;

/** Throws if the body is not a streaming request of either protocol. */
export function parseRequest(protocol: Protocol, json: string, limitFields: LimitFields = {}) {
  const body = requestBody.parse(JSON.parse(json));
  const from = (...roles: string[]) =>
    body.messages.filter(({ role }) => roles.includes(role)).flatMap((message) => message.content);
  const system = body.system ?? from("system", "developer");
  const prompt = textOf(from("user"));
  const continuation = CONTINUATION.exec(prompt);
  const original = prompt.slice(0, continuation?.index);
  const honoured = LIMIT_FIELDS.find((field) => body[field] && !limitFields[field]);
  return {
    logged: {
      protocol,
      model: body.model,
      subject: /<task>(.*?)<\/task>/s.exec(original)?.[1]?.trim() ?? original.split("\n", 1).join(""),
      system: textOf(system),
      prompt,
      maxTokens: protocol === "anthropic" ? body.max_tokens : honoured && body[honoured],
      draft: continuation?.[1],
      anchor: continuation?.[2],
    },
    cachesSystem: protocol === "openai" || system.some((block) => block.cache_control),
    wantsUsage: body.stream_options?.include_usage ?? false,
    refusal: refusalOf(protocol, body, limitFields),
  };
}

function textOf(blocks: { text: string }[]): string {
  return blocks.map((block) => block.text).join("");
}

function refusalOf(protocol: Protocol, body: Body, limitFields: LimitFields): FakeError | undefined {
  const refuse = (message: string) => ({ status: 400, message });
  if (body.messages.at(-1)?.role === "assistant") return refuse("This model does not support prefill.");
  if (body.temperature !== undefined) return refuse("temperature is not supported with this model.");
  if (body.top_p !== undefined) return refuse("top_p is not supported with this model.");
  if (protocol === "anthropic") return body.max_tokens ? undefined : refuse("max_tokens: Field required");
  const field = LIMIT_FIELDS.find((name) => body[name] && limitFields[name] === "refuse");
  return field && refuse(`Unsupported parameter: '${field}' is not supported with this model.`);
}
