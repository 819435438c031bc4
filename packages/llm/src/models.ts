import type { RunContext } from "@dogear/state";
import type { Line } from "./calls/ask.ts";
import { CacheGate } from "./calls/cache-gate.ts";
import { Fit } from "./calls/fit.ts";
import { generateText } from "./calls/generate-text.ts";
import { generateValue } from "./calls/generate-value.ts";
import type { Prompt, StructuredPrompt } from "./calls/prompt.ts";
import type { ModelSettings } from "./env.ts";
import { isSimulated, type Model, modelId } from "./model.ts";
import { missingProviderError, openProviders } from "./providers/open-providers.ts";
import type { Provider, ProviderName } from "./providers/provider.ts";

export interface Generated<T> {
  value: T;
  /** The model that finished it, as DOGEAR_MODEL spells it. */
  model: string;
}

/**
 * Calls to one model, each a durable step. A step is fingerprinted by `inputs` rather than by its prompt,
 * so that advisory context can change without a finished call, or a draft, being thrown away.
 */
export interface Llm {
  text(ctx: RunContext, key: string, inputs: unknown, prompt: Prompt): Promise<Generated<string>>;
  value<T>(ctx: RunContext, key: string, inputs: unknown, prompt: StructuredPrompt<T>): Promise<Generated<T>>;
  /** How many characters like the sample's a prompt has room for, as far as the model's context is known by now. */
  roomFor(ctx: RunContext, prompt: Prompt, sample: string): Promise<number>;
}

/** The providers that this process has the settings for. */
export interface Models {
  services: string[];
  /** Throws, saying what to set, if the provider is not among them. */
  require(name: ProviderName): Provider;
  use(model: Model): Llm;
}

export function openModels(settings: ModelSettings): Models {
  const providers = openProviders(settings);
  const { idleTimeoutMs, retryBaseMs } = settings;
  const gate = new CacheGate();

  function requireProvider(name: ProviderName): Provider {
    const provider = providers[name];
    if (!provider) throw missingProviderError(name);
    return provider;
  }

  function use(model: Model): Llm {
    const provider = requireProvider(model.provider);
    const line: Line = { model, provider, gate, fit: new Fit(model), idleTimeoutMs, retryBaseMs };
    // A real model never continues, or replays, what the demo wrote.
    const fingerprint = (inputs: unknown) => [isSimulated(model), inputs];
    return {
      text: (ctx, key, inputs, prompt) =>
        ctx.step(key, fingerprint(inputs), async (step) => ({
          value: await generateText(line, step, prompt),
          model: modelId(model),
        })),
      value: (ctx, key, inputs, prompt) =>
        ctx.step(key, fingerprint(inputs), async (step) => ({
          value: await generateValue(line, step, prompt),
          model: modelId(model),
        })),
      async roomFor(ctx, prompt, sample) {
        // Inside a query, so that the run does not look idle, and park, while the server answers.
        await ctx.query(() => line.fit.consult(line.provider));
        return line.fit.roomFor(prompt, sample);
      },
    };
  }

  return { services: Object.keys(providers), require: requireProvider, use };
}
