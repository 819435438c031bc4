import { randomUUID } from "node:crypto";
import type { Failure, StepIdentity } from "../attempts/attempt.ts";
import { placeOf } from "../attempts/begin-attempt.ts";
import { storableText } from "../storage/storable-text.ts";
import { abandoned } from "./abandoned.ts";
import { commitStep, commitStepWith, type FinishedStep } from "./commit-step.ts";
import { failureOf, StepFailed } from "./failures.ts";
import type { Runtime } from "./runtime.ts";
import { StepAttempts } from "./step-attempts.ts";
import { encodeOutput } from "./step-output.ts";
import type { StepContext } from "./workflow.ts";

/** Replays a step if it has been committed; otherwise does its work, and commits it before returning. */
export async function runStep(
  runtime: Runtime,
  step: StepIdentity,
  work: (step: StepContext) => unknown,
): Promise<unknown> {
  const saved = runtime.saved.outputOf(step);
  if (saved) return saved.value;
  if (runtime.signal.aborted) return abandoned();

  const attempts = new StepAttempts(runtime, step);
  const last = attempts.past.at(-1);
  if (last?.outcome === "failed" && last.thisRound) {
    throw new StepFailed({ code: last.errorCode ?? "error", message: last.error ?? "" });
  }

  return runtime.branches.busy(async () => {
    const startedAt = performance.now();
    let result: Awaited<ReturnType<typeof finish>>;
    try {
      result = await finish(runtime, step, await work(attempts), startedAt);
    } catch (error) {
      if (runtime.signal.aborted) {
        if (attempts.isOpen) await attempts.end({ outcome: "stopped" });
        return runtime.branches.block();
      }
      const failure = failureOf(error);
      if (attempts.isOpen) await attempts.end({ outcome: "failed", failure });
      else await recordFailure(runtime, step, failure);
      throw new StepFailed({ ...failure, message: storableText(failure.message) }, error);
    }

    if (attempts.any) {
      await commitStepWith(runtime.writer, "step", result.step, (log) => attempts.succeedWithin(log));
      attempts.release();
    } else {
      await commitStep(runtime.writer, result.step);
    }
    return result.value;
  });
}

export async function finish(
  runtime: Runtime,
  identity: StepIdentity,
  output: unknown,
  startedAt: number,
): Promise<{ step: FinishedStep; value: unknown }> {
  const { stored, value } = await encodeOutput(output);
  const durationMs = Math.round(performance.now() - startedAt);
  return { step: { ...identity, ordinal: runtime.nextOrdinal(), output: stored, durationMs }, value };
}

/** Work that failed outside any attempt is given one, so that the timeline and a replay both know. */
function recordFailure({ run, writer }: Runtime, step: StepIdentity, failure: Failure): Promise<unknown> {
  const id = randomUUID();
  const how = { errorCode: storableText(failure.code), error: storableText(failure.message) };
  return writer.transaction("attempt-end", step.key, (log) =>
    log.tx.attempt.createMany({
      data: { ...placeOf(log, id, run, step), ...how, outcome: "failed", estimated: false },
      skipDuplicates: true,
    }),
  );
}
