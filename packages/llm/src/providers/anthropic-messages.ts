import {
  type ChatMessage,
  type Conversation,
  goesOn,
  madeUpId,
  objectIn,
  partsOf,
  sendable,
} from "./conversation.ts";

/** A conversation as Anthropic's Messages API takes it. */

type Block = Record<string, unknown>;

export function conversationFields(conversation: Conversation, model: string) {
  const messages: { role: "user" | "assistant"; content: Block[] }[] = [];
  for (const message of conversation.messages) {
    const [role, blocks] = [
      message.role === "assistant" ? "assistant" : "user",
      blocksOf(message, model),
    ] as const;
    // The results of parallel calls must come in one message, and none may be empty.
    const last = messages.at(-1);
    if (last?.role === role) last.content.push(...blocks);
    else if (blocks.length > 0) messages.push({ role, content: blocks });
  }
  const lastBlock = messages.at(-1)?.content.at(-1);
  if (lastBlock && goesOn(conversation)) lastBlock.cache_control = { type: "ephemeral" };

  const tools = conversation.tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }));
  return { messages, ...(tools.length > 0 && { tools }) };
}

function blocksOf(message: ChatMessage, model: string): Block[] {
  if (message.role === "user") return [{ type: "text", text: message.content }];
  if (message.role === "tool") {
    const { toolCallId, content, isError = false } = message;
    return [{ type: "tool_result", tool_use_id: idOf(toolCallId), content, is_error: isError }];
  }
  return partsOf(message, model).map((part) => {
    if (part.type !== "call") return part.type === "text" ? part : part.data;
    const { id, name, arguments: json } = sendable(part.call);
    return { type: "tool_use", id: idOf(id), name, input: objectIn(json) };
  });
}

/** Another server's id, such as "functions.look_up:0", would be refused. */
function idOf(id: string): string {
  return /^[\w-]+$/.test(id) ? id : madeUpId(id);
}
