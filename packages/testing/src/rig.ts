import { randomUUID } from "node:crypto";
import type { Database } from "@dogear/db";
import { type Confirmation, type Holder, LEASE_MS, type Lease, type Workflow } from "@dogear/state";
import { test as plainTest } from "vitest";
import { borrowDatabase } from "./borrow-database.ts";
import { FaultPoints } from "./rig/fault-points.ts";
import { TestProcess } from "./rig/test-process.ts";
import { confirm, type HolderOptions, TestRun } from "./rig/test-run.ts";

export { FAULT_POINTS, type Fault } from "./rig/fault-points.ts";
export { PERSON, type TestRun } from "./rig/test-run.ts";

export interface StartOptions extends HolderOptions, Partial<Omit<Confirmation, "workflow" | "holder">> {
  /** By default, a new one. */
  workspaceId?: string;
}

/** Runs workflows in this process, on a real database, and breaks them at named points. */
export class Rig extends FaultPoints {
  readonly db: Database;
  readonly #processes: TestProcess[] = [];
  #holders = 0;

  constructor(db: Database) {
    super();
    this.db = db;
  }

  async workspace(): Promise<string> {
    const data = { slug: randomUUID(), kind: "test", title: "A test" };
    return (await this.db.prisma.workspace.create({ data })).id;
  }

  /** For a test that looks at drafts or move checkpoints after a run has completed. */
  keepRecoveryState(): Promise<unknown> {
    return this.db.prisma.teamSettings.updateMany({ data: { graceHours: 24 } });
  }

  holder({ kind = "worker", leaseMs = LEASE_MS }: HolderOptions = {}): Holder {
    return { name: `${kind} ${++this.#holders}`, kind, leaseMs };
  }

  /** Confirms a run and sets it going. Faults are to be set before this. */
  async start(workflow: Workflow, options: StartOptions = {}): Promise<TestRun> {
    const { workspaceId = await this.workspace(), service = "test", input = null } = options;
    const { budgetMicros = null, fresh } = options;
    const holder = this.holder(options);
    const confirmation = { workflow: workflow.name, service, input, budgetMicros, fresh, holder };
    return this.adopt(workflow, holder, await confirm(this.db, workspaceId, confirmation));
  }

  /** Sets going a run that the code under test has confirmed for `holder`. */
  adopt(workflow: Workflow, holder: Holder, lease: Lease): TestRun {
    return new TestRun(this, workflow, holder, lease);
  }

  spawn(workflow: Workflow, holder: Holder, lease: Lease): TestProcess {
    const spawned = new TestProcess(this.db, this, workflow, holder, lease);
    this.#processes.push(spawned);
    return spawned;
  }

  /** Ends what is still going, and throws if anything was, or if a fault was never reached. */
  async close(): Promise<void> {
    const leaked = this.#processes.filter(({ alive }) => alive);
    for (const each of leaked) each.crash();
    await Promise.all(this.#processes.map(({ exited }) => exited));
    if (leaked.length > 0) throw new Error(`The test left ${leaked.length} execution(s) running.`);
    if (this.unreached.length > 0) throw new Error(`No run reached ${this.unreached.join(", ")}.`);
  }
}

/** Vitest's `test`, with a `rig` on an empty database. */
export const test = plainTest.extend<{ rig: Rig }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async rig({}, use) {
    const db = await borrowDatabase();
    const rig = new Rig(db);
    await use(rig);
    await rig.close().finally(db.close);
  },
});
