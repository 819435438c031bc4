import { z } from "zod";

const YEAR_MS = 365 * 24 * 60 * 60_000;

export const usd = z.number().min(0).max(1_000_000);
export const modelName = z.string().min(1).max(200);

/** Strict, because a misspelt "maxUsd" would reserve nothing. */
export const stepOptions = z.strictObject({
  version: z.unknown().optional(),
  maxUsd: usd.optional(),
  model: modelName.optional(),
  retry: z
    .strictObject({ attempts: z.int().min(1).max(1000), baseMs: z.number().min(0).max(YEAR_MS).optional() })
    .optional(),
  // Node runs a longer timer at once.
  timeoutMs: z
    .number()
    .positive()
    .max(2 ** 31 - 1)
    .optional(),
});

/**
 * A function's source text, or "" if it cannot reach `charge`, which comes in its parameter at `place`. It cannot
 * if it has no such parameter, or takes only other fields from it, as in `({ signal }) =>`.
 */
export function codeIfCharging(work: (...given: never[]) => unknown, place: number): string {
  const code = String(work);
  const [parameters = ""] = code.split(/=>|\)\s*\{/, 1);
  const isWhole = work.length > place && !/\}[\s,)]*$/.test(parameters);
  return isWhole || /\bcharge\b|\.\.\./.test(parameters) ? code : "";
}
