import type { Reader } from "../../store/log/log.ts";

/** The scope of a view of all workspaces. Any other scope is one workspace's id. */
export const EVERYTHING = "everything";

/**
 * For each scope, a text that differs whenever a view of it might: one statement for all of them. A row's
 * `xmin` changes with any update. Every run counts, because cleanup marks a completed one and takes no position.
 * Leases and workers lapse with no commit at all, so they are read by the clock. A workspace that has been
 * deleted has no stamp.
 */
export async function readStamps(db: Reader, scopes: ReadonlySet<string>): Promise<Map<string, string>> {
  const workspaceIds = [...scopes].filter((scope) => scope !== EVERYTHING);
  const rows = await db.$queryRaw<{ scope: string; stamp: string }[]>`
    WITH workers AS (
      SELECT string_agg(id::text, ' ' ORDER BY id) AS alive FROM worker WHERE expires_at > clock_timestamp())
    SELECT w.id::text AS scope, concat_ws('/', w.xmin, l.expires_at < clock_timestamp(), alive,
        (SELECT sum(xmin::text::bigint) FROM run WHERE workspace_id = w.id),
        (SELECT sum(xmin::text::bigint) FROM linked_folder WHERE workspace_id = w.id),
        (SELECT count(*) FROM attempt WHERE run_id = l.run_id AND outcome = 'open')) AS stamp
    FROM workers, workspace w
    LEFT JOIN run r ON r.workspace_id = w.id AND r.status = 'running'
    LEFT JOIN lease l ON l.run_id = r.id
    WHERE w.id = ANY (${workspaceIds}::uuid[])
    UNION ALL
    SELECT ${EVERYTHING}, concat_ws('/', alive,
        (SELECT concat_ws('/', count(*), sum(xmin::text::bigint)) FROM workspace),
        (SELECT count(stop_request) FROM run WHERE status = 'running'),
        (SELECT string_agg(run_id::text, ' ' ORDER BY run_id) FROM lease WHERE expires_at < clock_timestamp()))
    FROM workers WHERE ${scopes.has(EVERYTHING)}`;
  return new Map(rows.map(({ scope, stamp }) => [scope, stamp]));
}
