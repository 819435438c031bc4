import { z } from "zod";
import type { Endpoint } from "../providers/endpoint.ts";
import type { ModelFacts } from "../providers/provider.ts";
import { apiOf, askServer } from "./ask-server.ts";
import { readModelEntry, readModelList } from "./model-list.ts";

const LOADING_PATIENCE_MS = 10 * 60_000;

const loadedModels = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.int().positive().optional() })),
});
const shownModel = z.object({
  capabilities: z.array(z.string()).default([]),
  remote_host: z.string().optional(),
});
const llamaProps = z.object({ default_generation_settings: z.object({ n_ctx: z.int().positive() }) });

/** Ollama knows the context that it serves only once the model is in memory. `load` has it put there. */
export async function describeModel(endpoint: Endpoint, name: string, { load }: { load: boolean }) {
  const list = await readModelList(endpoint);
  const entry =
    list?.find((each) => isSameName(each.name, name)) ??
    // It serves its one model under any name.
    list?.find(({ facts }) => list.length === 1 && facts.server === "llama.cpp") ??
    (list && endpoint.protocol === "anthropic" ? await readModelEntry(endpoint, name) : undefined);

  const facts = { ...entry?.facts };
  if (!endpoint.isVendorsOwn && !facts.contextTokens) {
    const root = apiOf(endpoint).replace(/\/v1$/, "");
    const more =
      facts.server === "llama.cpp" ? askLlama(endpoint, root) : askOllama(endpoint, root, name, load);
    // A gateway may answer a path that it does not know with any error at all.
    Object.assign(facts, await more.catch(() => undefined));
  }
  // Only the server's own word counts: a gateway on this machine may well lead to a model that is paid for.
  const local = facts.local ?? (endpoint.isNearby && facts.server !== undefined);
  return { ...facts, local, official: endpoint.isVendorsOwn, isListed: list && entry !== undefined };
}

function isSameName(listed: string, name: string): boolean {
  return [name, `${name}:latest`].some((each) => each.toLowerCase() === listed.toLowerCase());
}

async function askLlama(endpoint: Endpoint, root: string): Promise<ModelFacts> {
  const props = llamaProps.safeParse(await askServer(endpoint, `${root}/props`)).data;
  return { contextTokens: props?.default_generation_settings.n_ctx };
}

async function askOllama(
  endpoint: Endpoint,
  root: string,
  model: string,
  load: boolean,
): Promise<ModelFacts> {
  const loaded = async () => loadedModels.safeParse(await askServer(endpoint, `${root}/api/ps`)).data?.models;
  const contextIn = (models: Awaited<ReturnType<typeof loaded>>) =>
    models?.find(({ name }) => isSameName(name, model))?.context_length;

  const models = await loaded();
  if (!models) return {};
  const shown = shownModel.safeParse(await askServer(endpoint, `${root}/api/show`, { body: { model } })).data;
  const reasons = shown?.capabilities.includes("thinking");
  const facts: ModelFacts = {
    server: "Ollama",
    contextTokens: contextIn(models),
    reasons,
    efforts: shown && (reasons ? ["none", "low", "medium", "high"] : []),
  };
  // Ollama also passes calls on to its own hosted service.
  if (shown?.remote_host || /[:-]cloud$/.test(model)) return { ...facts, local: false };
  if (facts.contextTokens || !load) return facts;

  await askServer(endpoint, `${root}/api/generate`, { body: { model }, patienceMs: LOADING_PATIENCE_MS });
  return { ...facts, contextTokens: contextIn(await loaded()) };
}
