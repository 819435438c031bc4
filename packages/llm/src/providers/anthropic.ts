import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import { z } from "zod";
import { clientOptions, type Endpoint } from "./endpoint.ts";
import type { ModelRequest, StopReason, StreamEvent, Usage } from "./provider.ts";
import type { Protocol } from "./remote-provider.ts";

const count = z.number().nonnegative().nullish();
const counts = z
  .object({
    input_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    output_tokens: count,
  })
  .nullish();

const wireEvent = z.object({
  type: z.string().optional(),
  message: z.object({ usage: counts }).optional(),
  content_block: z.object({ text: z.string().optional() }).optional(),
  delta: z.object({ text: z.string().optional(), stop_reason: z.string().nullish() }).optional(),
  usage: counts,
});

export function anthropicProtocol(endpoint: Endpoint): Protocol {
  const client = new Anthropic({ ...clientOptions(endpoint), openTelemetry: false });
  return {
    async send(request, signal) {
      // Not `messages.create`, which warns of old models on the console whatever the log level.
      const response = await client
        .post("/v1/messages", { body: bodyOf(request), stream: true, signal })
        .asResponse();
      return { headers: response.headers, events: eventsOf(response) };
    },
    replyIn(error) {
      if (!(error instanceof APIError) || !error.headers) return undefined;
      return { status: error.status, headers: error.headers, body: error.error ?? error.message };
    },
  };
}

function bodyOf({ model, system, prompt, maxTokens }: ModelRequest): Anthropic.MessageCreateParamsStreaming {
  return {
    model,
    max_tokens: maxTokens,
    stream: true,
    ...(system.trim() && { system: [{ type: "text", text: system, cache_control: { type: "ephemeral" } }] }),
    messages: [{ role: "user", content: prompt }],
  };
}

/** Reads the raw events, because the SDK's parsed stream leaves out the pings. */
async function* eventsOf(response: Response): AsyncGenerator<StreamEvent> {
  let usage: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  for await (const { event, data } of Stream.rawEvents(response)) {
    const json: unknown = JSON.parse(data || "{}");
    if (event === "error") throw new APIError(undefined, json ?? {}, undefined, response.headers);
    const wire = wireEvent.parse(json);
    if (wire.type === "message_stop") return;

    const text = wire.delta?.text ?? wire.content_block?.text;
    yield text ? { type: "text", text } : { type: "alive" };

    const stopReason = wire.delta?.stop_reason;
    const totals = wire.usage ?? wire.message?.usage;
    if (totals) {
      usage = {
        input: totals.input_tokens ?? usage.input,
        cacheRead: totals.cache_read_input_tokens ?? usage.cacheRead,
        cacheWrite: totals.cache_creation_input_tokens ?? usage.cacheWrite,
        output: totals.output_tokens ?? usage.output,
      };
      yield { type: "usage", usage, final: Boolean(stopReason) };
    }
    if (stopReason) yield { type: "stop", reason: reasonOf(stopReason) };
  }
}

function reasonOf(stopReason: string): StopReason {
  if (stopReason === "end_turn" || stopReason === "stop_sequence") return "finished";
  return stopReason === "refusal" ? "refused" : "cut";
}
