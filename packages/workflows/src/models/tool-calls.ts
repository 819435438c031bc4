import { DogearError } from "@dogear/errors";
import { digest, StepFailed } from "@dogear/state";
import type { ToolOptions, ToolStep } from "../api/chat.ts";
import type { Context } from "../api/context.ts";

export interface Call<Input> {
  name: string;
  /** As JSON. It is what a person approves, and what a saved call is found by. */
  given: unknown;
  /** As its schema reads that. */
  input: Input;
  options: ToolOptions<Input>;
}

export type Outcome = { output: unknown } | { error: string };

/** Errors that are the programmer's to mend, and of no use to a model. */
const FAULTS = ["not-json", "inside-step", "key-used-twice", "bad-argument"];

/** Names a step by what it asks, never by its place, so that it is found however the turns or their order change. */
export class Keys {
  readonly #times = new Map<string, number>();

  next(name: string, asked: unknown): string {
    const key = `${name} #${digest(asked).slice(0, 6)}`;
    const time = (this.#times.get(key) ?? 0) + 1;
    this.#times.set(key, time);
    return time === 1 ? key : `${key} (${time})`;
  }
}

/** The tool calls of one conversation. */
export class ToolCalls {
  readonly #ctx: Context;
  readonly #idOf: (key: string) => string;
  readonly #keys = new Keys();

  constructor(ctx: Context, idOf: (key: string) => string) {
    this.#ctx = ctx;
    this.#idOf = idOf;
  }

  /** Makes the call in one step. */
  run<Input>(call: Call<Input>, work: (step: ToolStep) => unknown): Promise<Outcome> {
    const { name, given } = call;
    const { version, maxUsd, model, retry, timeoutMs } = call.options;
    return this.#ifApproved(call, (key) =>
      this.#ctx.step(
        key,
        [name, given],
        async (step) => ({
          input: given,
          output: await work({ ...step, idempotencyKey: this.#idOf(digest([key, given, version])) }),
        }),
        { version, maxUsd, model, retry, timeoutMs },
      ),
    );
  }

  /** Gives the call a `ctx` of its own. */
  replay<Input>(call: Call<Input>, work: (ctx: Context) => Promise<unknown>): Promise<Outcome> {
    const { given, options } = call;
    return this.#ifApproved(call, async (key) => {
      const output = await this.#ctx.call(key, work, { version: digest([given, options.version]) });
      return this.#ctx.step(`${key}: result`, [given, output], () => ({ input: given, output }));
    });
  }

  /** For a call that cannot be made. It is a step so that the timeline has it, and a replay has the same words. */
  turnDown(name: string, given: string, error: string): Promise<Outcome> {
    const key = `${this.#keys.next(name.slice(0, 64), ["turned down", given])}: turned down`;
    return this.#ctx.step(key, [name, given], () => ({ input: given, error }));
  }

  async #ifApproved<Input>(call: Call<Input>, make: (key: string) => Promise<Outcome>): Promise<Outcome> {
    const { name, given, input } = call;
    const { approval = false, onError } = call.options;
    const key = this.#keys.next(name, given);
    // Saved, or a replay could run without asking what a person has yet to approve, or has declined.
    const asks =
      typeof approval === "function"
        ? await this.#ctx.step(`${key}: needs approval?`, given, () => approval(input))
        : approval;
    if (asks) {
      const question = typeof asks === "string" ? asks : `Let the model call ${name}?`;
      const { approved, comment } = await this.#ctx.approval(key, question, JSON.stringify(given, null, 2));
      if (!approved)
        return { error: `A person declined this call${comment ? `, and said: ${comment}` : "."}` };
    }
    try {
      return { output: undefined, ...(await make(key)) };
    } catch (error) {
      const isFault =
        error instanceof DogearError || (error instanceof StepFailed && FAULTS.includes(error.code));
      if (onError === "fail" || isFault || !(error instanceof Error)) throw error;
      return { error: `The tool failed: ${error.message}` };
    }
  }
}
