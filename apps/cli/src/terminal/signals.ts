import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { EXIT } from "../exit-codes.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** npm passes on a Ctrl+C that the terminal has also delivered, so one press can arrive twice. */
const ECHO_MS = 250;

/** Calls `stop` at the first signal, with the exit code that it stands for. A second exits at once, which is always safe. */
export function onStopSignal(stop: (exitCode: number) => void): void {
  let firstAt: number | undefined;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      const exitCode = 128 + constants.signals[signal];
      if (firstAt === undefined) {
        firstAt = performance.now();
        stop(exitCode);
      } else if (performance.now() - firstAt > ECHO_MS) {
        process.exit(exitCode);
      }
    });
  }
}

/** With the database away a hand-over cannot finish. Leases then lapse, and the runs are taken over all the same. */
const LONGEST_STOP_MS = 8000;

/** Resolves at a signal, or when the process that started this one has gone. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    onStopSignal(() => resolve());
    process.once("disconnect", resolve);
  });
}

export async function stopInTime(stop: () => Promise<void>): Promise<number> {
  return Promise.race([stop().then(() => EXIT.done), sleep(LONGEST_STOP_MS, EXIT.failed)]);
}
