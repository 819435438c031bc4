import { digest } from "@dogear/state";
import { z } from "zod";

/** A conversation with tools, in no vendor's form. */

export interface ToolCall {
  /** Unique in its conversation. */
  id: string;
  name: string;
  /** As the model wrote them, which may not be JSON. */
  arguments: string;
}

/** What a model must be given back as it came, such as signed thinking. Keep it with its message. */
export interface Reasoning {
  /** No other model is sent it. */
  model: string;
  /** The most that it adds to a prompt. A provider bills the whole of the thinking, and shows a summary. */
  tokens: number;
  /** Each with how much of the message's text, and how many of its calls, came before it. */
  items: { data: Record<string, unknown>; afterText: number; afterCalls: number }[];
}

export interface UserMessage {
  role: "user";
  content: string;
}

export interface AssistantMessage {
  role: "assistant";
  content: string;
  toolCalls?: ToolCall[] | undefined;
  reasoning?: Reasoning | undefined;
}

export interface ToolMessage {
  role: "tool";
  toolCallId: string;
  name: string;
  content: string;
  isError?: boolean | undefined;
}

export type ChatMessage = UserMessage | AssistantMessage | ToolMessage;

export interface ToolSpec {
  name: string;
  description: string;
  /** The JSON Schema of an object. */
  parameters: Record<string, unknown>;
}

export interface Conversation {
  messages: readonly ChatMessage[];
  tools: readonly ToolSpec[];
  /** Tokens that it is billed for beyond its messages' text, such as those of pictures. */
  unseenTokens?: number | undefined;
  /** The demo model's calls. */
  simulateCalls?: (() => Omit<ToolCall, "id">[]) | undefined;
}

export type Part =
  | { type: "text"; text: string }
  | { type: "call"; call: ToolCall }
  | { type: "reasoning"; data: Record<string, unknown> };

/** In the order in which the model wrote them, which its signatures vouch for. Providers refuse blank text. */
export function partsOf({ content, toolCalls = [], reasoning }: AssistantMessage, model: string): Part[] {
  const parts: Part[] = [];
  const done = { text: 0, calls: 0 };
  function catchUp(afterText: number, afterCalls: number): void {
    const text = content.slice(done.text, afterText);
    if (text.trim()) parts.push({ type: "text", text });
    for (const call of toolCalls.slice(done.calls, afterCalls)) parts.push({ type: "call", call });
    Object.assign(done, { text: afterText, calls: afterCalls });
  }
  for (const { data, afterText, afterCalls } of reasoning?.model === model ? reasoning.items : []) {
    catchUp(afterText, afterCalls);
    parts.push({ type: "reasoning", data });
  }
  catchUp(content.length, toolCalls.length);
  return parts;
}

const jsonObject = z.record(z.string(), z.unknown());

export function objectIn(json: string): Record<string, unknown> | undefined {
  try {
    return jsonObject.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

/** Servers refuse a history that holds a model's own malformed call. Its result says what was wrong with it. */
export function sendable({ id, name, arguments: json }: ToolCall): ToolCall {
  return {
    id,
    name: name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
    arguments: objectIn(json) ? json : "{}",
  };
}

/** Nine letters and digits, which is the only form that every server takes. */
export function madeUpId(seed: unknown): string {
  return digest(seed).slice(0, 9);
}

/** Whether a later request is likely to begin with this one, so that it is worth the price of caching. */
export function goesOn({ messages, tools }: Conversation): boolean {
  return tools.length > 0 || messages.length > 1;
}

/** As a person reads it, and as its size is judged. */
export function renderMessage(message: ChatMessage): string {
  if (message.role === "user") return `User: ${message.content}`;
  if (message.role === "tool") return `${message.name}: ${message.content}`;
  return `Model: ${renderReply(message)}`;
}

export function renderReply({ content, toolCalls = [] }: AssistantMessage): string {
  const calls = toolCalls.map(({ name, arguments: json }) => `${name}(${json})`);
  return [content, ...calls].filter(Boolean).join("\n");
}
