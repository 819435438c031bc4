import { setImmediate } from "node:timers/promises";
import { APPROVAL, DEADLINE } from "../execution/keys.ts";
import type { Runtime } from "../execution/runtime.ts";

/** Replaying is promise callbacks alone, so after one immediate the other agents have caught up. */
export function afterReplays({ branches }: Runtime): Promise<void> {
  return branches.busy(() => setImmediate());
}

/** Keeps that true of a sleep that is over and a question that was answered, by reading beforehand what they need. */
export async function readAhead(runtime: Runtime): Promise<void> {
  let [asked, timed] = [false, false];
  for (const { key } of runtime.saved.steps()) {
    asked ||= key.includes(APPROVAL);
    timed ||= key.endsWith(DEADLINE);
  }
  if (asked) await runtime.approvals.load(runtime);
  if (timed) await runtime.clock.read();
}
