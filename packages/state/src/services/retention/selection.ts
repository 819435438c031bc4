import { Prisma } from "@dogear/db";
import { LEASE_MS } from "../../store/leases/lease.ts";
import type { Reader } from "../../store/log/log.ts";
import type { CleanupRule } from "./rule.ts";
import { type Tally, tallyOf } from "./tally.ts";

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
  /** Ask what would go, were no run kept. */
  evenIfKept?: boolean;
}

/** What a cleanup would delete now, by workspace. One with nothing to delete is left out. */
export async function previewCleanup(
  db: Reader,
  rule: CleanupRule,
  scope: Scope = {},
): Promise<Map<string, Tally>> {
  const rows = await db.$queryRaw<
    (Tally & { workspaceId: string })[]
  >`${selection(rule, scope)} ${tallyOf("")}`;
  return new Map(rows.map(({ workspaceId, ...tally }) => [workspaceId, tally]));
}

/** A position after every other. */
const END = Prisma.raw(String(2 ** 31 - 1));

/**
 * What a rule lets go, as the opening of a statement. The preview adds these up and the cleaner deletes
 * them, so the two cannot disagree: `due` (runs), `outputs`, `drafts`, `prompts`, `moves`, and `unfinished`,
 * the paid work that would have to be bought again.
 */
export function selection(rule: CleanupRule, scope: Scope): Prisma.Sql {
  return Prisma.sql`
    WITH RECURSIVE ${dueRuns(rule, scope)}, ${resumableWork(rule)}, outputs AS NOT MATERIALIZED (
      -- Run by run: as a join, on a table not yet analysed, each cleanup read the steps of every run there is.
      SELECT due.workspace_id, s.*, false AS is_reused FROM due, LATERAL (
        SELECT ctid AS place, position, octet_length(output) AS bytes FROM step
        WHERE run_id = due.run_id AND output IS NOT NULL AND position > greatest(outputs_after, seen_up_to) OFFSET 0) AS s
      WHERE expired
      UNION ALL
      SELECT workspace_id, place, position, bytes, is_reused FROM judged WHERE goes AND attempt_id IS NULL
    ), drafts AS (
      SELECT due.workspace_id, a.id AS attempt_id, sum(octet_length(p.content)) AS bytes
      FROM due JOIN attempt a USING (run_id) JOIN draft_piece p ON p.attempt_id = a.id
      WHERE a.position > greatest(drafts_after, seen_up_to) GROUP BY 1, 2
      UNION ALL
      SELECT workspace_id, attempt_id, bytes FROM judged WHERE goes AND attempt_id IS NOT NULL
    ), prompts AS NOT MATERIALIZED (
      SELECT due.workspace_id, p.attempt_id, octet_length(p.content) AS bytes
      FROM due JOIN attempt a USING (run_id) JOIN attempt_prompt p ON p.attempt_id = a.id
      WHERE expired AND a.position > outputs_after
    ), last_written AS MATERIALIZED (
      SELECT workspace_id, max(position) AS written_at FROM placed WHERE key = document GROUP BY 1
    ), moves AS (
      -- A turn is worth going back to for as long as the steps up to it are there.
      SELECT c.workspace_id, c.number
      FROM due LEFT JOIN last_written USING (workspace_id) JOIN checkpoint c USING (workspace_id, run_id)
      WHERE NOT c.pinned AND c.name IS NULL AND (c.kind = 'move' OR c.kind = 'turn' AND expired AND (
        NOT ${rule.spareUnfinished} OR c.position > seen_up_to OR c.position <= written_at))
    )`;
}

/**
 * `due`: the runs that may lose something. Their drafts go from `drafts_after` on, and once they have `expired`, their
 * prompts and outputs go from `outputs_after` on. A stopped run that is due sees each of them up to `seen_up_to`.
 */
function dueRuns(
  { graceMs, completedMs, idleMs }: CleanupRule,
  { workspaceIds, evenIfKept }: Scope,
): Prisma.Sql {
  const inScope = workspaceIds
    ? Prisma.sql`r.workspace_id = ANY (${workspaceIds}::uuid[])`
    : Prisma.sql`true`;
  const wanted = evenIfKept ? Prisma.sql`true` : Prisma.sql`(kept_by IS NULL OR NOT resumable)`;
  return Prisma.sql`
    aged AS (
      SELECT r.id, r.workspace_id, r.kept_by, r.status NOT IN ('completed', 'superseded') AS resumable,
        CASE WHEN r.status <> 'completed' THEN ${IDLE_SINCE} END AS idle_since,
        CASE r.status WHEN 'completed' THEN r.moved_at WHEN 'superseded' THEN (
          -- A restore can open a run as completed. That one did no work, and its undo needs what it replaced.
          SELECT min(later.moved_at) FROM run later
          WHERE later.workspace_id = r.workspace_id AND later.position > r.position AND later.status = 'completed'
            AND EXISTS (SELECT FROM step WHERE step.run_id = later.id)) END AS completed_at
      FROM run r LEFT JOIN lease l ON l.run_id = r.id WHERE ${inScope}
    ), standing AS (
      SELECT *,
        (${wanted} AND (idle_since <= ${ago(idleMs)} OR completed_at <= ${ago(graceMs)})) IS TRUE AS is_over,
        (${wanted} AND (idle_since <= ${ago(idleMs)} OR completed_at <= ${ago(completedMs)})) IS TRUE AS expired
      FROM aged
    ), needed (run_id, up_to, with_drafts) AS (
      SELECT id, NULL::int, NOT is_over FROM standing WHERE NOT expired
      UNION
      SELECT c.run_id, c.position, true FROM checkpoint c
      WHERE c.workspace_id IN (SELECT workspace_id FROM standing) AND (c.pinned OR c.name IS NOT NULL)
      UNION
      SELECT r.base_run_id, r.base_position, with_drafts FROM needed JOIN run r ON r.id = needed.run_id
      WHERE r.base_run_id IS NOT NULL
    ), seen (workspace_id, run_id, up_to) AS (
      SELECT workspace_id, id, ${END} FROM standing WHERE resumable AND expired
      UNION ALL
      SELECT r.workspace_id, r.base_run_id, r.base_position FROM seen JOIN run r ON r.id = seen.run_id
      WHERE r.base_run_id IS NOT NULL
    ), due AS (
      SELECT s.id AS run_id, s.workspace_id, s.expired, coalesce(max(seen.up_to), 0) AS seen_up_to,
        coalesce(max(needed.up_to), 0) AS outputs_after,
        coalesce(max(needed.up_to) FILTER (WHERE with_drafts), 0) AS drafts_after
      FROM standing s LEFT JOIN needed ON needed.run_id = s.id LEFT JOIN seen ON seen.run_id = s.id
      WHERE s.is_over GROUP BY 1, 2, 3
    )`;
}

