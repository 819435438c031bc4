import { badInput, type DogearError } from "@dogear/errors";
import { accountOf, type ModelSettings } from "./env.ts";
import { demoProvider } from "./providers/demo.ts";
import { type Account, endpointOf } from "./providers/endpoint.ts";
import type { Provider, ProviderName } from "./providers/provider.ts";
import { remoteProvider } from "./servers/remote-provider.ts";

/** Connects to nothing, and loads an SDK only when it is called. Keep it: it learns how its server wants to be asked. */
export function openProvider(account: Account): Provider {
  return remoteProvider(endpointOf(account));
}

/** The providers that these settings allow. */
export function openProviders(settings: ModelSettings): Partial<Record<ProviderName, Provider>> {
  const providers: Partial<Record<ProviderName, Provider>> = {
    demo: demoProvider(settings.demoWordsPerSecond),
  };
  if (settings.anthropic.apiKey) providers.anthropic = openProvider(accountOf(settings, "anthropic"));
  if (settings.openai.apiKey || settings.openai.baseUrl)
    providers.openai = openProvider(accountOf(settings, "openai"));
  return providers;
}

const HOW_TO_SET_UP: Record<ProviderName, string> = {
  anthropic: "Set ANTHROPIC_API_KEY in the environment or in .env.",
  openai:
    "Set OPENAI_API_KEY in the environment or in .env, or OPENAI_BASE_URL for a server that needs no key.",
  demo: "Set DOGEAR_MODEL to demo, which needs no key.",
};

export function missingProviderError(name: ProviderName): DogearError {
  return badInput("missing-provider", `The model provider "${name}" is not set up.`, HOW_TO_SET_UP[name]);
}
