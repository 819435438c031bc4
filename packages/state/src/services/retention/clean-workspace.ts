import type { Database } from "@dogear/db";
import { chargeLostAttempts } from "../../store/attempts/lost-attempts.ts";
import { audit } from "../../store/log/audit.ts";
import { addEvent } from "../../store/log/events.ts";
import { appendWithin, type Log, transact, type Writer } from "../../store/log/log.ts";
import { isFinal } from "../../store/runs/legal-moves.ts";
import { latestRun } from "../../store/runs/read-runs.ts";
import { BATCH_ROWS, deleteSelected } from "./delete-selected.ts";
import type { CleanupRule } from "./rule.ts";
import { addUp, describeTally, isEmpty, type Tally } from "./tally.ts";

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

async function cleanBatch(log: Log, rule: CleanupRule, rows: number): Promise<Tally> {
  // A heartbeat does not take the workspace's lock. This keeps one from reviving a run in mid-batch.
  await log.tx.$executeRaw`
    SELECT FROM lease l JOIN run r ON r.id = l.run_id WHERE r.workspace_id = ${log.workspaceId}::uuid
      AND l.holder_kind = 'terminal' FOR UPDATE OF l`;
  const before = await latestRun(log.tx, log.workspaceId);

  const deleted = await deleteSelected(log.tx, [log.workspaceId], rule, rows);
  const tally = addUp(deleted);
  if (isEmpty(tally)) return tally;
  await audit(log, "cleaned", describeTally(tally));
  if (before && !isFinal(before.status) && deleted[0]?.stamped.includes(before.id)) {
    if (before.status === "running") await fenceOut(log, before.id);
    const text = rule.spareUnfinished
      ? "Cleaned up what a resume does not need"
      : "Cleaned up its recovery state";
    await addEvent(log, before.id, { type: "note", text });
  }
  return tally;
}

/** The holder of a lapsed lease may be only frozen. It must not wake and add to a draft that is gone. */
async function fenceOut(log: Log, runId: string): Promise<void> {
  await chargeLostAttempts(log);
  await log.tx.lease.updateMany({ where: { runId }, data: { epoch: log.raiseEpoch() } });
  await log.tx.attempt.updateMany({ where: { runId, outcome: "open" }, data: { outcome: "lost" } });
}
