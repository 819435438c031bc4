import type { Database } from "@dogear/db";
import type { FaultHook } from "../leases/fenced-writer.ts";
import { Heartbeat } from "../leases/heartbeat.ts";
import type { Holder, Lease } from "../leases/lease.ts";
import { Execution, type ExecutionOptions } from "./execution.ts";
import type { Workflow } from "./workflow.ts";

export interface ExecutorOptions {
  db: Database;
  holder: Holder;
  workflows: readonly Workflow[];
  onFaultPoint?: FaultHook | undefined;
}

/** The runs that one process holds, be it a worker or a terminal. */
export class Executor {
  readonly #options: ExecutionOptions;
  readonly #executions = new Map<string, Execution>();

  constructor(options: ExecutorOptions) {
    this.#options = { ...options, heartbeat: new Heartbeat(options.db.url, options.holder.leaseMs) };
  }

  get runIds(): string[] {
    return [...this.#executions.keys()];
  }

  execute(lease: Lease): Execution {
    this.#executions.get(lease.runId)?.onLeaseLost();
    const execution = new Execution(lease, this.#options);
    this.#executions.set(lease.runId, execution);
    void execution.done.then(() => {
      if (this.#executions.get(lease.runId) === execution) this.#executions.delete(lease.runId);
    });
    return execution;
  }

  /** Hands on any run that it still holds. */
  async close(): Promise<void> {
    await Promise.all([...this.#executions.values()].map((execution) => execution.stop("queued")));
    await this.#options.heartbeat.stop();
  }
}
