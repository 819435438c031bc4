import type { LanguageModelV3CallOptions, LanguageModelV3Message } from "@ai-sdk/provider";
import { digest } from "@dogear/state";
import { z } from "zod";
import type { ChatMessage, Conversation, ToolSpec } from "../providers/conversation.ts";
import { inBase64 } from "./recording.ts";

/** One call of the AI SDK in Dogear's terms. That is only to size it, show it and find it again: the SDK sends its own. */

/** A picture is scaled down to fewer tokens than this. For any other file it is only a guess. */
const FILE = { leastTokens: 5000, bytesPerToken: 8 };
/** Encrypted thinking is longer than the text that it stands for. */
const SIGNED_CHARACTERS_PER_TOKEN = 3;

type Part = Exclude<LanguageModelV3Message["content"], string>[number];

export interface SdkCall {
  system: string;
  conversation: Conversation;
  /** A digest of what is asked. Settings and tools may change without a finished turn being bought again. */
  fingerprint: string;
}

export function readCall({ prompt, tools = [], responseFormat }: LanguageModelV3CallOptions): SdkCall {
  const parts = prompt.flatMap(({ content }): Part[] => (typeof content === "string" ? [] : content));
  const specs = tools.map((tool): ToolSpec => {
    const { name } = tool;
    return tool.type === "function"
      ? { name, description: tool.description ?? "", parameters: { ...tool.inputSchema } }
      : { name, description: "", parameters: tool.args };
  });
  if (responseFormat?.type === "json")
    specs.push({ name: "answer", description: "", parameters: { ...responseFormat.schema } });
  return {
    system: prompt.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n"),
    conversation: {
      messages: prompt.flatMap(messagesIn),
      tools: specs,
      unseenTokens: Math.ceil(parts.reduce((sum, part) => sum + unseenIn(part), 0)),
    },
    fingerprint: digest([prompt.map(asked), responseFormat]),
  };
}

function messagesIn(message: LanguageModelV3Message): ChatMessage[] {
  if (message.role === "system") return [];
  const parts: Part[] = message.content;
  const results = parts.flatMap((part): ChatMessage[] => {
    if (part.type !== "tool-result") return [];
    const { toolCallId, toolName: name, output } = part;
    const isError = output.type.startsWith("error") || output.type === "execution-denied";
    return [{ role: "tool", toolCallId, name, content: textOfOutput(output), isError }];
  });
  if (message.role === "tool") return results;

  const content = parts.flatMap(textOf).join("\n");
  if (message.role === "user") return [{ role: "user", content }];
  const toolCalls = parts.flatMap((part) =>
    part.type === "tool-call"
      ? { id: part.toolCallId, name: part.toolName, arguments: JSON.stringify(part.input) ?? "" }
      : [],
  );
  return [{ role: "assistant", content, toolCalls }, ...results];
}

function textOf(part: Part): string[] {
  if (part.type === "file") return [`[A file of the type ${part.mediaType}]`];
  return part.type === "text" ? [part.text] : [];
}

function textOfOutput(output: Extract<Part, { type: "tool-result" }>["output"]): string {
  if (output.type === "execution-denied") return output.reason ?? "Denied.";
  if (output.type === "content")
    return output.value.map((each) => (each.type === "text" ? each.text : "[A file]")).join("\n");
  return typeof output.value === "string" ? output.value : JSON.stringify(output.value);
}

function unseenIn(part: Part): number {
  if (part.type === "reasoning") return JSON.stringify(part).length / SIGNED_CHARACTERS_PER_TOKEN;
  if (part.type === "tool-result" && part.output.type === "content")
    return FILE.leastTokens * part.output.value.filter(({ type }) => type !== "text").length;
  if (part.type !== "file") return 0;
  const bytes = JSON.stringify(inBase64(part)).length;
  const guess = part.mediaType.startsWith("text") ? bytes : bytes / FILE.bytesPerToken;
  return Math.max(FILE.leastTokens, part.mediaType.startsWith("image") ? 0 : guess);
}

/** Tools' results may come in the order in which they ended, which a replay does not repeat. */
function asked({ role, content }: LanguageModelV3Message): unknown {
  if (typeof content === "string") return [role, content];
  const parts = content.map((part) => digest(inBase64(part)));
  return [role, role === "tool" ? parts.sort() : parts];
}

const thinking = z.object({ type: z.literal("enabled"), budgetTokens: z.number().default(1024) });

/** Anthropic's packages add this to the token limit that they are given. */
export function thinkingBudgetOf({ providerOptions: options }: LanguageModelV3CallOptions): number {
  return (
    thinking.safeParse(options?.anthropic?.thinking ?? options?.bedrock?.reasoningConfig).data
      ?.budgetTokens ?? 0
  );
}
