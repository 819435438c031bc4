import { z } from "zod";
import type { FakeProviderOptions } from "./behaviour.ts";
import { content, conversationIn, faultIn, message, messagesOfItems, textOf } from "./conversation.ts";
import type { FakeError } from "./errors.ts";
import type { Protocol } from "./request-log.ts";

const limit = z.int().positive().optional();
const schema = z.record(z.string(), z.unknown()).optional();
const format = z
  .object({ type: z.string(), schema, json_schema: z.object({ schema }).optional() })
  .optional();
const requestBody = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  system: content.optional(),
  messages: z.array(message).min(1),
  tools: z
    .array(
      z.looseObject({
        name: z.string().optional(),
        function: z.looseObject({ name: z.string() }).optional(),
      }),
    )
    .default([]),
  max_tokens: limit,
  max_completion_tokens: limit,
  stream_options: z.object({ include_usage: z.boolean().optional() }).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  reasoning_effort: z.string().optional(),
  response_format: format,
  output_config: z.object({ effort: z.string().optional(), format }).optional(),
});

/** A request to the Responses API, as the same one to Chat Completions would be. */
const responsesBody = z
  .object({
    model: z.string(),
    stream: z.unknown().optional(),
    tools: z.unknown().optional(),
    instructions: z.string().default(""),
    input: z.string().or(z.array(z.unknown())),
    max_output_tokens: limit,
    reasoning: z.object({ effort: z.string().optional() }).optional(),
    text: z.object({ format }).optional(),
  })
  .transform(({ instructions, input, max_output_tokens, reasoning, text, ...rest }) => ({
    ...rest,
    messages: [
      { role: "system", content: instructions },
      ...(typeof input === "string" ? [{ role: "user", content: input }] : messagesOfItems(input)),
    ],
    max_completion_tokens: max_output_tokens,
    reasoning_effort: reasoning?.effort,
    response_format: text?.format,
  }));

type Body = z.infer<typeof requestBody>;

const LIMIT_FIELDS = ["max_completion_tokens", "max_tokens"] as const;
const CONTINUATION = /\n<written_so_far>\n(.*)\n<\/written_so_far>\n.*?\n<anchor>(.*)<\/anchor>$/s;
/** These match their cache only at the breakpoints that a request marks. */
const NEEDS_BREAKPOINT = /^gpt-(5\.6|6)/;

/** Throws if the body is not a request of the API at that path. */
export function parseRequest(protocol: Protocol, path: string, json: string, options: FakeProviderOptions) {
  const isResponses = path.endsWith("/responses");
  const body = requestBody.parse(isResponses ? responsesBody.parse(JSON.parse(json)) : JSON.parse(json));
  const from = (...roles: string[]) =>
    body.messages.filter(({ role }) => roles.includes(role)).flatMap((message) => message.content);
  const system = body.system ?? from("system", "developer");
  const prompt = textOf(from("user"));
  const continuation = CONTINUATION.exec(prompt);
  const original = prompt.slice(0, continuation?.index);
  const isOllama = options.server === "ollama";
  const limitFields = options.limitFields ?? (isOllama ? { max_completion_tokens: "ignore" } : {});
  const honoured = LIMIT_FIELDS.find((field) => body[field] && !limitFields[field]);
  const format = body.response_format ?? (isOllama ? undefined : body.output_config?.format);
  const marksCache = system.some((block) => block.cache_control ?? block.prompt_cache_breakpoint);
  return {
    logged: {
      protocol,
      path,
      model: body.model,
      subject: /<task>(.*?)<\/task>/s.exec(original)?.[1]?.trim() ?? original.split("\n", 1).join(""),
      system: textOf(system),
      prompt,
      messages: conversationIn(body.messages),
      tools: body.tools.map((tool) => tool.function?.name ?? tool.name ?? ""),
      maxTokens: protocol === "anthropic" ? body.max_tokens : honoured && body[honoured],
      effort: body.reasoning_effort ?? body.output_config?.effort,
      format: format && { type: format.type, schema: format.schema ?? format.json_schema?.schema },
      draft: continuation?.[1],
      anchor: continuation?.[2],
    },
    isResponses,
    streams: body.stream,
    besides: besidesPrompt(protocol, body),
    cachesSystem: marksCache || (protocol === "openai" && !NEEDS_BREAKPOINT.test(body.model)),
    wantsUsage: body.stream_options?.include_usage ?? false,
    refusal: refusalOf(protocol, body, options) ?? (isResponses ? undefined : wrongApi(options)),
  };
}

/** Anthropic puts instructions of its own before any tools. */
const TOOL_INSTRUCTIONS = "Use the tools. ".repeat(92);

/** What is billed besides the instructions and the user's words. */
function besidesPrompt(protocol: Protocol, { messages, tools }: Body): string {
  const others = conversationIn(messages).filter(({ role }) => role !== "user");
  const offered =
    tools.length > 0 ? JSON.stringify(tools) + (protocol === "anthropic" ? TOOL_INSTRUCTIONS : "") : "";
  return offered + others.map((each) => JSON.stringify(each)).join("");
}

/** Of a request to either vendor's route for counting tokens. */
export function textToCount(path: string, json: string): string {
  const protocol = path.includes("/messages/") ? "anthropic" : "openai";
  const { logged, besides } = parseRequest(protocol, path.replace(/\/\w+$/, ""), json, {});
  return logged.system + logged.prompt + besides;
}

function wrongApi({ onlyResponses }: FakeProviderOptions): FakeError | undefined {
  const message = "This model is only supported in v1/responses and not in v1/chat/completions.";
  return onlyResponses ? { status: 404, message } : undefined;
}

function refusalOf(protocol: Protocol, body: Body, options: FakeProviderOptions): FakeError | undefined {
  const refuse = (message: string) => ({ status: 400, message });
  const { limitFields = {}, formats = ["json_schema", "json_object"], reasoning } = options;
  if (body.messages.at(-1)?.role === "assistant") return refuse("This model does not support prefill.");
  const fault = faultIn(body.messages, protocol === "anthropic");
  if (fault) return refuse(fault);
  if (body.temperature !== undefined) return refuse("temperature is not supported with this model.");
  if (body.top_p !== undefined) return refuse("top_p is not supported with this model.");
  if ((body.reasoning_effort ?? body.output_config?.effort) && !reasoning)
    return refuse(`"${body.model}" does not support thinking`);

  const format = body.response_format ?? body.output_config?.format;
  if (format && !formats.includes(format.type)) return refuse("This response_format type is unavailable now");
  if (protocol === "anthropic") {
    const bound = /"(maxLength|minLength|maxItems|minimum|maximum)":/.exec(JSON.stringify(format ?? {}))?.[1];
    if (bound) return refuse(`output_config.format.schema: '${bound}' is not supported`);
    return body.max_tokens ? undefined : refuse("max_tokens: Field required");
  }
  const field = LIMIT_FIELDS.find((name) => body[name] && limitFields[name] === "refuse");
  return field && refuse(`Unsupported parameter: '${field}' is not supported with this model.`);
}
