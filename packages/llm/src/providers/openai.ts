import OpenAI, { APIError } from "openai";
import { z } from "zod";
import type { ErrorReply } from "./classify-failure.ts";
import { clientOptions, type Endpoint } from "./endpoint.ts";
import { fieldToTryNext, firstLimitFields, isPastLimit, type LimitField } from "./openai-token-limit.ts";
import type { ModelRequest, StopReason, StreamEvent, Usage } from "./provider.ts";
import type { Protocol } from "./remote-provider.ts";

const count = z.number().nonnegative();
const wireUsage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count.nullish(),
  prompt_tokens_details: z
    .object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() })
    .nullish(),
});
const wireChoice = z.object({
  delta: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).nullish(),
  finish_reason: z.string().nullish(),
});
const wireChunk = z.object({
  choices: z.array(wireChoice).nullish(),
  usage: wireUsage.nullish().catch(undefined),
});

/** The SDK keeps only a body's `error` member, which some compatible servers do not have. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    return new APIError(status, body, text, headers);
  }
}

export function openaiProtocol(endpoint: Endpoint): Protocol {
  const client = new Client(clientOptions(endpoint));
  const acceptedFields = new Map<string, LimitField[]>();

  /** A request refused for its limit field cost nothing, so asking again is not a paid retry. */
  async function send(request: ModelRequest, signal: AbortSignal) {
    let fields = acceptedFields.get(request.model) ?? firstLimitFields(endpoint.isVendorsOwn);
    const triedAlone: LimitField[] = [];
    for (;;) {
      try {
        const { data, response } = await client.chat.completions
          .create(bodyOf(request, fields), { signal })
          .withResponse();
        acceptedFields.set(request.model, fields);
        return { headers: response.headers, events: eventsOf(data, request.maxTokens) };
      } catch (error) {
        if (fields.length === 1) triedAlone.push(...fields);
        const next = fieldToTryNext(replyIn(error), triedAlone);
        if (!next) throw error;
        fields = [next];
      }
    }
  }

  return { send, replyIn };
}

function replyIn(error: unknown): ErrorReply | undefined {
  if (!(error instanceof APIError) || !error.headers) return undefined;
  return { status: error.status, headers: error.headers, body: error.error ?? error.message };
}

function bodyOf(request: ModelRequest, fields: LimitField[]): OpenAI.ChatCompletionCreateParamsStreaming {
  const user = { role: "user", content: request.prompt } as const;
  return {
    model: request.model,
    stream: true,
    stream_options: { include_usage: true },
    messages: request.system.trim() ? [{ role: "system", content: request.system }, user] : [user],
    ...Object.fromEntries(fields.map((field) => [field, request.maxTokens])),
  };
}

async function* eventsOf(chunks: AsyncIterable<unknown>, maxTokens: number): AsyncGenerator<StreamEvent> {
  const sent = { pieces: 0, characters: 0 };
  let refused = false;
  let stopped = false;
  for await (const chunk of chunks) {
    const { choices, usage } = wireChunk.parse(chunk);
    const choice = choices?.[0];
    const text = choice?.delta?.content;
    refused ||= Boolean(choice?.delta?.refusal);
    yield text ? { type: "text", text } : { type: "alive" };

    const finishReason = choice?.finish_reason;
    if (finishReason === "error") return;
    if (finishReason && !stopped) {
      stopped = true;
      yield { type: "stop", reason: refused ? "refused" : reasonOf(finishReason) };
    }
    if (usage) yield { type: "usage", usage: usageOf(usage), final: stopped };

    if (!text || stopped) continue;
    sent.pieces += 1;
    sent.characters += text.length;
    if (isPastLimit(sent, maxTokens)) {
      yield { type: "stop", reason: "cut" };
      return;
    }
  }
}

function reasonOf(finishReason: string): StopReason {
  if (finishReason === "stop") return "finished";
  return finishReason === "content_filter" ? "refused" : "cut";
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
