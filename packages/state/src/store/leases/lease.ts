import { type HolderKind, Prisma } from "@dogear/db";
import type { Log } from "../log/log.ts";

/** Long enough to survive three missed heartbeats, short enough for a takeover within five seconds. */
export const LEASE_MS = 4000;
export const HEARTBEATS_PER_LEASE = 5;
/** How often someone waiting on a lease's holder looks again. */
export const POLL_MS = 100;

export interface Holder {
  /** As people will read it: "worker on studio-1 (process 4711)". */
  name: string;
  kind: HolderKind;
  leaseMs: number;
}

/** The right to write to a run. It holds for as long as the workspace is at this epoch. */
export interface Lease {
  runId: string;
  workspaceId: string;
  epoch: number;
  /** The run was opened together with this lease, so it has nothing to replay. */
  opensRun?: boolean;
}

/** Fences out the holder. Attempts it left open keep their drafts and their last estimate. */
export function leaseEndWrites(log: Log, runId: string): Prisma.Sql[] {
  log.raiseEpoch();
  return [
    Prisma.sql`DELETE FROM lease WHERE run_id = ${runId}::uuid`,
    Prisma.sql`UPDATE attempt SET outcome = 'lost' WHERE run_id = ${runId}::uuid AND outcome = 'open'`,
  ];
}
