import { DogearError } from "@dogear/errors";
import { audit } from "../audit/add-audit-entry.ts";
import type { Log, Reader } from "../log/log.ts";
import { refuseIfGoing } from "./refuse-if-going.ts";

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
