import { DogearError } from "@dogear/errors";
import { type ZodType, z } from "zod";
import type { Context } from "../api/context.ts";
import { eventName } from "../api/define.ts";
import { stepOptions } from "../api/step-options.ts";
import { chatRequest } from "../models/check-chat.ts";

const key = z.string();
const work = z.custom((given) => typeof given === "function", "Expected a function");
const address = z.union([z.string(), z.object({ id: z.string() })], "Expected an agent, or its id");
const schema = z.instanceof(z.ZodType, { error: "Expected a zod schema" });
const request = z.object({
  prompt: z.string(),
  system: z.string().optional(),
  maxTokens: z.int().positive().optional(),
});

/** Each call's parameters, in order. */
const PARAMETERS = {
  step: { key, inputs: z.unknown(), work, options: stepOptions.optional() },
  text: { key, request },
  value: { key, request: request.extend({ schema }) },
  chat: { key, request: chatRequest },
  call: { key, work },
  each: {
    items: z.custom(Array.isArray, "Expected an array"),
    options: z.object({ concurrency: z.int().positive().or(z.literal(Number.POSITIVE_INFINITY)) }),
    work,
  },
  milestone: { label: z.string() },
  sleep: { key, ms: z.unknown() },
  approval: { key, question: z.string(), details: z.string().optional() },
  event: {
    key,
    name: eventName,
    options: z.strictObject({ schema: schema.optional(), timeoutMs: z.number().optional() }).optional(),
  },
  spawn: { name: z.string(), agent: z.object({ kind: z.string(), run: work }), input: z.unknown() },
  join: { agent: address },
  send: {
    key,
    to: z.union([address, z.array(address)], "Expected an agent, its id, or a list of them"),
    body: z.unknown(),
  },
  broadcast: { key, body: z.unknown() },
  receive: { key, options: z.object({ from: address.optional(), schema: schema.optional() }).optional() },
} satisfies Partial<Record<keyof Context, Record<string, ZodType>>>;

/** A file is run without checking its types, and a record of the wrong shape could never be read back. */
export function checkingArguments(ctx: Context): Context {
  const checked = Object.entries(PARAMETERS).map(([name, parameters]) => {
    const call: (...given: never[]) => unknown = ctx[name as keyof typeof PARAMETERS];
    return [name, (...given: never[]) => refusal(name, parameters, given) ?? call(...given)];
  });
  return { ...ctx, ...Object.fromEntries(checked) };
}

function refusal(
  name: string,
  parameters: Record<string, ZodType>,
  given: unknown[],
): Promise<never> | undefined {
  for (const [index, [parameter, expected]] of Object.entries(parameters).entries()) {
    const [issue] = expected.safeParse(given[index]).error?.issues ?? [];
    if (!issue) continue;
    const which = typeof given[0] === "string" ? `("${given[0]}")` : "";
    return Promise.reject(
      new DogearError({
        kind: "failed",
        code: "bad-argument",
        message: `ctx.${name}${which} cannot use its ${[parameter, ...issue.path].join(".")}. ${issue.message}.`,
        hint: `Call it as ctx.${name}(${Object.keys(parameters).join(", ")}), and resume.`,
      }),
    );
  }
  return undefined;
}
