import type { Inputs, Outputs } from "@dogear/api";
import { AMOUNT_EXAMPLES, readAmount } from "@dogear/state/money";

export type Models = Outputs["model"]["list"];
export type Connection = Models["connections"][number];
export type Survey = Outputs["model"]["surveyDraft"];
export type Server = Inputs["model"]["add"]["server"];
export type Tuning = NonNullable<Inputs["model"]["add"]["tuning"]>;

export const PROVIDERS = [
  { label: "Anthropic", protocol: "anthropic", example: undefined },
  { label: "OpenAI", protocol: "openai", example: undefined },
  { label: "A server compatible with OpenAI", protocol: "openai", example: "http://localhost:11434/v1" },
  { label: "A server compatible with Anthropic", protocol: "anthropic", example: "http://localhost:11434" },
] as const;

/** Where requests go, as it is typed. */
export interface ServerForm {
  provider: (typeof PROVIDERS)[number];
  address: string;
  key: string;
  dropsKey: boolean;
  workspaceId: string;
}

export const PRICES = ["input", "output", "cacheRead", "cacheWrite"] as const;

/** The API enforces these. They are repeated so that a slip is pointed out at its field. */
const FEWEST_TOKENS = { contextTokens: 1024, outputTokens: 256 };

export type TuningNumber = (typeof PRICES)[number] | keyof typeof FEWEST_TOKENS;
export type TuningForm = Record<TuningNumber, string> & { effort: Tuning["effort"] };
export type TuningProblems = Partial<Record<TuningNumber, string>>;

export function serverFormOf(saved: Connection | undefined): ServerForm {
  const provider = PROVIDERS.find(
    ({ protocol, example }) => protocol === saved?.protocol && !example === !saved.address,
  );
  return {
    provider: provider ?? PROVIDERS[0],
    address: saved?.address ?? "",
    key: "",
    dropsKey: false,
    workspaceId: saved?.workspaceId ?? "",
  };
}

export function readServer({ provider, address, key, dropsKey, workspaceId }: ServerForm): Server {
  return {
    protocol: provider.protocol,
    address: provider.example ? address.trim() : null,
    key: dropsKey ? "" : key.trim() || undefined,
    workspaceId: provider.protocol === "anthropic" ? workspaceId : undefined,
  };
}

/** Whether the saved key still belongs to the address in the form. */
export function keepsKey(form: ServerForm, saved: Connection | undefined): boolean {
  const { protocol, address } = readServer(form);
  return saved?.key === "saved" && protocol === saved.protocol && address === saved.address;
}

export function missingIn(form: ServerForm, saved: Connection | undefined): string | undefined {
  if (form.provider.example && !form.address.trim()) return "Enter the server's address first.";
  const needsKey = !form.provider.example || (saved !== undefined && saved.key !== "none" && !form.dropsKey);
  return needsKey && !form.key.trim() && !keepsKey(form, saved) ? "Paste the API key first." : undefined;
}

export function tuningFormOf({ price, effort, contextTokens, outputTokens }: Tuning = {}): TuningForm {
  const text = (value: number | undefined) => String(value ?? "");
  const cached = (rate: number | undefined) => (rate === price?.input ? "" : text(rate));
  return {
    input: text(price?.input),
    output: text(price?.output),
    cacheRead: cached(price?.cacheRead),
    cacheWrite: cached(price?.cacheWrite),
    contextTokens: text(contextTokens),
    outputTokens: text(outputTokens),
    effort,
  };
}

export function readTuning(form: TuningForm): { tuning: Tuning; problems: TuningProblems } {
  const problems: TuningProblems = {};
  const [input, output, cacheRead, cacheWrite] = PRICES.map((name) => {
    const usd = readAmount(form[name]);
    if (usd === undefined && form[name].trim())
      problems[name] = `Give an amount in dollars, such as ${AMOUNT_EXAMPLES}.`;
    return usd;
  });
  if (PRICES.some((name) => form[name].trim())) {
    if (input === undefined) problems.input ??= "Give this price too, or leave them all empty.";
    if (output === undefined) problems.output ??= "Give this price too, or leave them all empty.";
  }
  const tokens = (name: keyof typeof FEWEST_TOKENS) => {
    const text = form[name].trim().replace(/[\s,](?=\d{3}\b)/g, "");
    if (/^\d+$/.test(text) && Number(text) >= FEWEST_TOKENS[name]) return Number(text);
    if (text) problems[name] = `Give a whole number, ${FEWEST_TOKENS[name]} or more.`;
    return undefined;
  };
  const price =
    input === undefined || output === undefined
      ? undefined
      : { input, output, cacheRead: cacheRead ?? input, cacheWrite: cacheWrite ?? input };
  const limits = { contextTokens: tokens("contextTokens"), outputTokens: tokens("outputTokens") };
  return { tuning: { price, effort: form.effort, ...limits }, problems };
}

/** "library/Llama3.3:70b" gives "llama3.3-70b". */
export function nameFor(model: string, taken: readonly string[]): string {
  const stem = model
    .toLowerCase()
    .replace(/^.*\/|:latest$/g, "")
    .replace(/[^a-z0-9._]+/g, "-")
    .replace(/^[._-]+/, "")
    .slice(0, 36);
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
