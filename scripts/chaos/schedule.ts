import { LEASE_MS } from "@dogear/state";
import type { Behaviour } from "@dogear/testing/fake-provider";
import { Dice } from "./dice.ts";

/** `share` is how many of every 20 faults are of that kind. */
export const FAULT_KINDS = {
  kill: { share: 5, label: "kill -9" },
  "short-freeze": { share: 2, label: "SIGSTOP, shorter than a lease" },
  "long-freeze": { share: 3, label: "SIGSTOP, longer than a lease" },
  terminate: { share: 2, label: "SIGTERM" },
  "stop-postgres": { share: 1, label: "Postgres stopped, immediate" },
  "drop-connections": { share: 3, label: "Database connections dropped" },
  "provider-error": { share: 4, label: "Provider errors" },
};
export type FaultKind = keyof typeof FAULT_KINDS;
export const KINDS = Object.keys(FAULT_KINDS) as FaultKind[];

export type Fault = {
  /** The pause before it. */ afterMs: number;
} /** `victim` is a fraction, which picks one of the workers that are streaming at the time. */ & (
  | { kind: "kill" | "terminate"; victim: number }
  | { kind: "short-freeze" | "long-freeze"; victim: number; forMs: number }
  | { kind: "stop-postgres"; forMs: number }
  | { kind: "drop-connections" }
  /** How the next few requests are answered. */
  | { kind: "provider-error"; replies: Behaviour[] }
);

/** Dealt from shuffled decks, so that any run of 20 faults or more has every kind. */
export function scheduleFaults(seed: number, count: number): Fault[] {
  const dice = new Dice(seed, "faults");
  const deck = KINDS.flatMap((kind) => Array.from({ length: FAULT_KINDS[kind].share }, () => kind));
  const faults: Fault[] = [];
  while (faults.length < count) faults.push(...dice.shuffle(deck).map((kind) => drawFault(kind, dice)));
  return faults.slice(0, count);
}

function drawFault(kind: FaultKind, dice: Dice): Fault {
  const afterMs = dice.between(100, 2100);
  switch (kind) {
    case "kill":
    case "terminate":
      return { kind, afterMs, victim: dice.fraction() };
    case "short-freeze":
      return { kind, afterMs, victim: dice.fraction(), forMs: dice.between(300, 0.75 * LEASE_MS) };
    case "long-freeze":
      return { kind, afterMs, victim: dice.fraction(), forMs: dice.between(1.25 * LEASE_MS, 3 * LEASE_MS) };
    case "stop-postgres":
      return { kind, afterMs, forMs: dice.between(0, 1.25 * LEASE_MS) };
    case "drop-connections":
      return { kind, afterMs };
    case "provider-error": {
      const reply = drawProviderError(dice);
      return { kind, afterMs, replies: Array.from({ length: dice.between(1, 3) }, () => reply) };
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
