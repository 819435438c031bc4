import { randomUUID } from "node:crypto";
import type { AttemptSpec, Charge, StepIdentity } from "../../store/attempts/attempt.ts";
import { OpenAttempt } from "../../store/attempts/open-attempts.ts";
import { CHARGES, overspent, saveCharges } from "../../store/attempts/own-charges.ts";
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
  readonly #runtime: Runtime;
  readonly #step: StepIdentity;
  readonly #reservedMicros: number | undefined;
  readonly #amounts: Amount[] = [];
  #saving: Promise<void> = Promise.resolve();
  #isOpen = true;
  #isKept = false;

  /** With nothing `reserved`, the attempt's row is made by the first charge. */
  constructor(runtime: Runtime, step: StepIdentity, reserved?: { attempt: OpenAttempt; micros: number }) {
    this.#runtime = runtime;
    this.#step = step;
    this.attempt = reserved?.attempt ?? new OpenAttempt(randomUUID(), SERVICE, NOTHING);
    this.#reservedMicros = reserved?.micros;
  }

  /** Each write has the total so far, so they go in turn, and one that is sent twice counts once. */
  add(amount: Promise<Amount>): Promise<void> {
    this.#saving = Promise.all([amount, this.#saving]).then(([next]) => this.#save(next));
    // Work need not await a charge. `close` does, and then throws what this threw.
    this.#saving.catch(() => {});
    return this.#saving;
  }

  /** The try is over, and its result is to be `kept` or not. What its work charges after this still counts. */
  async close(kept: boolean): Promise<void> {
    await (kept ? this.#saving : this.#saving.catch(() => {}));
    this.#isOpen = false;
    this.#isKept = kept;
    this.attempt.current = this.#total().charge;
  }

  async #save(amount: Amount): Promise<void> {
    const { writer, run, branches } = this.#runtime;
    this.#amounts.push(amount);
    const total = this.#total();
    // Not through `charge`: a draft's save, made a moment earlier, could then land on top of this one.
    this.attempt.current = total.charge;
    const row = { ...total, id: this.attempt.id, run, step: this.#step, isOpen: this.#isOpen };
    await writer.regardless((db) => saveCharges(db, writer.lease, row));

    const reserved = this.#reservedMicros;
    if (reserved !== undefined && this.#isOpen && total.pricedMicros <= reserved) return;
    const priced = reserved !== undefined || total.charge.costMicros !== null;
    const reason = await writer.regardless((db) =>
      overspent(db, run, { simulated: total.simulated, priced }),
    );
    if (reason) branches.holdEveryStep(reason);
  }

  #total() {
    // Made-up dollars are never added to real ones.
    const real = this.#amounts.filter(({ simulated }) => !simulated);
    const amounts = real.length > 0 ? real : this.#amounts;
    const usage: Record<string, number> = { [CHARGES]: amounts.length };
    for (const [name, count] of amounts.flatMap((each) => Object.entries(each.usage)))
      usage[name] = (usage[name] ?? 0) + count;
    const pricedMicros = amounts.reduce((sum, { micros }) => sum + (micros ?? 0), 0);
    const costMicros = amounts.some(({ micros }) => micros === null) ? null : pricedMicros;
    // While it is estimated, it counts as all that it reserved.
    const estimated = this.#isOpen || costMicros === null;
    const wastedMicros = this.#isKept ? costMicros && 0 : costMicros;
    return {
      charge: { ...NOTHING, usage, costMicros, wastedMicros, estimated },
      target: [...new Set(amounts.map(({ target }) => target))].join(" + "),
      simulated: real.length === 0,
      pricedMicros,
    };
  }
}
