import type { ErrorKind } from "@dogear/errors";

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
