import { DogearError } from "@dogear/errors";
import { expect, test } from "vitest";
import { readModelSettings } from "../src/env.ts";
import { missingProviderError, openProviders } from "../src/open-providers.ts";

test("a key alone never chooses a paid model", () => {
  const settings = readModelSettings({ ANTHROPIC_API_KEY: "a", OPENAI_API_KEY: "b" });
  expect(settings.model).toEqual({ provider: "demo", name: "demo" });
});

test("an empty value counts as unset", () => {
  const empty = { DOGEAR_MODEL: "", DOGEAR_PRICE: " ", OPENAI_API_KEY: "", OPENAI_BASE_URL: "" };
  expect(readModelSettings({ ...empty, DOGEAR_IDLE_TIMEOUT_SECONDS: "" })).toEqual(readModelSettings({}));
});

test("the defaults wait two minutes for a stream and write a demo lesson in about seven seconds", () => {
  const settings = readModelSettings({});
  expect(settings).toMatchObject({ idleTimeoutMs: 120_000, retryBaseMs: 1000 });
  expect(450 / settings.demoWordsPerSecond).toBeCloseTo(7, 0);
});

test("a model's name may hold colons and slashes", () => {
  const { model } = readModelSettings({ DOGEAR_MODEL: "openai:library/llama3.3:70b" });
  expect(model).toEqual({ provider: "openai", name: "library/llama3.3:70b" });
});

test("times may be fractions of a second", () => {
  const settings = readModelSettings({
    DOGEAR_IDLE_TIMEOUT_SECONDS: "0.25",
    DOGEAR_RETRY_BASE_SECONDS: ".01",
  });
  expect(settings).toMatchObject({ idleTimeoutMs: 250, retryBaseMs: 10 });
});

test("cached tokens cost as much as other input unless the price says otherwise", () => {
  const priceOf = (DOGEAR_PRICE: string) => readModelSettings({ DOGEAR_PRICE }).tuning.price;
  expect(priceOf("0.5, 2")).toEqual({ input: 0.5, cacheRead: 0.5, cacheWrite: 0.5, output: 2 });
  expect(priceOf("3,15,0.3,3.75")).toEqual({ input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15 });
});

test.each([
  ["DOGEAR_MODEL", "sk-pasted-on-the-wrong-line"],
  ["DOGEAR_MODEL", "google:gemini"],
  ["DOGEAR_MODEL", "openai:"],
  ["DOGEAR_PRICE", "3"],
  ["DOGEAR_PRICE", "3,"],
  ["DOGEAR_PRICE", "-1,2"],
  ["DOGEAR_PRICE", "1,5,2"],
  ["OPENAI_BASE_URL", "localhost:11434"],
  ["ANTHROPIC_BASE_URL", "not an address"],
  ["DOGEAR_IDLE_TIMEOUT_SECONDS", "0"],
  ["DOGEAR_IDLE_TIMEOUT_SECONDS", "99999999"],
  ["DOGEAR_RETRY_BASE_SECONDS", "soon"],
  ["DOGEAR_DEMO_WORDS_PER_SECOND", "0"],
])("%s=%s is refused by name, without quoting the value", (name, value) => {
  const read = () => readModelSettings({ [name]: value });
  expect(read).toThrow(DogearError);
  expect(read).toThrow(
    expect.objectContaining({ kind: "bad-input", message: `${name} has a value that Dogear cannot use.` }),
  );
});

test.each([
  [{}, ["demo"]],
  [{ ANTHROPIC_BASE_URL: "http://127.0.0.1" }, ["demo"]],
  [{ ANTHROPIC_API_KEY: "a" }, ["demo", "anthropic"]],
  [{ OPENAI_API_KEY: "a" }, ["demo", "openai"]],
  [{ OPENAI_BASE_URL: "http://127.0.0.1/v1" }, ["demo", "openai"]],
])("%j opens only %j", (env, names) => {
  expect(Object.keys(openProviders(readModelSettings(env)))).toEqual(names);
});

test("a missing provider names the variable to set", () => {
  expect(missingProviderError("anthropic").hint).toContain("ANTHROPIC_API_KEY");
  expect(missingProviderError("openai").hint).toContain("OPENAI_API_KEY");
  expect(missingProviderError("openai").kind).toBe("bad-input");
});
