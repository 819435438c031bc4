import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Prisma } from "@dogear/db";
import type { Attempt, AttemptSpec, Ending, Failure, StepIdentity } from "../../store/attempts/attempt.ts";
import {
  type Admission,
  beginAttempt,
  placeOf,
  unhinderedBeginning,
} from "../../store/attempts/begin-attempt.ts";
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
import { storableText } from "../../store/values/storable-text.ts";
import type { Amount, PastAttempt, Reserve, StepContext } from "../workflow/workflow.ts";
import type { Runtime } from "./runtime.ts";
import { reservationOf, Tab } from "./tab.ts";

/** A longer wait is not worth a worker: the run parks, and is woken when the time is up. */
const LONGEST_SLEEP_MS = 3 * 60_000;

/** The attempts of one step in flight: the `StepContext` that its work is given. */
export class StepAttempts implements StepContext {
  readonly signal: AbortSignal;
  readonly attempt = 1;
  readonly past: readonly PastAttempt[];
  /** Why the step must fail, whatever its work returns. */
  spoiled: unknown;
  readonly #runtime: Runtime;
  readonly #step: StepIdentity;
  readonly #ids: string[];
  readonly #toDrop = new Set<string>();
  #open: OpenAttempt | undefined;
  #tab: Tab | undefined;
  /** How many tries are over. */
  #ended = 0;
  #charge: StepContext["charge"] | undefined;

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

  charge(amount: Promise<Amount>): Promise<void> {
    this.#charge ??= this.#charging(0);
    return this.#charge(amount);
  }

  /** Begins a try, once what it reserves has been set aside. Resolves to its `charge`. */
  async openTab(reserve: Reserve | undefined): Promise<StepContext["charge"]> {
    if (reserve) await this.begin(reservationOf(reserve));
    const reserved = reserve && this.#open && { attempt: this.#open, reserve };
    this.#tab = reserved && new Tab(this.#runtime, this.#step, reserved);
    return this.#charging(this.#ended, this.#tab);
  }

  /** The try's reservation stands until `work` has ended, even if the try ends first. */
  holdingFor<T>(work: T | Promise<T>): T | Promise<T> {
    this.#tab?.holdDuring(Promise.resolve(work));
    return work;
  }

  /** What the try's ending must wait for, if it has reserved or charged. */
  get chargesSaved(): Promise<void> | undefined {
    return this.#tab?.saved;
  }

  /** The limit that this try has charged past, if it has. */
  get passed(): Reason | undefined {
    return this.#tab?.passed;
  }

  /** Ends a try. There is something to wait for only if it has reserved or charged. */
  closeTab(kept: boolean): Promise<void> | undefined {
    this.#ended++;
    return this.#tab?.close(kept);
  }

  /** The `charge` of the try that came after `before` others. A try that is over gets an attempt apart. */
  #charging(before: number, reserved?: Tab): StepContext["charge"] {
    let tab = reserved;
    return (amount) => {
      if (tab) return tab.add(amount);
      tab = new Tab(this.#runtime, this.#step);
      if (this.#ended > before) void tab.close(false);
      else {
        this.#tab = tab;
        this.#track(tab.attempt);
      }
      return tab.add(amount);
    };
  }

  forTry(own: Pick<StepContext, "signal" | "attempt" | "charge">): StepContext {
    return {
      ...own,
      past: this.past,
      begin: (spec) => this.begin(spec),
      dropDrafts: (ids) => this.dropDrafts(ids),
      holdRun: (reason) => this.holdRun(reason),
    };
  }

  async endForRetry(failure: Failure, retryInMs: number): Promise<void> {
    await this.closeTab(false);
    await this.endInFailure({ outcome: "retried", failure, retryInMs, coolService: false });
  }

  /** Work that failed outside any attempt is given one, so that the timeline and a replay both know. */
  async endInFailure(ending: Ending & { failure: Failure }): Promise<void> {
    await this.chargesSaved?.catch(() => {});
    if (this.#open) return this.end(ending);
    const { run, writer } = this.#runtime;
    const id = randomUUID();
    const { outcome, failure } = ending;
    const how = { outcome, errorCode: storableText(failure.code), error: storableText(failure.message) };
    const retryAt =
      "retryInMs" in ending ? new Date((await this.#runtime.clock.read()) + ending.retryInMs) : null;
    await writer.transaction("attempt-end", this.#step.key, (log) =>
      log.tx.attempt.createMany({
        data: { ...placeOf(log, id, run, this.#step), ...how, retryAt, estimated: false },
        skipDuplicates: true,
      }),
    );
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
    this.#track(attempt);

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
    this.#tab = undefined;
    this.#toDrop.clear();
  }

  #track(attempt: OpenAttempt): void {
    this.#open = attempt;
    this.#ids.push(attempt.id);
    this.#runtime.attempts.add(attempt);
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
