import type { ChatMessage } from "@dogear/llm";
import { z } from "zod";
import { stepOptions } from "../api/step-options.ts";

/** What `ctx.chat` and `dogear/ai` take. Strict, because a misspelt "approval" would let a tool run unasked. */

export const callback = z.custom((given) => typeof given === "function", "Expected a function");

const anyTool = {
  approval: z
    .union([z.boolean(), z.string(), callback], "Expected true, a question or a function")
    .optional(),
  onError: z.enum(["tell", "fail"]).optional(),
};

export const toolOptions = stepOptions.extend(anyTool);

const tool = toolOptions
  .extend({
    description: z.string(),
    input: z
      .instanceof(z.ZodType, { error: "Expected a zod schema" })
      .refine((input) => parametersOf(input).type === "object", "Expected the schema of an object"),
    run: callback.optional(),
    workflow: callback.optional(),
  })
  .refine(({ run, workflow }) => !run !== !workflow, "Give it either `run` or `workflow`")
  .refine(
    ({ workflow, retry, timeoutMs, maxUsd }) => !workflow || (retry ?? timeoutMs ?? maxUsd) === undefined,
    "With `workflow`, give `retry`, `timeoutMs` and `maxUsd` to the steps inside it",
  );

export function parametersOf(input: z.ZodType): Record<string, unknown> {
  const { $schema, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  return schema;
}

const count = z.number().nonnegative();
const message = z.discriminatedUnion(
  "role",
  [
    z.object({ role: z.literal("user"), content: z.string().regex(/\S/, "Expected some text") }),
    z.object({
      role: z.literal("assistant"),
      content: z.string(),
      toolCalls: z
        .array(z.object({ id: z.string().min(1), name: z.string(), arguments: z.string() }))
        .optional(),
      reasoning: z
        .object({
          model: z.string(),
          tokens: count,
          items: z.array(
            z.object({ data: z.record(z.string(), z.unknown()), afterText: count, afterCalls: count }),
          ),
        })
        .optional(),
    }),
    z.object({
      role: z.literal("tool"),
      toolCallId: z.string(),
      name: z.string(),
      content: z.string(),
      isError: z.boolean().optional(),
    }),
  ],
  'Expected the role "user", "assistant" or "tool". Give instructions as `system`',
) satisfies z.ZodType<ChatMessage>;

export const messagesSchema = z
  .array(message)
  .refine(
    (all) => (all.at(-1)?.role ?? "assistant") !== "assistant",
    "Expected the user's message, or a tool's, last",
  )
  .refine(isAnswered, "Expected each tool call to be followed by its one result");

function isAnswered(messages: ChatMessage[]): boolean {
  let open = new Set<string>();
  for (const each of messages) {
    if (each.role === "tool" ? !open.delete(each.toolCallId) : open.size > 0) return false;
    if (each.role === "assistant") open = new Set(each.toolCalls?.map(({ id }) => id));
  }
  return open.size === 0;
}

export const chatRequest = z.strictObject({
  system: z.string().optional(),
  messages: messagesSchema,
  tools: z
    .record(z.string(), tool)
    .refine(
      (tools) => Object.keys(tools).every((name) => /^[\w-]{1,64}$/.test(name)),
      "Expected names of up to 64 letters, digits, hyphens and underscores",
    )
    .optional(),
  model: z.string().min(1).optional(),
  maxTurns: z.int().positive().optional(),
  maxTokens: z.int().positive().optional(),
  onText: callback.optional(),
  simulate: callback.optional(),
  version: z.unknown().optional(),
});
