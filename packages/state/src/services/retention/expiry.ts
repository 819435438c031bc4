import { badInput } from "@dogear/errors";
import { audit } from "../../store/log/audit.ts";
import type { Log, Reader } from "../../store/log/log.ts";
import { isFinal } from "../../store/runs/legal-moves.ts";
import { latestRun } from "../../store/runs/read-runs.ts";
import { olderThan, retentionRule } from "./rule.ts";
import { IDLE_SINCE, previewCleanup } from "./selection.ts";
import type { Tally } from "./tally.ts";

export interface Expiry {
  /** When the schedule may delete what a resume does not need, unless the run is kept. */
  at: Date;
  keptBy: string | null;
  /** Undefined if there is no such thing, or it has gone already. */
  discards: Tally | undefined;
}

/** Undefined unless the workspace has a stopped run. */
export async function readExpiry(db: Reader, workspaceId: string): Promise<Expiry | undefined> {
  const [run] = await db.$queryRaw<{ idleSince: Date | null; keptBy: string | null }[]>`
    SELECT ${IDLE_SINCE} AS "idleSince", r.kept_by AS "keptBy"
    FROM run r LEFT JOIN lease l ON l.run_id = r.id
    WHERE r.workspace_id = ${workspaceId}::uuid AND r.status NOT IN ('completed', 'superseded')`;
  if (!run?.idleSince) return undefined;
  const rule = olderThan(0, { spareUnfinished: true });
  const discards = await previewCleanup(db, rule, { workspaceIds: [workspaceId], evenIfKept: true });
  const at = new Date(run.idleSince.getTime() + (await retentionRule(db)).idleMs);
  return { at, keptBy: run.keptBy, discards: discards.get(workspaceId) };
}

/** No cleanup touches a kept run for as long as it is unfinished. */
export async function keepRun(log: Log, keep: boolean): Promise<void> {
  const run = await latestRun(log.tx, log.workspaceId);
  if (!run || isFinal(run.status)) {
    throw badInput(
      "nothing-to-keep",
      "There is no unfinished run whose state could be kept.",
      "Reload the page.",
    );
  }
  const { count } = await log.tx.run.updateMany({
    where: { id: run.id, keptBy: keep ? null : { not: null } },
    data: { keptBy: keep ? log.actor : null },
  });
  if (count > 0) await audit(log, "kept", keep ? "Until its run ends." : "No longer: its state may expire.");
}
