import { setImmediate } from "node:timers/promises";

const TURN_MS = 15;

/** Gives a function to await inside a long loop, so that timers, and with them a worker's heartbeat, still fire. */
export function takeTurns(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
