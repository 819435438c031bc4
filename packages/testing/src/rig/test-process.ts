import type { Database } from "@dogear/db";
import {
  type Execution,
  type ExecutionResult,
  Executor,
  type Holder,
  type Lease,
  type Workflow,
} from "@dogear/state";
import { borrowClient } from "../borrow-database.ts";
import type { FaultPoints } from "./fault-points.ts";

/** Stands for a process that holds one lease. It has its own connections and heartbeat, and loses both when it ends. */
export class TestProcess {
  readonly execution: Execution;
  /** Resolves once nothing of it is left that could still write. The lease of one that crashed has lapsed. */
  readonly exited: Promise<ExecutionResult>;
  #alive = true;
  #crashed = false;

  constructor(shared: Database, faults: FaultPoints, workflow: Workflow, holder: Holder, lease: Lease) {
    const db = borrowClient(shared.url, 2);
    const executor = new Executor({
      db,
      holder,
      workflows: [workflow],
      onFaultPoint: (point, key) => faults.pass(point, key, () => this.crash()),
    });
    this.execution = executor.execute(lease);
    this.exited = this.execution.done.then(async (result) => {
      this.#alive = false;
      await Promise.all([executor.close(), db.close()]);
      if (this.#crashed) await Promise.all([lapseLease(shared, lease), disown(shared, lease)]);
      return result;
    });
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** Like kill -9: its calls are cut off, and it writes nothing more. */
  crash(): void {
    this.#crashed = true;
    this.execution.abandon();
  }
}

/** The process that ran the test lives on, so a crashed one's attempts are given a process id that none can have. */
async function disown(db: Database, { runId, epoch }: Lease): Promise<void> {
  await db.prisma.attempt.updateMany({ where: { runId, epoch, outcome: "open" }, data: { pid: 2 ** 30 } });
}

export async function lapseLease(db: Database, { runId, epoch }: Lease): Promise<void> {
  await db.pool.query(
    "UPDATE lease SET expires_at = clock_timestamp() - interval '1 second' WHERE run_id = $1 AND epoch = $2",
    [runId, epoch],
  );
}
