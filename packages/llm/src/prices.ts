import type { MatchLogic, ModelInfo, ModelPrice } from "@pydantic/genai-prices";
import { z } from "zod";
import type { Usage } from "./providers/provider.ts";

const rate = z.number().nonnegative();

/** Dollars per million tokens, which is also micro-dollars per token. */
export const ratesSchema = z.object({ input: rate, cacheRead: rate, cacheWrite: rate, output: rate });

/** Some vendors bill a whole call at higher rates once its prompt is `over` so many tokens. */
export const tieredRatesSchema = ratesSchema.extend({
  long: ratesSchema.extend({ over: z.number() }).optional(),
});

export type Rates = z.infer<typeof tieredRatesSchema>;

/** Made up, to resemble a mid-range model. */
export const DEMO_RATES: Rates = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15 };

export const FREE: Rates = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

/** Models that are newer than the price table, as of December 2026. The table wins once it has them. */
const NEWER_RATES: Record<string, Map<string, Rates>> = {
  anthropic: new Map([
    ["claude-sonnet-5-6", { input: 2, cacheRead: 0.2, cacheWrite: 2.5, output: 10 }],
    ["claude-opus-5-6", { input: 4, cacheRead: 0.2, cacheWrite: 5, output: 20 }],
    ["claude-fable-5-2", { input: 8, cacheRead: 0.2, cacheWrite: 10, output: 40 }],
  ]),
  openai: new Map([
    ["gpt-6.1-terra", { input: 1, cacheRead: 0.05, cacheWrite: 1.25, output: 5 }],
    ["gpt-6.2-sol", { input: 2, cacheRead: 0.1, cacheWrite: 2.5, output: 10 }],
    ["gpt-6.2-astra", { input: 8, cacheRead: 0.4, cacheWrite: 10, output: 40 }],
  ]),
};

const TOKEN_KINDS = ["input", "cacheRead", "cacheWrite", "output"] as const;
const MILLION = 1_000_000n;
const HOUR_MS = 3_600_000;
const VERSION_SUFFIX = /[-@](latest|\d{8}|\d{4}-\d{2}-\d{2})$/;
const OPEN_WEIGHTS = /^gpt-oss/;

/** Whole micro-dollars, rounded up. Summed in integers, where 30 tokens at 0.1 are 3 and not a hair more. */
export function costMicros(rates: Rates, usage: Usage): number {
  let picos = 0n;
  for (const kind of TOKEN_KINDS) {
    picos += BigInt(Math.round(rates[kind] * 1e6)) * BigInt(Math.ceil(usage[kind]));
  }
  return Number((picos + MILLION - 1n) / MILLION);
}

/** The rates of a call whose prompt has these parts. Output is no part of it. */
export function ratesFor(rates: Rates, { input = 0, cacheRead = 0, cacheWrite = 0 }: Partial<Usage>): Rates {
  return rates.long && input + cacheRead + cacheWrite > rates.long.over ? rates.long : rates;
}

/**
 * The list price in the table that ships with the package, or null: a guess would let a budget be passed.
 * An address that the table does not know is taken for a gateway to the vendor, except for the models that
 * anyone can host.
 */
export async function lookUpRates(
  vendor: string,
  modelName: string,
  baseUrl: string | undefined,
): Promise<Rates | null> {
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const name = modelName.toLowerCase();
  const seller = baseUrl ? findProvider({ providerApiUrl: withoutCredentials(baseUrl) }) : undefined;
  if (baseUrl && !seller && OPEN_WEIGHTS.test(name)) return null;

  const providerId = seller?.id ?? vendor;
  let dearest: Rates | null = null;
  // Some prices follow the time of day, while a run pins one price.
  for (let hour = 0; hour < 24; hour++) {
    const found = calcPrice({}, name, { providerId, timestamp: new Date(Date.now() + hour * HOUR_MS) });
    const rates = found && isSameModel(found.model, name) ? ratesOf(found.model_price) : null;
    if (!rates) return NEWER_RATES[providerId]?.get(name.replace(VERSION_SUFFIX, "")) ?? null;
    if (!dearest || rates.output > dearest.output) dearest = rates;
  }
  return dearest;
}

function withoutCredentials(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

/** The table also matches by prefix and substring, which would price "claude-2-my-own" as Claude 2. */
function isSameModel(model: ModelInfo, name: string): boolean {
  const spellings = [name, name.replace(VERSION_SUFFIX, "")];
  const isSpelled = (text: string) => spellings.includes(text.toLowerCase());
  const names = (match: MatchLogic): boolean => {
    if ("or" in match) return match.or.some(names);
    if ("and" in match) return match.and.every(names);
    if ("regex" in match) return new RegExp(`^(?:${match.regex})$`).test(name);
    return Object.values(match).some(isSpelled);
  };
  return isSpelled(model.id) || names(model.match);
}

/** Of several tiers, the dearest is taken to begin where the first does. */
function ratesOf(price: ModelPrice): Rates | null {
  const usual = ratesIn(price, "base");
  const long = ratesIn(price, "dearest");
  const starts = [price.input_mtok, price.output_mtok].flatMap((each) =>
    typeof each === "object" ? each.tiers.map(({ start }) => start) : [],
  );
  return usual && long && starts.length > 0
    ? { ...usual, long: { ...long, over: Math.min(...starts) } }
    : usual;
}

function ratesIn(price: ModelPrice, tier: "base" | "dearest"): Rates | null {
  const tierOf = (rate: ModelPrice[string]) =>
    typeof rate === "object"
      ? Math.max(rate.base, ...(tier === "base" ? [] : rate.tiers.map((each) => each.price)))
      : rate;
  const input = tierOf(price.input_mtok);
  const output = tierOf(price.output_mtok);
  if (!input || !output) return null;
  return {
    input,
    cacheRead: tierOf(price.cache_read_mtok) ?? input,
    cacheWrite: tierOf(price.cache_write_mtok) ?? input,
    output,
  };
}
