import { DogearError } from "@dogear/errors";
import { digest, StepFailed } from "@dogear/state";
import type { ToolOptions, ToolStep } from "../api/chat.ts";
import type { Context } from "../api/context.ts";
import { codeIfCharging } from "../api/step-options.ts";
import type { Scope } from "./scope.ts";

/** A call as the model made it. */
interface Asked {
  key: string;
  name: string;
  /** As JSON. It is what a person approves, and what a saved call is found by. */
  given: unknown;
}

interface Call<Input> extends Asked {
  /** As its schema reads `given`. */
  input: Input;
  options: ToolOptions<Input>;
}

export type Outcome = { output: unknown } | { error: string };

/** Errors that are the programmer's to mend, and of no use to a model. */
const FAULTS = ["not-json", "inside-step", "key-used-twice", "bad-argument"];

/** Names a step by what it asks, never by its place, so that it is found however the turns or their order change. */
export class Keys {
  readonly #times = new Map<string, number>();

  /** With `take` false, the same key is given again. */
  next(name: string, asked: unknown, take = true): string {
    const key = `${name} #${digest(asked).slice(0, 6)}`;
    const time = (this.#times.get(key) ?? 0) + 1;
    if (take) this.#times.set(key, time);
    return time === 1 ? key : `${key} (${time})`;
  }
}

/** A tool's own function, whose second argument leads to `charge`. */
type Own = (...given: never[]) => unknown;

/** With the name, since tools that one helper has made share their code, and not their price. */
function codeOf(name: string, own: Own | undefined): string {
  const code = own ? codeIfCharging(own, 1) : "";
  return code && name + code;
}

const turnedDown = (key: string) => `${key}: turned down`;

/** The tool calls of one conversation. */
export class ToolCalls {
  readonly #scope: Scope;
  readonly #keys = new Keys();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  next(name: string, given: unknown): Asked {
    return { key: this.#keys.next(name.slice(0, 64), given), name, given };
  }

  /** Whether the next such call was made under an earlier lease. */
  wasMade(name: string, given: unknown, version: ToolOptions<unknown>["version"]): boolean {
    const key = this.#keys.next(name.slice(0, 64), given, false);
    return this.#scope.run.isSaved(key, [name, given], { version });
  }

  wasTurnedDown({ key, name, given }: Asked): boolean {
    return this.#scope.run.isSaved(turnedDown(key), [name, given]);
  }

  /**
   * What came of a call stands, whatever its tool's schema and approval say now. Otherwise a replay could make a call
   * that was turned down, or tell the model that one which was made was not. Undefined if nothing has come of it yet.
   */
  recall(
    asked: Asked,
    { version, onError }: Pick<ToolOptions<unknown>, "version" | "onError"> = {},
    own?: Own,
  ): Promise<Outcome> | undefined {
    const { key, name, given } = asked;
    const { step, run } = this.#scope;
    if (this.wasTurnedDown(asked)) return this.turnDown(asked, "");
    if (!run.isSaved(key, [name, given], { version })) return undefined;
    const saved = step(key, [name, given], () => ({ output: undefined }), { version }, codeOf(name, own));
    return outcomeOf(saved, onError);
  }

  /** Makes the call in one step. */
  run<Input>(call: Call<Input>, own: Own, work: (step: ToolStep) => unknown): Promise<Outcome> {
    const { key, name, given } = call;
    const { version, maxUsd, model, retry, timeoutMs } = call.options;
    const { idOf } = this.#scope;
    return this.#ifApproved(call, () =>
      this.#scope.step(
        key,
        [name, given],
        async (step) => ({
          input: given,
          output: await work({ ...step, idempotencyKey: idOf(digest([key, given, version])) }),
        }),
        { version, maxUsd, model, retry, timeoutMs },
        codeOf(name, own),
      ),
    );
  }

  /** Gives the call a `ctx` of its own. */
  replay<Input>(call: Call<Input>, work: (ctx: Context) => Promise<unknown>): Promise<Outcome> {
    const { key, given, options } = call;
    const { ctx } = this.#scope;
    return this.#ifApproved(call, async () => {
      const output = await ctx.call(key, work, { version: digest([given, options.version]) });
      return ctx.step(`${key}: result`, [given, output], () => ({ input: given, output }));
    });
  }

  /** For a call that is not made. It is a step so that the timeline has it, and a replay has the same words. */
  turnDown({ key, name, given }: Asked, error: string): Promise<Outcome> {
    return this.#scope.ctx.step(turnedDown(key), [name, given], () => ({ input: given, error }));
  }

  async #ifApproved<Input>(call: Call<Input>, make: () => Promise<Outcome>): Promise<Outcome> {
    const { key, name, given, input } = call;
    const { approval = false, onError } = call.options;
    const { ctx } = this.#scope;
    // Saved, or a replay could run without asking what a person has yet to approve.
    const asks =
      typeof approval === "function"
        ? await ctx.step(`${key}: needs approval?`, given, () => approval(input))
        : approval;
    if (asks) {
      const question = typeof asks === "string" ? asks : `Let the model call ${name}?`;
      const { approved, comment } = await ctx.approval(key, question, JSON.stringify(given, null, 2));
      if (!approved)
        return this.turnDown(call, `A person declined this call${comment ? `, and said: ${comment}` : "."}`);
    }
    return outcomeOf(make(), onError);
  }
}

async function outcomeOf(made: Promise<Outcome>, onError: ToolOptions<unknown>["onError"]): Promise<Outcome> {
  try {
    return { output: undefined, ...(await made) };
  } catch (error) {
    const isFault =
      error instanceof DogearError || (error instanceof StepFailed && FAULTS.includes(error.code));
    if (onError === "fail" || isFault || !(error instanceof Error)) throw error;
    return { error: `The tool failed: ${error.message}` };
  }
}
