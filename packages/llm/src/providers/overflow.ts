import type { Overflow } from "./provider.ts";

/** Reads a server's limits out of its words for a request that passed them. No two servers share a wording. */

const OUTPUT_LIMIT = [
  // Anthropic, OpenAI, DeepSeek and DashScope, and Groq.
  /max_tokens: \d+ > (\d+)/,
  /at most (\d+) completion tokens/,
  /range of max_tokens (?:is|should be) \[\d+, ?(\d+)\]/i,
  /max_(?:completion_|output_)?tokens\W* must be (?:less than or equal to|at most|<=)\W*(\d+)/,
];

const CONTEXT_LIMIT = [
  // llama.cpp, Anthropic twice, then OpenAI, vLLM and OpenRouter.
  /"n_ctx":(\d+)/,
  /tokens > (\d+) maximum/,
  /context limit: \d+ \+ \d+ > (\d+)/,
  /(?:context (?:length|size|window)|model length)(?: is| of)?(?: only)? \(?(\d+)/i,
  // Hugging Face's server, and Mistral.
  /max_new_tokens\W* must be <= (\d+)/,
  /(\d+) maximum context length/,
  // A limit on tokens a minute that one request passes by itself. Waiting would never help.
  /request too large.*?limit:? (\d+)/i,
];

const PROMPT_SIZE = [
  /"n_prompt_tokens":(\d+)/,
  /too long: (\d+) tokens/,
  /context limit: (\d+) \+/,
  /(\d+) (?:in the messages|input tokens|of text input)/,
  /messages resulted in (\d+)/,
];

const WITHOUT_FIGURES =
  /context_length_exceeded|exceed_context_size|(prompt|input) is too long|exceeds? .{0,30}context/i;

/** Nothing if the error is about something else. */
export function overflowIn(body: unknown): Overflow | undefined {
  const said = JSON.stringify(body) ?? "";
  const figure = (patterns: RegExp[]) =>
    patterns.map((pattern) => Number(pattern.exec(said)?.[1])).find((found) => found > 0);
  const outputTokens = figure(OUTPUT_LIMIT);
  if (outputTokens) return { outputTokens };
  const contextTokens = figure(CONTEXT_LIMIT);
  if (contextTokens) return { contextTokens, promptTokens: figure(PROMPT_SIZE) };
  return WITHOUT_FIGURES.test(said) ? {} : undefined;
}

/** The request would fit by itself, but not beside the others that the server was answering. */
export function isCrowded(body: unknown): boolean {
  return /context size has been exceeded/i.test(JSON.stringify(body) ?? "");
}
