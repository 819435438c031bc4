export type { Behaviour, ContinuationStyle, FakeProviderOptions, Reasoning, Script } from "./behaviour.ts";
export type { ErrorPreset, FakeError } from "./errors.ts";
export type { BilledTokens, Ending, FakeRequest, Protocol } from "./request-log.ts";
export { type FakeProvider, startFakeProvider } from "./start-fake-provider.ts";
