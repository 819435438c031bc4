import { ampleShare } from "./estimate.ts";

/** A provider is taken to write on for this long after a hang-up. It also covers the half second between two saves. */
const MARGIN_SECONDS = 1;
/** Tokens a second, until a stream has been watched for long enough to show its own pace. */
const USUAL_PACE = 100;
/** Reasoning that is not shown is taken to go this many times as fast as the answer. */
const HIDDEN_PACE = 2;
/** A reply that nobody saw the end of is taken to be this many times its usual length. */
const WHOLE_REPLY = 2;
/** After a freeze, what piled up on the socket has been read within this time. */
const CATCH_UP_SECONDS = 1;

export interface Expected {
  /** The length of a typical answer. */
  usualTokens: number;
  /** What the model is known to reason before one, or 0. */
  reasoningTokens: number;
  /** Its tokens for each one that `ample` counts. */
  density: number;
}

/** Where an answer had got to, and how fast it was going. */
interface Mark {
  at: number;
  tokens: number;
  pace: number;
}

const seconds = () => performance.now() / 1000;

/** The output that a provider can have billed for a reply so far, for as long as it has not said. */
export class Meter {
  readonly #expected: Expected;
  #limit: number;
  #sentAt: number | undefined;
  #answeredAt: number | undefined;
  #closedAt: number | undefined;
  #thoughts: number | undefined;
  #latest: Mark = { at: 0, tokens: 0, pace: USUAL_PACE };
  #gap: { before: Mark; endedAt: number } | undefined;
  #ending: "whole" | "turned away" | undefined;

  constructor(limit: number, expected: Expected) {
    this.#limit = limit;
    this.#expected = expected;
  }

  sent(limit: number): void {
    this.#limit = limit;
    this.#sentAt = this.#latest.at = seconds();
  }

  thought(text: string): void {
    this.#thoughts = (this.#thoughts ?? 0) + this.#count(text);
  }

  answered(text: string): void {
    const [at, before] = [seconds(), this.#latest];
    const wasWriting = this.#answeredAt !== undefined || !this.#reasons;
    if (wasWriting && at - before.at > CATCH_UP_SECONDS) this.#gap = { before, endedAt: at };
    this.#answeredAt ??= at;
    const [tokens, span] = [before.tokens + this.#count(text), at - this.#answeredAt];
    this.#latest = { at, tokens, pace: span >= 1 ? tokens / span : Math.max(tokens, USUAL_PACE) };
  }

  /** Only the first word counts. Without an `ending`, the provider may have written more than was read. */
  close(ending?: "whole" | "turned away"): void {
    if (this.#closedAt !== undefined) return;
    this.#closedAt = seconds();
    this.#ending = ending;
  }

  /** With how fast that grows, and what it would come to if the reply ran on to its end unseen. */
  read(): { tokens: number; perSecond: number; wholeTokens: number } {
    const now = this.#closedAt ?? seconds();
    const { tokens: seen, pace } = this.#latest;
    const { usualTokens, reasoningTokens } = this.#expected;
    const isReasoning = this.#reasons && this.#answeredAt === undefined;

    const margin = isReasoning ? MARGIN_SECONDS : 0;
    const quietSeconds = (this.#answeredAt ?? now) - (this.#sentAt ?? now) + margin;
    const mayHide = this.#reasons && !(this.#ending === "turned away" && this.#thoughts === undefined);
    const hidden = mayHide ? Math.max(reasoningTokens, HIDDEN_PACE * pace * quietSeconds) : 0;
    const reasoning = Math.max(hidden, this.#thoughts ?? 0);

    // A silence may be the network's, or this process's own, with the provider writing on.
    const runOn = (from: Mark) =>
      from.tokens + from.pace * ((this.#sentAt === undefined ? 0 : now - from.at) + MARGIN_SECONDS);
    const gap = this.#gap && now - this.#gap.endedAt < CATCH_UP_SECONDS ? runOn(this.#gap.before) : 0;
    const answer = this.#ending || isReasoning ? seen : Math.max(runOn(this.#latest), gap);

    const rest = Math.max(WHOLE_REPLY * usualTokens, seen + usualTokens);
    const whole = reasoning + (isReasoning ? WHOLE_REPLY * reasoningTokens : 0) + rest;
    return {
      tokens: Math.ceil(Math.min(this.#limit, whole, reasoning + answer)),
      perSecond: pace * (isReasoning ? HIDDEN_PACE : 1),
      wholeTokens: Math.ceil(Math.min(this.#limit, whole)),
    };
  }

  get #reasons(): boolean {
    return this.#expected.reasoningTokens > 0 || this.#thoughts !== undefined;
  }

  #count(text: string): number {
    return ampleShare(text) * this.#expected.density;
  }
}
