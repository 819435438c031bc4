import { COMMITS, deferred, type FaultPoint } from "@dogear/state";

export const FAULT_POINTS: readonly FaultPoint[] = COMMITS.flatMap(
  (commit) => [`${commit}:before-commit`, `${commit}:after-commit`] as const,
);

export interface Where {
  /** Part of the step's key. Drafts and a run's end have none. */
  key?: string;
  /** Counted from when the fault was set, across all runs and takeovers. Default 1. */
  nth?: number;
}

export interface Fault {
  /** Resolves when a run gets there. */
  reached: Promise<void>;
  /** For a fault that a run may rightly never get to. Any other that is not reached fails the test. */
  disarm(): void;
}

/** Is given a way to kill the process that reached the point. The commit waits for it. */
type Action = (crash: () => void) => unknown;

/** Faults that lie in wait on either side of a commit. Each happens once. */
export class FaultPoints {
  /** Every point that any run has come to, in order. */
  readonly passed: { point: FaultPoint; key: string }[] = [];
  readonly #armed = new Set<{ point: FaultPoint; key: string; left: number; action: Action }>();

  get unreached(): string[] {
    return [...this.#armed].map(({ point, key }) => `${point} ${key}`.trim());
  }

  at(point: FaultPoint, { key = "", nth = 1 }: Where, action: Action): Fault {
    const reached = deferred();
    const fault = {
      point,
      key,
      left: nth,
      action(crash: () => void) {
        reached.resolve();
        return action(crash);
      },
    };
    this.#armed.add(fault);
    return { reached: reached.promise, disarm: () => void this.#armed.delete(fault) };
  }

  crashAt(point: FaultPoint, where: Where = {}): Fault {
    return this.at(point, where, (crash) => crash());
  }

  /** After a commit, this is a commit that landed and whose answer was lost. */
  disconnectAt(point: FaultPoint, where: Where = {}): Fault {
    return this.at(point, where, () => {
      throw Object.assign(new Error("read ECONNRESET"), { code: "ECONNRESET" });
    });
  }

  /** Holds up all of that run's writes until `release` is called. */
  stallAt(point: FaultPoint, where: Where = {}): Fault & { release(): void } {
    const released = deferred();
    return { ...this.at(point, where, () => released.promise), release: released.resolve };
  }

  async pass(point: FaultPoint, key: string, crash: () => void): Promise<void> {
    this.passed.push({ point, key });
    for (const fault of [...this.#armed]) {
      if (fault.point !== point || !key.includes(fault.key) || --fault.left > 0) continue;
      this.#armed.delete(fault);
      await fault.action(crash);
    }
  }
}
