import { badInput, type DogearError } from "@dogear/errors";
import type { Tuning } from "../env.ts";
import { describeSmallContext, type Model, modelFrom } from "../model.ts";
import { habitsOf, type Retirement, retirementOf } from "../providers/catalogue.ts";
import { type Account, endpointOf } from "../providers/endpoint.ts";
import { type Effort, type Limits, type ModelFacts, ProviderError } from "../providers/provider.ts";

/** What is known of a model, for a person who sets it up. Asking costs nothing. */
export interface Survey extends Limits {
  model: Model;
  /** Such as "Ollama", for a program that people run themselves. */
  server: string | undefined;
  local: boolean;
  reasons: boolean;
  efforts: Effort[];
  /** Each a sentence or two, with the next move. */
  warnings: string[];
  /** Why the server could not be asked. */
  trouble: string | undefined;
}

/** A vendor's list also has the models that draw, listen and embed. */
const NOT_A_WRITER = /embed|rerank|whisper|tts|transcribe|audio|realtime|dall-e|image|sora|moderation/;

export async function listModels(account: Account): Promise<{ name: string; label: string }[]> {
  const endpoint = endpointOf(account);
  const { readModelList } = await import("../servers/model-list.ts");
  const list = await readModelList(endpoint).catch((error: unknown) => {
    throw error instanceof ProviderError ? noList(error.message) : error;
  });
  if (!list) throw noList(`${endpoint.label} has no list of models at that address.`);
  return list.filter(({ name }) => !NOT_A_WRITER.test(name)).map(({ name, label }) => ({ name, label }));
}

function noList(message: string): DogearError {
  return badInput("no-model-list", message, "You can also type the model's name.");
}

export async function surveyModel(account: Account, name: string, tuning: Tuning): Promise<Survey> {
  const endpoint = endpointOf(account);
  const { describeModel } = await import("../servers/describe-model.ts");
  let facts: ModelFacts & { isListed?: boolean | undefined } = {};
  let trouble: string | undefined;
  try {
    facts = await describeModel(endpoint, name, { load: true });
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    trouble = error.message;
  }

  const model = await modelFrom(account, name, tuning, facts);
  const efforts = facts.efforts ?? habitsOf(name).efforts;
  const known = retirementOf(name);
  const retirement = facts.retirement ? { ...known, ...facts.retirement } : known;
  const warnings = [
    retirement && !facts.local && describeRetirement(name, retirement),
    facts.isListed === false && `${endpoint.label} does not list a model called ${name}. Check its name.`,
    tuning.effort &&
      facts.efforts?.includes(tuning.effort) === false &&
      `${name} has no effort called "${tuning.effort}", so it uses its own default.`,
    describeSmallContext(model),
  ];
  return {
    model,
    server: facts.server,
    local: facts.local ?? false,
    contextTokens: model.contextTokens,
    outputTokens: model.outputTokens,
    reasons: model.reasons ?? false,
    efforts,
    warnings: warnings.flatMap((warning) => warning || []),
    trouble,
  };
}

function describeRetirement(name: string, { stage, on, successor }: Retirement): string {
  const date = on && new Date(on).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const isDue = on !== undefined && Date.parse(on) <= Date.now();
  const standing = {
    legacy: "is a legacy model",
    retiring: date ? `${isDue ? "was due to retire" : "is retiring"} on ${date}` : "is retiring",
    retired: "has been retired",
  }[stage];
  return `${name} ${standing}. Move to ${successor ?? "a current model"}.`;
}
