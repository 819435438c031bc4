import type { RunStatus } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";
import { IDLE_SINCE } from "./selection.ts";

export interface WorkspaceStorage {
  id: string;
  kind: string;
  slug: string;
  title: string;
  forkedFrom: string | null;
  archived: boolean;
  /** Of its latest run. */
  status: RunStatus | null;
  interrupted: boolean;
  keptBy: string | null;
  /** Null while its run is active. */
  idleSince: Date | null;
  /** Every revision of every document. */
  documentBytes: number;
  /** All of it, whether or not a cleanup may touch it. */
  stateBytes: number;
}

/** Most recovery state first. */
export function readStorage(db: Reader): Promise<WorkspaceStorage[]> {
  return db.$queryRaw<WorkspaceStorage[]>`
    WITH state AS (
      SELECT r.workspace_id, sum(item.bytes) AS bytes FROM run r JOIN (
        SELECT run_id, octet_length(output) AS bytes FROM step WHERE output IS NOT NULL
        UNION ALL SELECT a.run_id, octet_length(p.content) FROM draft_piece p JOIN attempt a ON a.id = p.attempt_id
        UNION ALL SELECT a.run_id, octet_length(p.content) FROM attempt_prompt p JOIN attempt a ON a.id = p.attempt_id
      ) AS item ON item.run_id = r.id GROUP BY 1
    ), documents AS (
      SELECT d.workspace_id, sum(octet_length(v.content)) AS bytes
      FROM document d JOIN revision v ON v.document_id = d.id GROUP BY 1
    )
    SELECT w.id, w.kind, w.slug, w.title, w.forked_from AS "forkedFrom",
      w.archived_at IS NOT NULL AS archived, r.status::text,
      coalesce(l.expires_at < clock_timestamp(), false) AS interrupted,
      CASE WHEN r.status NOT IN ('completed', 'superseded') THEN r.kept_by END AS "keptBy",
      CASE WHEN r.id IS NULL THEN w.created_at ELSE ${IDLE_SINCE} END AS "idleSince",
      coalesce(documents.bytes, 0)::float8 AS "documentBytes", coalesce(state.bytes, 0)::float8 AS "stateBytes"
    FROM workspace w
    LEFT JOIN LATERAL (SELECT * FROM run WHERE workspace_id = w.id ORDER BY position DESC LIMIT 1) r ON true
    LEFT JOIN lease l ON l.run_id = r.id
    LEFT JOIN state ON state.workspace_id = w.id
    LEFT JOIN documents ON documents.workspace_id = w.id
    ORDER BY "stateBytes" DESC, w.slug`;
}
