import { z } from "zod";
import { accountOf, type ModelSettings, type Tuning } from "./env.ts";
import { DEMO_RATES, FREE, lookUpRates, type Rates, ratesSchema, tieredRatesSchema } from "./prices.ts";
import { habitsOf } from "./providers/catalogue.ts";
import { type Account, endpointOf } from "./providers/endpoint.ts";
import { effortSchema, type Limits, type ModelFacts, PROVIDER_NAMES } from "./providers/provider.ts";

/** What a run pins when it is confirmed. Holds no secret. `rates` is null when the price is unknown. */
export const modelSchema = z.object({
  provider: z.enum(PROVIDER_NAMES),
  name: z.string().min(1),
  rates: tieredRatesSchema.nullable(),
  effort: effortSchema.optional(),
  /** The connection that it goes through, and where that led. Without one, it is the environment's. */
  connection: z.object({ name: z.string(), address: z.string().nullable() }).optional(),
  /** Of the demo: a person asked for it, so it does not give way to a real model. */
  chosen: z.boolean().optional(),
  /** The rest is what was known of it then. Whoever makes the calls also asks the server, and keeps to the lower. */
  contextTokens: z.int().positive().optional(),
  outputTokens: z.int().positive().optional(),
  reasons: z.boolean().optional(),
  /** Ollama did not have it in memory, and so could not say what context it would serve. */
  unloaded: z.boolean().optional(),
});

export type Model = z.infer<typeof modelSchema>;

/** Below this, a lesson's prompt and its answer do not fit at their full size. */
const ROOMY_CONTEXT_TOKENS = 12_000;

/** The model that the environment names. */
export async function chooseModel(settings: ModelSettings): Promise<Model> {
  const { provider, name } = settings.model;
  if (provider === "demo") return { provider, name, rates: settings.tuning.price ?? DEMO_RATES };
  return resolveModel(accountOf(settings, provider), name, settings.tuning);
}

/** Asks the server only if it is nearby, where it may turn out to be free, or small. */
export async function resolveModel(account: Account, name: string, tuning: Tuning): Promise<Model> {
  const endpoint = endpointOf(account);
  if (!endpoint.isNearby) return modelFrom(account, name, tuning, {});
  const { describeModel } = await import("./servers/describe-model.ts");
  // A server that is down is reported by the first call.
  return modelFrom(
    account,
    name,
    tuning,
    await describeModel(endpoint, name, { load: false }).catch(() => ({})),
  );
}

export async function modelFrom(
  account: Account,
  name: string,
  tuning: Tuning,
  facts: ModelFacts,
): Promise<Model> {
  const { protocol, baseUrl } = account;
  const { effort, price } = tuning;
  const { contextTokens, outputTokens } = lowerLimits(tuning, facts);
  return {
    provider: protocol,
    name,
    rates: price ?? (facts.local ? FREE : await lookUpRates(protocol, name, baseUrl)),
    ...(effort && { effort }),
    ...(contextTokens && { contextTokens }),
    ...(outputTokens && { outputTokens }),
    ...(facts.server === "Ollama" && facts.local && !contextTokens && { unloaded: true }),
    ...((facts.reasons ?? habitsOf(name).reasons) && { reasons: true }),
  };
}

export function lowerLimits(a: Limits, b: Limits): Limits {
  const lower = (name: keyof Limits) =>
    a[name] && b[name] ? Math.min(a[name], b[name]) : (a[name] ?? b[name]);
  return { contextTokens: lower("contextTokens"), outputTokens: lower("outputTokens") };
}

/** The part that a person agrees to. The rest may change between a quote and its start, as when a server loads it. */
export function termsOf({ contextTokens, outputTokens, reasons, unloaded, ...terms }: Model) {
  // An order of an earlier release has no rates for long prompts, and is no other price for that.
  return { ...terms, rates: terms.rates && ratesSchema.parse(terms.rates) };
}

export function describeSmallContext({ name, contextTokens, unloaded }: Model): string | undefined {
  const effect = "lessons may be shorter and see less of the brief and the material";
  if (unloaded)
    return `Unless OLLAMA_CONTEXT_LENGTH gives ${name} 16,000 tokens or over, ${effect}. Ollama's default is often 4,096.`;
  if (!contextTokens || contextTokens >= ROOMY_CONTEXT_TOKENS) return undefined;
  return (
    `${name} has a context of only ${contextTokens.toLocaleString("en")} tokens, so ${effect}. ` +
    "For more, give it 16,000 or over (on Ollama, with OLLAMA_CONTEXT_LENGTH)."
  );
}

/** The first half of a sentence, for a model whose price is unknown. */
export function howToPrice({ connection }: Model): string {
  return connection
    ? `Have an admin set the price of ${connection.name} under Admin → Model`
    : "Set DOGEAR_PRICE to IN,OUT in dollars per million tokens (0,0 for a free model)";
}

/** The model as DOGEAR_MODEL spells it. */
export function modelId(model: Pick<Model, "provider" | "name">): string {
  return isSimulated(model) ? "demo" : `${model.provider}:${model.name}`;
}

/** The price of a model that a programmer names as VENDOR:NAME. For the run's `own`, it is the price that was pinned. */
export async function ratesOf(id: string, own: Model): Promise<Rates | null> {
  if (id === modelId(own)) return own.rates;
  if (id === "demo") return DEMO_RATES;
  const [, vendor, name] = /^([^:]+):(.+)$/.exec(id) ?? [];
  return vendor && name ? lookUpRates(vendor, name, undefined) : null;
}

export function isSimulated(model: Pick<Model, "provider">): boolean {
  return model.provider === "demo";
}
