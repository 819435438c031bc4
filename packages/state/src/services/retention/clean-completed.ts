import type { Database } from "@dogear/db";
import { addAuditEntries } from "../../store/log/audit.ts";
import { transact } from "../../store/log/log.ts";
import { deferred } from "../../store/values/promises.ts";
import { cleanWorkspace } from "./clean-workspace.ts";
import { BATCH_ROWS, deleteSelected } from "./delete-selected.ts";
import { type CleanupRule, retentionRule } from "./rule.ts";
import { addUp, describeTally, type Tally } from "./tally.ts";

const actor = "the cleanup on completion";
const PATIENCE_MS = 30_000;
/** Each batch selects afresh from its whole group, so a group costs the square of its size. */
export const LARGEST_GROUP = 16;

interface Group {
  workspaceIds: Set<string>;
  begun: boolean;
  /** For a group that is full, and so gains nothing by waiting for the one before it. */
  beginNow(): void;
  /** Resolves to the workspaces that must be cleaned alone: they were locked, or are large enough to keep the rest waiting. */
  leftOver: Promise<string[]>;
}

const newest = new WeakMap<Database, Group>();

/**
 * Deletes the drafts of a run that this process has just completed, unless there is a grace period. Runs that
 * complete during one cleanup share the next, whose statement costs more to start than a short run does.
 */
export async function cleanAfterCompletion(db: Database, workspaceId: string): Promise<void> {
  const group = gatheringGroup(db);
  if (group.workspaceIds.add(workspaceId).size === LARGEST_GROUP) group.beginNow();
  if ((await group.leftOver).includes(workspaceId))
    await cleanWorkspace(db, { workspaceId, actor }, await completionRule(db));
}

/** It lets go of nothing that can be resumed, so there is never a holder to fence out. */
async function completionRule(db: Database): Promise<CleanupRule> {
  return { ...(await retentionRule(db.prisma)), idleMs: null };
}

function gatheringGroup(db: Database): Group {
  const last = newest.get(db);
  if (last && !last.begun && last.workspaceIds.size < LARGEST_GROUP) return last;
  const full = deferred();
  const leftOver = Promise.race([Promise.allSettled([last?.leftOver]), full.promise]).then(() => {
    group.begun = true;
    return cleanTogether(db, [...group.workspaceIds]);
  });
  const group: Group = { workspaceIds: new Set(), begun: false, beginNow: full.resolve, leftOver };
  newest.set(db, group);
  return group;
}

async function cleanTogether(db: Database, workspaceIds: string[]): Promise<string[]> {
  const rule = await completionRule(db);
  if (rule.graceMs > 0) return [];
  const leftOver: string[] = [];
  let remaining = workspaceIds;
  while (remaining.length > 0) {
    const { deleted, locked } = await cleanBatch(db, remaining, rule);
    const large = deleted
      .filter((tally) => rowsOf(tally) > BATCH_ROWS / 2)
      .map(({ workspaceId }) => workspaceId);
    leftOver.push(...remaining.filter((id) => !locked.has(id)));
    if (rowsOf(addUp(deleted)) < BATCH_ROWS) break;
    leftOver.push(...large);
    remaining = [...locked.keys()].filter((id) => !large.includes(id));
  }
  return leftOver;
}

const rowsOf = ({ outputs, prompts }: Tally) => Math.max(outputs, prompts);

function cleanBatch(db: Database, workspaceIds: string[], rule: CleanupRule) {
  return transact(db, async (tx) => {
    const locked = await tx.$queryRaw<{ id: string; slug: string }[]>`
      SELECT id, slug, set_config('idle_in_transaction_session_timeout', ${String(PATIENCE_MS)}, true) AS patience
      FROM workspace WHERE id = ANY (${workspaceIds}::uuid[]) FOR NO KEY UPDATE SKIP LOCKED`;
    const slugs = new Map(locked.map(({ id, slug }) => [id, slug]));
    const deleted = await deleteSelected(tx, [...slugs.keys()], rule, BATCH_ROWS);
    await addAuditEntries(
      tx,
      deleted.map((tally) => {
        return {
          actor,
          action: "cleaned",
          subject: slugs.get(tally.workspaceId) ?? "",
          detail: describeTally(tally),
        };
      }),
    );
    return { deleted, locked: slugs };
  });
}
