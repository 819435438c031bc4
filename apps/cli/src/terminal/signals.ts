import { constants } from "node:os";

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
