import { toUsd } from "@dogear/state";
import { withoutReasoning } from "../answer/reasoning.ts";
import { isSimulated, type Model } from "../model.ts";
import { costMicros } from "../prices.ts";
import { type Provider, ProviderError, type Usage } from "../providers/provider.ts";
import { Gauge } from "./gauge.ts";
import { Reservation } from "./reservation.ts";

const PATIENCE_MS = 30_000;
/** Enough for so simple a request. */
const REASONING_TOKENS = 2000;

const REQUEST = {
  system: "You are checking a connection. Answer in a few words.",
  prompt: "Say that you are ready to write a course.",
  maxTokens: 32,
  simulate: () => "Ready to write a course.",
};

export type TestCall = { simulated: boolean; seconds: number } & (
  | { ok: true; text: string; usage: Usage | undefined; costUsd: number | null }
  | { ok: false; message: string }
);

/** Sets the worst case aside, and resolves to the function that is told the real cost. */
type Reserve = (micros: number | null) => Promise<(costMicros: number) => Promise<void>>;

/** One tiny request, outside any run and never retried. */
export async function testCall(provider: Provider, model: Model, reserve: Reserve): Promise<TestCall> {
  const { rates } = model;
  const simulated = isSimulated(model);
  const maxTokens = REQUEST.maxTokens + (model.reasons ? REASONING_TOKENS : 0);
  const request = { ...REQUEST, maxTokens, model: model.name, effort: model.effort };
  const reservation =
    rates && new Reservation(model.provider, rates, new Gauge(model, 1).billable(request).most);
  const settle = simulated ? undefined : await reserve(reservation?.microsFor(maxTokens) ?? null);
  const startedAt = performance.now();
  const facts = () => ({ simulated, seconds: (performance.now() - startedAt) / 1000 });

  const patience = AbortSignal.timeout(PATIENCE_MS);
  let text = "";
  let usage: Usage | undefined;
  let stopped = false;
  try {
    for await (const event of provider.stream(request, patience)) {
      if (event.type === "text") text += event.text;
      if (event.type === "usage" && event.final) usage = event.usage;
      stopped ||= event.type === "stop";
    }
  } catch (error) {
    if (patience.aborted)
      return {
        ...facts(),
        ok: false,
        message: `The model did not answer within ${PATIENCE_MS / 1000} seconds. A server of your own may be loading it, or busy with another call, so try again.`,
      };
    if (!(error instanceof ProviderError)) throw error;
    if (error.details.unbilled) await settle?.(0);
    return { ...facts(), ok: false, message: error.message };
  }

  if (!stopped) return { ...facts(), ok: false, message: "The model's answer broke off before its end." };
  const cost = rates && usage ? costMicros(rates, usage) : null;
  if (cost !== null) await settle?.(cost);
  return { ...facts(), ok: true, text: withoutReasoning(text), usage, costUsd: cost && toUsd(cost) };
}
