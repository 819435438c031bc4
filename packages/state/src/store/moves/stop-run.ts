import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { LEASE_MS, POLL_MS } from "../leases/lease.ts";
import { audit } from "../log/audit.ts";
import { appendTo, type Log, type Writer } from "../log/log.ts";
import { isLegal } from "../runs/legal-moves.ts";
import { isHeld, latestRun, type RunView, readRun, type StopRequest } from "../runs/read-runs.ts";
import { moveStatus } from "./move-run.ts";

/**
 * Pauses or cancels a workspace's run, and says whether there was one to stop. A live holder is asked
 * first, so that it can save its drafts in full. One that does not answer within a lease is fenced out.
 */
export async function stopRun(db: Database, writer: Writer, to: StopRequest): Promise<boolean> {
  const asked = await appendTo(db, writer, (log) => askToStop(log, to));
  if (!asked) return false;
  if (!isHeld(asked)) return true;

  const deadline = performance.now() + LEASE_MS;
  while (performance.now() < deadline && mayYetAnswer(await readRun(db.prisma, asked.id)))
    await sleep(POLL_MS);

  // A new round means that somebody has already resumed it again, and theirs is the later word.
  await appendTo(db, writer, async (log) => {
    const run = await readRun(log.tx, asked.id);
    if (run.round === asked.round && isLegal(run, { status: to })) await moveStatus(log, run.id, to);
  });
  return true;
}

/** Stops a run that nobody holds, or leaves word for its holder's next heartbeat. Resolves to the run as it was. */
export async function askToStop(log: Log, to: StopRequest): Promise<RunView | undefined> {
  const run = await latestRun(log.tx, log.workspaceId);
  if (!run || !isLegal(run, { status: to })) return undefined;
  if (isHeld(run)) {
    const request = { stopRequest: to, stopRequestedBy: log.actor };
    await log.tx.run.updateMany({ where: { id: run.id }, data: request });
  } else {
    await moveStatus(log, run.id, to);
  }
  await audit(log, to);
  return run;
}

function mayYetAnswer(run: RunView): boolean {
  return isHeld(run) && run.stopRequest !== null;
}
