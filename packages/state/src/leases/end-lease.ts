import { Prisma } from "@dogear/db";
import type { Log } from "../log/log.ts";

/** Fences out the holder. Attempts it left open keep their drafts and their last estimate. */
export function leaseEndWrites(log: Log, runId: string): Prisma.Sql[] {
  log.raiseEpoch();
  return [
    Prisma.sql`DELETE FROM lease WHERE run_id = ${runId}::uuid`,
    Prisma.sql`UPDATE attempt SET outcome = 'lost' WHERE run_id = ${runId}::uuid AND outcome = 'open'`,
  ];
}
