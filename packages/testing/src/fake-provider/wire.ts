import type { Reasoning } from "./behaviour.ts";
import type { FakeRequest } from "./request-log.ts";

/** One vendor's server-sent events, for one request. Token counts are read from its log entry. */
export interface Wire {
  stopReasons: Record<string, string>;
  begin(): string;
  /** Bytes that only keep the connection open. */
  ping(): string;
  thought(text: string): string;
  text(text: string): string;
  error(body: string): string;
  stop(reason: string): string;
  /** What follows the stop reason. */
  close(): string;
}

export function anthropicWire(request: FakeRequest): Wire {
  const event = (type: string, fields: object = {}) =>
    `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
  const usage = (output: number) => ({
    input_tokens: request.billed.input,
    cache_creation_input_tokens: request.billed.cacheWrite,
    cache_read_input_tokens: request.billed.cacheRead,
    output_tokens: output,
  });
  const message = { id: `msg_${request.id}`, type: "message", role: "assistant", model: request.model };
  return {
    stopReasons: { finished: "end_turn", cut: "max_tokens", refused: "refusal" },
    begin: () =>
      event("message_start", { message: { ...message, content: [], stop_reason: null, usage: usage(1) } }) +
      event("content_block_start", { index: 0, content_block: { type: "text", text: "" } }),
    ping: () => event("ping"),
    thought: (thinking) =>
      event("content_block_delta", { index: 0, delta: { type: "thinking_delta", thinking } }),
    text: (text) => event("content_block_delta", { index: 0, delta: { type: "text_delta", text } }),
    error: (body) => `event: error\ndata: ${body}\n\n`,
    stop: (reason) =>
      event("content_block_stop", { index: 0 }) +
      event("message_delta", {
        delta: { stop_reason: reason, stop_sequence: null },
        usage: usage(request.billed.output),
      }),
    close: () => event("message_stop"),
  };
}

export function openaiWire(request: FakeRequest, wantsUsage: boolean, reasoning?: Reasoning): Wire {
  const inParts = reasoning?.style === "parts";
  const parts = (text: string) => [{ type: "text", text }];
  const head = {
    id: `chatcmpl-${request.id}`,
    object: "chat.completion.chunk",
    created: Math.floor(request.startedAt / 1000),
    model: request.model,
    ...(wantsUsage && { usage: null }),
  };
  const chunk = (fields: object) => `data: ${JSON.stringify({ ...head, ...fields })}\n\n`;
  const choice = (delta: object, reason: string | null = null) =>
    chunk({ choices: [{ index: 0, delta, finish_reason: reason }] });
  const usage = () => {
    const { input, cacheRead, output } = request.billed;
    return {
      prompt_tokens: input + cacheRead,
      completion_tokens: output,
      total_tokens: input + cacheRead + output,
      prompt_tokens_details: { cached_tokens: cacheRead },
      completion_tokens_details: { reasoning_tokens: Math.min(output, reasoning?.tokens ?? 0) },
    };
  };
  return {
    stopReasons: { finished: "stop", cut: "length", refused: "content_filter" },
    begin: () => choice({ role: "assistant", content: "", refusal: null }),
    ping: () => ": keep-alive\n\n",
    thought: (text) =>
      choice(
        inParts
          ? { content: [{ type: "thinking", thinking: parts(text) }] }
          : { content: null, reasoning_content: text },
      ),
    text: (content) => choice({ content: inParts ? parts(content) : content }),
    error: (body) => `data: ${body}\n\n`,
    stop: (reason) => choice({}, reason),
    close: () => `${wantsUsage ? chunk({ choices: [], usage: usage() }) : ""}data: [DONE]\n\n`,
  };
}

export function responsesWire(request: FakeRequest): Wire {
  const event = (type: string, fields: object = {}) =>
    `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
  const usage = () => {
    const { input, cacheRead, output } = request.billed;
    return {
      input_tokens: input + cacheRead,
      input_tokens_details: { cached_tokens: cacheRead },
      output_tokens: output,
    };
  };
  return {
    stopReasons: { finished: "completed", cut: "max_output_tokens", refused: "content_filter" },
    begin: () => event("response.created", { response: { usage: null } }),
    ping: () => ": keep-alive\n\n",
    thought: (delta) => event("response.reasoning_summary_text.delta", { delta }),
    text: (delta) => event("response.output_text.delta", { delta }),
    error: (body) => event("response.failed", { response: JSON.parse(body) }),
    stop: (reason) =>
      reason === "completed"
        ? event("response.completed", { response: { usage: usage() } })
        : event("response.incomplete", { response: { usage: usage(), incomplete_details: { reason } } }),
    close: () => "",
  };
}
