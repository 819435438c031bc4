import { type AssistantMessage, type Conversation, partsOf, sendable } from "./conversation.ts";

/** A conversation as each of OpenAI's two APIs takes it. */

export function chatFields({ messages, tools }: Conversation, model: string) {
  return {
    messages: messages.flatMap((message): object[] => {
      if (message.role === "assistant") return assistantMessage(message, model);
      const { role, content } = message;
      return [role === "tool" ? { role, content, tool_call_id: message.toolCallId } : { role, content }];
    }),
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: "function", function: tool })) }),
  };
}

/** Gemini signs a call in its `extra_content`. Other servers' reasoning is a field of the message. */
function assistantMessage(message: AssistantMessage, model: string): object[] {
  const calls: Record<string, unknown>[] = [];
  const fields = {};
  for (const part of partsOf(message, model)) {
    if (part.type === "call") {
      const { id, ...called } = sendable(part.call);
      calls.push({ id, type: "function", function: called });
    } else if (part.type === "reasoning") {
      Object.assign(("extra_content" in part.data && calls.at(-1)) || fields, part.data);
    }
  }
  const { role, content } = message;
  if (calls.length > 0) return [{ ...fields, role, content, tool_calls: calls }];
  return content.trim() ? [{ ...fields, role, content }] : [];
}

export function responsesFields({ messages, tools }: Conversation, model: string) {
  return {
    input: messages.flatMap((message): object[] => {
      if (message.role === "user") return [{ role: "user", content: message.content }];
      if (message.role === "tool")
        return [{ type: "function_call_output", call_id: message.toolCallId, output: message.content }];
      const parts = partsOf(message, model);
      // Reasoning is refused without what followed it.
      if (parts.every(({ type }) => type === "reasoning")) return [];
      return parts.map((part) => {
        if (part.type !== "call")
          return part.type === "text" ? { role: "assistant", content: part.text } : part.data;
        const { id, ...called } = sendable(part.call);
        return { type: "function_call", call_id: id, ...called };
      });
    }),
    // By default this API makes a schema strict, and so makes every optional field required.
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: "function", strict: false, ...tool })) }),
  };
}
