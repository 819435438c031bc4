import { type Database, Prisma } from "@dogear/db";
import type { Lease } from "./lease.ts";

/** A write in one statement, which holds no lock while this process thinks. */
export interface Statement {
  /**
   * One or more `name AS (…)` clauses, each of which must draw on `fence`. Its one row has the write's
   * `position`, `run_id` and `epoch`, and it has no row if the lease is lost.
   */
  clauses: Prisma.Sql;
  /** Unless this is true as well, `fence` has no row. */
  onlyIf?: Prisma.Sql;
}

const ALWAYS = Prisma.sql`true`;

/** For the WHERE of a clause that needs nothing else of the fence. */
export const FENCE_HOLDS = Prisma.sql`EXISTS (SELECT FROM fence)`;

/** Resolves to whether it was written. */
export async function sendFenced(
  db: Database,
  { workspaceId, runId, epoch }: Lease,
  { clauses, onlyIf = ALWAYS }: Statement,
): Promise<boolean> {
  const { text, values } = Prisma.sql`
    WITH fence AS (
      UPDATE workspace SET position = position + 1
      WHERE id = ${workspaceId} AND epoch_holds(epoch, ${epoch}) AND ${onlyIf}
      RETURNING position, ${runId}::uuid AS run_id, ${epoch}::int AS epoch
    ), ${clauses}
    SELECT FROM fence`;
  return (await db.queryPrepared(text, values)).rowCount !== 0;
}
