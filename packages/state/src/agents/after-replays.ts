import { setImmediate } from "node:timers/promises";
import type { Runtime } from "../execution/runtime.ts";

/** Replaying is promise callbacks alone, so after one immediate the other agents have caught up. */
export function afterReplays({ branches }: Runtime): Promise<void> {
  return branches.busy(() => setImmediate());
}
