import type { Llm } from "@dogear/llm";
import type { RunContext } from "@dogear/state";
import type { Context, Step, StepOptions } from "../api/context.ts";

/** The call in which one conversation's steps lie. */
export interface Scope {
  ctx: Context;
  /** The same, as the engine has it. */
  run: RunContext;
  /** `ctx.step`, for work that only wraps the programmer's function. `code` is `codeIfCharging` of that. */
  step<T>(
    key: string,
    inputs: unknown,
    work: (step: Step) => T | Promise<T>,
    options?: StepOptions,
    code?: string,
  ): Promise<T>;
  llm: Llm;
  /** For `Thread`, and shared by the whole run. */
  shown: Set<string>;
  /** An id that no other scope or run has for this name, and that a resume gives again. */
  idOf(name: string): string;
}

/** How `dogear/ai` gets a scope from a `ctx`. By name, so that it holds across two copies of this package. */
export const OPEN_SCOPE = Symbol.for("dogear.scope");

export type OpenScope = (key: string, version: number | string | undefined) => Promise<Scope>;
