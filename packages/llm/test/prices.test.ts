import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readModelSettings } from "../src/env.ts";
import { chooseModel, isSimulated, modelId, modelSchema } from "../src/model.ts";
import { costMicros, lookUpRates } from "../src/prices.ts";

const LOCAL = "http://127.0.0.1:11434/v1";
const OPENROUTER = "https://openrouter.ai/api/v1";
const NO_TOKENS = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

const choose = (env: Record<string, string | undefined>) => chooseModel(readModelSettings(env));
async function ratesOf(DOGEAR_MODEL: string, baseUrl?: string) {
  const { provider, name } = readModelSettings({ DOGEAR_MODEL }).model;
  return lookUpRates(provider as "openai", name, baseUrl);
}

const fetch = vi.fn();
beforeEach(() => {
  vi.stubGlobal("fetch", fetch);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  expect(fetch).not.toHaveBeenCalled();
});

test("a tiered price has the rates of long prompts beside the usual ones, under a dated name too", async () => {
  const long = { input: 6, cacheRead: 0.6, cacheWrite: 7.5, output: 22.5, over: 200_000 };
  const rates = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15, long };
  expect(await ratesOf("anthropic:claude-sonnet-4-5")).toEqual(rates);
  expect(await ratesOf("anthropic:claude-sonnet-4-5-20250929")).toEqual(rates);
  expect(await ratesOf("anthropic:claude-haiku-5-5")).toMatchObject({ input: 0.1, output: 0.5 });
});

test.each([
  ["anthropic:claude-sonnet-5-6", 2, 10],
  ["anthropic:claude-opus-5-6", 4, 20],
  ["openai:gpt-6.2-sol", 2, 10],
  ["openai:gpt-6-luna", 0.1, 0.5],
])("the current model %s has a price", async (DOGEAR_MODEL, input, output) => {
  expect(await choose({ DOGEAR_MODEL })).toMatchObject({ rates: { input, output }, reasons: true });
});

test("a cache price that the table lacks is the input price", async () => {
  expect(await ratesOf("openai:gpt-4.1")).toEqual({ input: 2, cacheRead: 0.5, cacheWrite: 2, output: 8 });
});

test("a reseller is recognised by its address, and a gateway has the vendor's price", async () => {
  const llama = "openai:meta-llama/llama-3.3-70b-instruct";
  expect(await ratesOf(llama, OPENROUTER)).toMatchObject({ input: 0.05, output: 0.24 });
  expect(await ratesOf(llama, "https://me:secret@openrouter.ai/api/v1")).not.toBeNull();
  expect(await ratesOf("openai:gpt-4.1", LOCAL)).toEqual(await ratesOf("openai:gpt-4.1"));
});

test.each([
  ["anthropic:claude-unheard-of", undefined],
  ["anthropic:claude-2000", undefined],
  ["anthropic:claude-sonnet-4-5-my-own", undefined],
  ["openai:llama3.3:70b", LOCAL],
  ["openai:meta-llama/llama-3.3-70b-instruct", LOCAL],
  ["openai:gpt-oss-20b", LOCAL],
  ["openai:meta-llama/llama-3.3-70b-instruct:free", OPENROUTER],
  ["openai:text-embedding-3-small", undefined],
])("%s at %s has an unknown price, not a guess and not $0", async (model, baseUrl) => {
  expect(await ratesOf(model, baseUrl)).toBeNull();
});

test("a price that follows the time of day is pinned the same at every hour", async () => {
  const seen = new Set<string>();
  for (const hour of [2, 8, 14, 20]) {
    vi.setSystemTime(Date.UTC(2025, 5, 2, hour));
    seen.add(JSON.stringify(await ratesOf("openai:deepseek-chat", "https://api.deepseek.com")));
  }
  expect([...seen]).toEqual([expect.stringContaining("output")]);
});

test("DOGEAR_PRICE wins over the table", async () => {
  const { rates } = await choose({ DOGEAR_MODEL: "openai:gpt-4.1", DOGEAR_PRICE: "1,2" });
  expect(rates).toMatchObject({ input: 1, output: 2 });
});

test("a chosen model survives JSON and holds no key", async () => {
  const model = await choose({ DOGEAR_MODEL: "openai:a/b:c", OPENAI_API_KEY: "secret" });
  expect(modelSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(model);
  expect(JSON.stringify(model)).not.toContain("secret");
  expect([modelId(model), isSimulated(model)]).toEqual(["openai:a/b:c", false]);
});

test("the demo is simulated and has a price", async () => {
  const model = await choose({});
  expect([modelId(model), isSimulated(model), model.rates?.output]).toEqual(["demo", true, 15]);
});

test("a cost is rounded up to a whole micro-dollar, and never for a floating-point error", () => {
  const rates = { input: 0.07, cacheRead: 0.3, cacheWrite: 3.75, output: 15 };
  expect(costMicros(rates, NO_TOKENS)).toBe(0);
  expect(costMicros(rates, { ...NO_TOKENS, input: 1 })).toBe(1);
  expect(costMicros(rates, { ...NO_TOKENS, input: 100 })).toBe(7);
  expect(costMicros(rates, { input: 1000, cacheRead: 1000, cacheWrite: 1000, output: 1000 })).toBe(19_120);
});
