import type { Database } from "@dogear/db";
import { audit } from "../audit/add-audit-entry.ts";
import { addEvent } from "../log/events.ts";
import { appendWithin, type Log, transact, type Writer } from "../log/log.ts";
import { isFinal } from "../runs/legal-moves.ts";
import { latestRun } from "../runs/read-runs.ts";
import { readTeamSettings } from "../settings/team-settings.ts";
import type { CleanupRule } from "./rule.ts";
import { selection } from "./selection.ts";
import { addUp, describeTally, isEmpty, type Tally, tallyOf } from "./tally.ts";

/** Of outputs, and of prompts. It bounds how long a resume can be kept waiting for the lock. */
const BATCH_ROWS = 1000;

export interface CleanOptions {
  batchRows?: number;
  /** Stops it after the batch under way. */
  signal?: AbortSignal | undefined;
}

/**
 * Deletes what the rule lets go, and says what that was. Each batch selects afresh under the workspace's
 * lock: a second cleaner finds only what is left, and a resume between two batches spares the rest.
 */
export async function cleanWorkspace(
  db: Database,
  writer: Writer,
  rule: CleanupRule,
  { batchRows = BATCH_ROWS, signal }: CleanOptions = {},
): Promise<Tally> {
  const batches: Tally[] = [];
  while (!signal?.aborted) {
    const batch = await transact(db, async (tx) => {
      const there =
        await tx.$executeRaw`SELECT FROM workspace WHERE id = ${writer.workspaceId}::uuid FOR NO KEY UPDATE`;
      return there ? appendWithin(tx, writer, (log) => cleanBatch(log, rule, batchRows)) : addUp([]);
    });
    batches.push(batch);
    if (Math.max(batch.outputs, batch.prompts) < batchRows) break;
  }
  return addUp(batches);
}

/** For the process that has just completed a run. With a grace period, it is left to the schedule. */
export async function cleanAfterCompletion(db: Database, workspaceId: string): Promise<void> {
  const { graceHours } = await readTeamSettings(db.prisma);
  if (graceHours > 0) return;
  const writer = { workspaceId, actor: "the cleanup on completion" };
  await cleanWorkspace(db, writer, { completedMs: 0, idleMs: null });
}

async function cleanBatch(log: Log, rule: CleanupRule, rows: number): Promise<Tally> {
  const selected = selection(rule, { workspaceIds: [log.workspaceId] });
  // A heartbeat does not take the workspace's lock. This keeps one from reviving a run in mid-batch.
  await log.tx.$executeRaw`
    SELECT FROM lease l JOIN run r ON r.id = l.run_id WHERE r.workspace_id = ${log.workspaceId}::uuid
      AND l.holder_kind = 'terminal' FOR UPDATE OF l`;
  const before = await latestRun(log.tx, log.workspaceId);

  // Drafts go all at once: a continuation left without its beginning would be taken for the whole text.
  const deleted = await log.tx.$queryRaw<(Tally & { stamped: string[] })[]>`
    ${selected}, gone_outputs AS (
      SELECT * FROM outputs LIMIT ${rows}
    ), gone_prompts AS (
      SELECT * FROM prompts LIMIT ${rows}
    ), gone_drafts AS (
      SELECT * FROM drafts
    ), gone_unfinished AS (
      SELECT * FROM unfinished
      WHERE attempt_id IN (SELECT attempt_id FROM drafts) OR step_position IN (SELECT position FROM gone_outputs)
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
      WHERE id IN (SELECT run_id FROM due) AND EXISTS (SELECT FROM tally) RETURNING id
    )
    SELECT *, ARRAY(SELECT id::text FROM stamped) AS stamped FROM tally`;

  const tally = addUp(deleted);
  if (isEmpty(tally)) return tally;
  await audit(log, "cleaned", describeTally(tally));
  if (before && !isFinal(before.status) && deleted[0]?.stamped.includes(before.id)) {
    if (before.status === "running") await fenceOut(log, before.id);
    await addEvent(log, before.id, { type: "note", text: "Cleaned up its recovery state" });
  }
  return tally;
}

/** The holder of a lapsed lease may be only frozen. It must not wake and add to a draft that is gone. */
async function fenceOut(log: Log, runId: string): Promise<void> {
  await log.tx.lease.updateMany({ where: { runId }, data: { epoch: log.raiseEpoch() } });
  await log.tx.attempt.updateMany({ where: { runId, outcome: "open" }, data: { outcome: "lost" } });
}
