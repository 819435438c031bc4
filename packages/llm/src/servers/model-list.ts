import { z } from "zod";
import type { Endpoint } from "../providers/endpoint.ts";
import { effortSchema, type ModelFacts } from "../providers/provider.ts";
import { apiOf, askServer } from "./ask-server.ts";

const optional = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const tokens = optional(z.int().positive());
const supported = optional(z.object({ supported: z.boolean() }).transform((each) => each.supported));
const day = optional(
  z
    .union([z.string(), z.number().transform((seconds) => seconds * 1000)])
    .pipe(z.coerce.date())
    .transform((date) => date.toISOString().slice(0, 10)),
);

/** The fields of every server that is known, in one shape. Each has only a few of them. */
const wireEntry = z.object({
  id: z.string(),
  display_name: optional(z.string()),
  owned_by: optional(z.string()),
  // Anthropic
  max_input_tokens: tokens,
  max_tokens: tokens,
  lifecycle: optional(z.string()),
  retires_at: day,
  capabilities: optional(
    z.object({
      effort: optional(z.record(z.string(), supported)),
      thinking: optional(z.object({ types: z.object({ disabled: supported }) })),
    }),
  ),
  // OpenAI
  shutdown_date: day,
  // vLLM, llama.cpp, Groq and Mistral
  max_model_len: tokens,
  meta: optional(z.object({ n_ctx: tokens })),
  context_window: tokens,
  max_completion_tokens: tokens,
  max_context_length: tokens,
  // OpenRouter
  context_length: tokens,
  top_provider: optional(z.object({ max_completion_tokens: tokens })),
  supported_parameters: optional(z.array(z.string())),
  expiration_date: day,
});

const wireList = z.union([
  z.object({ data: z.array(z.unknown()).nullable() }).transform(({ data }) => data ?? []),
  z.array(z.unknown()),
]);

const SERVER_BY_OWNER = new Map([
  ["llamacpp", "llama.cpp"],
  ["vllm", "vLLM"],
  ["sglang", "SGLang"],
  ["koboldcpp", "KoboldCpp"],
  ["organization_owner", "LM Studio"],
]);

export interface ListEntry {
  name: string;
  label: string;
  facts: ModelFacts;
}

/** Nothing if the server keeps no list. */
export async function readModelList(endpoint: Endpoint): Promise<ListEntry[] | undefined> {
  const query = endpoint.protocol === "anthropic" ? { limit: "1000" } : undefined;
  const list = wireList.safeParse(await askServer(endpoint, `${apiOf(endpoint)}/models`, { query })).data;
  return list?.flatMap((each) => entryOf(each) ?? []);
}

/** Anthropic's list leaves out aliases and retired models, which it still describes one by one. */
export async function readModelEntry(endpoint: Endpoint, name: string): Promise<ListEntry | undefined> {
  return entryOf(await askServer(endpoint, `${apiOf(endpoint)}/models/${encodeURIComponent(name)}`));
}

function entryOf(json: unknown): ListEntry | undefined {
  const entry = wireEntry.safeParse(json).data;
  return entry && { name: entry.id, label: entry.display_name ?? entry.id, facts: factsOf(entry) };
}

function factsOf(entry: z.infer<typeof wireEntry>): ModelFacts {
  const { effort, thinking } = entry.capabilities ?? {};
  const on = entry.retires_at ?? entry.shutdown_date ?? entry.expiration_date;
  const isRetired = entry.lifecycle === "retired";
  const isRetiring = isRetired || entry.lifecycle === "deprecated" || on !== undefined;
  const takesEffort = entry.supported_parameters?.includes("reasoning");
  return {
    server: SERVER_BY_OWNER.get(entry.owned_by ?? ""),
    contextTokens:
      entry.max_input_tokens ??
      entry.max_model_len ??
      entry.meta?.n_ctx ??
      entry.context_window ??
      entry.max_context_length ??
      entry.context_length,
    outputTokens:
      entry.max_tokens ?? entry.max_completion_tokens ?? entry.top_provider?.max_completion_tokens,
    // That a model can think does not say that it will. That it cannot be stopped does.
    reasons: thinking?.types.disabled === false || undefined,
    efforts: effort
      ? effortSchema.options.filter((level) => effort[level])
      : takesEffort
        ? ["low", "medium", "high"]
        : undefined,
    retirement: isRetiring ? { stage: isRetired ? "retired" : "retiring", on } : undefined,
  };
}
