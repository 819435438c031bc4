import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type Database, isDatabaseAway } from "@dogear/db";
import { cleanAfterCompletion } from "../../services/retention/clean-completed.ts";
import { endAttempt } from "../../store/attempts/end-attempt.ts";
import { settleLostAttempts } from "../../store/attempts/lost-attempts.ts";
import { type OpenAttempt, OpenAttempts } from "../../store/attempts/open-attempts.ts";
import { handIn } from "../../store/kept/hand-in.ts";
import type { Finished, Keeper, Uncommitted } from "../../store/kept/keeper.ts";
import { type FaultHook, FencedWriter } from "../../store/leases/fenced-writer.ts";
import type { Heartbeat, Leaseholder } from "../../store/leases/heartbeat.ts";
import type { Holder, Lease } from "../../store/leases/lease.ts";
import { readRun, type StopRequest } from "../../store/runs/read-runs.ts";
import { deferred } from "../../store/values/promises.ts";
import { Branches } from "../steps/branches.ts";
import { Clock } from "../steps/clock.ts";
import { LikeSteps } from "../steps/like-steps.ts";
import { Recorded } from "../steps/recorded.ts";
import { SavedWork } from "../steps/saved-work.ts";
import { failureOf } from "../workflow/failures.ts";
import { ownStrays } from "../workflow/strays.ts";
import type { Workflow } from "../workflow/workflow.ts";
import { Approvals, readAhead } from "./approvals.ts";
import { CaughtFailures } from "./caught-failures.ts";
import { type Hosting, host } from "./context.ts";
import { endRun, type RunEnding } from "./end-run.ts";
import { EventWaits } from "./event-waits.ts";

/** How long steps get to notice an abort, and to commit a result that had already arrived. */
const GRACE_MS = 750;
/** A holder that has lost its lease waits out a short outage to say what its calls cost. After that their holds lapse. */
const SETTLING = { tries: 120, everyMs: 250 };

export interface ExecutionOptions {
  db: Database;
  holder: Holder;
  heartbeat: Heartbeat;
  workflows: readonly Workflow[];
  keeper?: Keeper | undefined;
  onFaultPoint?: FaultHook | undefined;
}

/** `released`: this process moved the run on. `lease-lost`: someone else did, and it saved nothing more. */
export type ExecutionResult =
  { kind: "released" } | { kind: "lease-lost" } | { kind: "error"; error: unknown };

/** One pass over a workflow, under one lease: from the top, until it ends, parks or is stopped. */
export class Execution implements Leaseholder {
  readonly lease: Lease;
  /** What failed the run. The database has only its words. */
  failure: unknown;
  readonly #options: ExecutionOptions;
  readonly #writer: FencedWriter;
  readonly #attempts: OpenAttempts;
  readonly #branches = new Branches();
  readonly #approvals = new Approvals();
  readonly #caught = new CaughtFailures();
  readonly #abort = new AbortController();
  readonly #ending = deferred<RunEnding>();
  readonly #stopped = deferred();
  readonly #result = deferred<ExecutionResult>();
  readonly #stopRenewing: () => void;
  readonly #finished = new Set<Finished>();
  #events: EventWaits | undefined;
  #uncommitted: Uncommitted | undefined;
  #ordinal = 0;
  #isOver = false;

  constructor(lease: Lease, options: ExecutionOptions) {
    this.lease = lease;
    this.#options = options;
    this.#writer = new FencedWriter({ ...options, lease, onLeaseLost: () => this.onLeaseLost() });
    this.#attempts = new OpenAttempts(this.#writer, (error) => this.#fail(error));
    this.#stopRenewing = options.heartbeat.keep(this);
    setMaxListeners(0, this.#abort.signal);

    this.#branches.parked.then((reason) =>
      this.#ending.resolve({
        status: "waiting",
        reason,
        questions: [...this.#approvals.open],
        watches: this.#events?.watches ?? [],
      }),
    );
    ownStrays(
      (error) => this.#takeStray(error),
      () => this.#runWorkflow(),
    ).then(this.#ending.resolve, (error: unknown) => this.#fail(error));
    this.#ending.promise
      .then((ending) => this.#release(ending))
      .then(
        () => this.#close({ kind: "released" }),
        (error: unknown) => this.#close({ kind: "error", error }),
      );
  }

  /** Never rejects. How the run itself ended is in the database. */
  get done(): Promise<ExecutionResult> {
    return this.#result.promise;
  }

  /** Aborts the calls in flight, saves their drafts in full, and gives up the lease. */
  stop(status: StopRequest | "queued", actor?: string): Promise<ExecutionResult> {
    this.#ending.resolve({ status, actor });
    this.#stopped.resolve();
    return this.done;
  }

  onStopRequest(to: StopRequest, actor: string): void {
    void this.stop(to, actor);
  }

  onLeaseLost(): void {
    if (this.#isOver) return;
    const attempts = [...this.#attempts];
    this.#halt({ unsaved: true });
    void this.#settle(attempts).then(() => this.abandon());
  }

  /** Leaves the run as a crash would. */
  abandon(): void {
    this.#close({ kind: "lease-lost" });
  }

  async #settle(attempts: readonly OpenAttempt[]): Promise<void> {
    // Steps say what their calls have come to as they see the abort.
    await nextTurn();
    const charges = attempts.map(({ id, current }) => ({ id, ...current }));
    for (let tries = 0; tries < SETTLING.tries; tries++) {
      try {
        return await settleLostAttempts(this.#options.db, this.lease, charges);
      } catch (error) {
        if (!isDatabaseAway(error)) return;
        await sleep(SETTLING.everyMs, undefined, { ref: false });
      }
    }
  }

  #fail(error: unknown): void {
    this.#ending.resolve({ status: "failed", reason: failureOf(error), error });
  }

  #takeStray(error: unknown): boolean {
    if (this.#abort.signal.aborted) return false;
    const { code, message } = failureOf(error);
    const hint = "Await every call, and catch what a callback or a timer throws. Then resume.";
    this.#ending.resolve({
      status: "failed",
      reason: { code, message: `Nothing caught this error: ${message}\n${hint}` },
      error,
    });
    // The step that it came from may never return, so none is waited for.
    this.#stopped.resolve();
    return true;
  }

