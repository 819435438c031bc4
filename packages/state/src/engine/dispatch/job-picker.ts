import type { Database } from "@dogear/db";
import { z } from "zod";
import type { Holder, Lease } from "../../store/leases/lease.ts";
import { claimRun } from "../../store/moves/claim-run.ts";
import { ANY_RUN, enqueueRun } from "../../store/moves/enqueue.ts";
import type { RunView } from "../../store/runs/read-runs.ts";
import type { Executor } from "../execution/executor.ts";
import { whoShouldDecline } from "./workers.ts";

const jobSchema = z.object({ runId: z.uuid(), declinedBy: z.array(z.uuid()).default([]) });

export interface JobPickerOptions {
  db: Database;
  /** The worker's. */
  id: string;
  holder: Holder;
  executor: Executor;
  maxRuns: number;
  isStopping(): boolean;
  /** Whether it can reach the run's service. If not, the job is passed on to those that may. */
  reaches(run: RunView): boolean;
  /** Must hand the lease to the executor at once. */
  onLease(lease: Lease): void;
}

/** Decides which runs a worker takes: no more than it has room for, and none that an idler worker could. */
export class JobPicker {
  readonly #options: JobPickerOptions;
  #claiming = 0;

  constructor(options: JobPickerOptions) {
    this.#options = options;
  }

  get room(): number {
    return Math.max(0, this.#options.maxRuns - this.#options.executor.runIds.length - this.#claiming);
  }

  /** Jobs with any of these flags are left in the queue for others. */
  get unwantedFlags(): string[] {
    return this.room > 0 ? [this.#options.id] : [ANY_RUN];
  }

  async consider(job: unknown): Promise<void> {
    const { db, id, holder, executor, isStopping, reaches, onLease } = this.#options;
    const { runId, declinedBy } = jobSchema.parse(job);
    if (this.room === 0) return enqueueRun(db.prisma, runId, declinedBy);

    const claimant = { ...holder, id, claiming: this.#claiming++ };
    try {
      const isBusy = claimant.claiming + executor.runIds.length > 0;
      // Who declined it before is left out of account: they may have less to do than this worker by now.
      const declining = isBusy ? await whoShouldDecline(db.prisma, runId, claimant) : [];
      if (declining.length > 0) return await enqueueRun(db.prisma, runId, declining);
      // A lease of our own that lapsed is the heartbeat's to renew: taking it over would abort healthy calls.
      const isOurs = (run: RunView) => run.status === "running" && executor.runIds.includes(runId);
      let outOfReach = false;
      const lease = await claimRun(db, runId, holder, (run) => {
        outOfReach = !reaches(run);
        return !outOfReach && !isStopping() && !isOurs(run);
      });
      if (lease) onLease(lease);
      else if (outOfReach) await enqueueRun(db.prisma, runId, [...declinedBy, id]);
    } finally {
      this.#claiming--;
    }
  }
}
