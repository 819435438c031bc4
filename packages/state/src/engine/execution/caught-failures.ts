import { DogearError, listBriefly } from "@dogear/errors";
import type { Failure, StepIdentity } from "../../store/attempts/attempt.ts";
import { FAILURE, placeOfKey } from "../../store/values/keys.ts";
import type { Member } from "../agents/member.ts";
import { commitPlainStep } from "../steps/run-step.ts";
import type { Runtime } from "../steps/runtime.ts";
import { failureOf, StepFailed } from "../workflow/failures.ts";

interface Thrown {
  runtime: Runtime;
  step: StepIdentity;
  error: StepFailed;
  member: Member;
  /** How many calls its agent had begun when it got the error. */
  begun: number;
}

const recordOf = (step: StepIdentity): StepIdentity => ({ ...step, key: step.key + FAILURE });

/**
 * Code that catches a step's failure goes on to act on it, so a replay must fail there too. Each failure is
 * therefore committed as a step before the code sees it, and taken back only if the run fails because of it.
 */
export class CaughtFailures {
  readonly #thrown: Thrown[] = [];

  /** What a step threw under an earlier lease, if that still stands. */
  recall({ saved }: Runtime, step: StepIdentity): StepFailed | undefined {
    if (!saved.hasFailures) return undefined;
    const failure = saved.outputOf<Failure | null>(recordOf(step))?.value;
    return failure ? new StepFailed(failure) : undefined;
  }

  async keep(member: Member, step: StepIdentity, error: StepFailed): Promise<void> {
    const { runtime } = member.room;
    const thrown = { runtime, step, error, member, begun: member.begun };
    this.#thrown.push(thrown);
    const failure: Failure = { code: error.code, message: error.message };
    await runtime.branches.busy(async () => {
      if (!this.recall(runtime, step)) await commitPlainStep(runtime, recordOf(step), failure);
    });
    thrown.begun = member.begun;
  }

  /**
   * For a run that has failed with `error`. A resume will try again the steps that it came from, and those that
   * nothing came of. Resolves to what the programmer should know, if a failure that stands may be the cause.
   */
  async takeBack(error: unknown): Promise<string | undefined> {
    const behind = new Set(this.#behind(error, new Set()));
    const standing: string[] = [];
    for (const thrown of this.#thrown) {
      const { runtime, step, member, begun } = thrown;
      const wentOn = member.ended || member.begun > begun;
      if (wentOn && !behind.has(thrown)) standing.push(`"${placeOfKey(step.key).name}"`);
      else await commitPlainStep(runtime, recordOf(step), null);
    }
    if (standing.length === 0 || standing.length < this.#thrown.length || isOfDogear(error)) return undefined;
    return (
      `The code caught the failure of ${listBriefly(standing)} and went on, so a resume does not try that again. ` +
      "To have it tried, make it the `cause` of this error, or give the step a new version."
    );
  }

  #behind(error: unknown, seen: Set<unknown>): Thrown[] {
    if (seen.has(error)) return [];
    seen.add(error);
    const itself = this.#thrown.find((thrown) => thrown.error === error);
    if (itself) return [itself];
    const causes = causesOf(error);
    if (causes.length > 0) return causes.flatMap((cause) => this.#behind(cause, seen));
    // An error of the code's own that quotes a step's has that for its cause in all but name.
    const { message } = failureOf(error);
    const quoted = this.#thrown.findLast(
      (thrown) => !seen.has(thrown) && thrown.error.message !== "" && message.includes(thrown.error.message),
    );
    seen.add(quoted);
    return quoted ? [quoted] : [];
  }
}

function causesOf(error: unknown): unknown[] {
  if (error instanceof AggregateError) return error.errors;
  return error instanceof Error && error.cause !== undefined ? [error.cause] : [];
}

/** Such as a deadlock or a limit, in an agent's name or not. It has a hint of its own. */
function isOfDogear(error: unknown): boolean {
  return error instanceof DogearError || (error instanceof StepFailed && error.cause instanceof DogearError);
}
