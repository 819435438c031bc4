import type { Database } from "@dogear/db";
import type { Lease } from "./lease.ts";

/**
 * A write in one statement, which holds no lock while this process thinks. `sql` is one or more
 * `name AS (…)` clauses that must draw on `fence`: its one row has the write's position, and it has no
 * row if the lease is lost. $1 to $3 are the workspace, the epoch and the run; `values` start at $4.
 * Resolves to whether the lease held.
 */
export async function sendFenced(
  db: Database,
  lease: Lease,
  sql: string,
  values: unknown[],
): Promise<boolean> {
  const text = `
    WITH fence AS (
      UPDATE workspace SET position = position + 1 WHERE id = $1 AND epoch_holds(epoch, $2)
      RETURNING position, $3::uuid AS run_id
    ), ${sql}
    SELECT FROM fence`;
  const { rowCount } = await db.queryPrepared(text, [lease.workspaceId, lease.epoch, lease.runId, ...values]);
  return rowCount !== 0;
}
