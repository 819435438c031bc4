import { DogearError } from "@dogear/errors";
import { costMicros, type Model, ratesOf } from "@dogear/llm";
import { type Amount, type RunContext, type StepContext, type StepOptions, toMicros } from "@dogear/state";
import { z } from "zod";
import type { StepOptions as Given, Spend } from "../api/context.ts";
import { codeIfCharging, modelName, usd } from "../api/step-options.ts";
import type { Scope } from "../models/scope.ts";

/** What costs are listed under when no model is named. */
const OTHER = "other";

const count = z.number().min(0).max(1e11).optional();
const spendSchema = z
  .strictObject({
    usd: usd.optional(),
    model: modelName.optional(),
    tokens: z.strictObject({ input: count, output: count, cacheRead: count, cacheWrite: count }).optional(),
  })
  .refine(
    ({ usd, model, tokens }) => usd !== undefined || (model !== undefined && tokens !== undefined),
    "Give `usd`, or `tokens` and a `model`",
  );

/** `ctx.step`, with dollars and tokens where the engine has micro-dollars. `model` is the run's. */
export function publicStep({ step }: RunContext, model: Model): Scope["step"] {
  return (key, inputs, work, options, code = codeIfCharging(work, 0)) => {
    const charge = (own: StepContext, spend: Spend) =>
      own.charge(priced(checked(key, spend, options), model));
    return step(
      key,
      inputs,
      (own) => work({ signal: own.signal, attempt: own.attempt, charge: (spend) => charge(own, spend) }),
      options || code ? engineOptions(options ?? {}, code) : undefined,
    );
  };
}

function engineOptions(
  { version, maxUsd, model = OTHER, retry, timeoutMs }: Given,
  code: string,
): StepOptions {
  if (maxUsd === undefined)
    return { version, tries: code || retry || timeoutMs ? { code, retry, timeoutMs } : undefined };
  const reserve = { micros: microsOf(maxUsd), target: model, simulated: model === "demo" };
  return { version, tries: { reserve, retry, timeoutMs } };
}

/** It throws at once, so that a charge which nobody awaits still fails its step. */
function checked(key: string, spend: Spend, options: Given | undefined): z.infer<typeof spendSchema> {
  const result = spendSchema.safeParse({ ...spend, model: spend?.model ?? options?.model });
  if (result.success) return result.data;
  throw new DogearError({
    kind: "failed",
    code: "bad-argument",
    message: `The step "${key}" cannot charge that:\n${z.prettifyError(result.error)}\n`,
    hint: "Call it as charge({ usd }) or charge({ model, tokens: { input, output } }), and resume.",
  });
}

async function priced(
  { usd, model = OTHER, tokens }: z.infer<typeof spendSchema>,
  own: Model,
): Promise<Amount> {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = tokens ?? {};
  const usage = { input, output, cacheRead, cacheWrite };
  const named = { target: model, simulated: model === "demo", usage };
  if (usd !== undefined) return { ...named, micros: microsOf(usd) };
  const rates = await ratesOf(model, own);
  return { ...named, micros: rates && costMicros(rates, usage) };
}

/** Something never counts as nothing. */
function microsOf(usd: number): number {
  return usd > 0 ? Math.max(1, toMicros(usd)) : 0;
}