/** Matches the part of a step's key that names its document. */
const DOCUMENT = Prisma.raw("'^.*/document:[0-9a-f-]{36}@[0-9]+'");

/**
 * `judged`: each step and attempt that a stopped run sees, its own or inherited through a restore, and whether its
 * output or its draft `goes`. `unfinished`: the calls among them that its resume would then pay for again.
 */
function resumableWork({ spareUnfinished, outlooks = new Map() }: CleanupRule): Prisma.Sql {
  return Prisma.sql`
    stretch AS (
      SELECT seen.*, CASE WHEN due.expired THEN due.outputs_after ELSE ${END} END AS outputs_after,
        coalesce(due.drafts_after, ${END}) AS drafts_after,
        ${JSON.stringify(Object.fromEntries(outlooks))}::jsonb -> seen.workspace_id::text AS outlook
      FROM seen LEFT JOIN due USING (run_id)
    ), work AS (
      -- A fork has copies of its original's steps, under epoch 0, and none of the attempts that paid for them.
      SELECT workspace_id, outlook, s.position, s.key, s.fingerprint, s.place, s.bytes::bigint,
        s.position > outputs_after AS may_go, s.epoch = 0 AND s.key !~ '/(@|phase:|milestone:)[^/]*$' AS is_paid,
        NULL::uuid AS attempt_id, false AS simulated, NULL::bigint AS micros
      FROM stretch, LATERAL (
        SELECT ctid AS place, position, key, fingerprint, epoch, octet_length(output) AS bytes FROM step
        WHERE run_id = stretch.run_id AND position <= up_to OFFSET 0) AS s
      UNION ALL
      SELECT workspace_id, outlook, a.position, a.key, a.fingerprint, NULL,
        (SELECT sum(octet_length(content)) FROM draft_piece WHERE attempt_id = a.id),
        a.position > drafts_after, a.target IS NOT NULL AND NOT a.draft_dropped,
        a.id, a.simulated, a.cost_micros - coalesce(a.wasted_micros, 0)
      FROM stretch JOIN attempt a ON a.run_id = stretch.run_id AND a.position <= up_to
    ), placed AS (
      -- Windows rather than joins: on tables not yet analysed, Postgres joined these row by row, for minutes.
      SELECT *,
        (position <= max(position) FILTER (WHERE key = document) OVER (PARTITION BY workspace_id, document))
          IS TRUE AS written,
        fingerprint = first_value(fingerprint) OVER (PARTITION BY workspace_id, key ORDER BY position DESC) AS is_latest
      FROM (SELECT *, substring(key FROM ${DOCUMENT}) AS document FROM work OFFSET 0) AS work
    ), judged AS (
      SELECT *,
        may_go AND bytes IS NOT NULL AND CASE
          WHEN ${spareUnfinished} THEN written AND key <> document
          ELSE document IS NOT NULL OR outlook ->> 'shared' IS DISTINCT FROM 'maybe' END AS goes,
        is_latest AND NOT written AND (outlook IS NULL OR CASE
          WHEN document IS NULL THEN outlook ->> 'shared' = 'yes'
          ELSE outlook -> 'documents' @> to_jsonb(substring(document FROM '[^:]*$')) END) AS is_reused
      FROM placed
    ), unfinished AS (
      -- A call's result is in its draft, or else in the first commit of its step that follows it.
      SELECT workspace_id, attempt_id, simulated, micros, step_position FROM (
        SELECT *, min(position) FILTER (WHERE attempt_id IS NULL) OVER later AS step_position,
          min(position) FILTER (WHERE attempt_id IS NULL AND goes) OVER later AS gone_position
        FROM judged WHERE is_reused
        WINDOW later AS (PARTITION BY workspace_id, key, fingerprint ORDER BY position DESC)) AS call
      WHERE is_paid AND (goes OR step_position = gone_position)
    )`;
}
