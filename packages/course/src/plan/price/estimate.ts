import { sum } from "@dogear/basics";
import { costMicros, ratesFor } from "@dogear/llm";
import { type Reader, toUsd } from "@dogear/state";
import type { PlanItem } from "../../kinds/kind.ts";
import { modelOfStage } from "../../model/order.ts";
import { lessonsAmong, type Phase } from "../../model/stages.ts";
import type { Situation } from "../plan.ts";
import { assumedOutline } from "./assumed-outline.ts";
import { type Terms, type Work, Workload } from "./workload.ts";

/** Amounts are null when the model's price is unknown. The method is in docs/money.md. */
export interface Estimate {
  usd: number | null;
  lowUsd: number | null;
  highUsd: number | null;
  tokens: number;
  minutes: number;
  /** The part of `usd` that is for the fact check. */
  factCheckUsd: number | null;
  /** With no curriculum yet, the number of lessons that the estimate assumes. */
  assumedLessons: number | undefined;
}

const TOKENS_PER_MINUTE = 3000;

/** Puts a plan's calls into dollars, each at the rates of its stage's model, and into minutes. */
export class Pricer {
  readonly #situation: Situation;
  readonly #terms: Terms;
  readonly #workload: Workload;

  static async open(db: Reader, situation: Situation, terms: Terms): Promise<Pricer> {
    return new Pricer(situation, terms, await Workload.open(db, situation, terms));
  }

  private constructor(situation: Situation, terms: Terms, workload: Workload) {
    this.#situation = situation;
    this.#terms = terms;
    this.#workload = workload;
  }

  /** What writing one item is expected to cost. */
  usdOf(item: PlanItem): number | null {
    return this.#usd(this.#workload.of(item));
  }

  /** The part of the expected price that is for a stage. */
  usdOfStage(phase: Phase): number | null {
    return this.#usd(this.#workload.all("about").filter(({ stage }) => stage === phase));
  }

  blueprint(): { cards: number; hasRoom: boolean; usd: number | null } {
    const { cards, hasRoom, calls } = this.#workload.blueprint();
    return { cards, hasRoom, usd: this.#usd([{ stage: "blueprint", calls }]) };
  }

  shortfall(): string[] {
    return this.#workload.shortfall();
  }

  estimate(): Estimate {
    const { options, plan } = this.#terms;
    const work = this.#workload.all("about");
    const calls = work.flatMap((each) => each.calls);
    const output = sum(calls, (each) => each.output);
    const inTurn = sum(this.#workload.blueprint().calls, (each) => each.output);
    const atOnce = Math.max(1, Math.min(options.concurrency, work.length));
    const { draft } = plan.stages;
    return {
      usd: this.#usd(work),
      lowUsd: this.#usd(this.#workload.all("low")),
      highUsd: this.#usd(this.#workload.all("high")),
      tokens: output + sum(calls, ({ input, cacheRead, cacheWrite }) => input + cacheRead + cacheWrite),
      minutes: Math.ceil((inTurn + (output - inTurn) / atOnce) / TOKENS_PER_MINUTE),
      factCheckUsd: this.#usd(work.filter(({ stage }) => stage === "facts")),
      assumedLessons: draft
        ? ((plan.only && lessonsAmong(plan.only).length) ??
          sum(assumedOutline(this.#situation.course, draft.comment, "about").modules, (lessons) => lessons))
        : undefined,
    };
  }

  #usd(work: readonly Work[]): number | null {
    let micros = 0;
    for (const { stage, calls } of work.filter((each) => each.calls.length > 0)) {
      const { rates } = modelOfStage(this.#terms, stage);
      if (!rates) return null;
      micros += sum(calls, (usage) => costMicros(ratesFor(rates, usage), usage));
    }
    return toUsd(micros);
  }
}