  async #runWorkflow(): Promise<RunEnding> {
    const writer = this.#writer;
    const run = await writer.read((db) => readRun(db, this.lease.runId));
    const workflow = this.#options.workflows.find(({ name }) => name === run.workflow);
    if (!workflow) throw new Error(`This process does not have the workflow "${run.workflow}".`);

    if (this.#options.keeper) await this.#takeUpKeptWork(this.#options.keeper);
    const saved = this.lease.opensRun
      ? new SavedWork()
      : await writer.read(() => SavedWork.load(this.#options.db, run));
    const runtime: Hosting = {
      run,
      writer,
      phases: workflow.phases,
      limits: workflow.limits,
      saved,
      recorded: new Recorded(saved),
      clock: new Clock(writer),
      approvals: this.#approvals,
      events: () => events,
      likeSteps: () => likeSteps,
      caught: workflow.catchesFailures ? this.#caught : undefined,
      branches: this.#branches,
      attempts: this.#attempts,
      signal: this.#abort.signal,
      keys: new Set(),
      keepUntil: (finished, committed) => this.#keepUntil(finished, committed),
      keepIfStuck: () => this.#keepIfStuck(),
      nextOrdinal: () => ++this.#ordinal,
      catchUp: () => this.#options.heartbeat.catchUp(this.#abort.signal),
    };
    const events = new EventWaits(runtime);
    this.#events = events;
    const likeSteps = new LikeSteps(runtime);
    await readAhead(runtime, this.#approvals);
    const outcome = await host(runtime, (ctx) => workflow.run(ctx, JSON.parse(run.input)));
    return typeof outcome === "function"
      ? { status: "completed", expected: [], conclude: outcome }
      : { status: "completed", expected: outcome ?? [] };
  }

  /** Commits what earlier holders could not, so that the replay finds it, and has this one's work kept in turn. */
  async #takeUpKeptWork(keeper: Keeper): Promise<void> {
    const writer = this.#writer;
    const origin = await writer.read(() => keeper.work.origin());
    const { signal } = this.#abort;
    this.#uncommitted = { origin, writer, signal, attempts: this.#attempts, finished: this.#finished };
    keeper.attend(this.#uncommitted);
    const entries = this.lease.opensRun ? [] : keeper.work.entriesOf(this.lease.runId);
    if (entries.length === 0) return;
    const terms = { origin, nextOrdinal: () => ++this.#ordinal };
    await writer.transaction("transaction", "kept work", (log) => handIn(log, entries, terms));
  }

  async #keepUntil(finished: Finished, committed: Promise<unknown>): Promise<void> {
    this.#finished.add(finished);
    this.#keepIfStuck();
    await committed;
    this.#finished.delete(finished);
  }

  #keepIfStuck(): void {
    if (this.#uncommitted) this.#options.keeper?.keepIfStuck(this.#uncommitted);
  }

  async #release(ending: RunEnding): Promise<void> {
    // A workflow that threw may have paid calls in flight beside the one that failed. They may finish.
    if (ending.status === "failed") await Promise.race([this.#branches.quiet(), this.#stopped.promise]);
    this.#abort.abort();
    this.#attempts.wakeWaiting();
    await Promise.race([this.#branches.quiet(), sleep(GRACE_MS, undefined, { ref: false })]);

    await this.#attempts.save();
    if (ending.status === "waiting") {
      await this.#approvals.withdrawUnasked();
      await this.#events?.withdrawUnreached();
    }
    if (ending.status === "failed") {
      this.failure = ending.error;
      const advice = await this.#caught.takeBack(ending.error);
      if (advice) ending.reason.message += `\n${advice}`;
    }
    const actor = "actor" in ending ? ending.actor : undefined;
    await this.#writer.release(async (log) => {
      // The move ends the lease, and a heartbeat must not take that for its loss.
      this.#stopRenewing();
      for (const attempt of this.#attempts) await endAttempt(log, attempt, { outcome: "stopped" });
      await endRun(log, this.lease.runId, ending);
    }, actor);
    // The run is complete whatever happens here, and the schedule deletes what this leaves.
    if (ending.status === "completed")
      await cleanAfterCompletion(this.#options.db, this.lease.workspaceId).catch(() => {});
  }

  #close(result: ExecutionResult): void {
    this.#halt({ unsaved: result.kind !== "released" || this.#finished.size > 0 });
    this.#result.resolve(result);
  }

  #halt({ unsaved }: { unsaved: boolean }): void {
    this.#isOver = true;
    this.#writer.close();
    // First, so that what is kept has each call's cost as of its hang-up.
    this.#abort.abort();
    if (this.#uncommitted) this.#options.keeper?.letGo(this.#uncommitted, { unsaved });
    this.#attempts.stop();
    this.#stopRenewing();
  }
}
