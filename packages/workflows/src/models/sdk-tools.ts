import { badInput } from "@dogear/errors";
import { objectIn } from "@dogear/llm";
import type { Tool, ToolExecutionOptions } from "ai";
import type { ToolOptions, ToolStep } from "../api/chat.ts";
import type { RejectedCalls, SdkToolCall } from "./rejected-calls.ts";
import type { ToolCalls } from "./tool-calls.ts";

const STEP = Symbol.for("dogear.step");

/** The step that a tool's `execute` runs in, for its `charge` and its `idempotencyKey`. Give it the second argument. */
export function stepOf(options: object): ToolStep {
  if (STEP in options) return options[STEP] as ToolStep;
  const hint = "Give the tool to durable(), and use the tools that it returns.";
  throw badInput("bad-argument", "stepOf was called in a tool that is not a step.", hint);
}

/** The SDK gives a tool its arguments with the schema's defaults filled in. Found by those, a call would be made again after a new default. */
export class WrittenArguments {
  /** Conversations that run side by side may use the same id. */
  readonly #byId = new Map<string, string[]>();

  note(part: SdkToolCall): void {
    const all = [...(this.#byId.get(part.toolCallId) ?? []), part.input];
    this.#byId.set(
      part.toolCallId,
      all.sort((a, b) => b.length - a.length),
    );
  }

  /** As the model wrote them. If the schema or a repair has done more than add to them, as the tool gets them. */
  of(toolCallId: string, input: unknown): unknown {
    const given: unknown = JSON.parse(JSON.stringify(input ?? null));
    const written = this.#byId.get(toolCallId)?.map((json) => objectIn(json.trim() || "{}"));
    return written?.find((each) => each && isWithin(each, given)) ?? given;
  }
}

function isWithin(part: unknown, whole: unknown): boolean {
  if (!part || !whole || typeof part !== "object" || typeof whole !== "object") return part === whole;
  if (Array.isArray(whole) && whole.length !== Object.keys(part).length) return false;
  return Object.entries(part).every(([key, value]) => isWithin(value, Reflect.get(whole, key)));
}

export interface Wrapping {
  name: string;
  options: ToolOptions<unknown>;
  calls(): Promise<ToolCalls>;
  written: WrittenArguments;
  rejected: RejectedCalls;
  /** For an error that is not the model's to hear. The SDK catches them all. */
  onFault(error: unknown): void;
}

/** The same tool, each call of which is a step. Its `needsApproval` becomes a question that the run waits for. */
export function durableTool(
  tool: Tool,
  { name, options, calls, written, rejected, onFault }: Wrapping,
): Tool {
  const { execute, needsApproval } = tool;
  if (!execute) return tool;

  const make = async (input: unknown, sdk: ToolExecutionOptions) => {
    const needed =
      typeof needsApproval === "function" ? () => Promise.resolve(needsApproval(input, sdk)) : needsApproval;
    const all = await calls();
    const asked = all.next(name, written.of(sdk.toolCallId, input));
    const earlier = all.recall(asked, options, execute);
    if (earlier) return earlier;
    const call = { ...asked, input, options: { ...options, approval: options.approval ?? needed } };
    return all.run(call, execute, (step) => {
      const abortSignal = AbortSignal.any([step.signal, sdk.abortSignal ?? step.signal]);
      const own = { ...sdk, abortSignal, [STEP]: step };
      return lastOf(execute.call(tool, input, own));
    });
  };

  return {
    ...tool,
    needsApproval: undefined,
    async execute(input: unknown, sdk: ToolExecutionOptions) {
      rejected.refuseAgain(name, sdk.toolCallId);
      const outcome = await make(input, sdk).catch((error: unknown) => {
        onFault(error);
        throw error;
      });
      if ("error" in outcome) throw new Error(outcome.error);
      return outcome.output;
    },
  };
}

/** A tool may yield results as it goes. Only its last is saved. */
async function lastOf(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (last of result as AsyncIterable<unknown>);
  return last;
}
