import { setTimeout as delay } from "node:timers/promises";
import { DogearError } from "@dogear/errors";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { SLEEPING } from "../../store/moves/move-run.ts";
import { DEADLINE } from "../../store/values/keys.ts";
import { abandoned } from "../../store/values/promises.ts";
import { runStep } from "../steps/run-step.ts";
import type { Runtime } from "../steps/runtime.ts";
import { identify, type Scope } from "./scope.ts";

const CENTURY_MS = 100 * 365 * 24 * 60 * 60_000;
/** The most that Node's timers can count. A longer wait is seen out by parking. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export async function sleep(scope: Scope, name: string, ms: number): Promise<void> {
  const { runtime, member } = scope;
  const step = identify(scope, name, ms, "sleep");
  const until = await fixDeadline(runtime, step, ms);
  if (until <= (runtime.clock.estimate ?? 0)) return;
  await member.notebook?.write(step.key, { type: "sleeping", until });
  await waitUntil(runtime, until, `Sleeping: ${name}.`, abandoned());
}

/** Committed once, so that no resume starts the wait again. */
export async function fixDeadline(runtime: Runtime, step: StepIdentity, ms: number): Promise<number> {
  if (!(ms >= 0 && ms <= CENTURY_MS)) {
    throw new DogearError({
      kind: "failed",
      code: "bad-duration",
      message: `A wait cannot last ${ms} ms.`,
      hint: "Give a number of milliseconds, from zero to a hundred years.",
    });
  }
  const { clock, branches } = runtime;
  const deadline = { ...step, key: step.key + DEADLINE };
  const until = await runStep(runtime, deadline, async () => Math.ceil((await clock.read()) + ms));
  if (clock.estimate === undefined) await branches.busy(() => clock.read());
  return until;
}

/** Resolves at the deadline, or once `sooner` does. A run with nothing else to do parks until then. */
export async function waitUntil(runtime: Runtime, until: number, message: string, sooner: Promise<unknown>) {
  const { clock, branches } = runtime;
  const leftMs = () => Math.max(0, until - (clock.estimate ?? 0));
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, runtime.signal]);
  const due =
    leftMs() > LONGEST_TIMER_MS
      ? abandoned()
      : delay(Math.ceil(leftMs()), undefined, { signal }).catch(abandoned);
  await branches.wait({ code: SLEEPING, message, leftMs }, Promise.race([due, sooner]));
  over.abort();
}
