import { type FakeProviderOptions, type Protocol, startFakeProvider } from "@dogear/testing/fake-provider";
import { onTestFinished } from "vitest";
import { readModelSettings } from "../src/env.ts";
import { openProviders } from "../src/open-providers.ts";
import {
  type ModelRequest,
  type Provider,
  ProviderError,
  type StreamEvent,
} from "../src/providers/provider.ts";

export const PROTOCOLS = ["anthropic", "openai"] as const;

export const REQUEST: ModelRequest = {
  model: "a-model",
  system: "You write lessons for a course.",
  prompt: "Write <task>Fractions</task> now.",
  maxTokens: 4000,
  simulate: () => "One two  three.\n\nFour 🙂",
};

export interface Call extends Partial<ModelRequest> {
  signal?: AbortSignal;
  onEvent?: (event: StreamEvent, textSoFar: string) => void;
}

/** Reads a stream to its end, and keeps what it threw. */
export async function drain(provider: Provider, { signal, onEvent, ...request }: Call = {}) {
  const events: StreamEvent[] = [];
  let text = "";
  let error: unknown;
  try {
    for await (const event of provider.stream(
      { ...REQUEST, ...request },
      signal ?? new AbortController().signal,
    )) {
      events.push(event);
      if (event.type === "text") text += event.text;
      onEvent?.(event, text);
    }
  } catch (thrown) {
    error = thrown;
  }
  return {
    events,
    text,
    error,
    failure: error instanceof ProviderError ? error : undefined,
    stop: events.find((event) => event.type === "stop")?.reason,
    finalUsage: events.filter((event) => event.type === "usage").findLast((event) => event.final)?.usage,
  };
}

/** A real SDK, pointed at a fake provider that lives as long as the test. */
export async function startRig(protocol: Protocol, options?: FakeProviderOptions) {
  const fake = await startFakeProvider(options);
  onTestFinished(() => fake.close());
  const prefix = protocol.toUpperCase();
  const { [`${prefix}_API_KEY`]: key = "", [`${prefix}_BASE_URL`]: baseUrl = "" } = fake.env(protocol);

  function open(account: { key?: string; baseUrl?: string } = {}): Provider {
    const env = {
      [`${prefix}_API_KEY`]: account.key ?? key,
      [`${prefix}_BASE_URL`]: account.baseUrl ?? baseUrl,
    };
    const provider = openProviders(readModelSettings(env))[protocol];
    if (!provider?.service.includes("127.0.0.1")) throw new Error("The provider is not the fake one.");
    return provider;
  }

  const provider = open();
  return { fake, key, baseUrl, provider, open, call: (call?: Call) => drain(provider, call) };
}
