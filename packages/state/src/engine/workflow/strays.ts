import { AsyncLocalStorage } from "node:async_hooks";

// A stray is an error that no code can catch: a rejection that nothing awaits, or a throw in a timer.

type OnStray = (error: unknown) => void;

const owner = new AsyncLocalStorage<OnStray>();
let onLate: OnStray | undefined;

/**
 * For a process of Dogear's own that is about to `load` a programmer's code. From now on a stray fails the run
 * that it came from, and not the process with everybody's runs. One from what was loaded, or from a run that
 * is over, is only reported. Any other still ends the process.
 */
export function containStrays<T>(report: OnStray, load: () => T): T {
  if (!onLate) process.on("uncaughtException", route).on("unhandledRejection", route);
  onLate = report;
  return owner.run(report, load);
}

/** `take` says whether the run was still there to fail. */
export function ownStrays<T>(take: (error: unknown) => boolean, work: () => T): T {
  return onLate ? owner.run((error) => take(error) || onLate?.(error), work) : work();
}

function route(error: unknown): void {
  const onStray = owner.getStore();
  if (onStray) {
    onStray(error);
    return;
  }
  process.off("uncaughtException", route);
  process.nextTick(() => {
    throw error;
  });
}
