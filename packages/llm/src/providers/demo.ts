import { setTimeout as sleep } from "node:timers/promises";
import type { ModelRequest, Provider, StreamEvent } from "./provider.ts";

const BYTES_PER_TOKEN = 4;
const WORD_START = /(?<=\s)(?=\S)/;

/** Streams the request's own simulated answer, and keeps to the token limit as a real model does. */
export function demoProvider(wordsPerSecond: number): Provider {
  async function* stream(request: ModelRequest, signal: AbortSignal): AsyncGenerator<StreamEvent> {
    signal.throwIfAborted();
    const answer = request.simulate();
    const text = answer.slice(0, charactersWithin(answer, request.maxTokens));
    const calls = request.conversation?.simulateCalls?.() ?? [];
    const usage = {
      input: tokensIn(request.system + request.prompt),
      cacheRead: 0,
      cacheWrite: 0,
      output: 0,
    };
    yield { type: "begun", requestId: undefined };
    yield { type: "usage", usage, final: false };

    // Each word has a time of its own, so that late timers do not add up to a slower pace.
    let due = performance.now();
    for (const word of text ? text.split(WORD_START) : []) {
      due += 1000 / wordsPerSecond;
      const wait = due - performance.now();
      if (wait >= 1) await sleep(wait, undefined, { signal }).catch(() => undefined);
      signal.throwIfAborted();
      yield { type: "text", text: word };
    }

    signal.throwIfAborted();
    for (const [slot, call] of calls.entries())
      yield { type: "call", slot, name: call.name, text: call.arguments };
    const wished = tokensIn(answer + calls.map((call) => call.arguments).join(""));
    const output = Math.min(wished, request.maxTokens);
    yield { type: "usage", usage: { ...usage, output }, final: true };
    yield { type: "stop", reason: output === wished ? "finished" : "cut" };
  }

  return { service: "demo", stream };
}

function charactersWithin(text: string, tokens: number): number {
  return new TextEncoder().encodeInto(text, new Uint8Array(tokens * BYTES_PER_TOKEN)).read;
}

function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
