import type { LanguageModelV3CallOptions, LanguageModelV3Message } from "@ai-sdk/provider";
import { digest } from "@dogear/state";
import { z } from "zod";
import type { ChatMessage, Conversation, ToolSpec } from "../providers/conversation.ts";
import { inBase64 } from "./recording.ts";

/** One call of the AI SDK in Dogear's terms. That is only to size it, show it and find it again: the SDK sends its own. */

/** A picture is scaled down to fewer tokens than this. The dearest is gpt-4o-mini's, at 2,833 and 5,667 for each of 8 tiles. */
const PICTURE_TOKENS = { claude: 5000, other: 50_000 };
/** The description that a provider adds for a tool of its own design, such as a shell, is shorter than this. */
const PROVIDER_TOOL_TOKENS = 5000;
/** Options with which a provider adds to the prompt, or runs tools, by itself. */
const UNSEEN_OPTIONS = ["previousResponseId", "conversation", "cachedContent", "mcpServers", "container"];
/** Encrypted thinking is longer than the text that it stands for. */
const SIGNED_CHARACTERS_PER_TOKEN = 3;

type Part = Exclude<LanguageModelV3Message["content"], string>[number];

export interface SdkCall {
  system: string;
  conversation: Conversation;
  /** A digest of what is asked. Settings and tools may change without a finished turn being bought again. */
  fingerprint: string;
  /** Why nothing here bounds its cost, as in "sends a file of the type application/pdf". */
  unbounded: string | undefined;
}

/** `runsHere` says of a tool's name whether the programmer's own code runs it. */
export function readCall(
  { prompt, tools = [], responseFormat, providerOptions = {} }: LanguageModelV3CallOptions,
  modelId: string,
  runsHere: (tool: string) => boolean,
): SdkCall {
  const parts = prompt.flatMap(({ content }): Part[] => (typeof content === "string" ? [] : content));
  const specs = tools.map((tool): ToolSpec => {
    const { name } = tool;
    return tool.type === "function"
      ? { name, description: tool.description ?? "", parameters: { ...tool.inputSchema } }
      : { name, description: "", parameters: tool.args };
  });
  if (responseFormat?.type === "json")
    specs.push({ name: "answer", description: "", parameters: { ...responseFormat.schema } });

  const pictureTokens = PICTURE_TOKENS[/claude/i.test(modelId) ? "claude" : "other"];
  const set = Object.values(providerOptions).flatMap((options) => Object.entries(options ?? {}));
  const unseen = [
    ...parts.flatMap((part) => unseenIn(part, pictureTokens)),
    ...tools.flatMap(({ type, name }) =>
      type === "function" ? [] : runsHere(name) ? PROVIDER_TOOL_TOKENS : `lets the provider run ${name}`,
    ),
    ...set.flatMap(([name, value]) => (value && UNSEEN_OPTIONS.includes(name) ? `sets ${name}` : [])),
  ];
  const tokens = unseen.filter((each) => typeof each === "number");
  return {
    unbounded: unseen.find((each) => typeof each === "string"),
    system: prompt.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n"),
    conversation: {
      messages: prompt.flatMap(messagesIn),
      tools: specs,
      unseenTokens: Math.ceil(tokens.reduce((sum, each) => sum + each, 0)),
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

/** The most tokens that each thing besides the text can take, or why that is not known. */
function unseenIn(part: Part, pictureTokens: number): (number | string)[] {
  if (part.type === "reasoning") return [JSON.stringify(part).length / SIGNED_CHARACTERS_PER_TOKEN];
  const given = part.type === "tool-result" && part.output.type === "content" && part.output.value;
  const files = part.type === "file" ? [part] : (given || []).filter(({ type }) => type !== "text");
  return files.map((file) => {
    const type = "mediaType" in file && file.mediaType ? file.mediaType : file.type;
    if (type.startsWith("image")) return pictureTokens;
    const json = JSON.stringify(inBase64(file));
    const isElsewhere = /"(url|reference)"|"data":"\w+:\/\//.test(json);
    return type.startsWith("text") && !isElsewhere
      ? Buffer.byteLength(json)
      : `sends a file of the type ${type}`;
  });
}

/**
 * Tools' results may come in the order in which they ended, which a replay does not repeat. The SDK words an error
 * anew at each replay, from the tools and the schemas of that day.
 */
function asked({ role, content }: LanguageModelV3Message): unknown {
  if (typeof content === "string") return [role, content];
  const parts = content.map((part) =>
    digest(
      part.type === "tool-result" && part.output.type === "error-text"
        ? [part.toolCallId, part.toolName]
        : inBase64(part),
    ),
  );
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
