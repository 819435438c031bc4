import { AWAITING_ANSWER } from "../../store/moves/move-run.ts";
import type { Reason } from "../../store/runs/read-runs.ts";
import { abandoned, deferred } from "../../store/values/promises.ts";

/** Parking and replaying would take longer than this wait. */
const WORTH_PARKING_MS = 1000;

/** Something that may yet end while the run is here: a timer, an event, or a person's answer. */
export interface Wait {
  code: string;
  message: string;
  leftMs?(): number;
}

/** Knows whether any branch of a workflow is still getting somewhere, and what the others wait for. */
export class Branches {
  /** The run is past what it may spend, and any step might spend more. */
  holdsEveryStep = false;
  #busy = 0;
  #looking = false;
  #onQuiet: (() => void)[] = [];
  readonly #onIdle = new Set<() => boolean>();
  readonly #waits = new Set<Wait>();
  readonly #blocked = deferred<Reason>();
  readonly #held = new AbortController();
  #reason: Reason | undefined;

  /** Resolves when every branch is blocked. */
  get parked(): Promise<Reason> {
    return this.#blocked.promise;
  }

  /** Aborted once the run is on hold: no new attempt may begin. */
  get held(): AbortSignal {
    return this.#held.signal;
  }

  async busy<T>(work: () => Promise<T>): Promise<T> {
    this.#busy++;
    try {
      return await work();
    } finally {
      this.#leave();
    }
  }

  /** Called from inside `busy` work, which then never returns. */
  block(reason?: Reason): Promise<never> {
    this.#reason ??= reason;
    this.#leave();
    return abandoned();
  }

  /** Blocks every branch at its next attempt. */
  hold(reason: Reason): void {
    if (!this.held.aborted) this.#reason = reason;
    this.#held.abort();
  }

  holdEveryStep(reason: Reason): void {
    this.hold(reason);
    this.holdsEveryStep = true;
  }

  /** Called from inside `busy` work, which is not busy for as long as `wait` takes. */
  async aside(wait: () => Promise<void>): Promise<void> {
    this.#leave();
    try {
      await wait();
    } finally {
      this.#busy++;
    }
  }

  /** Waits here while other branches are busy. Once none is, the run parks and this is abandoned. */
  async wait<T>(wait: Wait, until: Promise<T>): Promise<T> {
    this.#waits.add(wait);
    this.lookSoon();
    try {
      return await until;
    } finally {
      this.#waits.delete(wait);
      this.lookSoon();
    }
  }

  /** `check` is asked whenever no branch is busy. While it answers true, the run does not park. */
  onIdle(check: () => boolean): () => void {
    this.#onIdle.add(check);
    return () => this.#onIdle.delete(check);
  }

  /** Resolves when no branch is busy. */
  quiet(): Promise<void> {
    return new Promise((resolve) => {
      this.#onQuiet.push(resolve);
      this.lookSoon();
    });
  }

  /** Between two steps a branch is plain promise callbacks, and all of those run before an immediate. */
  lookSoon(): void {
    const matters = this.#reason || this.#onQuiet.length + this.#onIdle.size + this.#waits.size > 0;
    if (this.#looking || this.#busy > 0 || !matters) return;
    this.#looking = true;
    setImmediate(() => {
      this.#looking = false;
      if (this.#busy === 0) this.#look();
    });
  }

  #leave(): void {
    this.#busy--;
    this.lookSoon();
  }

  #look(): void {
    for (const resolve of this.#onQuiet.splice(0)) resolve();
    if ([...this.#onIdle].map((check) => check()).includes(true)) return;
    const reason = this.#whyPark();
    if (reason) this.#blocked.resolve(reason);
  }

  /** What needs a person is said first. The run still wakes for its earliest timer. */
  #whyPark(): Reason | undefined {
    const leftOf = (wait: Wait | undefined) => wait?.leftMs?.() ?? Number.POSITIVE_INFINITY;
    const waits = [...this.#waits];
    const [timer] = waits.filter(({ leftMs }) => leftMs).sort((a, b) => leftOf(a) - leftOf(b));
    if (leftOf(timer) < WORTH_PARKING_MS) return undefined;
    const asking = waits.find(({ code }) => code === AWAITING_ANSWER);
    const first = this.#reason ?? asking ?? waits.find(({ leftMs }) => !leftMs) ?? timer;
    const wakeInMs = Math.min(leftOf(timer), this.#reason?.wakeInMs ?? Number.POSITIVE_INFINITY);
    return (
      first && { code: first.code, message: first.message, ...(Number.isFinite(wakeInMs) && { wakeInMs }) }
    );
  }
}
