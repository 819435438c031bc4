import type { Log } from "../log/log.ts";

/** Fences out the holder. Attempts it left open keep their drafts and their last estimate. */
export async function endLease(log: Log, runId: string): Promise<void> {
  log.raiseEpoch();
  await log.tx.lease.deleteMany({ where: { runId } });
  await log.tx.attempt.updateMany({ where: { runId, outcome: "open" }, data: { outcome: "lost" } });
}
