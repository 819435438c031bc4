import { getEventListeners } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import type { Behaviour } from "@dogear/testing/fake-provider";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { continuationPrompt } from "../src/continuation/anchor.ts";
import { join } from "../src/continuation/join.ts";
import { readModelSettings } from "../src/env.ts";
import { chooseModel } from "../src/model.ts";
import { demoProvider } from "../src/providers/demo.ts";
import { drain, PROTOCOLS, REQUEST, startRig } from "./provider-rig.ts";

const STOP_REASONS = {
  anthropic: {
    end_turn: "finished",
    stop_sequence: "finished",
    max_tokens: "cut",
    pause_turn: "cut",
    model_context_window_exceeded: "cut",
    never_seen_before: "cut",
    refusal: "refused",
  },
  openai: {
    stop: "finished",
    eos: "finished",
    eos_token: "finished",
    STOP: "finished",
    model_length: "cut",
    length: "cut",
    never_seen_before: "cut",
    content_filter: "refused",
  },
};

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("a call gives the whole text, the request id and the usage that was billed", async () => {
    const { fake, call } = await startRig(protocol);
    const result = await call();
    const [request] = fake.requests;
    expect(result).toMatchObject({ text: fake.answerFor("Fractions"), stop: "finished", error: undefined });
    expect(result.events[0]).toEqual({ type: "begun", requestId: request?.id });
    expect(result.finalUsage).toEqual(request?.billed);
    expect(request).toMatchObject({ system: REQUEST.system, prompt: REQUEST.prompt, nth: 1, ended: "stop" });
    expect((await chooseModel(readModelSettings(fake.env(protocol)))).rates).not.toBeNull();
  });

  test("a repeated system part is read from the cache, and is not also counted as input", async () => {
    const { call } = await startRig(protocol);
    const first = protocol === "anthropic" ? { input: 9, cacheWrite: 8 } : { input: 17, cacheWrite: 0 };
    expect((await call()).finalUsage).toMatchObject({ ...first, cacheRead: 0 });
    expect((await call()).finalUsage).toMatchObject({ input: 9, cacheWrite: 0, cacheRead: 8 });
  });

  test("the token limit cuts the text short", async () => {
    const { call } = await startRig(protocol);
    const { text, stop, finalUsage } = await call({ maxTokens: 10 });
    expect([text.length, stop, finalUsage?.output]).toEqual([40, "cut", 10]);
  });

  test.each(Object.entries(STOP_REASONS[protocol]))(
    "%s means %s, with or without text",
    async (word, stop) => {
      const { fake, call } = await startRig(protocol);
      for (const after of [0, 50]) {
        fake.script(() => ({ after, stopReason: word }));
        const result = await call();
        expect([result.stop, result.text.length]).toEqual([stop, after]);
        expect(result.finalUsage).toEqual(fake.requests.at(-1)?.billed);
      }
    },
  );

  test("a stream that ends with no stop reason is neither finished nor confirmed", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ after: 50, end: "no-stop" }));
    const result = await call();
    expect(result).toMatchObject({ stop: undefined, finalUsage: undefined, error: undefined });
    expect(result.text).toHaveLength(50);
  });

  test("a connection that breaks after the stop reason does not undo a finished text", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ text: "Whole.", end: "disconnect-after-stop" }));
    expect(await call()).toMatchObject({ text: "Whole.", stop: "finished", error: undefined });
  });

  test("reasoning adds no text, and is billed as output", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ text: "Hi", reasoning: { tokens: 50 } }));
    const { text, events, finalUsage } = await call();
    expect([text, finalUsage?.output]).toEqual(["Hi", 51]);
    expect(events).toContainEqual({ type: "thinking", text: expect.stringContaining("Hmm.") });
  });

  test("NUL and an emoji split between chunks arrive intact, and half an emoji is never sent", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ chunks: ["a\0b \ud83d", "\ude42 c"] }));
    expect((await call({ prompt: "Half \ud83d", system: "" })).text).toBe("a\0b 🙂 c");
    expect(fake.requests[0]?.prompt).toBe("Half \ufffd");
  });

  test("text arrives while the reply is still being written", async () => {
    const { fake, call } = await startRig(protocol);
    let release = () => {};
    const until = new Promise<void>((resolve) => {
      release = resolve;
    });
    fake.script(() => ({ hold: { after: 100, until } }));
    const { text } = await call({ onEvent: (_, soFar) => soFar.length === 100 && release() });
    expect(text).toBe(fake.answerFor("Fractions"));
  });

  test.each<Behaviour>([{ end: "no-response" }, { after: 50, end: "silence" }])(
    "an abort during %j closes the connection and throws its reason",
    async (behaviour) => {
      const { fake, call } = await startRig(protocol);
      fake.script(() => behaviour);
      const stop = new AbortController();
      const reason = new Error("paused");
      const abort = () => stop.abort(reason);
      if (!behaviour.after) void fake.waitFor(() => true).then(abort);
      const { error } = await call({
        signal: stop.signal,
        onEvent: (_, soFar) => soFar.length === 50 && setImmediate(abort),
      });
      expect(error).toBe(reason);
      await fake.waitFor((request) => request.ended === "client-hung-up");
    },
  );

  test("a signal that is already aborted sends nothing", async () => {
    const { fake, call } = await startRig(protocol);
    expect((await call({ signal: AbortSignal.abort("why") })).error).toBe("why");
    expect(fake.requests).toEqual([]);
  });

  test("a reader that stops reading closes the connection and leaves no listener", async () => {
    const { fake, provider } = await startRig(protocol);
    fake.script(() => ({ after: 50, end: "silence" }));
    const { signal } = new AbortController();
    for await (const _ of provider.stream(REQUEST, signal)) break;
    await fake.waitFor((request) => request.ended === "client-hung-up");
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("the SDK's own variables neither send a credential nor make it log", async () => {
    for (const name of ["ANTHROPIC_AUTH_TOKEN", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID"])
      vi.stubEnv(name, "ambient");
    vi.stubEnv(`${protocol.toUpperCase()}_CUSTOM_HEADERS`, "Authorization: ambient\nX-Token: ambient");
    vi.stubEnv(`${protocol.toUpperCase()}_LOG`, "debug");
    const logs = (["debug", "info", "warn", "error"] as const).map((level) => vi.spyOn(console, level));
    const { fake, call } = await startRig(protocol);
    expect((await call({ model: "claude-opus-4-5" })).stop).toBe("finished");
    expect(JSON.stringify(fake.requests[0]?.headers)).not.toContain("ambient");
    for (const log of logs) expect(log).not.toHaveBeenCalled();
  });

  test.each(["obey", "exact", "repeat-tail", "preamble", "preamble-exact", "start-over"] as const)(
    "a cut text that is continued in the style %s joins into the undisturbed text",
    async (continuation) => {
      const { fake, call } = await startRig(protocol);
      fake.script(() => ({ continuation }));
      const draft = (await call({ maxTokens: 111 })).text;
      const reply = (await call({ prompt: continuationPrompt(REQUEST.prompt, draft) })).text;
      expect(fake.requests[1]).toMatchObject({ subject: "Fractions", nth: 2, draft });
      expect(join(draft, reply, "finished").text).toBe(fake.answerFor("Fractions"));
    },
  );

  test("a text that is started over in other words replaces the draft", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ continuation: "start-over-reworded" }));
    const draft = (await call({ maxTokens: 111 })).text;
    const reply = (await call({ prompt: continuationPrompt(REQUEST.prompt, draft) })).text;
    expect(join(draft, reply, "finished")).toEqual({ text: reply, discarded: 0, restarted: true });
  });
});

