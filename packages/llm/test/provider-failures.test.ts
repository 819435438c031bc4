import type { ErrorPreset } from "@dogear/testing/fake-provider";
import { describe, expect, test } from "vitest";
import { classifyBreak } from "../src/providers/classify-failure.ts";
import { endpointOf } from "../src/providers/endpoint.ts";
import type { FailureKind } from "../src/providers/provider.ts";
import { drain, PROTOCOLS, startRig } from "./provider-rig.ts";

const PRESETS: [ErrorPreset, FailureKind][] = [
  ["rate-limit", "rate-limit"],
  ["overloaded", "transient"],
  ["out-of-credit", "out-of-credit"],
  ["low-balance", "out-of-credit"],
  ["usage-limit", "out-of-credit"],
  ["spend-limit", "out-of-credit"],
  ["contract-limit", "out-of-credit"],
  ["moderated", "rejected"],
  ["too-long", "too-large"],
  ["bad-request", "rejected"],
  ["bad-key", "bad-key"],
  ["unknown-model", "unknown-model"],
];

describe.each(PROTOCOLS)("%s", (protocol) => {
  test.each([
    [400, "rejected"],
    [401, "bad-key"],
    [402, "out-of-credit"],
    [403, "bad-key"],
    [404, "unknown-model"],
    [408, "transient"],
    [409, "transient"],
    [413, "rejected"],
    [429, "rate-limit"],
    [500, "transient"],
    [529, "transient"],
  ])("status %i is %s and free, and the SDK does not retry it", async (status, kind) => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ httpError: { status, message: "In its own words." } }));
    const { failure } = await call();
    expect(failure).toMatchObject({ kind, details: { unbilled: true, requestId: fake.requests[0]?.id } });
    expect(failure?.message).toMatch(/\. It said: In its own words\.$/);
    expect(fake.requests).toHaveLength(1);
  });

  test.each(PRESETS)("%s is %s, and counts as billed inside a stream", async (preset, kind) => {
    const { fake, call } = await startRig(protocol);
    fake.script(({ nth }) => (nth === 1 ? { httpError: preset } : { after: 50, streamError: preset }));
    expect((await call()).failure?.kind).toBe(kind);
    const { failure, text, finalUsage } = await call();
    expect(failure).toMatchObject({ kind, details: { unbilled: false, requestId: fake.requests[1]?.id } });
    expect([text.length, finalUsage]).toEqual([50, undefined]);
  });

  test.each([
    [{ message: "No wrapper." }, "No wrapper."],
    [{ error: "Only a string." }, "Only a string."],
    [{ detail: "Another shape." }, "Another shape."],
    ["<h1>Bad gateway</h1>", "Bad gateway"],
    ["", "502"],
  ])("the body %j is still quoted", async (body, words) => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ httpError: { status: 502, body } }));
    expect((await call()).failure).toMatchObject({
      kind: "transient",
      message: expect.stringContaining(words),
    });
  });

  test("the wait is read from retry-after-ms, then from retry-after in seconds or as a date", async () => {
    const { fake, call } = await startRig(protocol);
    const waitFor = async (headers: Record<string, string>) => {
      fake.script(() => ({ httpError: "rate-limit", headers }));
      return (await call()).failure?.details.retryAfterMs;
    };
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
    expect(await waitFor({ "retry-after-ms": "250", "retry-after": "9" })).toBe(250);
    expect(await waitFor({ "retry-after-ms": "soon", "retry-after": "1.5" })).toBe(1500);
    expect(await waitFor({ "retry-after": inAnHour })).toBeCloseTo(3_600_000, -5);
    expect(await waitFor({ "retry-after": new Date(0).toUTCString() })).toBe(0);
    expect(await waitFor({ "retry-after": "soon" })).toBeUndefined();
    expect(await waitFor({})).toBeUndefined();
  });

  test("a 402 that says when to come back is a rate limit", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ httpError: "in-flight-budget", headers: { "retry-after": "3" } }));
    expect((await call()).failure).toMatchObject({ kind: "rate-limit", details: { retryAfterMs: 3000 } });
  });

  test("a connection cut mid-stream is transient and may have been billed", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ after: 50, end: "disconnect" }));
    const { failure, text } = await call();
    expect(failure).toMatchObject({
      kind: "transient",
      details: { unbilled: false, requestId: "req_fake_1" },
    });
    expect(fake.answerFor("Fractions").startsWith(text)).toBe(true);
  });

  test("a connection cut before any response may have been billed too", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ end: "no-response" }));
    const [{ failure }] = await Promise.all([call(), fake.waitFor(() => true).then(fake.close)]);
    expect(failure).toMatchObject({ kind: "transient", details: { unbilled: false } });
  });

  test("a refused connection is transient and cost nothing", async () => {
    const { fake, call } = await startRig(protocol);
    await fake.close();
    const { failure } = await call();
    expect(failure).toMatchObject({ kind: "transient", details: { unbilled: true } });
    expect(failure?.message).toContain("could not be reached");
  });

  test("a web page in place of a stream points at the base URL", async () => {
    const { fake, call } = await startRig(protocol);
    fake.script(() => ({ headers: { "content-type": "text/html" } }));
    expect((await call()).failure?.message).toContain(`${protocol.toUpperCase()}_BASE_URL`);
  });

  test.each(["sk-wrong-Zq81Kd02Wv77", "Zq81Kd02-no-prefix-Wv77", 'Zq81"(\\$& Wv77'])(
    "the key %s is not in the message, though the provider echoes it",
    async (key) => {
      const { open } = await startRig(protocol);
      const { failure } = await drain(open({ key }));
      expect(failure?.kind).toBe("bad-key");
      expect(failure?.message).toContain("Incorrect API key provided");
      expect(failure?.message).not.toMatch(/Zq81|Wv77|sk-/);
    },
  );

  test.each(["Zq81\nWv77", "“Zq81Wv77”", "Zq81\0Wv77"])(
    "the key %j is neither sent nor shown",
    async (key) => {
      const { fake, open } = await startRig(protocol);
      const { failure } = await drain(open({ key }));
      expect(failure).toMatchObject({ kind: "bad-key", details: { unbilled: true } });
      expect(failure?.message).not.toMatch(/Zq81|Wv77/);
      expect(fake.requests).toEqual([]);
    },
  );

  test("credentials in the base URL are in neither the message nor the service's name", async () => {
    const { fake, open, baseUrl } = await startRig(protocol);
    const address = `${baseUrl.replace("//", "//Zq81:p%40ssWv77@")}?token=Kd02Kd02`;
    const provider = open({ baseUrl: address });
    expect((await drain(provider)).stop).toBe("finished");
    fake.script(() => ({ httpError: { status: 500, message: `${address} p@ssWv77` } }));
    expect(`${(await drain(provider)).failure?.message} ${provider.service}`).not.toMatch(/Zq81|Wv77|Kd02/);
  });

  test("a long message is shortened to storable text without leaving half a key", async () => {
    const { fake, call, key } = await startRig(protocol);
    const message = `\0\ud83d ${"a ".repeat(143)}${key} ${"b".repeat(5000)}`;
    fake.script(() => ({ httpError: { status: 400, message } }));
    const shown = (await call()).failure?.message ?? "";
    expect(shown.length).toBeLessThan(450);
    expect([shown.includes("sk-"), shown.includes("\0"), shown.isWellFormed()]).toEqual([false, false, true]);
  });
});

test("a login in the base URL is sent as basic authentication when there is no key", async () => {
  const { fake, open, baseUrl } = await startRig("openai", { key: null });
  await drain(open({ key: "", baseUrl: baseUrl.replace("//", "//me:p%40ss@") }));
  expect(fake.requests[0]?.headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
});

test("an error in a stream that carries a status as its code is read by that status", async () => {
  const { fake, call } = await startRig("openai");
  fake.script(() => ({ streamError: { status: 200, body: { error: { code: 402, message: "Pay up." } } } }));
  expect((await call()).failure).toMatchObject({ kind: "out-of-credit", details: { unbilled: false } });
});

test("a name that does not resolve cost nothing", () => {
  const endpoint = endpointOf({ protocol: "openai", apiKey: "key" });
  const cause = Object.assign(new Error("getaddrinfo ENOTFOUND"), { code: "ENOTFOUND" });
  const failure = classifyBreak(endpoint, new TypeError("fetch failed", { cause }));
  expect(failure).toMatchObject({ kind: "transient", details: { unbilled: true } });
});
