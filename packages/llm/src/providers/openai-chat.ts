import type OpenAI from "openai";
import { z } from "zod";
import { type Dialect, namedSchema } from "./openai-dialect.ts";
import { stopReasonOf } from "./protocol.ts";
import type { ModelRequest, StreamEvent, Usage } from "./provider.ts";

const count = z.number().nonnegative();
const wireUsage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count.nullish(),
  prompt_tokens_details: z
    .object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() })
    .nullish(),
  completion_tokens_details: z.object({ reasoning_tokens: count.nullish() }).nullish(),
});

const words = z.string().nullish();
/** Mistral sends a list of parts where others send a string, and nests the same inside its thinking. */
const joinedParts = z
  .array(z.object({ text: words }))
  .transform((all) => all.map(({ text }) => text).join(""));
const wirePart = z.object({ type: words, text: words, thinking: words.or(joinedParts) });
const wireDelta = z.object({
  content: z.array(wirePart).or(words),
  refusal: words,
  reasoning: words.catch(undefined),
  reasoning_content: words.catch(undefined),
});
const wireChunk = z.object({
  choices: z.array(z.object({ delta: wireDelta.nullish(), finish_reason: words })).nullish(),
  usage: wireUsage.nullish().catch(undefined),
});

export function chatBody(
  request: ModelRequest,
  dialect: Dialect,
): OpenAI.ChatCompletionCreateParamsStreaming {
  const { model, system, prompt, maxTokens, effort, format } = request;
  const user = { role: "user", content: prompt } as const;
  const marked = { type: "text", text: system, prompt_cache_breakpoint: { mode: "explicit" } } as const;
  const shared = { role: "system" as const, content: dialect.cacheBreakpoints ? [marked] : system };
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    messages: system.trim() ? [shared, user] : [user],
    ...Object.fromEntries(dialect.limitFields.map((field) => [field, maxTokens])),
    // Otherwise each whole prompt is written to the cache, at a higher price, and never read.
    ...(dialect.cacheBreakpoints && { prompt_cache_options: { mode: "explicit" } }),
    ...(dialect.effort && effort && { reasoning_effort: effort }),
    ...(format && dialect.format === "json_object" && { response_format: { type: "json_object" } }),
    ...(format &&
      dialect.format === "json_schema" && {
        response_format: { type: "json_schema", json_schema: namedSchema(format) },
      }),
  };
}

export async function* chatEvents(
  chunks: AsyncIterable<unknown>,
  { maxTokens }: ModelRequest,
): AsyncGenerator<StreamEvent> {
  const sent = { pieces: 0, characters: 0 };
  let refused = false;
  let stopped = false;
  for await (const chunk of chunks) {
    const { choices, usage } = wireChunk.parse(chunk);
    const { delta, finish_reason: stopWord } = choices?.[0] ?? {};
    refused ||= Boolean(delta?.refusal);
    for (const piece of delta ? piecesOf(delta) : []) {
      sent.pieces += 1;
      sent.characters += piece.text.length;
      yield piece;
    }

    if (stopWord && !stopped) {
      const reason = stopReasonOf(stopWord);
      if (!reason) return;
      stopped = true;
      yield { type: "stop", reason: refused ? "refused" : reason };
    }
    if (usage?.completion_tokens_details?.reasoning_tokens) yield { type: "thinking", text: "" };
    if (usage) yield { type: "usage", usage: usageOf(usage), final: stopped };

    // The last defence, against a server that ignores the limit. Pieces and characters must both say that it is
    // passed, since a token can be long and a gateway can split one into several pieces.
    if (!stopped && sent.pieces > maxTokens && sent.characters > maxTokens * 4) {
      yield { type: "stop", reason: "cut" };
      return;
    }
  }
}

function* piecesOf(delta: z.infer<typeof wireDelta>): Generator<{ type: "text" | "thinking"; text: string }> {
  const reasoning = delta.reasoning_content || delta.reasoning;
  if (reasoning) yield { type: "thinking", text: reasoning };
  const { content } = delta;
  if (!Array.isArray(content)) return content ? yield { type: "text", text: content } : undefined;
  for (const { type, text, thinking } of content) {
    if (type === "thinking" || type === "reasoning") yield { type: "thinking", text: thinking ?? text ?? "" };
    else if (text) yield { type: "text", text };
  }
}

function usageOf(usage: z.infer<typeof wireUsage>): Usage {
  const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
  const cacheWrite = usage.prompt_tokens_details?.cache_write_tokens ?? 0;
  return {
    input: Math.max(0, usage.prompt_tokens - cacheRead - cacheWrite),
    cacheRead,
    cacheWrite,
    // A server that counts reasoning only in the total still bills it as output.
    output: Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens),
  };
}
