import { type Attempt, type Failure, type PastAttempt, type StepContext, StepFailed } from "@dogear/state";
import type { ProviderError } from "../providers/provider.ts";

/** Failures in a row, with no new text between them, at which a step gives up. */
export const MAX_FAILURES = 5;
/** A rate limit is nobody's fault and always passes, so it gets more patience. */
const MAX_RATE_LIMITS = 12;
/** Failed calls for one step, in a row or not, until a person next resumes. */
const MAX_ATTEMPTS = 30;
const LONGEST_BACKOFF_MS = 10 * 60_000;
const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;

export const REFUSAL: Failure = {
  code: "refused",
  message: "The model declined to write this. Reword its title or the brief, then resume.",
};

export const LOOP: Failure = { code: "loop", message: "The model began to repeat itself, and was stopped." };

/** The one retry layer. It counts from the saved attempts, so a restart neither resets nor uses up its patience. */
export class Retries {
  readonly #step: StepContext;
  readonly #baseMs: number;
  #attempts = 0;
  #failures = 0;
  #rateLimits = 0;

  constructor(step: StepContext, baseMs: number) {
    this.#step = step;
    this.#baseMs = baseMs;
  }

  /** Takes note of an attempt made under an earlier lease. */
  recall({ outcome, errorCode, thisRound }: PastAttempt): void {
    if (thisRound && outcome === "retried") this.#count(errorCode);
  }

  /** The draft has grown, so the failures before it were not in a row. */
  progressed(): void {
    this.#failures = 0;
    this.#rateLimits = 0;
  }

  /** Ends the attempt so that another can follow. If none can, throws, or puts the run on hold. */
  async afterError(attempt: Attempt, { kind, message, details }: ProviderError): Promise<void> {
    const failure = { code: kind, message };
    switch (kind) {
      case "rejected":
        throw new StepFailed(failure);
      case "out-of-credit":
      case "bad-key":
      case "unknown-model":
      case "connection":
        return this.#step.holdRun(failure);
      case "too-large":
      case "rate-limit":
      case "transient":
        return this.#retry(attempt, failure, Math.min(details.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS));
    }
  }

  /** For an answer that arrived whole and was of no use. */
  afterBadAnswer(attempt: Attempt, failure: Failure): Promise<void> {
    return this.#retry(attempt, failure, 0);
  }

  async #retry(attempt: Attempt, failure: Failure, retryAfterMs: number): Promise<void> {
    this.#count(failure.code);
    const tries = this.#failures + this.#rateLimits;
    if (
      this.#failures >= MAX_FAILURES ||
      this.#rateLimits >= MAX_RATE_LIMITS ||
      this.#attempts >= MAX_ATTEMPTS
    ) {
      throw new StepFailed({
        ...failure,
        message: `${failure.message} Gave up after ${this.#attempts} tries.`,
      });
    }

    const ceilingMs = Math.min(this.#baseMs * 2 ** (tries - 1), LONGEST_BACKOFF_MS);
    const retryInMs = Math.max(retryAfterMs, ceilingMs * (0.5 + Math.random() / 2));
    await attempt.end({ outcome: "retried", failure, retryInMs, coolService: failure.code === "rate-limit" });
  }

  #count(code: string | null): void {
    this.#attempts++;
    if (code === "rate-limit") this.#rateLimits++;
    else this.#failures++;
  }
}
