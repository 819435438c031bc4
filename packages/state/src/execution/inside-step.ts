import { DogearError } from "@dogear/errors";
import { notJson } from "./failures.ts";
import { placeOfKey } from "./keys.ts";
import { encodeOutput } from "./step-output.ts";
import { followsPromises } from "./strays.ts";
import type { StepContext } from "./workflow.ts";

/** Does a step's work. A method, because its name is looked for in stack traces, and no minifier changes that of a method. */
export const stepFrame = {
  async awaitDogearStep<T>(work: (step: StepContext) => T | Promise<T>, step: StepContext, key: string) {
    return encodeOutput(await work(step)).catch((error: unknown) => {
      throw notJson(`The result of "${placeOfKey(key).name}"`, error);
    });
  },
};

/**
 * For a process that does not follow promises. V8 works out who awaits the running code only when it is asked,
 * so this costs a step nothing. It cannot see through a callback, such as a timer's.
 */
export function refuseIfStepAwaits(what: string): void {
  if (followsPromises()) return;
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = Number.POSITIVE_INFINITY;
  Error.prepareStackTrace = (_, frames) =>
    frames.find((frame) => frame.getFunctionName() === stepFrame.awaitDogearStep.name) ? "inside" : "";
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  if (stack === "inside") throw insideStepError(what);
}

export function insideStepError(what: string, stepKey?: string): DogearError {
  const step = stepKey === undefined ? "a step" : `the step "${placeOfKey(stepKey).name}"`;
  return new DogearError({
    kind: "failed",
    code: "inside-step",
    message: `${what} inside ${step}, where a resume would skip it.`,
    hint: "Move it out of the step. To group steps and messages under one name, use ctx.call.",
  });
}
