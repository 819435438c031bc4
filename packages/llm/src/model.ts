import { z } from "zod";
import type { ModelSettings } from "./env.ts";
import { DEMO_RATES, lookUpRates, ratesSchema } from "./prices.ts";
import { PROVIDER_NAMES } from "./providers/provider.ts";

/** What a run pins when it is confirmed. Holds no secret. `rates` is null when the price is unknown. */
export const modelSchema = z.object({
  provider: z.enum(PROVIDER_NAMES),
  name: z.string().min(1),
  rates: ratesSchema.nullable(),
});

export type Model = z.infer<typeof modelSchema>;

export async function chooseModel(settings: ModelSettings): Promise<Model> {
  const { provider, name } = settings.model;
  if (settings.price) return { provider, name, rates: settings.price };
  if (provider === "demo") return { provider, name, rates: DEMO_RATES };
  return { provider, name, rates: await lookUpRates(provider, name, settings[provider].baseUrl) };
}

/** The model as DOGEAR_MODEL spells it. */
export function modelId(model: Pick<Model, "provider" | "name">): string {
  return isSimulated(model) ? "demo" : `${model.provider}:${model.name}`;
}

export function isSimulated(model: Pick<Model, "provider">): boolean {
  return model.provider === "demo";
}
