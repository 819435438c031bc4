import type { ErrorKind } from "@dogear/errors";
import type { ShownStatus } from "@dogear/llm";

export const EXIT = { done: 0, failed: 1, badInput: 2, drift: 3, alreadyRunning: 4, needsPerson: 5 } as const;

export const EXIT_FOR: Record<ErrorKind, number> = {
  failed: EXIT.failed,
  "signed-out": EXIT.failed,
  forbidden: EXIT.failed,
  "too-many-tries": EXIT.failed,
  conflict: EXIT.failed,
  "bad-input": EXIT.badInput,
  "not-found": EXIT.badInput,
  drift: EXIT.drift,
  "already-running": EXIT.alreadyRunning,
  "needs-person": EXIT.needsPerson,
};

const EXIT_FOR_STATUS: Partial<Record<ShownStatus, number>> = {
  completed: EXIT.done,
  failed: EXIT.failed,
  interrupted: EXIT.failed,
  running: EXIT.alreadyRunning,
  queued: EXIT.alreadyRunning,
};

/** For a command that ran something, and left it with this status. */
export function exitForStatus(status: ShownStatus): number {
  return EXIT_FOR_STATUS[status] ?? EXIT.needsPerson;
}
