import type { ChatMessage, SimulatedTurn } from "@dogear/llm";
import type { ZodType } from "zod";
import type { Context, Step, StepOptions } from "./context.ts";

/** What a tool's work is given. */
export interface ToolStep extends Step {
  /** The same at every try of this call, and after a crash. Give it to a service that must act only once. */
  idempotencyKey: string;
}

export interface ToolOptions<Input> extends StepOptions {
  /** Has a person approve each call first. Text is the question. What a function says is saved, and so may vary. */
  approval?: boolean | string | ((input: Input) => boolean | string | Promise<boolean | string>);
  /** By default the model is told of an error, once the retries are used up. "fail" throws it to your code. */
  onError?: "tell" | "fail";
}

export type Tool<Input = never> = {
  /** Tells the model when to use it. */
  description: string;
  /** An object's schema. Arguments that do not fit go back to the model, and the tool does not run. */
  input: ZodType;
} & (
  | (ToolOptions<Input> & {
      /** It is one step. The model is told what it returns: text as it is, and anything else as JSON. */
      run(input: Input, step: ToolStep): unknown;
      workflow?: undefined;
    })
  | (Pick<ToolOptions<Input>, "approval" | "onError" | "version"> & {
      /** For a tool that waits, or has steps of its own. It is replayed, as the workflow is. */
      workflow(input: Input, ctx: Context): Promise<unknown>;
      run?: undefined;
    })
);

/** Gives a tool's functions the type of its input. */
export function defineTool<Input>(tool: Tool<Input> & { input: ZodType<Input> }): Tool<Input> {
  return tool;
}

export interface ChatRequest {
  system?: string;
  /** The conversation so far. The last is the user's, or a tool's result. */
  messages: readonly ChatMessage[];
  /** By name: up to 64 letters, digits, hyphens and underscores. */
  tools?: Record<string, Tool>;
  /** A connection's name, "anthropic:NAME" or "openai:NAME". By default the run's. A run on the demo stays on it. */
  model?: string;
  /** The most times that the model is asked. Default 20. */
  maxTurns?: number;
  /** The limit on each turn, which the budget reserves for. A turn that is cut off gets twice that, once. Default 4,096. */
  maxTokens?: number;
  /** Is given text as it streams, and none in a replay. When `attempt` rises, that turn has begun again. */
  onText?(text: string, from: { turn: number; attempt: number }): void;
  /** The demo model's next turn. A real model never sees it. */
  simulate?(messages: readonly ChatMessage[]): SimulatedTurn;
  /** Give it a new one, and a resume does it all again, tools included. */
  version?: number | string;
}

export interface ChatResult {
  /** What the model said last. */
  text: string;
  /** Those that were given, and the new ones. To go on, add the user's next and chat again. */
  messages: ChatMessage[];
  turns: number;
}
