import { Prisma } from "@dogear/db";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { type PlainStep, stepClause } from "../../store/leases/save-step.ts";
import { placeOfKey } from "../../store/values/keys.ts";
import { encodeOutput, type StoredOutput } from "../../store/values/pack.ts";
import { abandoned } from "../../store/values/promises.ts";
import { storableText } from "../../store/values/storable-text.ts";
import { failureOf, notJson, StepFailed } from "../workflow/failures.ts";
import type { PastAttempt } from "../workflow/workflow.ts";
import { commitWithEffects } from "./run-transaction.ts";
import type { Runtime } from "./runtime.ts";
import { StepAttempts } from "./step-attempts.ts";

/** Replays a step if it has been committed; otherwise does its work, and commits it before returning. */
export async function runStep<T>(
  runtime: Runtime,
  step: StepIdentity,
  work: (step: StepAttempts) => T | Promise<T>,
): Promise<T> {
  const saved = runtime.saved.outputOf<T>(step);
  if (saved) return saved.value;
  if (runtime.signal.aborted) return abandoned();

  const attempts = new StepAttempts(runtime, step);
  const failed = standingFailure(attempts.past);
  if (failed) throw new StepFailed({ code: failed.errorCode ?? "error", message: failed.error ?? "" });

  return runtime.branches.busy(async () => {
    if (runtime.branches.holdsEveryStep) return runtime.branches.block();
    const startedAt = performance.now();
    const { stored, value } = await doWork(work, attempts, step.key).catch((error: unknown) =>
      giveUp(runtime, attempts, attempts.spoiled ?? error),
    );

    const { key, fingerprint } = step;
    const durationMs = Math.round(performance.now() - startedAt);
    const row = () => rowOf(runtime, step, stored, durationMs);
    const commit = () => {
      if (!attempts.any) return runtime.writer.step(row());
      const success = attempts.successClauses();
      if (success)
        return runtime.writer.statement("step", key, { clauses: Prisma.join([success, stepClause(row())]) });
      return commitWithEffects(runtime, "step", step, startedAt, (log, alongside) =>
        attempts.succeedWithin(log, alongside).then(() => value),
      );
    };
    const committed = attempts.chargesSaved?.then<unknown>(commit) ?? commit();
    await runtime.keepUntil({ kind: "step", key, fingerprint, durationMs, ...stored }, committed);
    attempts.release();
    return value;
  });
}

async function doWork<T>(work: (step: StepAttempts) => T | Promise<T>, step: StepAttempts, key: string) {
  const result = await work(step);
  if (step.spoiled) throw step.spoiled;
  const closing = step.closeTab(true);
  if (closing) await closing;
  return encodeOutput(result).catch((error: unknown) => {
    throw notJson(`The result of "${placeOfKey(key).name}"`, error);
  });
}

/** Whether a step has its result, or its error, from an earlier lease. */
export function isReplayed({ saved }: Runtime, step: StepIdentity): boolean {
  return saved.has(step) || standingFailure(saved.historyOf(step).attempts) !== undefined;
}

function standingFailure(past: readonly PastAttempt[]): PastAttempt | undefined {
  const last = past.at(-1);
  return last?.outcome === "failed" && last.thisRound ? last : undefined;
}

/** For what the engine itself records, whether or not an earlier step had the same key. */
export async function commitPlainStep(runtime: Runtime, step: StepIdentity, value: unknown): Promise<void> {
  await runtime.writer.step(rowOf(runtime, step, (await encodeOutput(value)).stored, 0));
}

function rowOf(
  runtime: Runtime,
  { key, fingerprint }: StepIdentity,
  stored: StoredOutput,
  durationMs: number,
): PlainStep {
  return { key, fingerprint, ...stored, ordinal: runtime.nextOrdinal(), durationMs };
}

async function giveUp(runtime: Runtime, attempts: StepAttempts, error: unknown): Promise<never> {
  await attempts.closeTab(false);
  // Its open attempt is left to the run's last transaction, which saves and closes them all at once.
  if (runtime.signal.aborted) return runtime.branches.block();
  const { code, message } = failureOf(error);
  const failure = { code: storableText(code), message: storableText(message) };
  await attempts.endInFailure({ outcome: "failed", failure });
  throw new StepFailed(failure, error);
}
