import { Prisma } from "@dogear/db";
import { LEASE_MS } from "../leases/lease.ts";
import type { CleanupRule } from "./rule.ts";

/** Rounded as stored times are, or what happened just now could seem to lie in the future. */
export function ago(ms: number | null): Prisma.Sql {
  return Prisma.sql`(clock_timestamp() - ${ms}::float8 * interval '1 millisecond')::timestamptz(3)`;
}

/**
 * Since when a run `r`, with its lease `l`, has been idle; null while it is active. A run that died in a
 * worker is active, because another worker takes it unasked. One that died in a terminal is not, once its
 * holder has had a lease's time to renew since Postgres started.
 */
export const IDLE_SINCE = Prisma.sql`CASE
  WHEN r.status IN ('paused', 'failed', 'cancelled', 'completed', 'superseded') THEN r.moved_at
  WHEN l.holder_kind = 'terminal' AND l.expires_at < clock_timestamp()
    AND pg_postmaster_start_time() < ${ago(LEASE_MS)} THEN l.expires_at END`;

export interface Scope {
  /** By default, all of them. */
  workspaceIds?: readonly string[] | undefined;
  /** Ask what would go of this one run, were it not kept. */
  onlyRunId?: string | undefined;
}

/**
 * What a rule lets go, as the opening of a statement. The preview adds these up and the cleaner deletes
 * them, so the two cannot disagree: `due` (runs), `outputs`, `drafts`, `prompts`, `moves`, and `unfinished`,
 * the paid work that would have to be bought again.
 */
export function selection(
  { completedMs, idleMs }: CleanupRule,
  { workspaceIds, onlyRunId }: Scope,
): Prisma.Sql {
  const inScope = workspaceIds
    ? Prisma.sql`r.workspace_id = ANY (${workspaceIds}::uuid[])`
    : Prisma.sql`true`;
  const wanted = onlyRunId
    ? Prisma.sql`id = ${onlyRunId}::uuid`
    : Prisma.sql`(kept_by IS NULL OR NOT resumable)`;
  return Prisma.sql`
    WITH RECURSIVE aged AS (
      SELECT r.id, r.workspace_id, r.position, r.status, r.kept_by, ${IDLE_SINCE} AS idle_since,
             r.status NOT IN ('completed', 'superseded') AS resumable
      FROM run r LEFT JOIN lease l ON l.run_id = r.id WHERE ${inScope}
    ), standing AS (
      SELECT *, coalesce(${wanted} AND CASE status
        WHEN 'completed' THEN idle_since <= ${ago(completedMs)}
        ELSE idle_since <= ${ago(idleMs)}
          -- A restore can open a run as completed. That one did no work, and its undo needs what it replaced.
          OR status = 'superseded' AND EXISTS (
            SELECT FROM run later
            WHERE later.workspace_id = aged.workspace_id AND later.position > aged.position
              AND later.status = 'completed' AND later.moved_at <= ${ago(completedMs)}
              AND EXISTS (SELECT FROM step WHERE step.run_id = later.id))
        END, false) AS is_due
      FROM aged
    ), needed (run_id, up_to) AS (
      SELECT id, NULL::int FROM standing WHERE NOT is_due
      UNION
      SELECT c.run_id, c.position FROM checkpoint c
      WHERE c.workspace_id IN (SELECT workspace_id FROM standing) AND (c.pinned OR c.name IS NOT NULL)
      UNION
      SELECT r.base_run_id, r.base_position FROM needed JOIN run r ON r.id = needed.run_id
      WHERE r.base_run_id IS NOT NULL
    ), due AS (
      SELECT s.id AS run_id, s.workspace_id, s.resumable, coalesce(max(needed.up_to), 0) AS needed_up_to
      FROM standing s LEFT JOIN needed ON needed.run_id = s.id
      WHERE s.is_due GROUP BY 1, 2, 3
    ), outputs AS NOT MATERIALIZED (
      -- Run by run: as a join, on a table not yet analysed, each cleanup read the steps of every run there is.
      SELECT due.workspace_id, s.* FROM due, LATERAL (
        SELECT ctid AS place, position, octet_length(output) AS bytes FROM step
        WHERE run_id = due.run_id AND output IS NOT NULL AND position > due.needed_up_to OFFSET 0) AS s
    ), drafts AS (
      SELECT due.workspace_id, a.id AS attempt_id, sum(octet_length(p.content)) AS bytes
      FROM due JOIN attempt a USING (run_id) JOIN draft_piece p ON p.attempt_id = a.id
      WHERE a.position > due.needed_up_to GROUP BY 1, 2
    ), prompts AS NOT MATERIALIZED (
      SELECT due.workspace_id, p.attempt_id, octet_length(p.content) AS bytes
      FROM due JOIN attempt a USING (run_id) JOIN attempt_prompt p ON p.attempt_id = a.id
      WHERE a.position > due.needed_up_to
    ), moves AS (
      SELECT c.workspace_id, c.number FROM due JOIN checkpoint c USING (workspace_id, run_id)
      WHERE c.kind IN ('move', 'turn') AND NOT c.pinned AND c.name IS NULL
    ), work AS (
      SELECT due.workspace_id, s.run_id, s.position, s.key, s.fingerprint,
             NULL::uuid AS attempt_id, NULL::boolean AS simulated, NULL::bigint AS micros,
             s.output IS NOT NULL AND s.position > due.needed_up_to AS goes
      FROM due JOIN step s USING (run_id) WHERE due.resumable
      UNION ALL
      SELECT due.workspace_id, a.run_id, a.position, a.key, a.fingerprint,
             a.id, a.simulated, a.cost_micros - coalesce(a.wasted_micros, 0), false
      FROM due JOIN attempt a USING (run_id) WHERE due.resumable AND a.target IS NOT NULL AND NOT a.draft_dropped
    ), placed AS (
      -- Windows rather than joins: on tables not yet analysed, Postgres joined these row by row, for minutes.
      SELECT workspace_id, attempt_id, simulated, micros,
        min(position) FILTER (WHERE goes) OVER (PARTITION BY run_id, key, fingerprint ORDER BY position DESC)
          AS step_position,
        CASE WHEN document IS NULL THEN max(position) FILTER (WHERE key = document) OVER (PARTITION BY run_id)
          ELSE max(position) FILTER (WHERE key = document) OVER (PARTITION BY run_id, document) END AS written_at
      FROM (SELECT *, substring(key FROM '^.*/document:[^/]*') AS document FROM work OFFSET 0) AS work
    ), unfinished AS (
      -- A step's work is finished once its document is written; outside any document, once the next one is.
      SELECT * FROM placed WHERE attempt_id IS NOT NULL
        AND (attempt_id IN (SELECT attempt_id FROM drafts) OR step_position > coalesce(written_at, 0))
    )`;
}
