import type { Limits } from "../agents/agent.ts";
import type { Recorded } from "../agents/recorded.ts";
import type { OpenAttempts } from "../attempts/open-attempts.ts";
import type { FinishedStep } from "../kept/keeper.ts";
import type { FencedWriter } from "../leases/fenced-writer.ts";
import type { RunView } from "../runs/read-runs.ts";
import type { Approvals } from "../waiting/approvals.ts";
import type { Clock } from "../waiting/clock.ts";
import type { Branches } from "./branches.ts";
import type { CaughtFailures } from "./caught-failures.ts";
import type { SavedWork } from "./saved-work.ts";

/** What all the steps of one execution share. */
export interface Runtime {
  run: RunView;
  phases: readonly string[];
  limits: Limits;
  writer: FencedWriter;
  saved: SavedWork;
  recorded: Recorded;
  clock: Clock;
  approvals: Approvals;
  /** Only for a workflow that may catch them. */
  caught: CaughtFailures | undefined;
  branches: Branches;
  attempts: OpenAttempts;
  /** Aborted when the execution is stopping. */
  signal: AbortSignal;
  /** Keys used so far. */
  keys: Set<string>;
  /** Sees that a finished step outlasts this process, should its commit be held up. */
  keepUntil(step: FinishedStep, committed: Promise<unknown>): Promise<void>;
  nextOrdinal(): number;
  /** Resolves once a lease lost during a freeze would have been noticed. */
  catchUp(): Promise<void>;
}
