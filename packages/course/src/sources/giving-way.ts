import { setImmediate } from "node:timers/promises";

const LONGEST_HOLD_MS = 15;

/** Gives a function to await inside a long loop, so that timers, and with them a worker's heartbeat, still fire. */
export function givingWay(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_HOLD_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
