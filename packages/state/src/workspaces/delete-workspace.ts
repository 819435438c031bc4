import { chargeLostAttempts } from "../attempts/lost-attempts.ts";
import { audit } from "../audit/add-audit-entry.ts";
import type { Log } from "../log/log.ts";
import { HELD } from "../spending/holds.ts";
import { refuseIfGoing } from "./refuse-if-going.ts";

/** Deletes a workspace with all its documents and history. Its real spend, and the audit log, outlive it. */
export async function deleteWorkspace(log: Log): Promise<void> {
  const { tx, workspaceId } = log;
  await refuseIfGoing(log, "deleted");
  await chargeLostAttempts(log);
  await tx.$executeRaw`
    INSERT INTO expense (id, slug, actor, calls, unpriced, cost_micros, held_micros, spent_at)
    SELECT gen_random_uuid(), w.slug, a.confirmed_by, count(*), count(*) FILTER (WHERE a.cost_micros IS NULL),
           coalesce(sum(a.cost_micros), 0), coalesce(sum(${HELD}), 0), max(a.started_at)
    FROM workspace w JOIN run r ON r.workspace_id = w.id JOIN attempt a ON a.run_id = r.id
    WHERE w.id = ${workspaceId}::uuid AND a.target IS NOT NULL AND NOT a.simulated
    GROUP BY w.slug, a.confirmed_by, date_trunc('month', a.started_at, 'UTC')`;
  await audit(log, "deleted", "With all its documents and history.");
  await tx.workspace.deleteMany({ where: { id: workspaceId } });
}
