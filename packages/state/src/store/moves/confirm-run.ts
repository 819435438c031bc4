import { newId, Prisma } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { Holder, Lease } from "../leases/lease.ts";
import { auditWrite } from "../log/audit.ts";
import { eventWrite } from "../log/events.ts";
import { lineageOf } from "../log/lineage.ts";
import type { Log, Standing } from "../log/log.ts";
import { FIRST_PHASE, isFinal } from "../runs/legal-moves.ts";
import { isHeld, latestRun, type RunView } from "../runs/read-runs.ts";
import { grantLease } from "./claim-run.ts";
import { enqueueRun } from "./enqueue.ts";
import { moveStatus, moveStatusFrom } from "./move-run.ts";
import { refuseIfArchived } from "./retire-workspace.ts";

/** What a person agreed to. It is pinned to the run, and every takeover continues with it. */
export interface Confirmation {
  workflow: string;
  /** The outside service that a worker must be able to reach. */
  service: string;
  input: unknown;
  budgetMicros: number | null;
  /** For a run with no budget: the spend past which it waits for a new price to be confirmed. */
  priceLimitMicros?: number | null | undefined;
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
  await refuseIfArchived(log);
  const latest = log.position === 0 ? undefined : await latestRun(log.tx, log.workspaceId);
  const unfinished = latest && !isFinal(latest.status) ? latest : undefined;
  if (unfinished && isBusy(unfinished, confirmation)) return { kind: "busy", run: unfinished };

  const { fresh, holder } = confirmation;
  if (unfinished && fresh) await moveStatus(log, unfinished.id, "superseded");
  const opensRun = !unfinished || fresh === true;
  const run = await (opensRun ? open(log, confirmation) : resume(log, unfinished, confirmation));
  if (holder) {
    return { kind: "confirmed", runId: run.id, lease: { ...(await grantLease(log, run, holder)), opensRun } };
  }
  await enqueueRun(log.tx, run.id);
  return { kind: "confirmed", runId: run.id, lease: undefined };
}

async function open(log: Log, confirmation: Confirmation): Promise<Standing> {
  const { workflow, fresh } = confirmation;
  const { service, input, budgetMicros, priceLimitMicros, confirmedBy } = pinned(log, confirmation);
  const id = newId();
  await log.together([
    Prisma.sql`
      INSERT INTO run (id, workspace_id, position, workflow, service, status, phase, input, budget_micros,
                       price_limit_micros, started_by, confirmed_by)
      VALUES (${id}::uuid, ${log.workspaceId}::uuid, ${log.nextPosition()}, ${workflow}, ${service}, 'queued',
              ${FIRST_PHASE}, ${input}, ${budgetMicros}, ${priceLimitMicros}, ${log.actor}, ${confirmedBy})`,
    eventWrite(log, id, { type: "opened" }),
    auditWrite(log, "started", fresh ? "Fresh, in place of what was written." : ""),
  ]);
  return { id, status: "queued", phase: FIRST_PHASE };
}

async function resume(log: Log, run: RunView, confirmation: Confirmation): Promise<Standing> {
  await refuseIfCleaned(log, run.id, confirmation.onlySteps);
  const data = { ...pinned(log, confirmation), round: { increment: 1 } };
  await log.tx.run.updateMany({ where: { id: run.id }, data });
  const alongside = [auditWrite(log, "resumed")];
  await (run.status === "queued"
    ? log.together(alongside)
    : moveStatusFrom(log, run, "queued", { alongside }));
  return { ...run, status: "queued" };
}

function pinned(log: Log, { service, input, budgetMicros, priceLimitMicros = null }: Confirmation) {
  return {
    service,
    input: JSON.stringify(input ?? null),
    budgetMicros,
    priceLimitMicros,
    confirmedBy: log.actor,
  };
}

/** A queued run may be run here, started afresh or pointed at another service, but not queued twice. */
function isBusy(run: RunView, { holder, fresh, service }: Confirmation): boolean {
  return isHeld(run) || (run.status === "queued" && !holder && !fresh && service === run.service);
}

/** Documents say what is done. A workflow that does not go by any has only its steps' outputs. */
async function refuseIfCleaned({ tx, workspaceId }: Log, runId: string, onlySteps = false): Promise<void> {
  if (!onlySteps && (await tx.document.findFirst({ where: { workspaceId }, select: { id: true } }))) return;
  const where = { OR: await lineageOf(tx, runId), output: null };
  if (!(await tx.step.findFirst({ where, select: { runId: true } }))) return;
  throw new DogearError({
    kind: "conflict",
    code: "state-cleaned",
    message:
      "This run's recovery state has been cleaned up, so resuming it would repeat steps that are already done.",
    hint: "If it is safe to do them all again, start it fresh (--force).",
  });
}
