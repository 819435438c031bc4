import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { normalAnswer } from "./answer.ts";
import type { Behaviour } from "./behaviour.ts";
import { CHARACTERS_PER_TOKEN, charactersWithin, type TokenCounter } from "./billing.ts";
import { renderError } from "./errors.ts";
import type { FakeRequest, RequestLog } from "./request-log.ts";
import type { Wire, WireCall } from "./wire.ts";

export interface Reply {
  request: FakeRequest;
  response: ServerResponse;
  log: RequestLog;
  wire: Wire;
  behaviour: Behaviour;
  chunks: string[];
  charactersPerSecond: number;
  count: TokenCounter;
}

// When a connection breaks, fetch throws away what its reader has not yet taken.
const READING_TIME_MS = 25;

/** Streams the text and ends as the behaviour says, unless the client hangs up first. */
export async function streamReply(reply: Reply): Promise<void> {
  const { request, response, log, wire, behaviour, chunks } = reply;
  const calls = callsOf(reply);
  const spoken = chunks.join("");
  const text = spoken + calls.map(({ json }) => json).join("");
  const wanted = Math.min(text.length, behaviour.after ?? Infinity);
  const limit = request.maxTokens ?? Infinity;
  const thinking = Math.min(limit, behaviour.reasoning?.tokens ?? 0);
  const length = Math.min(wanted, charactersWithin(text, limit - thinking, reply.count));

  response.write(wire.begin() + thoughts(reply, thinking));
  log.update(request, { billed: { ...request.billed, output: thinking } });
  if (behaviour.hold && behaviour.hold.after <= length) {
    const { after, until, keepAliveMs } = behaviour.hold;
    await sendUpTo(reply, after);
    const pings = keepAliveMs && setInterval(() => response.write(wire.ping()), keepAliveMs);
    await Promise.allSettled([until]);
    clearInterval(pings);
  }
  await sendUpTo(reply, length);
  if (request.ended) return;
  if (calls.length > 0 && length >= spoken.length) {
    response.write(wire.calls(within(calls, length - spoken.length)));
    const output = thinking + reply.count(text.slice(0, length));
    log.update(request, { billed: { ...request.billed, output } });
  }

  // The token limit comes first: a fault that lay beyond it is never reached.
  const ending: Behaviour = length < wanted ? { stopReason: "cut" } : behaviour;
  const named = ending.stopReason ?? (calls.length > 0 ? "called" : "finished");
  const stopReason = wire.stopReasons[named] ?? named;

  if (ending.streamError) {
    response.end(wire.error(renderError(request.protocol, ending.streamError).body));
    log.update(request, { ended: "stream-error" });
  } else if (ending.end === "no-stop") {
    response.end();
    log.update(request, { ended: "no-stop" });
  } else if (ending.end === "disconnect" || ending.end === "disconnect-after-stop") {
    if (ending.end === "disconnect-after-stop") response.write(wire.stop(stopReason));
    await sleep(READING_TIME_MS);
    log.update(request, { ended: "disconnect" });
    response.socket?.destroySoon();
  } else if (ending.end !== "silence") {
    response.end(wire.stop(stopReason) + wire.close());
    log.update(request, { ended: "stop", stopReason });
  }
}

function callsOf({ request, behaviour: { toolCalls = [] } }: Reply) {
  return toolCalls.map(({ name, arguments: given = "", id }, index) => ({
    name,
    id: id === undefined ? `call_${request.messages.length}_${index}` : (id ?? undefined),
    json: typeof given === "string" ? given : JSON.stringify(given),
  }));
}

/** As much of the calls as fits in so many characters, with their arguments in pieces. */
function within(calls: ReturnType<typeof callsOf>, characters: number): WireCall[] {
  let left = characters;
  return calls.flatMap(({ json, ...call }) => {
    if (left < 0) return [];
    const pieces = json.slice(0, left).match(/.{1,7}/gsu) ?? [];
    left -= json.length;
    return { ...call, pieces };
  });
}

/** Reasoning that the token limit cut short has no closing tag. */
function thoughts({ wire, behaviour: { reasoning } }: Reply, tokens: number): string {
  if (!reasoning || reasoning.style === "silent") return "";
  const text = normalAnswer("Thoughts", tokens, "thinking")
    .replace(/^#+ /gm, "Hmm. ")
    .slice(0, tokens * CHARACTERS_PER_TOKEN);
  if (reasoning.style !== "tagged" && reasoning.style !== "unopened") return wire.thought(text);
  const opening = reasoning.style === "tagged" ? ["<th", "ink>\n"] : [];
  const closing = tokens === reasoning.tokens ? ["\n</thi", "nk>", "\n\n"] : [];
  return [...opening, text, ...closing].map(wire.text).join("");
}

async function sendUpTo(reply: Reply, end: number): Promise<void> {
  const { request, response, log, wire, chunks, charactersPerSecond, count } = reply;
  let due = performance.now();
  let offset = 0;
  for (const chunk of chunks) {
    const piece = chunk.slice(Math.max(0, request.sent.length - offset), Math.max(0, end - offset));
    offset += chunk.length;
    if (!piece) continue;
    due += (piece.length / charactersPerSecond) * 1000;
    const wait = due - performance.now();
    if (wait >= 1) await sleep(wait);
    if (request.ended) return;
    response.write(wire.text(piece));
    const sent = request.sent + piece;
    const output = request.billed.output - count(request.sent) + count(sent);
    log.update(request, { sent, billed: { ...request.billed, output } });
  }
}
