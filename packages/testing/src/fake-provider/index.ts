export type { Behaviour, ContinuationStyle, FakeProviderOptions, Script } from "./behaviour.ts";
export { tokensIn } from "./billing.ts";
export type { ErrorPreset } from "./errors.ts";
export type { Ending, FakeRequest, Protocol } from "./request-log.ts";
export { type FakeProvider, startFakeProvider } from "./start-fake-provider.ts";
