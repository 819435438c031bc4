import type { Behaviour } from "./behaviour.ts";
import { itemId, signatureOf } from "./conversation.ts";
import type { FakeRequest } from "./request-log.ts";

export interface WireCall {
  id: string | undefined;
  name: string;
  /** Of its arguments. */
  pieces: string[];
}

/** One vendor's server-sent events, for one request. Token counts are read from its log entry. */
export interface Wire {
  stopReasons: Record<string, string>;
  begin(): string;
  /** Bytes that only keep the connection open. */
  ping(): string;
  thought(text: string): string;
  text(text: string): string;
  calls(calls: WireCall[]): string;
  error(body: string): string;
  stop(reason: string): string;
  /** What follows the stop reason. */
  close(): string;
  /** All that has been said, as the answer to a request that does not stream. */
  whole(reason: string): object;
}

/** It says nothing until the end. */
export function unstreamed(wire: Wire): Wire {
  const silent =
    <T>(say: (said: T) => string) =>
    (said: T) =>
      say(said) && "";
  return {
    ...wire,
    ...{ begin: () => "", ping: () => "", close: () => "" },
    ...{ thought: silent(wire.thought), text: silent(wire.text), calls: silent(wire.calls) },
    stop: (reason) => wire.stop(reason) && JSON.stringify(wire.whole(reason)),
  };
}

const event = (type: string, fields: object = {}) =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;

interface Block {
  type: string;
  said: string;
  call?: WireCall | undefined;
}

/** For the APIs whose reply is a list of blocks, each with events for its start and its end. */
function blockList(events: Record<"start" | "end", (block: Block, index: number) => string>) {
  const blocks: Block[] = [];
  const end = () =>
    blocks
      .slice(-1)
      .map((block) => events.end(block, blocks.length - 1))
      .join("");
  function add(type: string, piece: string, delta: (index: number) => string, call?: WireCall): string {
    const last = blocks.at(-1);
    const block = last?.type === type && last.call === call ? last : { type, said: "", call };
    const opening = block === last ? "" : end() + events.start(block, blocks.push(block) - 1);
    block.said += piece;
    return opening + delta(blocks.length - 1);
  }
  return { blocks, add, end };
}

export function anthropicWire(request: FakeRequest): Wire {
  const usage = (output: number) => ({
    input_tokens: request.billed.input,
    cache_creation_input_tokens: request.billed.cacheWrite,
    cache_read_input_tokens: request.billed.cacheRead,
    output_tokens: output,
  });
  const message = { id: `msg_${request.id}`, type: "message", role: "assistant", model: request.model };
  function blockOf({ type, said, call }: Block) {
    if (call) return { type, id: call.id, name: call.name, input: JSON.parse(said || "{}") };
    return type === "text"
      ? { type, text: said }
      : { type, thinking: said, signature: said && signatureOf(said) };
  }
  const delta = (fields: object) => (index: number) => event("content_block_delta", { index, delta: fields });
  const { blocks, add, end } = blockList({
    start: (block, index) => event("content_block_start", { index, content_block: blockOf(block) }),
    end: ({ type, said }, index) =>
      (type === "thinking" ? delta({ type: "signature_delta", signature: signatureOf(said) })(index) : "") +
      event("content_block_stop", { index }),
  });
  const call = (each: WireCall) =>
    ["", ...each.pieces].map((piece) =>
      add("tool_use", piece, delta({ type: "input_json_delta", partial_json: piece }), each),
    );
  return {
    stopReasons: { finished: "end_turn", called: "tool_use", cut: "max_tokens", refused: "refusal" },
    begin: () =>
      event("message_start", { message: { ...message, content: [], stop_reason: null, usage: usage(1) } }),
    ping: () => event("ping"),
    thought: (thinking) => add("thinking", thinking, delta({ type: "thinking_delta", thinking })),
    text: (text) => add("text", text, delta({ type: "text_delta", text })),
    calls: (calls) => calls.flatMap(call).join(""),
    error: (body) => `event: error\ndata: ${body}\n\n`,
    stop: (reason) =>
      end() +
      event("message_delta", {
        delta: { stop_reason: reason, stop_sequence: null },
        usage: usage(request.billed.output),
      }),
    close: () => event("message_stop"),
    whole: (reason) => ({
      ...message,
      content: blocks.map(blockOf),
      stop_reason: reason,
      usage: usage(request.billed.output),
    }),
  };
}

