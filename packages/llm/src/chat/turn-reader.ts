import {
  type AssistantMessage,
  type ChatMessage,
  madeUpId,
  objectIn,
  type Reasoning,
  type ToolCall,
} from "../providers/conversation.ts";
import type { CallPiece, StreamEvent } from "../providers/provider.ts";

/** Puts one reply's tool calls together from their pieces, and keeps what must be sent back with them. */
export class TurnReader {
  readonly #calls: ToolCall[] = [];
  readonly #bySlot = new Map<CallPiece["slot"], ToolCall>();
  readonly #items: Reasoning["items"] = [];
  #textLength = 0;

  /** `text` is what the event added to the answer. */
  take(event: StreamEvent, text: string): void {
    this.#textLength += text.length;
    if (event.type === "call") this.#add(event);
    if (event.type === "reasoning")
      this.#items.push({ data: event.data, afterText: this.#textLength, afterCalls: this.#calls.length });
  }

  #add(piece: CallPiece): void {
    let call = this.#bySlot.get(piece.slot);
    if (!call || beginsAnother(call, piece)) {
      call = { id: "", name: "", arguments: "" };
      this.#calls.push(call);
      this.#bySlot.set(piece.slot, call);
    }
    call.id ||= piece.id ?? "";
    call.name ||= piece.name ?? "";
    call.arguments += piece.text;
  }

  /** `earlier` is the conversation that it answers. */
  message(
    content: string,
    earlier: readonly ChatMessage[],
    reasoning: Omit<Reasoning, "items">,
  ): AssistantMessage {
    const ids = new CallIds(earlier);
    const toolCalls = this.#calls.map((call) => ({ ...call, id: ids.take(call.id) }));
    return {
      role: "assistant",
      content,
      ...(toolCalls.length > 0 && { toolCalls }),
      ...(this.#items.length > 0 && { reasoning: { ...reasoning, items: this.#items } }),
    };
  }
}

/** Some servers give every call the same slot, or none. Others repeat a call's id and name in each of its pieces. */
function beginsAnother(call: ToolCall, { id, name, text }: CallPiece): boolean {
  if (!name || !call.name) return false;
  if (name !== call.name || (id && call.id && id !== call.id)) return true;
  return text.trimStart().startsWith("{") && objectIn(call.arguments) !== undefined;
}

/** Some servers give a call no id, or the same one in every turn. Its result could then not be told from another's. */
export class CallIds {
  readonly #used: Set<string>;

  constructor(earlier: readonly ChatMessage[]) {
    const calls = earlier.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
    this.#used = new Set(calls.map(({ id }) => id));
  }

  take(given: string): string {
    let id = given;
    while (id === "" || this.#used.has(id)) id = madeUpId([id, this.#used.size]);
    this.#used.add(id);
    return id;
  }
}
