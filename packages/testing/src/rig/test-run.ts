import type { Database } from "@dogear/db";
import {
  appendTo,
  type Confirmation,
  claimRun,
  confirmRun,
  type Execution,
  type Holder,
  type Lease,
  type RunView,
  readRun,
  type StopRequest,
  stopRun,
  type Workflow,
} from "@dogear/state";
import { lapseLease, type TestProcess } from "./test-process.ts";

export const PERSON = "a person";

export type HolderOptions = Partial<Pick<Holder, "kind" | "leaseMs">>;

/** What the next process does differently from the last. */
export interface Changes extends HolderOptions {
  workflow?: Workflow;
}

/** What a run needs of its rig. */
export interface Machine {
  db: Database;
  holder(options?: HolderOptions): Holder;
  spawn(workflow: Workflow, holder: Holder, lease: Lease): TestProcess;
}

/** One run, through all the processes that hold it in turn. */
export class TestRun {
  readonly id: string;
  readonly workspaceId: string;
  readonly #machine: Machine;
  #workflow: Workflow;
  #process: TestProcess;

  constructor(machine: Machine, workflow: Workflow, holder: Holder, lease: Lease) {
    this.id = lease.runId;
    this.workspaceId = lease.workspaceId;
    this.#machine = machine;
    this.#workflow = workflow;
    this.#process = machine.spawn(workflow, holder, lease);
  }

  /** That of the latest process. */
  get execution(): Execution {
    return this.#process.execution;
  }

  read(): Promise<RunView> {
    return readRun(this.#machine.db.prisma, this.id);
  }

  /** Waits for the latest process to end, however it does. After a crash the run is `interrupted`. */
  async ended(): Promise<RunView> {
    const result = await this.#process.exited;
    if (result.kind === "error") throw result.error;
    return this.read();
  }

  crash(): Promise<RunView> {
    this.#process.crash();
    return this.ended();
  }

  /** As though its holder had missed its heartbeats. A live one renews it at the next. */
  lapse(): Promise<void> {
    return lapseLease(this.#machine.db, this.execution.lease);
  }

  pause(): Promise<RunView> {
    return this.#stop("paused");
  }

  cancel(): Promise<RunView> {
    return this.#stop("cancelled");
  }

  /** As SIGTERM on a worker. */
  handOver(): Promise<RunView> {
    void this.execution.stop("queued");
    return this.ended();
  }

  /** Does what a worker does unasked. False if the run was not there to be taken. */
  async claim(changes: Changes = {}): Promise<boolean> {
    const { db } = this.#machine;
    const holder = this.#machine.holder(changes);
    // No lease can be taken within one lease of Postgres starting.
    await db.pool.query("SELECT pg_sleep_until(pg_postmaster_start_time() + $1 * interval '1 millisecond')", [
      holder.leaseMs,
    ]);
    const lease = await claimRun(db, this.id, holder, () => true);
    if (lease) this.#continue(changes, holder, lease);
    return lease !== undefined;
  }

  /** Waits for the latest process to end, has a worker take the run, and waits for that to end too. */
  async takeOver(changes: Changes = {}): Promise<RunView> {
    const { status } = await this.ended();
    if (!(await this.claim(changes))) throw new Error(`No worker took the run, which was ${status}.`);
    return this.ended();
  }

  /** Does what a person does, by default with what was confirmed before. Does not wait for the end. */
  async resume(changes: Changes & Partial<Pick<Confirmation, "input" | "budgetMicros">> = {}): Promise<this> {
    const run = await this.ended();
    const { input = JSON.parse(run.input), budgetMicros = run.budgetMicros } = changes;
    const holder = this.#machine.holder(changes);
    const confirmation = { workflow: run.workflow, service: run.service, input, budgetMicros, holder };
    const lease = await confirm(this.#machine.db, this.workspaceId, confirmation);
    if (lease.runId !== this.id) throw new Error(`The run was ${run.status}, so another has been opened.`);
    this.#continue(changes, holder, lease);
    return this;
  }

  #continue({ workflow = this.#workflow }: Changes, holder: Holder, lease: Lease): void {
    this.#workflow = workflow;
    this.#process = this.#machine.spawn(workflow, holder, lease);
  }

  /** A live process is told directly, as by Ctrl+C, which spares the wait for a heartbeat. */
  async #stop(to: StopRequest): Promise<RunView> {
    void this.execution.stop(to, PERSON);
    await this.ended();
    await stopRun(this.#machine.db, { workspaceId: this.workspaceId, actor: PERSON }, to);
    return this.read();
  }
}

export async function confirm(db: Database, workspaceId: string, confirmation: Confirmation): Promise<Lease> {
  const confirmed = await appendTo(db, { workspaceId, actor: PERSON }, (log) =>
    confirmRun(log, confirmation),
  );
  if (confirmed.kind === "confirmed" && confirmed.lease) return confirmed.lease;
  throw new Error("The workspace's run is held by someone else.");
}
