import { APIError } from "openai";
import { z } from "zod";
import { type Dialect, namedSchema } from "./openai-dialect.ts";
import { responsesFields } from "./openai-messages.ts";
import type { ModelRequest, StreamEvent } from "./provider.ts";

/** OpenAI's Responses API, for the models that do not answer on Chat Completions. */

const count = z.number().nonnegative();
const words = z.string().nullish();
const wireEvent = z.object({
  type: z.string(),
  delta: z.string().optional().catch(undefined),
  output_index: z.number().optional(),
  item: z
    .looseObject({ type: z.string(), call_id: words, name: words, arguments: words.catch(undefined) })
    .optional(),
  response: z
    .object({
      error: z.unknown().optional(),
      incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
      usage: z
        .object({
          input_tokens: count,
          output_tokens: count,
          input_tokens_details: z
            .object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() })
            .nullish(),
        })
        .nullish(),
    })
    .optional(),
});

export function responsesBody(
  { model, system, prompt, conversation, maxTokens, effort, format }: ModelRequest,
  dialect: Dialect,
) {
  return {
    model,
    stream: true,
    // This API keeps each conversation unless it is told not to.
    store: false,
    ...(system.trim() && { instructions: system }),
    ...(conversation ? responsesFields(conversation, model) : { input: prompt }),
    ...(conversation && { include: ["reasoning.encrypted_content"] }),
    max_output_tokens: maxTokens,
    ...(dialect.effort && effort && { reasoning: { effort } }),
    ...(format &&
      dialect.format === "json_schema" && {
        text: { format: { type: "json_schema", ...namedSchema(format) } },
      }),
  };
}

export async function* responsesEvents(chunks: AsyncIterable<unknown>): AsyncGenerator<StreamEvent> {
  let refused = false;
  const streamed = new Set<number | undefined>();
  for await (const chunk of chunks) {
    const { type, delta = "", output_index: slot, item, response } = wireEvent.parse(chunk);
    if (type === "error" || type === "response.failed")
      throw new APIError(undefined, response?.error ?? chunk ?? {}, undefined, new Headers());
    refused ||= type === "response.refusal.delta";
    if (type === "response.output_text.delta" && delta) yield { type: "text", text: delta };
    if (type.startsWith("response.reasoning") || item?.type === "reasoning")
      yield { type: "thinking", text: delta };
    if (type === "response.function_call_arguments.delta" && delta) {
      streamed.add(slot);
      yield { type: "call", slot, text: delta };
    }
    if (type === "response.output_item.done" && item?.type === "function_call") {
      const text = streamed.has(slot) ? "" : (item.arguments ?? "");
      yield { type: "call", slot, id: item.call_id, name: item.name, text };
    }
    if (type === "response.output_item.done" && item?.encrypted_content)
      yield { type: "reasoning", data: item };
    if (type !== "response.completed" && type !== "response.incomplete") continue;

    if (response?.usage) {
      const { input_tokens: all, input_tokens_details: details, output_tokens: output } = response.usage;
      const [cacheRead, cacheWrite] = [details?.cached_tokens ?? 0, details?.cache_write_tokens ?? 0];
      const usage = { input: Math.max(0, all - cacheRead - cacheWrite), cacheRead, cacheWrite, output };
      yield { type: "usage", usage, final: true };
    }
    refused ||= response?.incomplete_details?.reason === "content_filter";
    yield { type: "stop", reason: refused ? "refused" : type === "response.completed" ? "finished" : "cut" };
  }
}
