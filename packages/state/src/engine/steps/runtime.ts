import type { OpenAttempts } from "../../store/attempts/open-attempts.ts";
import type { Finished } from "../../store/kept/keeper.ts";
import type { FencedWriter } from "../../store/leases/fenced-writer.ts";
import type { RunView } from "../../store/runs/read-runs.ts";
import type { Limits } from "../workflow/agent.ts";
import type { Branches } from "./branches.ts";
import type { Clock } from "./clock.ts";
import type { Recorded } from "./recorded.ts";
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
  branches: Branches;
  attempts: OpenAttempts;
  /** Aborted when the execution is stopping. */
  signal: AbortSignal;
  /** Keys used so far. */
  keys: Set<string>;
  /** Sees that a finished step, or a charge, outlasts this process, should its commit be held up. */
  keepUntil(finished: Finished, committed: Promise<unknown>): Promise<void>;
  /** Writes those to disk at once, if the database is not taking them. */
  keepIfStuck(): void;
  nextOrdinal(): number;
  /** Resolves once a lease lost during a freeze would have been noticed. */
  catchUp(): Promise<void>;
}
