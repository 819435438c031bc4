import { DogearError } from "@dogear/errors";
import { HELD } from "../attempts/holds.ts";
import { chargeLostAttempts } from "../attempts/lost-attempts.ts";
import { audit } from "../log/audit.ts";
import type { Log, Reader } from "../log/log.ts";
import { isHeld, latestRun, type RunView } from "../runs/read-runs.ts";

export async function setArchived(log: Log, archived: boolean): Promise<void> {
  if (archived) await refuseIfGoing(log, "archived");
  const changed = await log.tx.$executeRaw`
    UPDATE workspace SET archived_at = CASE WHEN ${archived} THEN clock_timestamp() END
    WHERE id = ${log.workspaceId}::uuid AND (archived_at IS NULL) = ${archived}`;
  if (changed > 0) await audit(log, archived ? "archived" : "unarchived");
}

/** For whatever would set a run going. */
export async function refuseIfArchived(log: Log): Promise<void> {
  const archived = log.wasArchived && (await archivedError(log.tx, log.workspaceId));
  if (archived) throw archived;
}

/** Why a workspace cannot be started, if it is archived. */
export async function archivedError(db: Reader, workspaceId: string): Promise<DogearError | undefined> {
  const where = { id: workspaceId, archivedAt: { not: null } };
  const found = await db.workspace.findFirst({ where, select: { slug: true } });
  if (!found) return undefined;
  return new DogearError({
    kind: "needs-person",
    code: "archived",
    message: `${found.slug} is archived, so it cannot be started.`,
    hint: "An admin can unarchive it, on its page or under Admin, Storage.",
  });
}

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

/** It is being written, or will be without anybody asking. */
function isGoing(run: RunView): boolean {
  return isHeld(run) || run.status === "queued" || run.holderKind === "worker" || run.wakeAt !== null;
}

async function refuseIfGoing({ tx, workspaceId }: Log, act: "archived" | "deleted"): Promise<void> {
  const run = await latestRun(tx, workspaceId);
  if (!run || !isGoing(run)) return;
  const { slug } = await tx.workspace.findUniqueOrThrow({
    where: { id: workspaceId },
    select: { slug: true },
  });
  throw new DogearError({
    kind: "already-running",
    code: "still-running",
    message: `${slug} is running, so it was not ${act}.`,
    hint: "Pause or cancel it first.",
  });
}
