import { setTimeout as sleep } from "node:timers/promises";
import type { Reader } from "../log/log.ts";
import { isHeld, latestRun, type RunView } from "../runs/read-runs.ts";
import { POLL_MS } from "./lease.ts";

/**
 * The workspace's run, if its holder is alive. A lease that has not lapsed proves nothing just after a
 * kill -9, so this waits until the lease is either renewed or over.
 */
export async function findLiveRun(
  db: Reader,
  workspaceId: string,
  onWait?: (run: RunView) => void,
): Promise<RunView | undefined> {
  const first = await latestRun(db, workspaceId);
  if (!first || !isHeld(first)) return undefined;
  onWait?.(first);

  for (;;) {
    await sleep(POLL_MS);
    const run = await latestRun(db, workspaceId);
    if (!run || !isHeld(run)) return undefined;
    if (run.leaseExpiresAt?.getTime() !== first.leaseExpiresAt?.getTime()) return run;
  }
}

/** Just after a kill -9 a terminal's run still looks active, until its lease has run out. */
export async function waitOutDeadTerminals(db: Reader, workspaceId: string | undefined): Promise<void> {
  const where = { workspaceId, lease: { holderKind: "terminal" } } as const;
  const runs = await db.run.findMany({ where, select: { workspaceId: true } });
  await Promise.all(runs.map((run) => findLiveRun(db, run.workspaceId)));
}
