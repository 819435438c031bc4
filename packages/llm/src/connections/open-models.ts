import { DogearError } from "@dogear/errors";
import { fingerprintWithin, type Reader, type RunContext } from "@dogear/state";
import type { Line } from "../calls/ask.ts";
import { CacheGate } from "../calls/cache-gate.ts";
import { Fit } from "../calls/fit.ts";
import { generateText } from "../calls/generate-text.ts";
import { generateValue } from "../calls/generate-value.ts";
import type { Prompt, StructuredPrompt } from "../calls/prompt.ts";
import type { ModelSettings } from "../env.ts";
import { longestAnswer } from "../forecast/forecast.ts";
import { isSimulated, type Model, modelId } from "../model.ts";
import { missingProviderError, openProviders } from "../open-providers.ts";
import type { Provider, ProviderName } from "../providers/provider.ts";
import { ConnectedProviders } from "./connected-providers.ts";
import { type Chats, openChats } from "./open-chats.ts";

export interface Generated<T> {
  value: T;
  /** The model that finished it, as DOGEAR_MODEL spells it. */
  model: string;
  /** Of a text: the `note` of the form of its prompt that the model had room for. */
  note?: string;
}

/**
 * Calls to one model, each a durable step. A step is fingerprinted by `inputs` rather than by its prompt,
 * so that advisory context can change without a finished call, or a draft, being thrown away.
 */
export interface Llm extends Chats {
  text(ctx: RunContext, key: string, inputs: unknown, prompt: Prompt): Promise<Generated<string>>;
  value<T>(ctx: RunContext, key: string, inputs: unknown, prompt: StructuredPrompt<T>): Promise<Generated<T>>;
  /** How many characters like the sample's a prompt has room for, as far as the model's context is known by now. */
  roomFor(ctx: RunContext, prompt: Prompt, sample: string): Promise<number>;
}

/** The providers that this process has the settings for, and those of the connections that admins have saved. */
export interface Models {
  /** Those of the settings. */
  services: string[];
  /** Throws, saying what to set, if the provider is not among them. */
  require(name: ProviderName): Provider;
  /** The same for any model, one of a connection too. */
  reach(db: Reader, model: Model): Promise<Provider>;
  use(model: Model): Llm;
}

/** A real model never continues, or replays, what the demo wrote. */
const stepInputs = (model: Model, inputs: unknown) => [isSimulated(model), inputs];

/** What a replay would look for: a call of the workflow itself, or one inside a document with these inputs. */
export function fingerprintOfCall(model: Model, inputs: unknown, documentInputs?: object): string {
  return fingerprintWithin(
    documentInputs ? fingerprintWithin("", documentInputs) : "",
    stepInputs(model, inputs),
  );
}

/** Without a database to read connections and past calls from, it can use only the settings' models. */
export function openModels(settings: ModelSettings, connections?: Reader): Models {
  const providers = openProviders(settings);
  const { idleTimeoutMs, retryBaseMs } = settings;
  const gate = new CacheGate();
  const connected = new ConnectedProviders();

  function requireProvider(name: ProviderName): Provider {
    const provider = providers[name];
    if (!provider) throw missingProviderError(name);
    return provider;
  }

  async function reach(db: Reader, model: Model): Promise<Provider> {
    const found = model.connection
      ? await connected.find(db, model, model.connection)
      : requireProvider(model.provider);
    if (found instanceof DogearError) throw found;
    return found;
  }

  function providerFor(model: Model): Provider {
    if (!model.connection) return requireProvider(model.provider);
    if (!connections)
      throw new Error("These models were opened without a database, and so have no connections.");
    return connected.following(connections, model, model.connection);
  }

  function lineTo(model: Model): Line {
    const provider = providerFor(model);
    const longestAnswerTo = connections && ((prompt: Prompt) => longestAnswer(connections, model, prompt));
    return { model, provider, gate, fit: new Fit(model), idleTimeoutMs, retryBaseMs, longestAnswerTo };
  }

  function use(model: Model): Llm {
    const line = lineTo(model);
    return {
      ...openChats(line, lineTo, settings, connections),
      text: (ctx, key, inputs, prompt) =>
        ctx.step(key, stepInputs(model, inputs), async (step) => ({
          ...(await generateText(line, step, prompt)),
          model: modelId(model),
        })),
      value: (ctx, key, inputs, prompt) =>
        ctx.step(key, stepInputs(model, inputs), async (step) => ({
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

  return { services: Object.keys(providers), require: requireProvider, reach, use };
}
