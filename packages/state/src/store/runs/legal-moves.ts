import type { RunStatus } from "@dogear/db";

/** Every change of status that can happen. A takeover is not one: the run stays `running`. */
export const LEGAL_MOVES: Readonly<Record<RunStatus, readonly RunStatus[]>> = {
  queued: ["running", "paused", "cancelled", "superseded"],
  running: ["queued", "waiting", "paused", "failed", "cancelled", "completed", "superseded"],
  waiting: ["queued", "paused", "cancelled", "superseded"],
  paused: ["queued", "cancelled", "superseded"],
  failed: ["queued", "cancelled", "superseded"],
  cancelled: ["queued", "superseded"],
  completed: [],
  superseded: [],
};

/** The phase of a run that has entered none of its workflow's own. */
export const FIRST_PHASE = "start";

export type Move =
  | { status: RunStatus }
  /** `order` is the workflow's list of phases. */
  | { phase: string; order: readonly string[] };

export function isLegal(run: { status: RunStatus; phase: string }, move: Move): boolean {
  if ("status" in move) return LEGAL_MOVES[run.status].includes(move.status);
  return run.status === "running" && move.order.indexOf(move.phase) > move.order.indexOf(run.phase);
}

export function isFinal(status: RunStatus): boolean {
  return LEGAL_MOVES[status].length === 0;
}
