import { randomUUID } from "node:crypto";
import type { AttemptSpec, Charge, StepIdentity } from "../../store/attempts/attempt.ts";
import { CHARGES } from "../../store/attempts/holds.ts";
import { OpenAttempt } from "../../store/attempts/open-attempts.ts";
import { type ChargedAttempt, overspent, saveCharges } from "../../store/attempts/own-charges.ts";
import type { Reason } from "../../store/runs/read-runs.ts";
import { deferred } from "../../store/values/promises.ts";
import type { Amount, Reserve } from "../workflow/workflow.ts";
import type { Runtime } from "./runtime.ts";

/** No provider's cool-down holds such a step up. */
const SERVICE = "a step's own";

const NOTHING: Charge = {
  usage: { [CHARGES]: 0 },
  costMicros: 0,
  wastedMicros: 0,
  estimated: true,
  requestId: undefined,
};

export function reservationOf({ target, simulated, micros }: Reserve): AttemptSpec {
  return { service: SERVICE, target, simulated, reserveMicros: micros, charge: NOTHING };
}

/** What one try at a step has charged so far. */
export class Tab {
  readonly attempt: OpenAttempt;
  /** The limit that one of its own charges found to be passed. */
  passed: Reason | undefined;
  readonly #runtime: Runtime;
  readonly #step: StepIdentity;
  readonly #reserve: Reserve | undefined;
  readonly #amounts: Amount[] = [];
  #counted: Promise<void> = Promise.resolve();
  #saved: Promise<void> = Promise.resolve();
  #refused = deferred();
  #isOpen = true;
  #isWorking = false;
  #isKept = false;

  /** With nothing `reserved`, the attempt's row is made by the first charge. */
  constructor(runtime: Runtime, step: StepIdentity, reserved?: { attempt: OpenAttempt; reserve: Reserve }) {
    this.#runtime = runtime;
    this.#step = step;
    this.attempt = reserved?.attempt ?? new OpenAttempt(randomUUID(), SERVICE, NOTHING);
    this.#reserve = reserved?.reserve;
  }

  /** Resolves once the database has every charge so far, and the limits have been looked at. */
  get saved(): Promise<void> {
    return this.#saved;
  }

  /** Resolves once it is saved or, in an outage, kept: work that waited for the database would be done again after a stop. */
  add(amount: Promise<Amount>): Promise<void> {
    this.#counted = Promise.all([amount, this.#counted]).then(([next]) => {
      this.#amounts.push(next);
      return this.#send(this.#isOpen || this.#isWorking);
    });
    // Work need not await a charge. `close` does, and then throws what this threw.
    this.#counted.catch(() => {});
    return this.#counted;
  }

  /** Work that outlasts its try, as after a timeout or a pause, may yet spend all that was set aside for it. */
  holdDuring(work: Promise<unknown>): void {
    if (!this.#reserve) return;
    this.#isWorking = true;
    const giveBack = () => {
      if (this.#isOpen) this.#isWorking = false;
      else
        this.#counted
          .then(() => {
            this.#isWorking = false;
            return this.#send(true);
          })
          .catch(() => {});
    };
    work.then(giveBack, giveBack);
  }

  /** The try is over, and its result is to be `kept` or not. What its work charges after this still counts. */
  async close(kept: boolean): Promise<void> {
    await (kept ? this.#counted : this.#counted.catch(() => {}));
    this.#isOpen = false;
    this.#isKept = kept;
    this.attempt.current = this.#total().charge;
    // The run may have ended already, and closed the attempt with all its reservation.
    if (this.#reserve && this.#runtime.signal.aborted) this.#send(true).catch(() => {});
  }

  /** Each write has the total so far, so they go in turn, and one that is sent twice counts once. */
  async #send(wasHeld: boolean): Promise<void> {
    const { run, keepUntil, keepIfStuck } = this.#runtime;
    const total = this.#total();
    // Not through `charge`: a draft's save, made a moment earlier, could then land on top of this one.
    this.attempt.current = total.charge;
    const { key, fingerprint, documentId } = this.#step;
    const row = {
      ...total,
      ...{ id: this.attempt.id, key, fingerprint, documentId },
      ...{ round: run.round, confirmedBy: run.confirmedBy, isOpen: this.#isOpen },
    };
    this.#saved = this.#saved.then(() => this.#save(row, wasHeld));
    await Promise.race([keepUntil({ kind: "charges", ...row }, this.#saved), this.#refused.promise]);
    keepIfStuck();
  }

  async #save(row: ChargedAttempt, wasHeld: boolean): Promise<void> {
    const { writer, run, branches } = this.#runtime;
    const onRefusal = () => {
      this.#refused.resolve();
      this.#refused = deferred();
    };
    await writer.regardless((db) => saveCharges(db, writer.lease, row), onRefusal);

    const reserve = this.#reserve;
    if (reserve && wasHeld && row.pricedMicros <= reserve.micros) return;
    const terms = {
      simulated: row.simulated,
      priced: reserve !== undefined || row.charge.costMicros !== null,
    };
    this.passed = await writer.regardless((db) => overspent(db, run, terms), onRefusal);
    if (this.passed) branches.holdEveryStep(this.passed);
  }

  #total() {
    // Made-up dollars are never added to real ones.
    const real = this.#amounts.filter(({ simulated }) => !simulated);
    const amounts = real.length > 0 ? real : this.#amounts;
    const usage: Record<string, number> = { [CHARGES]: this.#amounts.length };
    for (const [name, count] of amounts.flatMap((each) => Object.entries(each.usage)))
      usage[name] = (usage[name] ?? 0) + count;
    const pricedMicros = amounts.reduce((sum, { micros }) => sum + (micros ?? 0), 0);
    const costMicros = amounts.some(({ micros }) => micros === null) ? null : pricedMicros;
    // While it is estimated, it counts as all that it reserved.
    const estimated = this.#isOpen || this.#isWorking || costMicros === null;
    const wastedMicros = this.#isKept ? costMicros && 0 : costMicros;
    const named = amounts.length === 0 && this.#reserve ? [this.#reserve] : amounts;
    return {
      charge: { ...NOTHING, usage, costMicros, wastedMicros, estimated },
      target: [...new Set(named.map(({ target }) => target))].join(" + "),
      simulated: named.every(({ simulated }) => simulated),
      pricedMicros,
    };
  }
}
