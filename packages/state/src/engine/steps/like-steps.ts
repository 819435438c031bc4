import { overspent, readEarlierCharges, type Spent } from "../../store/attempts/own-charges.ts";
import { deferred } from "../../store/values/promises.ts";
import type { Amount, Reserve, StepContext } from "../workflow/workflow.ts";
import type { Runtime } from "./runtime.ts";

type Charging = StepContext["charge"];

/** A try that has been let in. */
export interface Admitted {
  reserve: Reserve | undefined;
  /** The same `charge`, whose amounts the later tries go by. */
  watching(charge: Charging): Charging;
  end(): void;
}

/** What is known of the steps that share their code. */
class Likeness {
  /** Of those that were reached, and whose charges under earlier leases are still to be looked up. */
  readonly keys: string[] = [];
  dearest: Spent | undefined;
  inFlight = 0;
  ended = 0;
  nextEnd = deferred();

  learn(spent: Spent | undefined): void {
    if (spent && spent.micros !== 0) this.dearest = dearer(this.dearest ?? spent, spent);
  }
}

/**
 * Keeps steps that can charge, and do not say how much, within the budget and the monthly ceiling. Each try sets
 * aside the most that a try of the same code has charged. Until one has charged, the first goes alone, and each that
 * turns out free lets one more go beside the next.
 */
export class LikeSteps {
  readonly #runtime: Runtime;
  readonly #byCode = new Map<string, Likeness>();
  #earlier: ReturnType<typeof readEarlierCharges> | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** For every such step, a replayed one too. It gives what to call before each try. */
  reach(key: string, code: string): () => Promise<Admitted | undefined> {
    const like = this.#byCode.get(code) ?? new Likeness();
    this.#byCode.set(code, like);
    like.keys.push(key);
    return () => this.#admit(like);
  }

  async #admit(like: Likeness): Promise<Admitted | undefined> {
    const { run, writer, branches, signal } = this.#runtime;
    this.#earlier ??= writer.read((db) => readEarlierCharges(db, run));
    const earlier = await this.#earlier;
    if (!earlier) return undefined;
    for (const key of like.keys.splice(0)) for (const spent of earlier.get(key) ?? []) like.learn(spent);
    while (!like.dearest && like.inFlight > like.ended) await like.nextEnd.promise;

    const { dearest } = like;
    const reserve = dearest?.micros ? { ...dearest, micros: dearest.micros } : undefined;
    const admitted = { reserve, ...watch(like) };
    const terms = { simulated: dearest?.simulated ?? false, priced: !dearest, isBefore: true };
    const reason = reserve ? undefined : await writer.read((db) => overspent(db, run, terms));
    if (!reason && !signal.aborted && !branches.holdsEveryStep) return admitted;
    admitted.end();
    return branches.block(reason);
  }
}

function watch(like: Likeness): Omit<Admitted, "reserve"> {
  let total: Spent | undefined;
  let saved: Promise<unknown> = Promise.resolve();
  let isOver = false;
  like.inFlight++;

  function count(amount: Amount) {
    total = total ? together(total, amount) : amount;
    // Half of what a try charges would be too little for the next to set aside.
    if (isOver) like.learn(total);
  }
  return {
    watching: (charge) => (amount) => {
      const saving = charge(amount);
      saved = Promise.allSettled([saved, amount.then(count), saving]);
      return saving;
    },
    end: () =>
      void saved.then(() => {
        isOver = true;
        like.learn(total);
        like.inFlight--;
        like.ended++;
        like.nextEnd.resolve();
        like.nextEnd = deferred();
      }),
  };
}

/** Real money comes before made-up money, and an unknown price before any other. */
function dearer(a: Spent, b: Spent): Spent {
  if (a.simulated !== b.simulated) return a.simulated ? b : a;
  return a.micros === null || (b.micros !== null && a.micros >= b.micros) ? a : b;
}

function together(a: Spent, b: Spent): Spent {
  if (a.simulated !== b.simulated || a.micros === null || b.micros === null) return dearer(a, b);
  return { ...a, micros: a.micros + b.micros };
}
