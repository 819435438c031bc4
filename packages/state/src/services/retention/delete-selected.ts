import type { Transaction } from "@dogear/db";
import type { CleanupRule } from "./rule.ts";
import { selection } from "./selection.ts";
import { type Tally, tallyOf } from "./tally.ts";

/** Of outputs, and of prompts. It bounds how long a resume can be kept waiting for the lock. */
export const BATCH_ROWS = 1000;

export interface Deleted extends Tally {
  workspaceId: string;
  /** The runs that were marked as cleaned. */
  stamped: string[];
}

/** One batch, from workspaces whose locks the transaction holds. There is a row for each that lost something. */
export function deleteSelected(
  tx: Transaction,
  workspaceIds: readonly string[],
  rule: CleanupRule,
  rows: number,
): Promise<Deleted[]> {
  // Drafts go all at once: a continuation left without its beginning would be taken for the whole text.
  return tx.$queryRaw<Deleted[]>`
    ${selection(rule, { workspaceIds })}, gone_outputs AS (
      SELECT * FROM outputs LIMIT ${rows}
    ), gone_prompts AS (
      SELECT * FROM prompts LIMIT ${rows}
    ), gone_drafts AS (
      SELECT * FROM drafts
    ), gone_unfinished AS (
      SELECT * FROM unfinished
      WHERE attempt_id IN (SELECT attempt_id FROM drafts)
        OR (workspace_id, step_position) IN (SELECT workspace_id, position FROM gone_outputs)
    ), gone_moves AS (
      DELETE FROM checkpoint c USING moves
      WHERE (c.workspace_id, c.number) = (moves.workspace_id, moves.number) AND NOT c.pinned AND c.name IS NULL
      RETURNING moves.*
    ), emptied AS (
      UPDATE step SET output = NULL WHERE ctid = ANY (ARRAY(SELECT place FROM gone_outputs))
    ), unprompted AS (
      DELETE FROM attempt_prompt WHERE attempt_id = ANY (ARRAY(SELECT attempt_id FROM gone_prompts))
    ), dropped AS (
      DELETE FROM draft_piece WHERE attempt_id = ANY (ARRAY(SELECT attempt_id FROM drafts))
    ), written_off AS (
      UPDATE attempt SET wasted_micros = cost_micros, draft_dropped = true
      WHERE id = ANY (ARRAY(SELECT attempt_id FROM gone_unfinished))
    ), tally AS (${tallyOf("gone_")}
    ), stamped AS (
      UPDATE run SET cleaned_at = clock_timestamp()
      WHERE id IN (SELECT run_id FROM due) AND workspace_id IN (SELECT "workspaceId" FROM tally) RETURNING id, workspace_id
    )
    SELECT *, ARRAY(SELECT id::text FROM stamped WHERE workspace_id = "workspaceId") AS stamped FROM tally`;
}
