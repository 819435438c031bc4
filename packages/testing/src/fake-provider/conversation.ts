import { createHash } from "node:crypto";
import { z } from "zod";
import type { FakeMessage } from "./request-log.ts";

/** The messages of a request to any of the three APIs, and what real servers refuse in them. */

const text = z.string().default("");
const block = z.object({
  type: z.string().default("text"),
  text,
  cache_control: z.unknown().optional(),
  prompt_cache_breakpoint: z.unknown().optional(),
  ...{ id: text, name: text, input: z.unknown().optional() },
  ...{ tool_use_id: text, content: z.unknown().optional() },
  ...{ thinking: text, signature: text },
});
export const content = z.union([z.string().transform((text) => [block.parse({ text })]), z.array(block)]);

export const message = z.object({
  role: z.string(),
  content: content.nullish().transform((blocks) => blocks ?? []),
  tool_call_id: text,
  reasoning_content: z.string().optional(),
  tool_calls: z
    .array(
      z.object({
        id: z.string(),
        function: z.object({ name: z.string(), arguments: z.string() }),
        extra_content: z.object({ google: z.object({ thought_signature: z.string() }) }).optional(),
      }),
    )
    .default([]),
});
type Message = z.infer<typeof message>;

/** An item's id holds the item, so that a later request can refer to it and nothing need be stored. */
export function itemId(item: object): string {
  return `item_${Buffer.from(JSON.stringify(item)).toString("base64url")}`;
}

const item = z.looseObject({
  type: z.string().optional(),
  id: text,
  call_id: text,
  encrypted_content: text.nullable(),
});

/** The input of the Responses API, as the messages of Chat Completions. */
export function messagesOfItems(items: unknown[]): object[] {
  const messages: { role?: unknown; tool_calls?: object[]; [field: string]: unknown }[] = [];
  function reply() {
    const last = messages.at(-1);
    const own = last?.role === "assistant" ? last : { role: "assistant", tool_calls: [] };
    if (own !== last) messages.push(own);
    return own;
  }
  for (const given of z.array(item).parse(items)) {
    const each =
      given.type === "item_reference"
        ? item.parse(JSON.parse(Buffer.from(given.id.slice("item_".length), "base64url").toString()))
        : given;
    if (each.type === "function_call") reply().tool_calls?.push({ id: each.call_id, function: each });
    else if (each.type === "function_call_output")
      messages.push({ role: "tool", tool_call_id: each.call_id, content: each.output });
    else if (each.type === "reasoning")
      Object.assign(reply(), { reasoning_content: each.encrypted_content ?? "" });
    else if (each.role === "assistant") Object.assign(reply(), { content: each.content });
    else messages.push(each);
  }
  return messages;
}

export function textOf(blocks: { text: string }[]): string {
  return blocks.map((block) => block.text).join("");
}

export function signatureOf(thinking: string): string {
  return createHash("sha256").update(thinking).digest("base64");
}

export function conversationIn(messages: Message[]): FakeMessage[] {
  return messages.flatMap(({ role, content: blocks, ...fields }): FakeMessage[] => {
    const ofType = (wanted: string) => blocks.filter(({ type }) => type === wanted);
    const said = textOf(blocks);
    if (role === "tool") return [{ role, content: said, toolCallId: fields.tool_call_id }];
    if (role === "user") {
      const results = ofType("tool_result").map((result) => ({
        role: "tool" as const,
        content: textOf(content.parse(result.content)),
        toolCallId: result.tool_use_id,
      }));
      return said || results.length === 0 ? [...results, { role, content: said }] : results;
    }
    if (role !== "assistant") return [];
    const toolCalls = [
      ...ofType("tool_use").map(({ id, name, input }) => ({ id, name, arguments: JSON.stringify(input) })),
      ...fields.tool_calls.map(({ id, function: called }) => ({ id, ...called })),
    ];
    const signed = fields.tool_calls[0]?.extra_content?.google.thought_signature;
    const reasoning = fields.reasoning_content ?? signed ?? ofType("thinking")[0]?.thinking;
    return [{ role, content: said, toolCalls, ...(reasoning !== undefined && { reasoning }) }];
  });
}

export function faultIn(messages: Message[], isAnthropic: boolean): string | undefined {
  for (const { content: blocks } of isAnthropic ? messages : []) {
    if (blocks.length === 0 || blocks.some(({ type, text }) => type === "text" && text.trim() === ""))
      return "messages: text content blocks must contain non-whitespace text";
    if (blocks.some((each) => each.type === "thinking" && each.signature !== signatureOf(each.thinking)))
      return "messages: Invalid `signature` in `thinking` block";
  }
  const [seen, open] = [new Set<string>(), new Set<string>()];
  for (const each of conversationIn(messages)) {
    if (each.role === "tool" ? !open.delete(each.toolCallId ?? "") : open.size > 0)
      return "Each tool call must be followed by its one result.";
    for (const call of each.toolCalls ?? []) {
      if (seen.has(call.id) || !(isAnthropic ? /^[\w-]+$/ : /./).test(call.id))
        return "A tool call's id must be unique, and match the pattern.";
      if (!/^[\w-]+$/.test(call.name)) return "A tool call's name must match the pattern.";
      if (!isObject(call.arguments)) return "A tool call's arguments must be a JSON object.";
      seen.add(call.id);
      open.add(call.id);
    }
  }
  return open.size > 0 ? "Each tool call must be followed by its one result." : undefined;
}

function isObject(json: string): boolean {
  try {
    return z.looseObject({}).safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}
