import { audit } from "../audit/add-audit-entry.ts";
import { enqueueRun } from "../dispatch/enqueue.ts";
import { grantLease } from "../leases/claim-run.ts";
import type { Holder, Lease } from "../leases/lease.ts";
import { addEvent } from "../log/events.ts";
import type { Log } from "../log/log.ts";
import { refuseIfCleaned } from "../retention/refuse-if-cleaned.ts";
import { archivedError } from "../workspaces/archive.ts";
import { FIRST_PHASE, isFinal } from "./legal-moves.ts";
import { moveStatus } from "./move-run.ts";
import { isHeld, latestRun, type RunView } from "./read-runs.ts";

/** What a person agreed to. It is pinned to the run, and every takeover continues with it. */
export interface Confirmation {
  workflow: string;
  /** The outside service that a worker must be able to reach. */
  service: string;
  input: unknown;
  budgetMicros: number | null;
  /** Supersede an unfinished run rather than continue it. */
  fresh?: boolean;
  /** The workspace's documents do not say how far the run has come. */
  onlySteps?: boolean;
  /** Run it here. Without a holder, it is queued for a worker. */
  holder?: Holder | undefined;
}

export type Confirmed =
  { kind: "confirmed"; runId: string; lease: Lease | undefined } | { kind: "busy"; run: RunView };

/** Starts a run, or resumes the workspace's unfinished one. Of two people at once, one gets `busy`. */
export async function confirmRun(log: Log, confirmation: Confirmation): Promise<Confirmed> {
  const archived = await archivedError(log.tx, log.workspaceId);
  if (archived) throw archived;
  const latest = await latestRun(log.tx, log.workspaceId);
  const unfinished = latest && !isFinal(latest.status) ? latest : undefined;
  if (unfinished && isBusy(unfinished, confirmation)) return { kind: "busy", run: unfinished };

  const { workflow, service, budgetMicros, fresh, holder } = confirmation;
  const input = JSON.stringify(confirmation.input ?? null);
  const pinned = { service, input, budgetMicros, confirmedBy: log.actor };
  let runId: string;
  if (unfinished && !fresh) {
    runId = unfinished.id;
    await refuseIfCleaned(log, runId, confirmation.onlySteps);
    await log.tx.run.updateMany({ where: { id: runId }, data: { ...pinned, round: { increment: 1 } } });
    if (unfinished.status !== "queued") await moveStatus(log, runId, "queued");
    await audit(log, "resumed");
  } else {
    if (unfinished) await moveStatus(log, unfinished.id, "superseded");
    const opening = { workspaceId: log.workspaceId, position: log.nextPosition(), startedBy: log.actor };
    ({ id: runId } = await log.tx.run.create({
      data: { ...pinned, ...opening, workflow, status: "queued", phase: FIRST_PHASE },
      select: { id: true },
    }));
    await addEvent(log, runId, { type: "opened" });
    await audit(log, "started", fresh ? "Fresh, in place of what was written." : "");
  }

  if (holder) return { kind: "confirmed", runId, lease: await grantLease(log, runId, holder) };
  await enqueueRun(log.tx, runId);
  return { kind: "confirmed", runId, lease: undefined };
}

/** A queued run may be run here, started afresh or pointed at another service, but not queued twice. */
function isBusy(run: RunView, { holder, fresh, service }: Confirmation): boolean {
  return isHeld(run) || (run.status === "queued" && !holder && !fresh && service === run.service);
}
