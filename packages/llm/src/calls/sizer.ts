import { type Attempt, type Failure, type StepContext, StepFailed } from "@dogear/state";
import type { Line } from "./ask.ts";
import { untilAborted } from "./cache-gate.ts";
import type { Fitted } from "./fit.ts";
import { probeTokenizer } from "./probe.ts";
import type { Prompt } from "./prompt.ts";
import type { Retries } from "./retries.ts";
import type { Probe } from "./sample.ts";

export const ALL_REASONING = "all-reasoning";
const MOST_TRIES = 3;

/** Sizes each of a step's requests, and sees that one which reasoning has crowded out is never sent again as it was. */
export class Sizer {
  readonly #line: Line;
  readonly #step: StepContext;
  #crowdedOut: number;
  #thisRound: number;
  /** The last try under an earlier lease was crowded out, and what it sent has to be worked out again. */
  #wasCrowdedOut: boolean;
  #latest: Fitted | undefined;
  #crowded: Fitted | undefined;
  /** A limit, lowered for want of money, that turned out too low to buy anything. */
  #tooFew = 0;
  #cutAt = 0;

  constructor(line: Line, step: StepContext) {
    this.#line = line;
    this.#step = step;
    const past = step.past.filter(({ errorCode }) => errorCode === ALL_REASONING);
    this.#crowdedOut = Math.min(past.length, MOST_TRIES - 1);
    this.#thisRound = past.filter(({ thisRound }) => thisRound).length;
    line.fit.seen.reasoning ||= past.length > 0;
    this.#wasCrowdedOut = step.past.at(-1)?.errorCode === ALL_REASONING && this.#thisRound > 0;
  }

  async next(prompt: Prompt, draft?: string): Promise<Fitted & { probes: Probe[] }> {
    const { fit, provider, model } = this.#line;
    await untilAborted(fit.consult(provider), this.#step.signal);
    const probes: Probe[] = [];
    // Only a prompt with a purpose is ever quoted, and a local model is free.
    if (prompt.purpose && model.rates && !fit.isLocal) {
      const probing = probeTokenizer(provider, model.name).then((found) => void probes.push(...found));
      await untilAborted(probing, this.#step.signal);
    }
    const text = draft === undefined ? {} : { draft };
    const crowded = this.#wasCrowdedOut
      ? fit.size(prompt, { ...text, crowdedOut: this.#crowdedOut - 1 })
      : this.#crowded;
    const wish = { ...text, crowdedOut: this.#crowdedOut, lastRoom: crowded?.room, cutAt: this.#cutAt };
    const next = fit.size(prompt, wish);
    const [before, now] = [crowded?.request, next.request];
    if (before && now.maxTokens <= before.maxTokens && now.effort === before.effort)
      throw giveUp(before.maxTokens);
    this.#latest = next;
    this.#crowded = undefined;
    this.#wasCrowdedOut = false;
    const leastTokens = Math.min(now.maxTokens, Math.max(next.leastTokens, 2 * this.#tooFew));
    return { ...next, leastTokens, probes };
  }

  /** A reply to this prompt has already run out of room. */
  get hasFallenShort(): boolean {
    return this.#tooFew > 0 || this.#crowdedOut > 0;
  }

  /** Running into a limit that a budget lowered is no fault of the model's, and so uses up none of its tries. */
  afterMoneyRanOut(attempt: Attempt, { limit, bought }: { limit: number; bought: boolean }): Promise<void> {
    if (!bought) this.#tooFew = limit;
    return attempt.end({ outcome: "stopped" });
  }

  /** A value had too little room. A shorter prompt leaves it more, unless the limit is the model's own on any answer. */
  afterCut(): void {
    const tokens = this.#latest?.request.maxTokens ?? 0;
    if (tokens < this.#line.fit.gauge.outputTokens) this.#cutAt = tokens;
  }

  async afterAllReasoning(attempt: Attempt, retries: Retries): Promise<void> {
    const tokens = this.#latest?.request.maxTokens ?? 0;
    this.#line.fit.seen.reasoning = true;
    this.#crowded = this.#latest;
    this.#crowdedOut = Math.min(this.#crowdedOut + 1, MOST_TRIES - 1);
    if (++this.#thisRound >= MOST_TRIES) throw giveUp(tokens);
    await retries.afterBadAnswer(attempt, allReasoning(tokens));
  }
}

function allReasoning(tokens: number): Failure {
  const message = `The model was given ${tokens.toLocaleString("en")} tokens, and its reasoning left no answer.`;
  return { code: ALL_REASONING, message };
}

function giveUp(tokens: number): StepFailed {
  const { code, message } = allReasoning(tokens);
  const hint = "Lower its effort, give it a larger context, or choose another model. Then resume.";
  return new StepFailed({ code, message: `${message} ${hint}` });
}
