import { z } from "zod";
import { goesOn } from "./conversation.ts";
import { type Dialect, namedSchema } from "./openai-dialect.ts";
import { chatFields } from "./openai-messages.ts";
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
const fields = z.record(z.string(), z.unknown());
const wireCall = z.object({
  index: z.number().nullish(),
  id: words,
  function: z
    .object({ name: words, arguments: words.or(fields.transform((object) => JSON.stringify(object))) })
    .nullish(),
  extra_content: fields.nullish(),
});
const wireDelta = z.object({
  content: z.array(wirePart).or(words),
  refusal: words,
  reasoning: words.catch(undefined),
  reasoning_content: words.catch(undefined),
  reasoning_details: z.array(fields).nullish().catch(undefined),
  tool_calls: z.array(wireCall).nullish(),
});
const wireChunk = z.object({
  choices: z.array(z.object({ delta: wireDelta.nullish(), finish_reason: words })).nullish(),
  usage: wireUsage.nullish().catch(undefined),
});

export function chatBody(request: ModelRequest, dialect: Dialect) {
  const { model, system, prompt, conversation, maxTokens, effort, format } = request;
  const own = conversation
    ? chatFields(conversation, model)
    : { messages: [{ role: "user", content: prompt }] };
  const marked = { type: "text", text: system, prompt_cache_breakpoint: { mode: "explicit" } } as const;
  const shared = { role: "system" as const, content: dialect.cacheBreakpoints ? [marked] : system };
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    ...own,
    messages: system.trim() ? [shared, ...own.messages] : own.messages,
    ...Object.fromEntries(dialect.limitFields.map((field) => [field, maxTokens])),
    // Otherwise each whole prompt is written to the cache, at a higher price, and only a conversation reads it again.
    ...(dialect.cacheBreakpoints &&
      !(conversation && goesOn(conversation)) && { prompt_cache_options: { mode: "explicit" } }),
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
  const reasoning: Reasoned = {};
  let refused = false;
  let stopped = false;
  for await (const chunk of chunks) {
    const { choices, usage } = wireChunk.parse(chunk);
    const { delta, finish_reason: stopWord } = choices?.[0] ?? {};
    refused ||= Boolean(delta?.refusal);
    for (const piece of delta ? piecesOf(delta) : []) {
      sent.pieces += 1;
      sent.characters += "text" in piece ? piece.text.length : 0;
      yield piece;
    }
    if (delta) gather(reasoning, delta);

    if (stopWord && !stopped) {
      const reason = stopReasonOf(stopWord);
      if (!reason) return;
      stopped = true;
      if (Object.keys(reasoning).length > 0) yield { type: "reasoning", data: reasoning };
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

/** The fields that DeepSeek and OpenRouter want back with a message. */
type Reasoned = { reasoning_content?: string; reasoning_details?: Record<string, unknown>[] };

function gather(all: Reasoned, { reasoning_content, reasoning_details }: z.infer<typeof wireDelta>): void {
  if (reasoning_content) all.reasoning_content = (all.reasoning_content ?? "") + reasoning_content;
  for (const detail of reasoning_details ?? []) {
    all.reasoning_details ??= [];
    const last = all.reasoning_details.at(-1);
    if (last?.type === "reasoning.text" && detail.type === last.type && !last.signature)
      Object.assign(last, detail, { text: [last.text, detail.text].join("") });
    else all.reasoning_details.push(detail);
  }
}

function* piecesOf(delta: z.infer<typeof wireDelta>): Generator<StreamEvent> {
  yield* wordsIn(delta);
  for (const { index, id, function: called, extra_content } of delta.tool_calls ?? []) {
    if (called || id)
      yield { type: "call", slot: index ?? undefined, id, name: called?.name, text: called?.arguments ?? "" };
    if (extra_content) yield { type: "reasoning", data: { extra_content } };
  }
}

function* wordsIn(delta: z.infer<typeof wireDelta>): Generator<StreamEvent> {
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