export function openaiWire(
  request: FakeRequest,
  wantsUsage: boolean,
  { reasoning, callStyle }: Behaviour,
): Wire {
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
  let called: WireCall[] = [];
  return {
    stopReasons: {
      finished: "stop",
      called: callStyle === "gemini" ? "stop" : "tool_calls",
      cut: "length",
      refused: "content_filter",
    },
    begin: () => choice({ role: "assistant", content: "", refusal: null }),
    ping: () => ": keep-alive\n\n",
    thought: (text) =>
      choice(
        inParts
          ? { content: [{ type: "thinking", thinking: parts(text) }] }
          : { content: null, reasoning_content: text },
      ),
    text: (content) => choice({ content: inParts ? parts(content) : content }),
    calls(calls) {
      called = calls;
      return callDeltas(calls, callStyle)
        .map((delta) => choice({ tool_calls: [delta] }))
        .join("");
    },
    error: (body) => `data: ${body}\n\n`,
    stop: (reason) => choice({}, reason),
    close: () => `${wantsUsage ? chunk({ choices: [], usage: usage() }) : ""}data: [DONE]\n\n`,
    whole(reason) {
      const message = {
        role: "assistant",
        content: request.sent,
        tool_calls: called.map((call) => callOf(call)),
      };
      return {
        ...head,
        object: "chat.completion",
        choices: [{ index: 0, message, finish_reason: reason }],
        usage: usage(),
      };
    },
  };
}

function callOf({ id, name, pieces }: WireCall, json = pieces.join("")) {
  return { id, type: "function", function: { name, arguments: json } };
}

function callDeltas(calls: WireCall[], style: Behaviour["callStyle"]): object[] {
  if (style === "one-index") return calls.map((call) => ({ index: 0, ...callOf(call) }));
  if (style === "gemini") {
    const signed = { extra_content: { google: { thought_signature: "signed by Gemini" } } };
    return calls.map((call, index) => ({ ...callOf(call), ...(index === 0 && signed) }));
  }
  const deltas = calls.flatMap((call, index) =>
    ["", ...call.pieces].map((piece, place) => ({
      place,
      delta: {
        index,
        ...(place === 0 || style === "repeating" ? callOf(call, piece) : { function: { arguments: piece } }),
      },
    })),
  );
  if (style === "interleaved") deltas.sort((a, b) => a.place - b.place);
  return deltas.map(({ delta }) => delta);
}

export function responsesWire(request: FakeRequest): Wire {
  const head = {
    id: `resp_${request.id}`,
    created_at: Math.floor(request.startedAt / 1000),
    model: request.model,
  };
  function itemOf({ type, said, call }: Block, index: number) {
    const known = call && { type, call_id: call.id, name: call.name, arguments: call.pieces.join("") };
    if (known) return { ...known, id: itemId(known), arguments: said, status: "completed" };
    const id = itemId({ type, ...(type === "message" && { role: "assistant" }), of: [request.id, index] });
    return type === "message"
      ? { type, id, role: "assistant", content: [{ type: "output_text", text: said, annotations: [] }] }
      : { type, id, summary: [], encrypted_content: signatureOf(said) };
  }
  const { blocks, add, end } = blockList({
    start: (block, index) =>
      event("response.output_item.added", { output_index: index, item: itemOf(block, index) }),
    end: (block, index) =>
      event("response.output_item.done", { output_index: index, item: itemOf(block, index) }),
  });
  const say = (type: string, name: string, delta: string, call?: WireCall) =>
    add(
      type,
      delta,
      (index) => {
        const { id } = itemOf({ type, said: "", call }, index);
        return event(`response.${name}.delta`, { item_id: id, output_index: index, summary_index: 0, delta });
      },
      call,
    );
  function ending(reason: string) {
    const { input, cacheRead, output } = request.billed;
    const usage = {
      input_tokens: input + cacheRead,
      input_tokens_details: { cached_tokens: cacheRead },
      output_tokens: output,
    };
    return { ...head, usage, ...(reason !== "completed" && { incomplete_details: { reason } }) };
  }
  return {
    stopReasons: {
      finished: "completed",
      called: "completed",
      cut: "max_output_tokens",
      refused: "content_filter",
    },
    begin: () => event("response.created", { response: { ...head, usage: null } }),
    ping: () => ": keep-alive\n\n",
    thought: (delta) => say("reasoning", "reasoning_summary_text", delta),
    text: (delta) => say("message", "output_text", delta),
    calls: (calls) =>
      calls
        .flatMap((call) =>
          ["", ...call.pieces].map((piece) => say("function_call", "function_call_arguments", piece, call)),
        )
        .join(""),
    error: (body) => event("response.failed", { response: JSON.parse(body) }),
    stop: (reason) =>
      end() +
      event(reason === "completed" ? "response.completed" : "response.incomplete", {
        response: ending(reason),
      }),
    close: () => "",
    whole: (reason) => ({ ...ending(reason), output: blocks.map(itemOf) }),
  };
}
