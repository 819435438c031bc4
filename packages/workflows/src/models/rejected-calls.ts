import { badInput } from "@dogear/errors";
import { objectIn, type SdkPart } from "@dogear/llm";
import type { Tool } from "ai";
import type { ToolOptions } from "../api/chat.ts";
import type { ToolCalls } from "./tool-calls.ts";

export type SdkToolCall = Extract<SdkPart, { type: "tool-call" }>;

export function isToolCall(part: SdkPart): part is SdkToolCall {
  return part.type === "tool-call" && !part.providerExecuted;
}

const UNFIT = "There was no such tool, or the arguments did not fit it, so the call was not made.";

interface Review extends Pick<ToolOptions<unknown>, "version"> {
  calls: ToolCalls;
  turnKey: string;
  /** Unless the model was offered none of that name. */
  tool: Tool | undefined;
}

/**
 * The SDK checks each call against today's tools, at every replay, and tells nobody of one that it rejects. So each
 * is checked here first, and a rejection is saved. Then a change of schema cannot alter what came of a call.
 */
export class RejectedCalls {
  /** Those that the SDK would now let through. */
  readonly #standing = new Set<string>();

  async review(call: SdkToolCall, { calls, turnKey, tool, version }: Review): Promise<void> {
    const { toolName: name, toolCallId, input } = call;
    const given = objectIn(input.trim() || "{}") ?? input;
    const asked = { key: `${turnKey}: ${name.slice(0, 64)} ${toolCallId}`, name, given };
    const fits =
      tool !== undefined && (await accepts(tool.inputSchema, structuredClone(given)).catch(() => false));
    const wasRejected = calls.wasTurnedDown(asked);
    if (fits && wasRejected) this.#standing.add(`${name} ${toolCallId}`);
    else this.#standing.delete(`${name} ${toolCallId}`);
    if (fits || wasRejected) return;
    if (calls.wasMade(name, given, version))
      throw badInput(
        "tool-changed",
        `This run has called ${name} with arguments that it no longer takes, or that tool is gone. The AI SDK would tell the model that the call failed.`,
        "Put the tool back as it was until this run has ended, and resume. To have every turn and call done again, give durable a new version.",
      );
    await calls.turnDown(asked, UNFIT);
  }

  refuseAgain(name: string, toolCallId: string): void {
    if (this.#standing.has(`${name} ${toolCallId}`)) throw new Error(UNFIT);
  }
}

/** For each form of schema that the SDK takes. */
async function accepts(schema: Tool["inputSchema"] | undefined, value: unknown): Promise<boolean> {
  if (!schema) return true;
  if ("safeParseAsync" in schema) return (await schema.safeParseAsync(value)).success;
  if ("~standard" in schema) return !(await schema["~standard"].validate(value)).issues;
  const own = typeof schema === "function" ? schema() : schema;
  return (await own.validate?.(value))?.success ?? true;
}