describe("a server compatible with OpenAI", () => {
  test("needs no key", async () => {
    const { fake, open } = await startRig("openai", { key: null });
    expect((await drain(open({ key: "" }))).stop).toBe("finished");
    expect(fake.requests[0]?.headers.authorization).toBeUndefined();
  });

  test.each(["max_completion_tokens", "max_tokens"])(
    "that refuses %s is offered it only once",
    async (field) => {
      const { fake, call } = await startRig("openai", { limitFields: { [field]: "refuse" } });
      expect((await call({ maxTokens: 10 })).text).toHaveLength(40);
      expect((await call({ maxTokens: 10 })).text).toHaveLength(40);
      expect(fake.requests.map((request) => request.status)).toEqual([400, 200, 200]);
    },
  );

  test("that refuses both fields is never called without a limit", async () => {
    const limitFields = { max_completion_tokens: "refuse", max_tokens: "refuse" } as const;
    const { fake, call } = await startRig("openai", { limitFields });
    expect((await call()).failure).toMatchObject({ kind: "rejected", details: { unbilled: true } });
    expect(fake.requests.map((request) => request.status)).toEqual([400, 400, 400]);
  });

  test("that silently ignores max_completion_tokens still keeps to the limit", async () => {
    const { fake, call } = await startRig("openai", { limitFields: { max_completion_tokens: "ignore" } });
    expect((await call({ maxTokens: 10 })).stop).toBe("cut");
    expect(fake.requests[0]?.billed.output).toBe(10);
  });

  test("that ignores both fields is hung up on just past the limit", async () => {
    const limitFields = { max_completion_tokens: "ignore", max_tokens: "ignore" } as const;
    const { fake, call } = await startRig("openai", { limitFields, chunkCharacters: 4 });
    fake.script(() => ({ end: "silence" }));
    const { text, stop } = await call({ maxTokens: 10 });
    expect([text.length, stop]).toEqual([44, "cut"]);
    await fake.waitFor((request) => request.ended === "client-hung-up");
  });
});

describe("demo", () => {
  test("streams the simulated text word by word, no faster than its pace", async () => {
    // The clock moves only while the model sleeps.
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    const sleep = vi.spyOn(timers, "setTimeout").mockImplementation(async (ms) => (now += ms));
    syncBuiltinESMExports();
    onTestFinished(() => {
      sleep.mockRestore();
      syncBuiltinESMExports();
    });
    const times: number[] = [];
    const { text, events, stop, finalUsage } = await drain(demoProvider(100), {
      onEvent: ({ type }) => type === "text" && times.push(now),
    });
    expect(times).toEqual([10, 20, 30, 40, 50]);
    expect([text, stop, finalUsage?.output]).toEqual([REQUEST.simulate(), "finished", 7]);
    expect(events.filter((event) => event.type === "text")).toHaveLength(5);
  });

  test("keeps to the token limit", async () => {
    expect(await drain(demoProvider(1e6), { maxTokens: 2 })).toMatchObject({ text: "One two ", stop: "cut" });
  });

  test("an abort between words throws its reason at once", async () => {
    const stop = new AbortController();
    const onEvent = () => setImmediate(() => stop.abort("paused"));
    expect((await drain(demoProvider(0.001), { signal: stop.signal, onEvent })).error).toBe("paused");
  });
});
