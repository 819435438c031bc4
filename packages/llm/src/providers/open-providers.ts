import { badInput, type DogearError } from "@dogear/errors";
import type { ModelSettings } from "../env.ts";
import { demoProvider } from "./demo.ts";
import { endpointOf } from "./endpoint.ts";
import type { Provider, ProviderName } from "./provider.ts";
import { remoteProvider } from "./remote-provider.ts";

/** The providers that these settings allow. Connects to nothing, and loads an SDK only when it is called. */
export function openProviders(settings: ModelSettings): Partial<Record<ProviderName, Provider>> {
  const providers: Partial<Record<ProviderName, Provider>> = {
    demo: demoProvider(settings.demoWordsPerSecond),
  };
  if (settings.anthropic.apiKey) {
    const endpoint = endpointOf("anthropic", settings.anthropic);
    providers.anthropic = remoteProvider(endpoint, async () =>
      (await import("./anthropic.ts")).anthropicProtocol(endpoint),
    );
  }
  if (settings.openai.apiKey || settings.openai.baseUrl) {
    const endpoint = endpointOf("openai", settings.openai);
    providers.openai = remoteProvider(endpoint, async () =>
      (await import("./openai.ts")).openaiProtocol(endpoint),
    );
  }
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
