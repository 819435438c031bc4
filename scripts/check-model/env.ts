import { homedir } from "node:os";
import { join } from "node:path";
import { cleanEnvironment } from "@dogear/testing/env";

/** The servers and the model are kept here between runs, outside the checkout. */
export const cacheFolder = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "dogear",
  "check-model",
);

/** For a server that the check is pointed at, if it asks for one. */
export const apiKey = process.env.CHECK_MODEL_API_KEY || "none";

/** Without the person's own database, models and Ollama settings, which the check must neither use nor depend on. */
export function inherited(): Record<string, string> {
  const kept = Object.entries(cleanEnvironment()).filter(([name]) => !/^(OLLAMA|LLAMA)_/.test(name));
  // Empty, so that a .env file cannot supply them either.
  const told = ["PRICE", "EFFORT", "CONTEXT_TOKENS", "OUTPUT_TOKENS"].map((name) => [`DOGEAR_${name}`, ""]);
  return Object.fromEntries([...kept, ...told]);
}
