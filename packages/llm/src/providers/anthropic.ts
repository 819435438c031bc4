import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import { z } from "zod";
import { conversationFields } from "./anthropic-messages.ts";
import type { ErrorReply } from "./classify-failure.ts";
import type { Endpoint } from "./endpoint.ts";
import {
  ABOUT_EFFORT,
  ABOUT_FORMAT,
  complaintIn,
  Dialects,
  type Protocol,
  stopReasonOf,
} from "./protocol.ts";
import type { ModelRequest, StreamEvent, Usage } from "./provider.ts";
import { clientOptions } from "./transport.ts";

const count = z.number().nonnegative().nullish();
const counts = z
  .object({
    input_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    output_tokens: count,
  })
  .nullish();

const words = z.string().nullish();
const content = { type: words, text: words, thinking: words, signature: words };
const wireEvent = z.object({
  type: z.string().optional(),
  message: z.object({ usage: counts }).optional(),
  index: z.number().optional(),
  content_block: z
    .object({ ...content, id: words, name: words, input: z.unknown().optional(), data: words })
    .optional(),
  delta: z.object({ ...content, partial_json: words, stop_reason: words }).optional(),
  usage: counts,
});

/** Which of the optional fields a model takes. */
interface Dialect {
  format: boolean;
  effort: boolean;
}

export function anthropicProtocol(endpoint: Endpoint): Protocol {
  const client = new Anthropic({ ...clientOptions(endpoint), openTelemetry: false });
  const dialects = new Dialects<Dialect>(() => ({ format: true, effort: true }), nextDialect);
  return {
    send: (request, signal) =>
      dialects.send(request, async (dialect) => ({
        // Not `messages.create`, which warns of old models on the console whatever the log level.
        response: await client
          .post("/v1/messages", { body: bodyOf(request, dialect), stream: true, signal })
          .asResponse(),
        read: eventsOf,
      })),
    count(request, signal) {
      const { max_tokens, stream, ...body } = bodyOf(request, { format: true, effort: false });
      return client.post("/v1/messages/count_tokens", { body, signal });
    },
    replyIn,
  };
}

function replyIn(error: unknown): ErrorReply | undefined {
  if (!(error instanceof APIError) || !error.headers) return undefined;
  return { status: error.status, headers: error.headers, body: error.error ?? error.message };
}

function nextDialect(
  dialect: Dialect,
  { format, effort }: ModelRequest,
  error: unknown,
): Dialect | undefined {
  const said = complaintIn(replyIn(error));
  const isAbout = (field: RegExp) => field.test(said);
  const [sentFormat, sentEffort] = [dialect.format && format?.closed, dialect.effort && effort];
  if (sentEffort && isAbout(ABOUT_EFFORT)) return { ...dialect, effort: false };
  if (sentFormat && [ABOUT_FORMAT, /output_config/].some(isAbout)) return { ...dialect, format: false };
  return sentEffort && isAbout(/output_config/) ? { ...dialect, effort: false } : undefined;
}

function bodyOf(request: ModelRequest, dialect: Dialect) {
  const { model, system, prompt, conversation, maxTokens, format } = request;
  const effort = dialect.effort ? request.effort : undefined;
  const output: Anthropic.OutputConfig = {
    ...(effort && effort !== "none" && { effort }),
    // Anthropic takes no bounds, so its library moves them into the descriptions.
    ...(dialect.format &&
      format?.closed && { format: { type: "json_schema", schema: transformJSONSchema(format.schema) } }),
  };
  return {
    model,
    max_tokens: maxTokens,
    stream: true,
    ...(system.trim() && { system: [{ type: "text", text: system, cache_control: { type: "ephemeral" } }] }),
    ...(conversation
      ? conversationFields(conversation, model)
      : { messages: [{ role: "user", content: prompt }] }),
    ...(effort === "none" && { thinking: { type: "disabled" } }),
    ...(Object.keys(output).length > 0 && { output_config: output }),
  };
}

async function* eventsOf(response: Response): AsyncGenerator<StreamEvent> {
  let usage: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  const blocks = new Blocks();
  for await (const { event, data } of Stream.rawEvents(response)) {
    const json: unknown = JSON.parse(data || "{}");
    if (event === "error") throw new APIError(undefined, json ?? {}, undefined, response.headers);
    const wire = wireEvent.parse(json);
    if (wire.type === "message_stop") return;

    const block = wire.delta ?? wire.content_block;
    if (block?.text) yield { type: "text", text: block.text };
    if (block?.type?.includes("thinking")) yield { type: "thinking", text: block.thinking ?? "" };
    yield* blocks.take(wire);

    const stopWord = wire.delta?.stop_reason;
    const totals = wire.usage ?? wire.message?.usage;
    if (totals) {
      usage = {
        input: totals.input_tokens ?? usage.input,
        cacheRead: totals.cache_read_input_tokens ?? usage.cacheRead,
        cacheWrite: totals.cache_creation_input_tokens ?? usage.cacheWrite,
        output: totals.output_tokens ?? usage.output,
      };
      yield { type: "usage", usage, final: Boolean(stopWord) };
    }
    const reason = stopWord && stopReasonOf(stopWord);
    if (reason) yield { type: "stop", reason };
  }
}

/** Follows the blocks that are more than text: tool calls, and thinking that is signed. */
class Blocks {
  #open: z.infer<typeof wireEvent>["content_block"];

  *take({
    type,
    index: slot,
    content_block: begun,
    delta,
  }: z.infer<typeof wireEvent>): Generator<StreamEvent> {
    this.#open = begun ?? this.#open;
    const block = this.#open;
    const ends = type === "content_block_stop";
    if (block?.type === "tool_use") {
      if (begun) yield { type: "call", slot, id: block.id, name: block.name, text: "" };
      if (delta?.partial_json) {
        block.input = undefined;
        yield { type: "call", slot, text: delta.partial_json };
      }
      // A call with no arguments has no pieces, and some gateways put all of them in its first event.
      if (ends && block.input) yield { type: "call", slot, text: JSON.stringify(block.input) };
    } else if (block?.type === "thinking") {
      block.thinking = (block.thinking ?? "") + (delta?.thinking ?? "");
      block.signature = (block.signature ?? "") + (delta?.signature ?? "");
    }
    if (ends && block?.type?.includes("thinking")) yield { type: "reasoning", data: block };
    if (ends) this.#open = undefined;
  }
}
