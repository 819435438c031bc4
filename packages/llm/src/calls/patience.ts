import type { Attempt } from "@dogear/state";
import { ProviderError } from "../providers/provider.ts";

/** A model that reasons, or that reads its prompt on a small machine, may be silent this many times longer at first. */
const SLOW_START = 10;

/** Gives up on a call that has shown no sign of life for too long. */
export class Patience {
  readonly #attempt: Attempt;
  readonly #idleMs: number;
  readonly #giveUp: (error: ProviderError) => void;
  #limitMs: number;
  #heardAt = performance.now();
  #answering = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    attempt: Attempt,
    terms: { idleMs: number; slowStart: boolean },
    giveUp: (error: ProviderError) => void,
  ) {
    this.#attempt = attempt;
    this.#idleMs = terms.idleMs;
    this.#limitMs = terms.idleMs * (terms.slowStart ? SLOW_START : 1);
    this.#giveUp = giveUp;
    this.#timer = setTimeout(() => this.#look(), this.#idleMs);
  }

  heard(): void {
    this.#attempt.heard();
    this.#heardAt = performance.now();
  }

  /** The answer has begun, so nothing explains a silence any more. */
  answering(): void {
    this.#answering = true;
    this.#limitMs = this.#idleMs;
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #look(): Promise<void> {
    const leftMs = () => this.#heardAt + this.#limitMs - performance.now();
    if (leftMs() <= 0 && !this.#answering) {
      // A server that serves one call at a time sends nothing to those that wait, whichever process they come from.
      const quietMs = await this.#attempt.quietAheadMs().catch(() => Number.POSITIVE_INFINITY);
      this.#heardAt = Math.max(this.#heardAt, performance.now() - quietMs);
    }
    if (!this.#timer) return;
    if (leftMs() > 0) this.#timer = setTimeout(() => this.#look(), Math.min(leftMs(), this.#idleMs));
    else
      this.#giveUp(
        new ProviderError("transient", `The model sent nothing for ${this.#limitMs / 1000} seconds.`),
      );
  }
}
