import { setTimeout as sleep } from "node:timers/promises";
import { type Database, isDatabaseAway } from "@dogear/db";
import {
  AWAITING_EVENT,
  claimRun,
  type Workflow as Durable,
  type Executor,
  type Holder,
  type Lease,
  type RunView,
  SLEEPING,
} from "@dogear/state";
import { stopWorkspace } from "@dogear/workspaces";
import { runOf, type WorkflowRef } from "../runs/workspace.ts";

const POLL_MS = 200;

export interface Here {
  executor: Executor;
  holder: Holder;
  workflow: Durable;
  /** Pauses the run. */
  signal?: AbortSignal | undefined;
  /** Is given the error that failed the run, if that happened here. */
  onFailure?(error: unknown): void;
}

/**
 * Runs a workflow in this process until it has ended or needs a person or an event. While it sleeps it is anybody's: this
 * takes it again when it is due, or watches the worker that got there first. Resolves to the run, if it saw it stop.
 */
export async function seeThrough(
  db: Database,
  ref: WorkflowRef,
  here: Here,
  first: Lease | undefined,
): Promise<RunView | undefined> {
  const { executor, holder, workflow, signal, onFailure } = here;
  let lease = first;
  for (;;) {
    if (lease) await executor.executeToEnd(lease, workflow, { signal, actor: holder.name, onFailure });
    if (executor.closed) return undefined;
    lease = undefined;
    const run = await runOf(db.prisma, ref).catch((error: unknown) => waitIfAway(error, signal));
    if (!run) continue;
    if (!goesOnByItself(run)) return run;
    if (signal?.aborted) return void (await stopWorkspace(db, ref, "paused", holder.name));

    // The database's clock decides, in the claim. This one's only spares it most of the asking.
    const mayBeDue =
      run.status === "waiting" ? (run.wakeAt?.getTime() ?? 0) <= Date.now() : !run.holder || run.interrupted;
    lease = mayBeDue
      ? await claimRun(db, run.id, holder, (due) => due.workflow === workflow.name).catch((error: unknown) =>
          waitIfAway(error, signal),
        )
      : undefined;
    if (!lease) await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  }
}

export async function untilSettled(
  db: Database,
  ref: WorkflowRef,
  signal: AbortSignal | undefined,
): Promise<void> {
  for (;;) {
    const run = await runOf(db.prisma, ref).catch((error: unknown) => waitIfAway(error, signal));
    if (run && !goesOnByItself(run)) return;
    await sleep(POLL_MS, undefined, { signal });
  }
}

/** A run outlasts an outage, and so does whoever waits for it, until they ask to stop. */
async function waitIfAway(error: unknown, signal: AbortSignal | undefined): Promise<undefined> {
  if (signal?.aborted || !isDatabaseAway(error)) throw error;
  await sleep(POLL_MS);
}

function goesOnByItself({ status, interrupted, holderKind, wakeAt, reasonCode }: RunView): boolean {
  if (status === "running") return !(interrupted && holderKind === "terminal");
  // Its event came just as it began to wait, or its time is up.
  if (reasonCode === AWAITING_EVENT && wakeAt !== null) return wakeAt.getTime() <= Date.now();
  return (
    status === "queued" || (wakeAt !== null && (reasonCode === SLEEPING || reasonCode === "cooling-down"))
  );
}
