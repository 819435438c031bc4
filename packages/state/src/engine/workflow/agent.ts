import type { ZodType } from "zod";

/** What stays the same about an agent, across any number of resumes. */
export interface AgentIdentity {
  /** Its address: its name, after the names of the agents above it, as in `seller/buyer`. */
  id: string;
  kind: string;
  parent: string | null;
}

declare const result: unique symbol;

/** A spawned agent. `ctx.join` gives what it returns. */
export interface Agent<Result = unknown> extends AgentIdentity {
  readonly [result]?: Result;
}

/** An agent, or its id. */
export type Address = string | { id: string };

export interface Message<Body = unknown> {
  from: string;
  body: Body;
}

export interface ReceiveOptions<Body> {
  /** Leave other senders' messages in the mailbox. */
  from?: Address;
  /** Checks the message's body, and gives it its type. */
  schema?: ZodType<Body>;
}

/** Of one conversation: a run's own, or the one inside a document. */
export interface Limits {
  agents: number;
  /** Messages sent. A broadcast is one. */
  turns: number;
  /** How long agents wait for one that is busy outside any step, where Dogear cannot see why. */
  outsideStepMs: number;
}

export const DEFAULT_LIMITS: Limits = { agents: 100, turns: 10_000, outsideStepMs: 30_000 };

export function idOf(address: Address): string {
  return typeof address === "string" ? address : address.id;
}
