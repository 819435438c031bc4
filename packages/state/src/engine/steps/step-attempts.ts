import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Prisma } from "@dogear/db";
import type { Attempt, AttemptSpec, Ending, StepIdentity } from "../../store/attempts/attempt.ts";
import { type Admission, beginAttempt, unhinderedBeginning } from "../../store/attempts/begin-attempt.ts";
import {
  dropDrafts,
  endAttempt,
  forgetDraftsWrite,
  successClauses,
} from "../../store/attempts/end-attempt.ts";
import { OpenAttempt } from "../../store/attempts/open-attempts.ts";
import { readQuietAheadMs } from "../../store/attempts/read-attempts.ts";
import type { Log } from "../../store/log/log.ts";
import type { Reason } from "../../store/runs/read-runs.ts";
import { pack } from "../../store/values/pack.ts";
import type { PastAttempt, StepContext } from "../workflow/workflow.ts";
import type { Runtime } from "./runtime.ts";

/** A longer wait is not worth a worker: the run parks, and is woken when the time is up. */
const LONGEST_SLEEP_MS = 3 * 60_000;

/** The attempts of one step in flight: the `StepContext` that its work is given. */
export class StepAttempts implements StepContext {
  readonly signal: AbortSignal;
  readonly past: readonly PastAttempt[];
  readonly #runtime: Runtime;
  readonly #step: StepIdentity;
  readonly #ids: string[];
  readonly #toDrop = new Set<string>();
  #open: OpenAttempt | undefined;

  constructor(runtime: Runtime, step: StepIdentity) {
    const { attempts, damaged } = runtime.saved.historyOf(step);
    this.#runtime = runtime;
    this.#step = step;
    this.#ids = attempts.map(({ id }) => id);
    this.signal = runtime.signal;
    this.past = damaged ? attempts.map((attempt) => ({ ...attempt, draft: "" })) : attempts;
    if (damaged) this.dropDrafts(this.#ids);
  }

  /** Whether the step has ever made an attempt, and so has more to commit than its own row. */
  get any(): boolean {
    return this.#ids.length > 0;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  dropDrafts(attemptIds: readonly string[]): void {
    for (const id of attemptIds) this.#toDrop.add(id);
  }

  async holdRun(reason: Reason): Promise<never> {
    this.#runtime.branches.hold(reason);
    if (this.#open) await this.end({ outcome: "blocked", failure: reason });
    return this.#runtime.branches.block();
  }

  async begin(spec: AttemptSpec): Promise<Attempt> {
    if (this.#open) throw new Error(`Step ${this.#step.key} began an attempt while its last was open.`);
    const attempt = new OpenAttempt(randomUUID(), spec.service, spec.charge);
    const reservedMicros = await this.#waitForAdmission(attempt.id, spec);
    this.#open = attempt;
    this.#ids.push(attempt.id);
    this.#runtime.attempts.add(attempt);

    await this.#runtime.catchUp();
    if (this.signal.aborted) {
      const nothing = spec.reserveMicros === null ? null : 0;
      const unsent = { usage: {}, estimated: false, requestId: undefined };
      attempt.charge({ ...unsent, costMicros: nothing, wastedMicros: nothing });
      this.signal.throwIfAborted();
    }
    return {
      id: attempt.id,
      reservedMicros,
      checkLease: () => this.#runtime.catchUp(),
      append: (text) => attempt.append(text),
      charge: (charge) => attempt.charge(charge),
      setThinking: (thinking) => attempt.setThinking(thinking),
      heard: () => attempt.heard(),
      quietAheadMs: async () => {
        await this.#runtime.attempts.save();
        return this.#runtime.writer.read((db) => readQuietAheadMs(db, attempt.id));
      },
      end: (setback) => this.end(setback),
    };
  }

  /** Saves the open attempt's draft in full, and closes it. */
  async end(ending: Ending): Promise<void> {
    await this.#runtime.attempts.save();
    await this.#runtime.writer.transaction("attempt-end", this.#step.key, (log) => this.#close(log, ending));
    this.release();
  }

  /**
   * The attempts' part of the step's own commit, if it fits in the statement. Dropping a draft reads what its
   * attempt finally cost, and so needs `succeedWithin`.
   */
  successClauses(): Prisma.Sql | undefined {
    return this.#open && this.#toDrop.size === 0 ? successClauses(this.#open, this.#ids) : undefined;
  }

  async succeedWithin(log: Log, alongside: Prisma.Sql[]): Promise<void> {
    await this.#close(log, { outcome: "succeeded" });
    alongside.push(forgetDraftsWrite(this.#ids));
  }

  /** To be called after the commit that closed the open attempt. */
  release(): void {
    if (this.#open) this.#runtime.attempts.remove(this.#open);
    this.#open = undefined;
    this.#toDrop.clear();
  }

  async #close(log: Log, ending: Ending): Promise<void> {
    if (this.#open) await endAttempt(log, this.#open, ending);
    await dropDrafts(log, [...this.#toDrop]);
  }

  /** Resolves to what was set aside. */
  async #waitForAdmission(id: string, spec: AttemptSpec): Promise<number | null> {
    const { run, writer, branches, attempts } = this.#runtime;
    const prompt = spec.prompt && (await pack(Buffer.from(JSON.stringify(spec.prompt))));
    const request = { id, run, spec, prompt, step: this.#step, previousId: this.#ids.at(-1) };
    const interrupted = () => this.signal.aborted || branches.held.aborted;
    const usual = () => (interrupted() || this.#toDrop.size > 0 ? undefined : unhinderedBeginning(request));

    while (!interrupted()) {
      // Asked for before the check, so that an attempt that ends in between is not missed.
      const anotherEnded = attempts.nextEnd();
      const admission = await writer.statementOrTransaction(
        "attempt-begin",
        this.#step.key,
        usual,
        async (log) => {
          if (interrupted() && !(await log.tx.attempt.count({ where: { id } }))) return undefined;
          await dropDrafts(log, [...this.#toDrop]);
          return beginAttempt(log, request);
        },
      );

      if (admission === "written") return spec.reserveMicros;
      if (admission?.kind === "begun") return admission.reservedMicros;
      if (admission?.kind === "too-early") await this.#waitOut(admission);
      if (admission?.kind === "no-room") {
        if (!spec.reconsider) return branches.block(admission.reason);
        return this.#waitForAdmission(id, { ...spec, ...(await spec.reconsider()), reconsider: undefined });
      }
      if (admission?.kind === "crowded") await anotherEnded;
      if (admission?.kind === "past-price") {
        if (admission.inFlight === 0) return branches.block(admission.reason);
        await anotherEnded;
      }
    }
    return branches.block();
  }

  async #waitOut({ waitMs, cause }: Extract<Admission, { kind: "too-early" }>): Promise<void> {
    if (waitMs > LONGEST_SLEEP_MS) {
      const message = `${cause ?? "The provider has asked for a pause."} The run goes on by itself when the wait is over.`;
      return this.holdRun({ code: "cooling-down", message, wakeInMs: waitMs });
    }
    // Spread out, so that everyone who shared a cool-down does not come back in the same instant.
    const jitterMs = Math.random() * Math.min(waitMs / 4, 2000);
    const signal = AbortSignal.any([this.signal, this.#runtime.branches.held]);
    await sleep(waitMs + jitterMs, undefined, { signal }).catch(() => {});
  }
}
