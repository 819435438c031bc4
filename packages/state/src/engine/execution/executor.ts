import type { Database } from "@dogear/db";
import type { Keeper } from "../../store/kept/keeper.ts";
import type { FaultHook } from "../../store/leases/fenced-writer.ts";
import { Heartbeat } from "../../store/leases/heartbeat.ts";
import type { Holder, Lease } from "../../store/leases/lease.ts";
import type { Workflow } from "../workflow/workflow.ts";
import { Execution, type ExecutionOptions } from "./execution.ts";

export interface ExecutorOptions {
  db: Database;
  holder: Holder;
  workflows: readonly Workflow[];
  /** Without one, work that the database cannot take is held only in memory. */
  keeper?: Keeper | undefined;
  onFaultPoint?: FaultHook | undefined;
}

interface Attending {
  /** Pauses the run, in the name of `actor`. */
  signal: AbortSignal | undefined;
  actor: string;
  onFailure?: ((error: unknown) => void) | undefined;
}

/** The runs that one process holds, be it a worker or a terminal. */
export class Executor {
  readonly #options: ExecutionOptions;
  readonly #executions = new Map<string, Execution>();
  #closed = false;

  constructor(options: ExecutorOptions) {
    this.#options = { ...options, heartbeat: new Heartbeat(options.db.url, options.holder.leaseMs) };
  }

  get closed(): boolean {
    return this.#closed;
  }

  get runIds(): string[] {
    return [...this.#executions.keys()];
  }

  execute(lease: Lease, workflows = this.#options.workflows): Execution {
    this.#executions.get(lease.runId)?.onLeaseLost();
    const execution = new Execution(lease, { ...this.#options, workflows });
    this.#executions.set(lease.runId, execution);
    void execution.done.then(() => {
      if (this.#executions.get(lease.runId) === execution) this.#executions.delete(lease.runId);
    });
    if (this.#closed) void execution.stop("queued");
    return execution;
  }

  /** Resolves when the run has left this process. */
  async executeToEnd(
    lease: Lease,
    workflow: Workflow,
    { signal, actor, onFailure }: Attending,
  ): Promise<void> {
    const execution = this.execute(lease, [workflow]);
    const pause = () => void execution.stop("paused", actor);
    if (signal?.aborted) pause();
    signal?.addEventListener("abort", pause);
    const result = await execution.done;
    signal?.removeEventListener("abort", pause);
    if (result.kind === "error") throw result.error;
    if (execution.failure !== undefined) onFailure?.(execution.failure);
  }

  /** Hands on any run that it still holds. If the database stays away for a lease, it leaves their work to its keeper. */
  async close(): Promise<void> {
    this.#closed = true;
    const executions = [...this.#executions.values()];
    const giveUp = setTimeout(() => {
      for (const execution of executions) execution.abandon();
    }, this.#options.holder.leaseMs);
    await Promise.all(executions.map((execution) => execution.stop("queued")));
    clearTimeout(giveUp);
    await this.#options.heartbeat.stop();
  }
}
