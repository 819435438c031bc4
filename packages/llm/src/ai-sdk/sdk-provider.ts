import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { messageOf } from "@dogear/errors";
import { z } from "zod";
import { classifyBreak, classifyReply, requestIdOf } from "../providers/classify-failure.ts";
import { objectIn } from "../providers/conversation.ts";
import { type Endpoint, endpointOf } from "../providers/endpoint.ts";
import { type Provider, ProviderError, type StopReason, type StreamEvent } from "../providers/provider.ts";
import { thinkingBudgetOf } from "./read-call.ts";
import { type Part, partsOfResult } from "./recording.ts";

export interface SdkRequest {
  model: LanguageModelV3;
  params: LanguageModelV3CallOptions;
  streams: boolean;
}

/** One request through a model of the AI SDK, as a provider of Dogear's own would make it. */
export function sdkProvider({ model, params, streams }: SdkRequest, onPart: (part: Part) => void): Provider {
  async function send(options: LanguageModelV3CallOptions) {
    if (streams) {
      const { stream, response } = await model.doStream(options);
      return { parts: stream, headers: response?.headers };
    }
    const result = await model.doGenerate(options);
    return { parts: partsOfResult(result), headers: result.response?.headers };
  }

  return {
    service: `ai-sdk:${model.provider}`,
    // Its prompt is not Dogear's to fit, so the usage is not searched for signs that it was cut.
    describe: async () => ({ official: true }),
    async *stream({ maxTokens }, signal) {
      const connection = new AbortController();
      const abortSignal = AbortSignal.any([signal, connection.signal, params.abortSignal ?? signal]);
      let begun = false;
      try {
        if (params.abortSignal?.aborted)
          throw new ProviderError("rejected", abortedBy(params), { unbilled: true });
        const maxOutputTokens = maxTokens - thinkingBudgetOf(params);
        const { parts, headers } = await send({ ...params, maxOutputTokens, abortSignal });
        begun = true;
        yield { type: "begun", requestId: requestIdOf(new Headers(headers)) };
        for await (const part of parts) {
          abortSignal.throwIfAborted();
          if (part.type === "error") throw part.error;
          onPart(part);
          yield* eventsOf(part);
        }
      } catch (error) {
        signal.throwIfAborted();
        const failure = classify(error, { model, params, streams }, begun);
        // A reply that is not streamed may have been written, and billed, with no word of it.
        if (!begun && !failure.details.unbilled) yield { type: "begun", requestId: undefined };
        throw failure;
      } finally {
        connection.abort();
      }
    },
  };
}

const STOPS: Record<string, StopReason> = {
  stop: "finished",
  "tool-calls": "finished",
  length: "cut",
  "content-filter": "refused",
};

function* eventsOf(part: Part): Generator<StreamEvent> {
  if (part.type === "text-delta") yield { type: "text", text: part.delta };
  else if (part.type === "text") yield { type: "text", text: part.text };
  else if (part.type === "reasoning-delta") yield { type: "thinking", text: part.delta };
  else if (part.type === "tool-input-delta") yield { type: "call", slot: undefined, text: part.delta };
  if (part.type !== "finish") return;

  const { unified, raw } = part.finishReason;
  // The SDK gives a stream that broke off an ending of its own, whose name depends on its version.
  const reason = STOPS[unified] ?? (unified === "other" && raw ? "finished" : undefined);
  if (!reason) return;
  const { total, cacheRead = 0, cacheWrite = 0 } = part.usage.inputTokens;
  const output = part.usage.outputTokens.total;
  if (total !== undefined && output !== undefined) {
    const input = Math.max(0, total - cacheRead - cacheWrite);
    yield { type: "usage", usage: { input, cacheRead, cacheWrite, output }, final: true };
  }
  yield { type: "stop", reason };
}

/** By its fields, since the SDK is the programmer's own copy and is never loaded here. */
const httpError = z.object({
  statusCode: z.number().min(400),
  message: z.string().default(""),
  responseHeaders: z.record(z.string(), z.string()).optional(),
  responseBody: z.string().optional(),
});
const CALL_ERROR = Symbol.for("vercel.ai.error.AI_APICallError");

function classify(error: unknown, { model, params }: SdkRequest, begun: boolean): ProviderError {
  if (error instanceof ProviderError) return error;
  if (params.abortSignal?.aborted) return new ProviderError("rejected", abortedBy(params));
  const its = (what: string) => `the ${what} that the AI SDK's provider is given`;
  const endpoint: Endpoint = {
    ...endpointOf({ protocol: "openai" }),
    label: `The provider ${model.provider}`,
    settings: { key: its("key"), address: its("address"), model: "its name", workspace: its("workspace") },
  };

  const said = httpError.safeParse(error).data;
  if (said) {
    const { statusCode: status, responseHeaders, message, responseBody = message } = said;
    const body = objectIn(responseBody) ?? responseBody;
    return classifyReply(endpoint, model.modelId, { status, headers: new Headers(responseHeaders), body });
  }
  if (!(error instanceof Error))
    return classifyReply(endpoint, model.modelId, { status: undefined, headers: undefined, body: error });
  if (begun || CALL_ERROR in error) return classifyBreak(endpoint, error);
  // Such as a key that is missing, or a file that this model cannot be sent.
  return new ProviderError("rejected", error.message, { unbilled: true });
}

function abortedBy({ abortSignal }: LanguageModelV3CallOptions): string {
  return `The call was aborted: ${messageOf(abortSignal?.reason)}`;
}
