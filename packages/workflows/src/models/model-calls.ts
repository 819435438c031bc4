import { badInput } from "@dogear/errors";
import type { Llm } from "@dogear/llm";
import type { RunContext } from "@dogear/state";
import { z } from "zod";
import type { TextRequest, ValueRequest } from "../api/context.ts";

export const DEFAULT_MAX_TOKENS = 4096;

export const simulatedReply = (key: string) => `[Simulated by the demo model: a reply to "${key}".]`;

export async function askForText(
  llm: Llm,
  ctx: RunContext,
  key: string,
  request: TextRequest,
): Promise<string> {
  const { simulate = () => simulatedReply(key) } = request;
  const { inputs, prompt } = prepare(request, request.prompt);
  return (await llm.text(ctx, key, inputs, { ...prompt, simulate })).value;
}

export async function askForValue<T>(
  llm: Llm,
  ctx: RunContext,
  key: string,
  request: ValueRequest<T>,
): Promise<T> {
  // In an object, because that is what can be told from the sentences that a model puts around it.
  const schema = z.object({ value: request.schema });
  const shape = JSON.stringify(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  const asking = `${request.prompt}\n\nAnswer with one JSON object, and nothing else, that fits this JSON Schema:\n${shape}`;
  const { inputs, prompt } = prepare(request, asking);

  function simulate(): string {
    if (request.simulate) return JSON.stringify({ value: request.simulate() });
    throw badInput(
      "nothing-to-simulate",
      `The demo model cannot make up a value for "${key}".`,
      "Give ctx.value a `simulate` function, or set DOGEAR_MODEL to a real model.",
    );
  }
  return (await llm.value(ctx, key, inputs, { ...prompt, schema, simulate })).value.value;
}

/** A call is found again by what it asks. Its token limit may change without a finished reply being bought again. */
function prepare(
  { system = "", maxTokens = DEFAULT_MAX_TOKENS, version }: Omit<TextRequest, "simulate">,
  prompt: string,
) {
  return {
    inputs: [version, system, prompt],
    prompt: { system, prompt, maxTokens, expectedTokens: maxTokens / 2 },
  };
}
