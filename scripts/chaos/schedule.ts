import { LEASE_MS } from "@dogear/state";
import type { Behaviour } from "@dogear/testing/fake-provider";
import { Dice } from "./dice.ts";

/** `share` is how many of every 20 faults are of that kind. */
export const FAULT_KINDS = {
  kill: { share: 4, label: "kill -9" },
  "short-freeze": { share: 2, label: "SIGSTOP, shorter than a lease" },
  "long-freeze": { share: 3, label: "SIGSTOP, longer than a lease" },
  terminate: { share: 2, label: "SIGTERM" },
  "stop-postgres": { share: 1, label: "Postgres stopped, immediate" },
  "kill-postgres": { share: 1, label: "Postgres killed, for workers to restart" },
  "full-disk": { share: 1, label: "Disk full" },
  "full-log": { share: 1, label: "Disk full, until Postgres panics" },
  "drop-connections": { share: 2, label: "Database connections dropped" },
  "provider-error": { share: 3, label: "Provider errors" },
};
export type FaultKind = keyof typeof FAULT_KINDS;
export const KINDS = Object.keys(FAULT_KINDS) as FaultKind[];

/** What must pass before a fault. Counted in work as well as time, so that a slow machine proves no less. */
export interface Pause {
  ms: number;
  streamedTokens: number;
}

export type Fault = { pause: Pause } & (
  | { kind: "kill" | "terminate"; victim: number }
  | { kind: "short-freeze" | "long-freeze"; victim: number; forMs: number }
  | { kind: "stop-postgres" | "full-disk" | "full-log"; forMs: number }
  | { kind: "kill-postgres" | "drop-connections" }
  /** How the next few requests are answered. */
  | { kind: "provider-error"; replies: Behaviour[] }
);

/** Dealt from shuffled decks, so that any run of 20 faults or more has every kind. */
export function scheduleFaults(seed: number, count: number, canFillDisk: boolean): Fault[] {
  const dice = new Dice(seed, "faults");
  const kinds = KINDS.filter((kind) => canFillDisk || !kind.startsWith("full-"));
  const deck = kinds.flatMap((kind) => Array.from({ length: FAULT_KINDS[kind].share }, () => kind));
  const faults: Fault[] = [];
  while (faults.length < count) faults.push(...dice.shuffle(deck).map((kind) => drawFault(kind, dice)));
  return faults.slice(0, count);
}

function drawFault(kind: FaultKind, dice: Dice): Fault {
  const pause = { ms: dice.between(100, 1500), streamedTokens: dice.between(0, 1600) };
  switch (kind) {
    case "kill":
    case "terminate":
      return { kind, pause, victim: dice.fraction() };
    case "short-freeze":
      return { kind, pause, victim: dice.fraction(), forMs: dice.between(300, 0.75 * LEASE_MS) };
    case "long-freeze":
      return { kind, pause, victim: dice.fraction(), forMs: dice.between(1.25 * LEASE_MS, 3 * LEASE_MS) };
    case "stop-postgres":
      return { kind, pause, forMs: dice.between(0, 1.25 * LEASE_MS) };
    // Long enough for lessons to finish meanwhile, and for leases to lapse.
    case "full-disk":
    case "full-log":
      return { kind, pause, forMs: dice.between(1.5 * LEASE_MS, 3.5 * LEASE_MS) };
    case "kill-postgres":
    case "drop-connections":
      return { kind, pause };
    case "provider-error": {
      const reply = drawProviderError(dice);
      return { kind, pause, replies: Array.from({ length: dice.between(1, 3) }, () => reply) };
    }
  }
}

function drawProviderError(dice: Dice): Behaviour {
  const after = dice.between(0, 900);
  return dice.pick<Behaviour>([
    { httpError: "rate-limit", headers: { "retry-after": String(dice.between(1, 2)) } },
    { httpError: "overloaded" },
    { httpError: "out-of-credit" },
    { httpError: "bad-request" },
    { after, streamError: "overloaded" },
    { after, end: "disconnect" },
    { after, end: "no-stop" },
    { after, end: "silence" },
    { after, stopReason: "cut" },
  ]);
}
