import { storableText } from "../values/storable-text.ts";

/** What an attempt has cost so far. Amounts are whole micro-dollars, or null when no price is known. */
export interface Charge {
  usage: Record<string, number>;
  costMicros: number | null;
  /** The part of the cost that buys nothing that is kept, should the attempt end as it now stands. */
  wastedMicros: number | null;
  /** False once the service itself has reported the usage. Until then the cost errs on the high side. */
  estimated: boolean;
  /** For the case that nothing more is heard of it: how fast its cost grows, and what a whole reply comes to. */
  microsPerSecond?: number | undefined;
  wholeMicros?: number | undefined;
  requestId: string | undefined;
  /** What it shows of its target, as JSON, for pricing later calls. It is kept if it succeeds, and outlives cleanup. */
  sample?: object | undefined;
}

export function storableCharge(charge: Charge): Charge {
  return { ...charge, requestId: charge.requestId && storableText(charge.requestId) };
}

export interface AttemptSpec {
  /** Calls to one service share its cool-down, across all runs and workers. */
  service: string;
  /** What is called, such as a model's name. */
  target: string;
  /** The most that it can cost. This much is set aside from the run's budget before it begins. */
  reserveMicros: number | null;
  /** Why that is null, to follow "because the next call". By default it "has no known price". */
  unbounded?: string | undefined;
  /** Near a budget or the ceiling, it can be kept to as little as this. */
  leastMicros?: number | undefined;
  /** Asked once, before the run would wait for money: the two amounts again, worked out with more trouble. */
  reconsider?: (() => Promise<{ reserveMicros: number; leastMicros: number }>) | undefined;
  /** Its amounts are made up, so the monthly ceiling neither counts nor stops it. */
  simulated?: boolean;
  charge: Charge;
  /** What is asked, in named parts. It is kept for a person to inspect, until cleanup. */
  prompt?: Record<string, string>;
}

export interface Failure {
  code: string;
  message: string;
}

/** How an attempt ends when its step goes on. Success and final failure end with the step itself. */
export type Setback =
  | { outcome: "cut" | "stopped" }
  | { outcome: "retried"; failure: Failure; retryInMs: number; coolService: boolean };

export type Ending = Setback | { outcome: "succeeded" } | { outcome: "failed" | "blocked"; failure: Failure };

/** A paid call in flight. */
export interface Attempt {
  readonly id: string;
  /** What was set aside for it, which it must not pass. */
  readonly reservedMicros: number | null;
  /**
   * For the last moment before a request that had to wait after `begin`. If the lease was lost in a freeze
   * meanwhile, the step's signal is aborted by the time this resolves. Free unless a heartbeat is overdue.
   */
  checkLease(): Promise<void>;
  /** Adds to the draft, which is saved twice a second. */
  append(text: string): void;
  /** Saved with the draft, so that even an attempt lost in a crash has its estimate. */
  charge(charge: Charge): void;
  /** The service is working something out, and has nothing to show yet. Saved with the draft. */
  setThinking(thinking: boolean): void;
  /** It has shown a sign of life. */
  heard(): void;
  /** How long ago any process last heard from a call to the same target that began before or with this one. */
  quietAheadMs(): Promise<number>;
  end(setback: Setback): Promise<void>;
}

/** Where an attempt belongs. */
export interface StepIdentity {
  key: string;
  fingerprint: string;
  documentId: string | null;
}
