import { once } from "node:events";
import { createServer } from "node:http";
import { deferred } from "@dogear/state";
import { type FakeProviderOptions, type Protocol, startFakeProvider } from "@dogear/testing/fake-provider";
import { test } from "@dogear/testing/rig";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { describe, expect, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { formatOf } from "../src/calls/format.ts";
import { Patience } from "../src/calls/patience.ts";
import { testCall } from "../src/calls/test-call.ts";
import {
  accountOf,
  chooseModel,
  listModels,
  openProvider,
  type Prompt,
  readModelSettings,
  surveyModel,
} from "../src/index.ts";
import { describeSmallContext } from "../src/model.ts";
import { endpointOf } from "../src/providers/endpoint.ts";
import { PROTOCOLS, startCalls } from "./call-rig.ts";
import { drain, startRig } from "./provider-rig.ts";

async function serve(protocol: Protocol, options: FakeProviderOptions, env = {}) {
  const fake = await startFakeProvider(options);
  onTestFinished(() => fake.close());
  const settings = readModelSettings({ ...fake.env(protocol), ...env });
  const account = accountOf(settings, protocol);
  return {
    fake,
    settings,
    account,
    survey: (name = settings.model.name) => surveyModel(account, name, settings.tuning),
  };
}

describe("what a server says of its model", () => {
  test.for([
    ["openai", "ollama", 4096],
    ["anthropic", "ollama", 4096],
    ["openai", "llama.cpp", 8192],
    ["openai", "vllm", 16_384],
  ] as const)("over %s, %s is free and serves %i tokens", async ([protocol, server, contextTokens]) => {
    const { settings, survey } = await serve(protocol, { server });
    expect((await chooseModel(settings)).rates).toEqual({ input: 0, cacheRead: 0, cacheWrite: 0, output: 0 });
    expect(await survey()).toMatchObject({ local: true, contextTokens, trouble: undefined });
  });

  test("a quote warns of a small context without loading the model", async () => {
    const { settings, survey } = await serve("openai", { server: "ollama" });
    expect(describeSmallContext(await chooseModel(settings))).toContain("Ollama's default is often 4,096");
    await survey();
    expect(describeSmallContext(await chooseModel(settings))).toContain("only 4,096 tokens");
  });

  test("a test call leaves room for reasoning, and tries the effort", async () => {
    const env = { DOGEAR_MODEL: "openai:gpt-6-luna", DOGEAR_EFFORT: "low" };
    const options = { reasoning: { tokens: 500 }, answer: () => "Ready." };
    const { fake, settings, account } = await serve("openai", options, env);
    const call = await testCall(
      openProvider(account),
      await chooseModel(settings),
      async () => async () => {},
    );
    expect([call, fake.requests[0].effort]).toMatchObject([{ ok: true, text: "Ready." }, "low"]);
  });

  test("a gateway on this machine is not free, and neither is a model that Ollama passes on", async () => {
    const gateway = await serve("openai", { models: [{ id: "house" }] }, { DOGEAR_MODEL: "openai:house" });
    expect((await chooseModel(gateway.settings)).rates).toBeNull();
    const passing = await serve("openai", { server: "ollama" }, { DOGEAR_MODEL: "openai:big:120b-cloud" });
    expect((await chooseModel(passing.settings)).rates).toBeNull();
  });

  test("an address is nearby only by its name or its range", () => {
    const isNearby = (host: string) =>
      endpointOf({ protocol: "openai", baseUrl: `http://${host}/v1` }).isNearby;
    expect(["localhost", "ollama:11434", "[::1]", "192.168.1.4", "box.local"].map(isNearby)).not.toContain(
      false,
    );
    expect(["example.com", "localhost.example.com", "203.0.113.9"].map(isNearby)).not.toContain(true);
  });

  test("a setting lowers a limit and cannot raise one", async () => {
    const env = { DOGEAR_CONTEXT_TOKENS: "32000", DOGEAR_OUTPUT_TOKENS: "900" };
    const { contextTokens, outputTokens, warnings } = await (
      await serve("openai", { server: "llama.cpp" }, env)
    ).survey();
    expect([contextTokens, outputTokens, warnings]).toEqual([
      8192,
      900,
      [expect.stringContaining("only 8,192")],
    ]);
  });

  test("Anthropic's list gives limits, efforts and a retirement", async () => {
    const yes = { supported: true };
    const capabilities = {
      effort: { supported: true, low: yes, high: yes, max: { supported: false }, xhigh: null },
    };
    const old = { id: "old", max_input_tokens: 200_000, max_tokens: 64_000, capabilities };
    const models = [{ ...old, lifecycle: "deprecated", retires_at: "2999-03-01T00:00:00Z" }];
    expect(await (await serve("anthropic", { models })).survey("old")).toMatchObject({
      contextTokens: 200_000,
      outputTokens: 64_000,
      efforts: ["low", "high"],
      warnings: ["old is retiring on 1 March 2999. Move to a current model."],
    });
  });

  test("a retirement is also known from OpenAI's list, and from the vendors' docs", async () => {
    const models = [
      { id: "old", shutdown_date: "2999-03-01" },
      { id: "gpt-4.1" },
      { id: "gpt-6-luna", shutdown_date: null },
    ];
    const { survey } = await serve("openai", { models });
    expect((await survey("old")).warnings).toEqual([expect.stringContaining("1 March 2999")]);
    expect((await survey("gpt-4.1")).warnings).toEqual([
      expect.stringMatching(/14 January 2027.*gpt-6-luna/),
    ]);
    expect((await survey("gpt-6-luna")).warnings).toEqual([]);
    expect((await survey("typo")).warnings).toEqual([expect.stringContaining("does not list")]);
  });

  test("the list leaves out what cannot write, and a wrong key is named and not shown", async () => {
    const { account } = await serve("openai", { models: [{ id: "a" }, { id: "text-embedding-3-small" }] });
    expect(await listModels(account)).toEqual([{ name: "a", label: "a" }]);
    const { message } = await listModels({ ...account, apiKey: "sk-wrong-Zq81Kd02" }).catch((error) => error);
    expect([message.includes("OPENAI_API_KEY"), message.includes("Zq81")]).toEqual([true, false]);
  });
});

describe("how a server wants to be asked", () => {
  const format = formatOf(z.object({ words: z.array(z.string().max(9)).max(3) }));

  test("OpenAI is sent the bounds, and Anthropic a schema without them", async () => {
    const [openai, anthropic] = [await startRig("openai"), await startRig("anthropic")];
    await Promise.all([openai.call({ format }), anthropic.call({ format })]);
    const words = { maxItems: 3, items: { maxLength: 9 } };
    expect(openai.fake.requests).toMatchObject([{ format: { schema: { properties: { words } } } }]);
    expect(anthropic.fake.requests).toMatchObject([{ status: 200, format: { type: "json_schema" } }]);
  });

  test.for([
    ["openai", ["json_object"], ["json_schema", "json_object", "json_object"]],
    ["openai", [], ["json_schema", "json_object", undefined, undefined]],
    ["anthropic", [], ["json_schema", undefined, undefined]],
  ] as const)(
    "a server of %s's that takes %j is offered more only once",
    async ([protocol, formats, offered]) => {
      const { fake, call } = await startRig(protocol, { formats: [...formats] });
      expect([(await call({ format })).stop, (await call({ format })).stop]).toEqual([
        "finished",
        "finished",
      ]);
      expect(fake.requests.map((request) => request.format?.type)).toEqual(offered);
    },
  );

  test("Ollama is asked for a value in the protocol in which it keeps to a schema, and to a limit in both", async () => {
    const { fake, provider, call } = await startRig("anthropic", { server: "ollama" });
    await provider.describe?.("small");
    expect([(await call({ format, maxTokens: 10 })).stop, (await call({ maxTokens: 10 })).stop]).toEqual([
      "cut",
      "cut",
    ]);
    expect(fake.requests.map(({ protocol, format }) => [protocol, format?.type])).toEqual([
      ["openai", "json_schema"],
      ["anthropic", undefined],
    ]);
  });

  test("a model that answers only on the Responses API is asked there", async () => {
    const { fake, call } = await startRig("openai", { onlyResponses: true, reasoning: { tokens: 9 } });
    const { text, stop, finalUsage } = await call({ format, effort: "low" });
    expect([text, stop, finalUsage]).toEqual([
      fake.answerFor("Fractions"),
      "finished",
      fake.requests[1].billed,
    ]);
    expect(fake.requests[1]).toMatchObject({ effort: "low", format: { type: "json_schema" } });
    expect((await call({ maxTokens: 20 })).stop).toBe("cut");
    fake.script(() => ({ streamError: "rate-limit" }));
    expect((await call()).failure?.kind).toBe("rate-limit");
    expect(fake.requests.map(({ status }) => status)).toEqual([404, 200, 200, 200]);
  });

  test("a model whose cache needs a breakpoint reads the shared part from it", async () => {
    const { call } = await startRig("openai");
    await call({ model: "gpt-6-luna" });
    expect((await call({ model: "gpt-6-luna" })).finalUsage?.cacheRead).toBe(8);
  });

  test("a key that needs a workspace says which setting to give, and works with it", async () => {
    const { account } = await serve(
      "anthropic",
      { workspace: "wrkspc_1" },
      { ANTHROPIC_WORKSPACE_ID: "wrkspc_1" },
    );
    const { failure } = await drain(openProvider({ ...account, workspaceId: undefined }));
    expect(failure).toMatchObject({
      kind: "bad-key",
      message: expect.stringContaining("ANTHROPIC_WORKSPACE_ID"),
    });
    expect((await drain(openProvider(account))).stop).toBe("finished");
  });
});

describe("a prompt above the context", () => {
  const sized = (share: number): Prompt => ({
    system: "You write lessons.",
    prompt: `<task>A</task>\n${"Use these words of mine. ".repeat(4000 * share)}`,
    maxTokens: 8000,
    expectedTokens: 500,
    simulate: () => "",
  });
  const shrinkable = { ...sized(1), shorter: sized };

  test.for(["ollama", "llama.cpp", "vllm"] as const)(
    "is made to fit %s before it is sent",
    async (server, { rig }) => {
      const { fake, write, expectWhole } = await startCalls(rig, "openai", { server, prompt: shrinkable });
      await expectWhole(await write());
      expect(fake.requests).toHaveLength(1);
    },
  );

  test.for([
    ["openai", "ollama"],
    ["openai", "llama.cpp"],
    ["openai", "vllm"],
    ["openai", "groq"],
    ["anthropic", undefined],
  ] as const)(
    "is made to fit after one try where %s's protocol on %s tells no limit",
    async ([protocol, server], { rig }) => {
      const setup = { server, contextTokens: 8192, tellsLimits: false, prompt: shrinkable };
      const { fake, write, expectWhole, attempts } = await startCalls(rig, protocol, setup);
      const run = await write();
      await expectWhole(run);
      expect((await attempts(run)).map(({ errorCode }) => errorCode)).toEqual(["too-large", null]);
      expect([fake.requests[1].draft, fake.requests[1].prompt.length < 8192 * 4]).toEqual([undefined, true]);
    },
  );

  test("calls that overfill llama.cpp's context together go one at a time", async () => {
    const { fake, call } = await startRig("openai", { server: "llama.cpp" });
    const large = { prompt: sized(0.25).prompt };
    fake.script(() => ({ hold: { after: 0, until: fake.waitFor(({ status }) => status === 500) } }));
    const together = await Promise.all([call(large), call(large)]);
    expect(together.flatMap(({ failure }) => failure?.kind ?? [])).toEqual(["transient"]);

    fake.script(() => ({ charactersPerSecond: 50_000 }));
    const inTurn = await Promise.all([call(large), call(large), call(large)]);
    expect(inTurn.map(({ stop }) => stop)).toEqual(["finished", "finished", "finished"]);
  });

  test("a whole prompt that happens to be a round number of tokens is not taken for a cut one", async ({
    rig,
  }) => {
    const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", { prompt: sized(0.085) });
    inTurn({ readsOnly: 2048 });
    await expectWhole(await write());
    expect(fake.requests).toHaveLength(1);
  });

  test("nor is a Cyrillic one, whose tokens are far longer than four bytes", async ({ rig }) => {
    const prompt = { system: "Замесите тесто и дайте ему подняться. ".repeat(180) };
    const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", { prompt });
    inTurn({ readsOnly: 2048 });
    await expectWhole(await write());
    expect(fake.requests).toHaveLength(1);
  });

  test.for([
    ["`inputs` tokens + `max_new_tokens` must be <= 8193", { contextTokens: 8193 }],
    ["Range of max_tokens should be [1, 16384]", { outputTokens: 16_384 }],
    [
      "Prompt contains 40000 tokens, too large for model with 32768 maximum context length",
      { contextTokens: 32_768 },
    ],
    ["The model is loaded with context length of only 4096 tokens", { contextTokens: 4096 }],
  ] as const)("the limit is read from %j, inside a stream too", async ([message, overflow]) => {
    const { fake, call } = await startRig("openai");
    fake.script(() => ({ streamError: { status: 200, body: { error: { message } } } }));
    expect((await call()).failure).toMatchObject({ kind: "too-large", details: { overflow } });
  });

  test("a reply that pushed its own prompt out of the context is not kept", async ({ rig }) => {
    const setup = { server: "ollama", prompt: shrinkable } as const;
    const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", setup);
    inTurn({ readsOnly: 4000 });
    await expectWhole(await write());
    expect(fake.requests[1].prompt.length).toBeLessThan(fake.requests[0].prompt.length);
  });

  test("never completes if it cannot be made shorter", async ({ rig }) => {
    const setup = { server: "ollama", tellsLimits: false, prompt: sized(1) } as const;
    const { fake, write } = await startCalls(rig, "openai", setup);
    const ended = await (await write()).ended();
    expect(ended).toMatchObject({
      status: "failed",
      reason: expect.stringMatching(/room for 4,096.*larger context/),
    });
    expect(fake.requests).toHaveLength(1);
  });

  test("a continuation whose first message was dropped is not kept", async ({ rig }) => {
    const { fake, write, inTurn, expectWhole } = await startCalls(rig, "openai", { prompt: shrinkable });
    inTurn({ after: 300, stopReason: "cut" }, { readsOnly: 29, text: "Something else altogether." });
    await expectWhole(await write());
    expect(fake.requests[2].prompt.length).toBeLessThan(fake.requests[0].prompt.length);
  });

  test("a text that outgrows the context is continued from its end", async ({ rig }) => {
    const setup = { server: "vllm", contextTokens: 2000, words: 1500, prompt: { maxTokens: 8000 } } as const;
    const { fake, write, expectWhole } = await startCalls(rig, "openai", setup);
    fake.script(({ anchor }) => {
      const whole = fake.answerFor("A");
      return anchor ? { text: whole.slice(whole.lastIndexOf(anchor)) } : undefined;
    });
    await expectWhole(await write());
    expect(fake.requests[1].draft).toMatch(/^## Part \d+\n\[…\] /m);
  });

  test.for(PROTOCOLS)("a token limit above %s's own is lowered to it", async (protocol, { rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, protocol, { outputTokens: 800 });
    await expectWhole(await write());
    expect(fake.requests.map(({ maxTokens }) => maxTokens)).toEqual([1000, 800]);
  });
});

describe("a call that is not dead", () => {
  const [HOUR_MS, IDLE_MS] = [3_600_000, 36_000_000];
  const env = { DOGEAR_IDLE_TIMEOUT_SECONDS: String(IDLE_MS / 1000) };

  /** The limit is too long for any real delay to reach it. This moves the clock on, and fires the timers that are as long. */
  function skippableTime() {
    let skipped = 0;
    const now = performance.now.bind(performance);
    vi.spyOn(performance, "now").mockImplementation(() => now() + skipped);
    const { mock } = vi.spyOn(globalThis, "setTimeout");
    let seen = 0;
    return async (ms: number) => {
      skipped += ms;
      for (const end = mock.calls.length; seen < end; seen++) {
        const [fire, delay = 0] = mock.calls[seen];
        if (delay < HOUR_MS || delay > IDLE_MS) continue;
        clearTimeout(mock.results[seen].value);
        await fire();
      }
    };
  }

  test("outlasts the limit on keep-alive bytes, and in the queue behind them", async ({ rig }) => {
    const { fake, write, saved, expectWhole } = await startCalls(rig, "openai", {
      env,
      server: "ollama",
      tellsLimits: false,
    });
    const [skip, silence] = [skippableTime(), deferred()];
    const heard = vi.spyOn(Patience.prototype, "heard");
    const hold = { after: 100, keepAliveMs: 10, until: silence.promise };
    fake.script(() => (fake.requests.length === 1 ? { hold } : undefined));

    const run = await write(["A", "B", "C"]);
    await saved(100);
    await expect.poll(() => rig.db.prisma.attempt.count()).toBe(3);
    // Even a slow start is allowed only ten times the limit.
    for (let turn = 0; turn < 14; turn++) {
      heard.mockClear();
      await expect.poll(() => heard.mock.calls.length, { interval: 5 }).toBeGreaterThan(0);
      await skip(IDLE_MS * 0.8);
    }
    silence.resolve();
    await expectWhole(run);
    expect(fake.requests).toHaveLength(3);
  });

  test.for([
    ["is known to reason", { name: "gpt-6-luna" }, 1],
    ["turns out to", {}, 2],
  ])("outlasts the limit in silence, if its model %s", async ([, model, requests], { rig }) => {
    const { fake, write, expectWhole } = await startCalls(rig, "openai", { env, model });
    const [skip, silence] = [skippableTime(), deferred()];
    const heard = vi.spyOn(Patience.prototype, "heard");
    fake.script(() => ({ hold: { after: 0, until: silence.promise } }));

    const run = await write();
    for (let request = 1; request <= requests; request++) {
      await expect.poll(() => new Set(heard.mock.contexts).size).toBe(request);
      await skip(IDLE_MS * 1.5);
    }
    silence.resolve();
    await expectWhole(run);
    expect(fake.requests).toHaveLength(requests);
  });

  test("is not ended by the HTTP client's own timeout", async () => {
    const usual = getGlobalDispatcher();
    setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
    onTestFinished(() => setGlobalDispatcher(usual));
    const { fake, call } = await startRig("openai");
    const [begun, silence] = [deferred(), deferred()];
    fake.script(() => ({ hold: { after: 100, until: silence.promise } }));
    const called = call({ onEvent: (_, text) => text.length === 100 && begun.resolve() });

    // The silence lasts until that timeout has ended an ordinary request, which began later.
    await begun.promise;
    const mute = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void mute.close());
    await once(mute, "listening");
    await expect(fetch(`http://127.0.0.1:${mute.address().port}`)).rejects.toMatchObject({
      cause: { code: "UND_ERR_HEADERS_TIMEOUT" },
    });
    silence.resolve();
    expect(await called).toMatchObject({ stop: "finished", error: undefined });
  });
});
