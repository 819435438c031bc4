import type {
  LanguageModelV3Content as Content,
  LanguageModelV3GenerateResult as GenerateResult,
  LanguageModelV3StreamPart as StreamPart,
} from "@ai-sdk/provider";
import { CallIds } from "../chat/turn-reader.ts";
import type { AssistantMessage, ChatMessage } from "../providers/conversation.ts";

/** A reply of the AI SDK is saved as the parts of a stream, or as a whole one's content and the parts around that. */
export type Part = StreamPart | Content;

/** The parts of one attempt's reply, with an id of its own for each tool call. */
export class Recording {
  readonly parts: Part[] = [];
  readonly #ids: CallIds;
  readonly #renamed = new Map<string, string>();

  constructor(earlier: readonly ChatMessage[]) {
    this.#ids = new CallIds(earlier);
  }

  add(part: Part): void {
    this.parts.push(this.#withOwnId(part));
  }

  #withOwnId(part: Part): Part {
    if ("providerExecuted" in part && part.providerExecuted) return part;
    if (part.type === "tool-call") {
      const toolCallId = this.#renamed.get(part.toolCallId) ?? this.#ids.take(part.toolCallId ?? "");
      this.#renamed.delete(part.toolCallId);
      return { ...part, toolCallId };
    }
    if (part.type === "tool-input-start") this.#renamed.set(part.id, this.#ids.take(part.id));
    const id = part.type.startsWith("tool-input") && "id" in part && this.#renamed.get(part.id ?? "");
    return id ? Object.assign({}, part, { id }) : part;
  }
}

/** A piece for every token would take many times the room of the text. */
export function storable(parts: readonly Part[]): Part[] {
  const kept: Part[] = [];
  for (const part of parts) {
    const last = kept.at(-1);
    if (last && isDelta(last) && isDelta(part) && last.type === part.type && last.id === part.id)
      kept[kept.length - 1] = {
        ...last,
        delta: last.delta + part.delta,
        ...(part.providerMetadata && { providerMetadata: part.providerMetadata }),
      };
    else if (part.type !== "raw") kept.push(inBase64(part));
  }
  return kept;
}

/** A file's bytes are its `data`, or from version 7 of the SDK the `data` in that. Either may be base64 instead. */
export function inBase64<Holder extends object>(holder: Holder): Holder {
  if (!("data" in holder) || typeof holder.data !== "object" || !holder.data) return holder;
  const { data } = holder;
  return {
    ...holder,
    data: data instanceof Uint8Array ? Buffer.from(data).toString("base64") : inBase64(data),
  };
}

export function isDelta(part: Part): part is Extract<Part, { delta: string }> {
  return "delta" in part;
}

/** JSON has made text of its date. */
export function revived(part: Part): Part {
  return part.type === "response-metadata" && part.timestamp
    ? { ...part, timestamp: new Date(part.timestamp) }
    : part;
}

/** Without the request's body, which repeats the whole conversation. */
export function partsOfResult({ content, warnings, response, request, ...finish }: GenerateResult): Part[] {
  const { id, timestamp, modelId } = response ?? {};
  return [
    { type: "stream-start", warnings },
    { type: "response-metadata", id, timestamp, modelId },
    ...content,
    { type: "finish", ...finish },
  ];
}

export function resultOfParts([start, metadata, ...rest]: readonly Part[]): GenerateResult {
  const finish = rest.pop();
  if (start?.type !== "stream-start" || metadata?.type !== "response-metadata" || finish?.type !== "finish")
    throw new Error("These are not the parts of a whole reply.");
  const { type, ...response } = metadata;
  const { finishReason, usage, providerMetadata } = finish;
  return {
    content: rest as Content[],
    warnings: start.warnings,
    response,
    finishReason,
    usage,
    providerMetadata,
  };
}

export function messageOfParts(parts: readonly Part[]): AssistantMessage {
  const content = parts.map((part) =>
    part.type === "text" ? part.text : part.type === "text-delta" ? part.delta : "",
  );
  const toolCalls = parts.flatMap((part) =>
    part.type === "tool-call" ? { id: part.toolCallId, name: part.toolName, arguments: part.input } : [],
  );
  return { role: "assistant", content: content.join(""), toolCalls };
}

/** For the demo model, which answers in the SDK's place. */
export function partsOfMessage(
  { content: text, toolCalls = [] }: AssistantMessage,
  streams: boolean,
): Part[] {
  const id = "text";
  const words: Part[] = streams
    ? [
        { type: "text-start", id },
        { type: "text-delta", id, delta: text },
        { type: "text-end", id },
      ]
    : [{ type: "text", text }];
  const none = { total: undefined, noCache: undefined, cacheRead: undefined, cacheWrite: undefined };
  return [
    { type: "stream-start", warnings: [] },
    { type: "response-metadata", modelId: "demo" },
    ...(text ? words : []),
    ...toolCalls.map(
      (call): Part => ({
        type: "tool-call",
        toolCallId: call.id,
        toolName: call.name,
        input: call.arguments,
      }),
    ),
    {
      type: "finish",
      finishReason: { unified: toolCalls.length > 0 ? "tool-calls" : "stop", raw: undefined },
      usage: { inputTokens: none, outputTokens: { total: undefined, text: undefined, reasoning: undefined } },
    },
  ];
}
