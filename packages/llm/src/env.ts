import { readSetting } from "@dogear/errors";
import { z } from "zod";
import type { Rates } from "./prices.ts";
import type { Account } from "./providers/endpoint.ts";
import {
  type Effort,
  effortSchema,
  type Limits,
  PROTOCOLS,
  type ProviderName,
} from "./providers/provider.ts";

type AccountSettings = Omit<Account, "protocol" | "connection">;

/** What a person has set for a model. A price wins over any other. A limit can only lower the server's. */
export interface Tuning extends Limits {
  price?: Rates | undefined;
  effort?: Effort | undefined;
}

/** Holds keys: never store or log it. */
export interface ModelSettings {
  model: { provider: ProviderName; name: string };
  /** DOGEAR_MODEL is set, if only to the demo. */
  namesModel: boolean;
  tuning: Tuning;
  /** Further models that the keys below reach, on offer for single stages. */
  stageModels: NamedModel[];
  anthropic: AccountSettings;
  openai: AccountSettings;
  idleTimeoutMs: number;
  retryBaseMs: number;
  demoWordsPerSecond: number;
}

type Environment = Record<string, string | undefined>;

const DEMO = { provider: "demo", name: "demo" } as const;

/** Reads "anthropic:NAME" or "openai:NAME". */
export const namedModel = z
  .string()
  .transform((text) => /^(?<provider>\w+):(?<name>\S+)$/.exec(text)?.groups)
  .pipe(z.object({ provider: z.enum(PROTOCOLS), name: z.string() }));
export type NamedModel = z.infer<typeof namedModel>;

const modelChoice = z.union([z.literal("demo").transform(() => DEMO), namedModel]);
const modelList = z
  .string()
  .transform((text) => text.split(",").map((each) => each.trim()))
  .pipe(z.array(namedModel));

const decimal = z
  .string()
  .trim()
  .regex(/^(\d+\.?\d*|\.\d+)$/)
  .transform(Number)
  .pipe(z.number());

const price = z
  .string()
  .transform((text) => text.split(","))
  .pipe(z.union([z.tuple([decimal, decimal]), z.tuple([decimal, decimal, decimal, decimal])]))
  .transform(([input, output, cacheRead = input, cacheWrite = input]) => ({
    input,
    cacheRead,
    cacheWrite,
    output,
  }));

const positive = decimal.refine((value) => value > 0);

// Node fires a timer at once if its delay overflows, so there is a ceiling.
const secondsAsMs = positive.refine((value) => value <= 86_400).transform((value) => Math.ceil(value * 1000));

const effort = z.string().toLowerCase().pipe(effortSchema);
const tokens = decimal.pipe(z.int().min(256));

const TOKENS_HINT = "Set it to a whole number of tokens, 256 or more, such as 8192.";
const SECONDS_HINT = "Set it to a number of seconds above 0 and at most 86400, such as 30 or 0.5.";

export function readModelSettings(env: Environment = process.env): ModelSettings {
  const read = <T>(name: string, schema: z.ZodType<T>, hint: string) => readSetting(env, name, schema, hint);

  const account = (vendor: string, example: string): AccountSettings => ({
    apiKey: env[`${vendor}_API_KEY`]?.trim() || undefined,
    baseUrl: read(
      `${vendor}_BASE_URL`,
      z.url({ protocol: /^https?$/ }),
      `Set it to a full address, such as ${example}, or leave it unset.`,
    ),
  });

  const model = read("DOGEAR_MODEL", modelChoice, "Set it to anthropic:NAME, openai:NAME or demo.");
  return {
    model: model ?? DEMO,
    namesModel: model !== undefined,
    stageModels:
      read(
        "DOGEAR_STAGE_MODELS",
        modelList,
        "Set it to anthropic:NAME or openai:NAME, with commas between several.",
      ) ?? [],
    tuning: {
      price: read(
        "DOGEAR_PRICE",
        price,
        "Set it to IN,OUT in dollars per million tokens, such as 3,15, or to IN,OUT,CACHE_READ,CACHE_WRITE.",
      ),
      effort: read("DOGEAR_EFFORT", effort, `Set it to one of ${effortSchema.options.join(", ")}.`),
      contextTokens: read("DOGEAR_CONTEXT_TOKENS", tokens, TOKENS_HINT),
      outputTokens: read("DOGEAR_OUTPUT_TOKENS", tokens, TOKENS_HINT),
    },
    anthropic: {
      ...account("ANTHROPIC", "https://api.anthropic.com"),
      workspaceId: env.ANTHROPIC_WORKSPACE_ID?.trim() || undefined,
    },
    openai: account("OPENAI", "http://localhost:11434/v1"),
    idleTimeoutMs: read("DOGEAR_IDLE_TIMEOUT_SECONDS", secondsAsMs, SECONDS_HINT) ?? 120_000,
    retryBaseMs: read("DOGEAR_RETRY_BASE_SECONDS", secondsAsMs, SECONDS_HINT) ?? 1000,
    demoWordsPerSecond:
      read("DOGEAR_DEMO_WORDS_PER_SECOND", positive, "Set it to a number above 0, such as 65.") ?? 65,
  };
}

export function accountOf(settings: ModelSettings, protocol: Account["protocol"]): Account {
  return { protocol, ...settings[protocol] };
}
