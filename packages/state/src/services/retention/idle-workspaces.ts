import { Prisma } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";
import { DAY_MS } from "./rule.ts";
import { ago, IDLE_SINCE } from "./selection.ts";

// For whoever mirrors recovery state outside the database, and must know when that copy goes too.

/** Those of the workspaces whose latest run, if they have one, is neither active nor kept, nor was for this long. */
export async function idleWorkspaces(db: Reader, ids: readonly string[], days: number): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`${selectIdle(ids, days)}`;
  return new Set(rows.map(({ id }) => id));
}

/** Notes that the latest run has been cleaned up. False if it has meanwhile been resumed or kept. */
export async function markCleaned(db: Reader, workspaceId: string): Promise<boolean> {
  const rows = await db.$queryRaw<unknown[]>`
    WITH idle AS (${selectIdle([workspaceId], 0)}), marked AS (
      UPDATE run SET cleaned_at = clock_timestamp() FROM idle WHERE run.id = idle.run_id AND run.moved_at = idle.moved_at
    )
    SELECT id FROM idle`;
  return rows.length > 0;
}

/** Whether cleanup has been at a run since it last moved. */
export async function isCleaned(db: Reader, runId: string): Promise<boolean> {
  const run = await db.run.findUnique({ where: { id: runId }, select: { cleanedAt: true, movedAt: true } });
  return Boolean(run?.cleanedAt && run.cleanedAt >= run.movedAt);
}

function selectIdle(ids: readonly string[], days: number): Prisma.Sql {
  return Prisma.sql`
    SELECT w.id, r.id AS run_id, r.moved_at FROM workspace w
    LEFT JOIN LATERAL (SELECT * FROM run WHERE workspace_id = w.id ORDER BY position DESC LIMIT 1) r ON true
    LEFT JOIN lease l ON l.run_id = r.id
    WHERE w.id = ANY (${ids}::uuid[]) AND (r.kept_by IS NULL OR r.status IN ('completed', 'superseded'))
      AND CASE WHEN r.id IS NULL THEN w.created_at ELSE ${IDLE_SINCE} END <= ${ago(days * DAY_MS)}`;
}
