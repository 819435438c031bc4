import type { Reason } from "../../store/runs/read-runs.ts";
import { abandoned, deferred } from "../../store/values/promises.ts";
import type { Member } from "../agents/member.ts";
import { waitUntil } from "../agents/timers.ts";
import type { Admitted } from "../steps/like-steps.ts";
import type { StepAttempts } from "../steps/step-attempts.ts";
import { failureOf, isNonRetryable, StepFailed } from "../workflow/failures.ts";
import type { StepContext, TryOptions } from "../workflow/workflow.ts";

const DEFAULT_BASE_MS = 1000;
/** Waits stop doubling here, unless the first was already longer. */
const LONGEST_BACKOFF_MS = 60 * 60_000;

interface Trying extends TryOptions {
  member: Member;
  name: string;
  admit: (() => Promise<Admitted | undefined>) | undefined;
}

/**
 * A step's work, each try with its reservation and its time limit. The failed tries are counted from the saved
 * attempts, so a crash, a pause or a hand-over neither resets them nor uses one up.
 */
export async function tryInTurn<T>(
  attempts: StepAttempts,
  { member, name, reserve, admit, retry, timeoutMs }: Trying,
  work: (step: StepContext) => T | Promise<T>,
): Promise<T> {
  const { attempts: most = 1, baseMs = DEFAULT_BASE_MS } = retry ?? {};
  const failed = attempts.past.filter(({ outcome, thisRound }) => outcome === "retried" && thisRound).length;
  let retryAt = retry && attempts.past.at(-1)?.retryAt?.getTime();

  for (let attempt = failed + 1; ; attempt++) {
    if (retryAt !== undefined)
      await waitForRetry(member, retryAt, `"${name}" failed, and will be tried again.`);
    const admitted = admit && (await admit());
    const onTab = await attempts.openTab(reserve ?? admitted?.reserve);
    const { charge, overrun } = withBrake(attempts, admitted?.watching(onTab) ?? onTab);
    try {
      attempts.signal.throwIfAborted();
      const result = await withinTime(attempts.signal, name, timeoutMs, (signal) =>
        Promise.race([attempts.holdingFor(work(attempts.forTry({ signal, attempt, charge }))), overrun]),
      );
      if (!(result instanceof Overrun)) return result;
      await attempts.closeTab(false);
      await attempts.chargesSaved;
      return attempts.holdRun(result.reason);
    } catch (error) {
      if (attempt >= most || isNonRetryable(error) || attempts.spoiled || attempts.signal.aborted)
        throw error;
      const ceilingMs = Math.min(baseMs * 2 ** (attempt - 1), Math.max(baseMs, LONGEST_BACKOFF_MS));
      // Spread out, so that steps which failed together do not come back together.
      const retryInMs = ceilingMs * (1 + Math.random() / 4);
      await attempts.endForRetry(failureOf(error), retryInMs);
      retryAt = (await member.room.runtime.clock.read()) + retryInMs;
    } finally {
      admitted?.end();
    }
  }
}

class Overrun {
  readonly reason: Reason;

  constructor(reason: Reason) {
    this.reason = reason;
  }
}

/**
 * The charge that passes a limit may be its step's last, and so returns. A further one counts, and never returns:
 * work that spends in a loop would catch an error, as SDKs do in their callbacks, and go on.
 */
function withBrake(attempts: StepAttempts, onTab: StepContext["charge"]) {
  const overrun = deferred<Overrun>();
  const charge: StepContext["charge"] = (amount) => {
    const { passed } = attempts;
    const saved = onTab(amount);
    if (!passed) return saved;
    const stop = () => {
      overrun.resolve(new Overrun(passed));
      return abandoned();
    };
    return saved.then(stop, stop);
  };
  return { charge, overrun: overrun.promise };
}

/** The step is not busy meanwhile, so a run with nothing else to do parks. */
async function waitForRetry({ room }: Member, until: number, message: string): Promise<void> {
  const { runtime } = room;
  await runtime.clock.read();
  await runtime.branches.aside(async () => {
    await waitUntil(runtime, until, message, abandoned());
    if (room.closed || runtime.signal.aborted || runtime.branches.holdsEveryStep) await abandoned();
  });
}

/** Work that pays no heed to its signal is left behind, with its reservation. */
async function withinTime<T>(
  stopping: AbortSignal,
  name: string,
  timeoutMs: number | undefined,
  work: (signal: AbortSignal) => T | Promise<T>,
): Promise<T> {
  if (timeoutMs === undefined) return work(stopping);
  const over = new AbortController();
  const stop = () => over.abort(stopping.reason);
  stopping.addEventListener("abort", stop);
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      const error = new StepFailed({
        code: "step-timeout",
        message: `"${name}" took longer than ${timeoutMs} ms.`,
      });
      reject(error);
      over.abort(error);
    }, timeoutMs).unref();
  });
  try {
    return await Promise.race([late, work(over.signal)]);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", stop);
  }
}
