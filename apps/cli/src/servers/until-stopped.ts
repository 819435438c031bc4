import { setTimeout as sleep } from "node:timers/promises";
import { EXIT } from "../exit-codes.ts";
import { onStopSignal } from "../terminal/signals.ts";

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
