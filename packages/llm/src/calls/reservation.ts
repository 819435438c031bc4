import { StepFailed } from "@dogear/state";
import type { Model } from "../model.ts";
import { costMicros, type Rates, ratesFor } from "../prices.ts";
import type { ModelRequest } from "../providers/provider.ts";
import { FRAMING_TOKENS, NO_USAGE } from "./estimate.ts";
import { Fit } from "./fit.ts";
import type { PromptTokens } from "./gauge.ts";
import type { Prompt } from "./prompt.ts";

/** With no help from the cache. Anthropic writes to it only the part that is marked, and others may write it all. */
export function promptMicros(
  provider: Model["provider"],
  tiers: Rates,
  { shared, own }: PromptTokens,
): number {
  const rates = ratesFor(tiers, { input: shared + own });
  const dearest = Math.max(rates.input, rates.cacheRead, rates.cacheWrite);
  const input = provider === "openai" ? dearest : rates.input;
  return costMicros(
    { ...rates, input, cacheWrite: dearest },
    { ...NO_USAGE, input: own, cacheWrite: shared },
  );
}

/** A vendor calls its own count an estimate, which the bill may pass by a little. */
const COUNT_MARGIN = 1.05;

/** The bound on a prompt that the server has counted. Some gateways only guess, so it never goes below Dogear's own guess. */
export function boundByCount(
  { most, likely }: Record<"most" | "likely", PromptTokens>,
  counted: number,
): PromptTokens {
  const total = Math.ceil(Math.max(counted * COUNT_MARGIN + FRAMING_TOKENS, likely.shared + likely.own));
  const shared = Math.min(most.shared, total);
  return total < most.shared + most.own ? { shared, own: total - shared } : most;
}

/** Turns a call's token limit into its worst case, and an amount that was set aside back into a limit. */
export class Reservation {
  readonly #rates: Rates;
  readonly #promptMicros: number;

  constructor(provider: Model["provider"], rates: Rates, mostTokens: PromptTokens, extraMicros = 0) {
    this.#rates = ratesFor(rates, { input: mostTokens.shared + mostTokens.own });
    this.#promptMicros = promptMicros(provider, rates, mostTokens) + extraMicros;
  }

  microsFor(limit: number): number {
    return this.#promptMicros + costMicros(this.#rates, { ...NO_USAGE, output: limit });
  }

  /** The request itself, if its worst case fits. */
  keepWithin(micros: number, request: ModelRequest): ModelRequest {
    if (this.microsFor(request.maxTokens) <= micros) return request;
    return { ...request, maxTokens: Math.floor((micros - this.#promptMicros) / this.#rates.output) };
  }
}

/** The least that a budget must have left for this prompt to be sent. It is 0 if no budget would decide that. */
export function leastMicrosFor(model: Model, prompt: Prompt): number {
  if (!model.rates) return 0;
  const fit = new Fit(model);
  try {
    const { request, leastTokens } = fit.size(prompt, {
      crowdedOut: 0,
      ...(!("schema" in prompt) && { draft: "" }),
    });
    return new Reservation(model.provider, model.rates, fit.gauge.billable(request).most).microsFor(
      leastTokens,
    );
  } catch (error) {
    if (error instanceof StepFailed) return 0;
    throw error;
  }
}
